//! What lies behind a cell.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Section;
use palimpsest_words::t;

use crate::report::{Caveat, REPORT, Row};
use crate::sentence;

#[component]
pub fn Grounds(row: &'static Row, column: usize, lang: Language) -> impl IntoView {
    let given = row.cells[column].grounds.as_ref();
    let grounds = given.map_or(t!(lang, cell.no_grounds), |grounds| grounds.get(lang));
    view! {
        <div class="panel">
            <Section title=t!(lang, cell.grounds)>
                <p>{grounds}</p>
                <p>{sentence::method(row.method, lang)[1]}</p>
            </Section>
            <Section title=t!(lang, cell.caveats)>
                <Caveats caveats=REPORT.caveats_on(row, column).collect() lang />
            </Section>
        </div>
    }
}

#[component]
pub fn Caveats(caveats: Vec<&'static Caveat>, lang: Language) -> impl IntoView {
    let item = |caveat: &'static Caveat| view! { <li>{caveat.text.get(lang).as_str()}</li> };
    view! { <ul class="caveats">{caveats.into_iter().map(item).collect_view()}</ul> }
}
