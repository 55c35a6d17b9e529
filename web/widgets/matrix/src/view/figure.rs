//! The table alone, with no run under it.

use leptos::prelude::*;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_ui::FigureLayout;
use palimpsest_words::t;

use super::levels::Levels;
use super::table::Table;
use crate::sentence;
use crate::state::Matrix;
use crate::witnesses::WITNESSES;

#[component]
pub fn MatrixFigure(matrix: Matrix, lang: Language) -> impl IntoView {
    let told = move || {
        let scenario = matrix.current.read();
        let (sentence, detail) = sentence::tell(&scenario, lang);
        let detail = match (scenario.open, scenario.level) {
            (Some(cell), _) => words::meaning(WITNESSES[cell.row].code, lang).into(),
            (_, Some(_)) => detail,
            _ if scenario.shows_callbacks => t!(lang, sentence.callbacks_brief).into(),
            _ => t!(lang, sentence.touch).to_owned(),
        };
        view! { {sentence}" "<span class="why" part="explanation">{detail}</span> }
    };
    view! {
        <FigureLayout sentence=move || told control=move || view! { <div class="levels"><Levels matrix lang /></div> }>
            <Table matrix is_figure=true lang />
        </FigureLayout>
    }
}
