//! A menu of a file's columns for each field, and a last one for how its ends are meant.

use palimpsest_formats::{Ends, Field, Reading, Schema, Table};
use palimpsest_text::Language;
use palimpsest_ui::spelling::{self, shorten};
use palimpsest_words::t;

use crate::report::Menu;

/// In the order of `columns.ends`.
const ENDS: [Option<Ends>; 3] = [None, Some(Ends::Exclusive), Some(Ends::Inclusive)];

pub fn menus(table: &Table, reading: &Reading, lang: Language) -> Vec<Menu> {
    let describe = |(column, name): (usize, &String)| {
        shorten(&table.sample(column).map_or(name.clone(), |it| format!("{name} ({it})")), 40)
    };
    let columns = Vec::from_iter(table.header().iter().enumerate().map(describe));
    let menu = |&field: &Field| {
        let none = match field {
            Field::Subject | Field::ValidFrom => t!(lang, columns.choose),
            Field::Predicate | Field::Object => t!(lang, columns.wide),
            _ => t!(lang, columns.none),
        };
        let found = reading.columns.find(table, field).ok().flatten();
        Menu {
            label: spelling::field(field, lang).into(),
            options: [&[none.to_owned()], &columns[..]].concat(),
            chosen: found.map_or(0, |column| column + 1),
        }
    };
    let ends = Menu {
        label: t!(lang, columns.end_day).into(),
        options: t!(lang, columns.ends).map(String::from).into(),
        chosen: ENDS.iter().position(|&ends| ends == reading.ends).unwrap_or(0),
    };
    Schema::FACTS.fields.iter().map(menu).chain([ends]).collect()
}

pub fn choose(reading: &mut Reading, menu: usize, option: usize) {
    match Schema::FACTS.fields.get(menu) {
        Some(&field) => reading.columns.choose(field, option.checked_sub(1)),
        None => reading.ends = ENDS[option],
    }
}
