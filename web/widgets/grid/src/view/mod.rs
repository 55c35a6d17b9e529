mod comparison;
mod files;
mod form;
mod headline;
mod plane;
mod query;
mod records;
mod report;
mod tables;
mod toolbar;

use comparison::ComparisonTable;
use files::Files;
use headline::{AnswerHeadline, AnswerSentence};
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{DropZone, FigureLayout};
use palimpsest_words::t;
use plane::Picture;
use query::QueryFields;
use records::Records;
use tables::StoredRows;
use toolbar::{StoreSwitch, Toolbar};
use web_sys::{Element, MouseEvent};

use crate::state::Grid;
use crate::words;

/// In letters: the most of a name that a figure's sentence has room for.
const IN_A_FIGURE: usize = 26;

#[component]
pub fn GridView(grid: Grid, lang: Language) -> impl IntoView {
    // The form closes at the first click of a double click, and the second would land on whatever was under it.
    let was_in_form = StoredValue::new(false);
    let on_click = move |event: MouseEvent| {
        let is_in_form = event_target::<Element>(&event).matches("form *") == Ok(true);
        if event.detail() > 1 && was_in_form.get_value() && !is_in_form {
            event.prevent_default();
            event.stop_propagation();
        } else {
            was_in_form.set_value(is_in_form);
        }
    };
    view! {
        <div on:click:capture=on_click>
            <DropZone label=t!(lang, files.drop) on_drop=move |mut files| grid.importer.open(files.swap_remove(0))>
                <AnswerHeadline grid lang />
                <Toolbar grid lang />
                <div class="split">
                    <div class="sized" part="picture"><Picture grid lang /></div>
                    <div class="stack" part="controls">
                        <QueryFields grid lang />
                        <Records grid lang />
                    </div>
                </div>
                <Files grid lang />
                <div class="stack" part="details">
                    <hr />
                    <ComparisonTable grid lang />
                    <StoredRows grid lang />
                </div>
            </DropZone>
        </div>
    }
}

#[component]
pub fn GridFigure(grid: Grid, lang: Language) -> impl IntoView {
    let sentence = move || view! { <AnswerSentence grid width=IN_A_FIGURE lang /> };
    let control = move || {
        view! {
            <div class="store">
                <p class="note" data-figure-caption="">{move || words::about_store(grid.retention.get(), lang)}</p>
                <StoreSwitch grid lang />
            </div>
        }
    };
    view! { <FigureLayout sentence control><Picture grid lang /></FigureLayout> }
}
