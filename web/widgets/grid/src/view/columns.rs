//! Lets the reader say which column of a file holds what.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_formats::{Ends, Field, Reading, Schema, Table};
use palimpsest_text::Language;
use palimpsest_ui::spelling::{self, shorten};
use palimpsest_ui::{Button, Select};
use palimpsest_words::t;

use crate::import::Importer;

/// In the order of `columns.ends`.
const ENDS: [Option<Ends>; 3] = [None, Some(Ends::Exclusive), Some(Ends::Inclusive)];

#[component]
pub fn ColumnPicker(
    importer: Importer,
    table: Arc<Table>,
    reading: Reading,
    is_open: bool,
    lang: Language,
) -> impl IntoView {
    let choices = StoredValue::new(reading.clone());
    let describe = |(column, name): (usize, &String)| {
        shorten(&table.sample(column).map_or(name.clone(), |it| format!("{name} ({it})")), 40)
    };
    let columns = Vec::from_iter(table.header().iter().enumerate().map(describe));
    let select = |&field: &Field| {
        let none = match field {
            Field::Subject | Field::ValidFrom => t!(lang, columns.choose),
            Field::Predicate | Field::Object => t!(lang, columns.wide),
            _ => t!(lang, columns.none),
        };
        let found = reading.columns.find(&table, field).ok().flatten();
        view! {
            <Select
                label=spelling::field(field, lang)
                options=[&[none.to_owned()], &columns[..]].concat()
                chosen=found.map_or(0, |column| column + 1)
                on_choose=move |at| choices.write_value().columns.choose(field, at.checked_sub(1))
            />
        }
    };
    let selects = Schema::FACTS.fields.iter().map(select).collect_view();
    view! {
        <details open=is_open>
            <summary>{t!(lang, columns.fold)}</summary>
            <div class="stack tight">
                <div class="columns">
                    {selects}
                    <Select
                        label=t!(lang, columns.end_day)
                        options=t!(lang, columns.ends).map(String::from).into()
                        chosen=ENDS.iter().position(|&ends| ends == reading.ends).unwrap_or(0)
                        on_choose=move |at| choices.write_value().ends = ENDS[at]
                    />
                </div>
                <div><Button label=t!(lang, columns.load) class="primary" on_press=move || importer.retry(choices.get_value()) /></div>
            </div>
        </details>
    }
}
