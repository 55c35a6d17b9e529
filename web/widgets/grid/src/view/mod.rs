mod comparison;
mod figure;
mod files;
mod form;
mod headline;
mod query;
mod records;
mod report;
mod tables;
mod toolbar;

use comparison::ComparisonTable;
use figure::Figure;
use files::Files;
use headline::AnswerHeadline;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::DropZone;
use palimpsest_words::t;
use query::QueryFields;
use records::Records;
use tables::StoredRows;
use toolbar::Toolbar;

use crate::state::Grid;

#[component]
pub fn GridView(grid: Grid, lang: Language) -> impl IntoView {
    view! {
        <DropZone label=t!(lang, files.drop) on_drop=move |mut files| grid.importer.open(files.swap_remove(0))>
            <AnswerHeadline grid lang />
            <Toolbar grid lang />
            <div class="split">
                <Figure grid lang />
                <div class="stack" part="controls">
                    <QueryFields grid lang />
                    <Records grid lang />
                </div>
            </div>
            <Files grid lang />
            <div class="stack ruled" part="details">
                <ComparisonTable grid lang />
                <StoredRows grid lang />
            </div>
        </DropZone>
    }
}
