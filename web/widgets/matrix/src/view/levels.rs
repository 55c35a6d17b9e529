//! The choice of a level, whose column is then singled out.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_ui::Segmented;
use palimpsest_words::t;

use crate::state::Matrix;

#[component]
pub fn Levels(matrix: Matrix, lang: Language) -> impl IntoView {
    let choose = move |level: Option<Isolation>| {
        matrix.current.edit(|it| level.into_iter().for_each(|level| it.choose(level, lang)));
    };
    move || {
        // The paper's table has no column for no isolation.
        let levels = Isolation::ALL.into_iter().skip(matrix.shows_callbacks.get().into());
        let options = levels.map(move |level| (Some(level), words::level(level, lang)));
        view! { <Segmented label=t!(lang, controls.level) options chosen=matrix.level on_choose=choose /> }
    }
}
