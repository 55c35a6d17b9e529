//! How an import went, and the pickers that mend one that could not decide.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_formats::{Cause, DateOrder, Field, Notice, Reading, Schema, Table};
use palimpsest_ui::{Lang, alert, button, describe_notice, describe_problems, tr};

use super::import::{Import, MAX_MEGABYTES, Status, retry};
use crate::state::Grid;
use crate::words;

pub fn view(grid: Grid, import: Import, lang: Lang) -> AnyView {
    let Import { name, table, reading, status } = import;
    let has = |is_kind: fn(&Cause) -> bool| matches!(&status, Status::Refused(found) if found.iter().any(|p| is_kind(&p.cause)));
    let lacks_columns =
        has(|cause| matches!(cause, Cause::MissingColumns { .. } | Cause::RivalColumns { .. }));
    let orders = has(|cause| matches!(cause, Cause::AmbiguousDate { .. }))
        .then(|| date_orders(grid, &reading, lang));
    let offers_columns = match &status {
        Status::Loaded { notices, .. } => {
            notices.iter().any(|notice| matches!(notice, Notice::UnusedColumns(_)))
        }
        _ => true,
    };
    let columns = table
        .filter(|_| offers_columns)
        .map(|table| column_picker(grid, table, reading, lacks_columns, lang));

    // The file may have been dropped far from here, and a refusal must not go unseen.
    let panel = NodeRef::<Div>::new();
    if !matches!(status, Status::Loaded { .. }) {
        panel.on_load(|panel| panel.scroll_into_view_with_bool(false));
    }
    view! { <div class="panel stack tight" node_ref=panel>{outcome(&name, status, lang)}{orders}{columns}</div> }.into_any()
}

fn outcome(name: &str, status: Status, lang: Lang) -> AnyView {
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

fn date_orders(grid: Grid, reading: &Reading, lang: Lang) -> AnyView {
    let choice = |order: DateOrder| {
        let text = match order {
            DateOrder::DayFirst => lang.pick("Day/month/year", "일/월/년"),
            DateOrder::MonthFirst => lang.pick("Month/day/year", "월/일/년"),
            DateOrder::YearFirst => lang.pick("Year/month/day", "년/월/일"),
        };
        let reading = Reading { date_order: Some(order), ..reading.clone() };
        button(text, "", true, move || retry(grid, reading.clone()))
    };
    view! {
        <div class="row">
            <span>{lang.pick("The dates are written as", "날짜를 적은 순서:")}</span>
            {DateOrder::ALL.map(choice)}
        </div>
    }
    .into_any()
}

fn column_picker(
    grid: Grid,
    table: Arc<Table>,
    reading: Reading,
    is_open: bool,
    lang: Lang,
) -> AnyView {
    let choices = StoredValue::new(reading.clone());
    let select = |&field: &Field| {
        let found = reading.columns.find(&table, field).ok().flatten();
        choices.update_value(|choices| choices.columns.choose(field, found));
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
        let none = match Schema::FACTS.required().contains(&field) {
            true => lang.pick("Choose…", "선택…"),
            false => lang.pick("(none)", "(없음)"),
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
    view! {
        <details open=is_open>
            <summary>{lang.pick("Choose the columns", "열 고르기")}</summary>
            <div class="stack tight">
                <div class="columns">{Schema::FACTS.fields.iter().map(select).collect_view()}</div>
                <div>{button(lang.pick("Load with these columns", "이 열들로 불러오기"), "primary", true, move || retry(grid, choices.get_value()))}</div>
            </div>
        </details>
    }
    .into_any()
}
