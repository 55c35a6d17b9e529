//! Adds, edits or retracts one record. What is typed is read by the same rules as a file.

use leptos::html::Form;
use leptos::prelude::*;
use palimpsest_formats::calendar::{end_of_day, start_of_day};
use palimpsest_formats::{Field, Reading, Record, Schema, Table, read_records};
use palimpsest_memory::{Claim, End, Instant, Intent, Operator};
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, live, tr};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, SubmitEvent};

use crate::files::{BrowserUnicode, describe_cause};
use crate::sheet::Point;
use crate::state::Grid;
use crate::words;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Add,
    Retract,
    /// The record at this place in the sheet.
    Edit(usize),
}

/// A record as typed so far.
#[derive(Clone)]
pub struct Draft {
    purpose: Purpose,
    cells: Vec<(Field, String)>,
}

impl Draft {
    pub fn addition(grid: Grid) -> Self {
        Self::at_point(grid, Purpose::Add)
    }

    pub fn retraction(grid: Grid) -> Self {
        Self::at_point(grid, Purpose::Retract)
    }

    pub fn edit(at: usize, record: &Record) -> Self {
        Self::of(Purpose::Edit(at), record)
    }

    /// Valid from the query point, and recorded there too unless that is before the last record.
    fn at_point(grid: Grid, purpose: Purpose) -> Self {
        let (history, point) = (grid.history.read_untracked(), grid.point.get_untracked());
        let last = history.known_edges().last().unwrap_or(point.known_from());
        let recorded_at =
            if last <= point.known { point } else { history.latest_point() }.known_from().max(last);
        let claim = Claim::retraction(&history.key.subject, &history.key.predicate, point.valid);
        Self::of(purpose, &Record { claim, recorded_at, is_many_valued: false })
    }

    /// Unlike in a file's column, an end that is left empty here is one that is not given.
    fn of(purpose: Purpose, record: &Record) -> Self {
        let text = |field| match (field, record.claim.valid_to) {
            (Field::ValidTo, End::Next) => String::new(),
            (Field::ValidTo, End::Open) => "infinity".to_owned(),
            (Field::Strategy, _) => record.claim.strategy.to_string(),
            _ => record.text(field),
        };
        Self {
            purpose,
            cells: Schema::FACTS.fields.iter().map(|&field| (field, text(field))).collect(),
        }
    }

    fn read(&self, lang: Language) -> Result<Record, Vec<String>> {
        let given = self
            .cells
            .iter()
            .filter(|(field, text)| *field != Field::ValidTo || !text.trim().is_empty());
        let cells = Vec::from_iter(given.map(|(field, text)| (field.name(), text.as_str())));
        let reading = Reading { as_written: true, ..Reading::default() };
        let read = read_records(&Table::single(Schema::FACTS, &cells, &BrowserUnicode), &reading);
        let (mut records, _) = read.map_err(|found| {
            found.iter().map(|p| describe_cause(&p.cause, lang)).collect::<Vec<_>>()
        })?;
        let record = records
            .pop()
            .filter(|record| self.purpose != Purpose::Add || record.claim.object.is_some());
        record.ok_or_else(|| {
            vec![tr!(
                lang,
                "Give a subject, a predicate and a value.",
                "주어, 술어, 값을 모두 입력하세요."
            )]
        })
    }
}

pub fn view(grid: Grid, lang: Language) -> AnyView {
    let Some(purpose) = grid.draft.read_untracked().as_ref().map(|draft| draft.purpose) else {
        return ().into_any();
    };
    let complaints = RwSignal::new(Vec::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match grid.draft.get_untracked().map(|draft| draft.read(lang)) {
            Some(Ok(record)) => save(grid, purpose, record),
            Some(Err(messages)) => complaints.set(messages),
            None => {}
        }
    };
    let form = NodeRef::<Form>::new();
    form.on_load(move |form| {
        let first = form.query_selector("[name=object], [name=valid_from]").ok().flatten();
        first.map(|input| input.unchecked_into::<HtmlElement>().focus());
    });
    let (heading, action) = match purpose {
        Purpose::Add => lang.pick(("A new fact", "Record it"), ("새 사실", "기록")),
        Purpose::Retract => lang.pick(
            ("Say that a period has no value", "Retract it"),
            ("값이 없는 기간 기록", "철회 기록"),
        ),
        Purpose::Edit(_) => {
            lang.pick(("What if this record had said…", "Save"), ("이 기록이 이랬다면…", "저장"))
        }
    };
    let input = move |field| input(grid, field, lang);
    let intents = [Intent::Change, Intent::Correction]
        .map(|intent| (intent.name(), words::intent(intent, lang)));
    let strategies = [Operator::LastWriterWins, Operator::EvidenceWeighted];
    let strategies =
        strategies.map(|strategy| (strategy.name(), words::strategy(strategy, lang).to_owned()));
    let delete = match purpose {
        Purpose::Edit(at) => {
            Some(button(lang.pick("Delete", "삭제"), "quiet push", true, move || grid.remove(at)))
        }
        Purpose::Add | Purpose::Retract => None,
    };
    view! {
        <form class="panel stack tight" node_ref=form on:submit=submit>
            <h3>{heading}</h3>
            <div class="fields">
                {[Field::Subject, Field::Predicate].map(input)}
                {(purpose != Purpose::Retract).then(|| input(Field::Object))}
                {[Field::ValidFrom, Field::ValidTo, Field::RecordedAt].map(input)}
                {choice(grid, Field::Intent, intents, lang)}
            </div>
            <p class="note">{lang.pick("For a value that overrides every later one too, type “infinity” as its end.", "뒤의 값까지 모두 덮어쓰려면 유효 종료에 “무기한”이라고 적으세요.")}</p>
            <details>
                <summary>{lang.pick("Source and confidence", "출처와 신뢰도")}</summary>
                <div class="fields">
                    {[Field::Source, Field::Confidence].map(input)}
                    {choice(grid, Field::Strategy, strategies, lang)}
                </div>
            </details>
            {live(move || Some(complaints.get()).filter(|messages| !messages.is_empty()).map(alert))}
            <div class="row">
                <button type="submit" class="primary">{action}</button>
                {button(lang.pick("Cancel", "취소"), "quiet", true, move || grid.draft.set(None))}
                {delete}
            </div>
        </form>
    }
    .into_any()
}

fn save(grid: Grid, purpose: Purpose, record: Record) {
    if let Purpose::Edit(at) = purpose {
        return grid.replace(at, record);
    }
    let (valid, recorded): (Instant, Instant) = (record.claim.valid_from, record.recorded_at);
    grid.add(vec![record]);
    // The reader should see what they have just written.
    let recorded = if recorded == start_of_day(recorded) { end_of_day(recorded) } else { recorded };
    grid.go_to(Point { valid, known: recorded.max(grid.point.get_untracked().known) });
}

fn typed(grid: Grid, field: Field) -> String {
    let draft = grid.draft.read_untracked();
    let cell = draft.iter().flat_map(|draft| &draft.cells).find(|(name, _)| *name == field);
    cell.map(|(_, text)| text.clone()).unwrap_or_default()
}

fn type_in(grid: Grid, field: Field, text: &str) {
    grid.draft.update(|draft| {
        let cells = draft.iter_mut().flat_map(|draft| &mut draft.cells);
        cells.filter(|(name, _)| *name == field).for_each(|(_, cell)| *cell = text.to_owned());
    });
}

fn input(grid: Grid, field: Field, lang: Language) -> AnyView {
    let hint = (field == Field::ValidTo).then(|| lang.pick("next change", "다음 변경까지"));
    view! {
        <label class="field" class:whole=field == Field::Object>
            <span class="label">{words::field(field, lang)}</span>
            <input
                name=field.name()
                value=typed(grid, field)
                placeholder=hint
                autocomplete="off"
                on:input=move |event| type_in(grid, field, &event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

fn choice(
    grid: Grid,
    field: Field,
    options: [(&'static str, String); 2],
    lang: Language,
) -> AnyView {
    let option = |(name, text): (&'static str, String)| {
        view! { <option value=name selected=name == typed(grid, field)>{text}</option> }
    };
    view! {
        <label class="field" class:whole=field == Field::Strategy>
            <span class="label">{words::field(field, lang)}</span>
            <select on:change=move |event| type_in(grid, field, &event_target_value(&event))>{options.map(option)}</select>
        </label>
    }
    .into_any()
}
