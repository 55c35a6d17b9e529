//! How an import went, and the pickers that mend one that could not decide.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_formats::{Cause, Ends, Field, Reading, Schema, Table};
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, describe_notice, describe_problems, tr};

use super::import::{Import, MAX_MEGABYTES, Status, reread, retry};
use super::questions;
use crate::state::Grid;
use crate::words;

pub fn view(grid: Grid, import: Import, lang: Language) -> AnyView {
    let Import { name, table, reading, status } = import;
    let problems = if let Status::Refused(problems) = &status { &problems[..] } else { &[] };
    let causes = || problems.iter().map(|problem| &problem.cause);
    let lacks_columns = causes().any(|cause| {
        matches!(
            cause,
            Cause::MissingColumns { .. } | Cause::RivalColumns { .. } | Cause::MaybeWide(..)
        )
    });
    let ask = |table: &Arc<Table>| {
        causes().find_map(|it| questions::view(grid, it, table, &reading, lang))
    };
    let question = table.as_ref().and_then(ask);
    let columns = table.map(|table| column_picker(grid, table, reading, lacks_columns, lang));
    let encoding = grid.file.encoding_picker(lang, move || reread(grid, lang));

    // The file may have been dropped far from here, and a refusal must not go unseen.
    let panel = NodeRef::<Div>::new();
    if !matches!(status, Status::Loaded { .. }) {
        panel.on_load(|panel| panel.scroll_into_view_with_bool(false));
    }
    view! { <div class="panel stack tight" node_ref=panel>{outcome(&name, status, lang)}{question}{encoding}{columns}</div> }.into_any()
}

fn outcome(name: &str, status: Status, lang: Language) -> AnyView {
    let reasons = match status {
        Status::Loaded { records, notices } => {
            let noun = if records == 1 { "record" } else { "records" };
            let loaded = tr!(
                lang,
                "Loaded {records} {noun} from {name}.",
                "{name}에서 기록 {records}건을 불러왔습니다."
            );
            let told = notices
                .iter()
                .fold(loaded, |told, notice| told + " " + &describe_notice(notice, lang));
            return view! { <p role="status">{told}</p> }.into_any();
        }
        Status::Refused(problems) => describe_problems(&problems, lang),
        Status::NoFacts => {
            vec![tr!(lang, "It has no rows of facts.", "사실이 적힌 행이 없습니다.")]
        }
        Status::TooLarge => vec![tr!(
            lang,
            "It is over {MAX_MEGABYTES} MB. The palimpsest command can read it.",
            "{MAX_MEGABYTES} MB를 넘습니다. palimpsest 명령으로는 읽을 수 있습니다.",
        )],
        Status::Unreadable(reason) => vec![reason],
    };
    let refused = tr!(
        lang,
        "{name} was not loaded, and nothing has changed.",
        "{name} 파일을 불러오지 않았습니다. 바뀐 것은 없습니다."
    );
    alert(std::iter::once(refused).chain(reasons).collect())
}

fn column_picker(
    grid: Grid,
    table: Arc<Table>,
    reading: Reading,
    is_open: bool,
    lang: Language,
) -> AnyView {
    let choices = StoredValue::new(reading.clone());
    let select = |&field: &Field| {
        let found = reading.columns.find(&table, field).ok().flatten();
        let option = |(column, name): (usize, &String)| {
            let text =
                table.sample(column).map_or(name.clone(), |sample| format!("{name} ({sample})"));
            view! { <option value=column selected=found == Some(column)>{words::shorten(&text, 40)}</option> }
        };
        let choose = move |event| {
            choices.update_value(|choices| {
                choices.columns.choose(field, event_target_value(&event).parse().ok())
            });
        };
        let none = match field {
            Field::Subject | Field::ValidFrom => lang.pick("Choose…", "선택…"),
            Field::Predicate | Field::Object => lang.pick("(a wide table)", "(넓은 표)"),
            _ => lang.pick("(none)", "(없음)"),
        };
        view! {
            <label class="field">
                <span class="label">{words::field(field, lang)}</span>
                <select on:change=choose>
                    <option value="">{none}</option>
                    {table.header().iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        }
    };
    let kinds = [None, Some(Ends::Exclusive), Some(Ends::Inclusive)];
    let names = lang.pick(
        ["As the file shows", "Exclusive", "Inclusive"],
        ["파일을 보고 판단", "기간에서 제외", "기간에 포함"],
    );
    let ends = palimpsest_ui::select(
        lang.pick("The end day is", "종료일은"),
        vec![(String::new(), names.map(String::from).into())],
        kinds.iter().position(|&kind| kind == reading.ends).unwrap_or(0).into(),
        move |at| choices.update_value(|choices| choices.ends = kinds[at]),
    );
    view! {
        <details open=is_open>
            <summary>{lang.pick("Choose the columns", "열 고르기")}</summary>
            <div class="stack tight">
                <div class="columns">{Schema::FACTS.fields.iter().map(select).collect_view()}{ends}</div>
                <div>{button(lang.pick("Load with these columns", "이 열들로 불러오기"), "primary", true, move || retry(grid, choices.get_value()))}</div>
            </div>
        </details>
    }
    .into_any()
}
