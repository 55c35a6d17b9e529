//! `<palimpsest-matrix>`: anomalies by level. No cell is written down: each is the verdict on a run.

mod sentence;
mod table;
mod witnesses;

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::scenario::level_named;
use palimpsest_text::Language;
use palimpsest_ui::{
    Json, OldWidget, Source, ToJson, deserialize_fields, live, note, parse_scenario, pick,
    segmented,
};
use witnesses::{WITNESSES, Witness};

palimpsest_ui::export_widgets!("matrix" => Matrix);

const VIEWS: [&str; 2] = ["levels", "callbacks"];

#[derive(Default)]
struct Scenario {
    view: Option<String>,
    open: Option<String>,
    isolation: Option<String>,
    callback: bool,
    step: Option<usize>,
    order: Vec<usize>,
}

deserialize_fields!(Scenario: view, open, isolation, callback, step, order);

/// Where the reader is in the open cell's run. By default, at the end of it as written.
#[derive(Clone, Default, PartialEq)]
struct Place {
    step: Option<usize>,
    order: Vec<usize>,
}

/// A level, with or without a callback.
#[derive(Clone, Copy, PartialEq)]
struct Column {
    level: Isolation,
    has_callback: bool,
}

#[derive(Clone, Copy)]
pub struct Matrix {
    witnesses: StoredValue<[Witness; WITNESSES.len()]>,
    shows_callbacks: RwSignal<bool>,
    /// The cell whose run is on show.
    opened: RwSignal<Option<(usize, Column)>>,
    place: RwSignal<Place>,
}

impl Matrix {
    fn show(self, cell: Option<(usize, Column)>) {
        self.place.set(Place::default());
        self.opened.set(cell);
    }

    fn columns(self) -> Vec<Column> {
        let column = |level, has_callback| Column { level, has_callback };
        if self.shows_callbacks.get() {
            Isolation::REAL
                .into_iter()
                .flat_map(|level| [column(level, false), column(level, true)])
                .collect()
        } else {
            Isolation::ALL.map(|level| column(level, false)).into()
        }
    }
}

impl OldWidget for Matrix {
    const STYLES: &[&str] = &[palimpsest_schedule_view::STYLE, include_str!("../matrix.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        let (setting, Scenario { view, open, isolation, callback, step, order }) = match source {
            Source::Default => ("view", Scenario::default()),
            Source::Preset(name) => {
                ("preset", Scenario { view: Some(name), ..Scenario::default() })
            }
            Source::Scenario(bytes) => ("view", parse_scenario(&bytes, lang)?),
        };
        let view = view.map_or(Ok(0), |name| pick(setting, &name, &VIEWS, lang))?;
        let level =
            isolation.map_or(Ok(Isolation::ReadCommitted), |name| level_named(&name, lang))?;
        let row = open.map(|name| pick("open", &name, &WITNESSES, lang)).transpose()?;
        Ok(Self {
            witnesses: StoredValue::new(WITNESSES.map(Witness::run)),
            shows_callbacks: RwSignal::new(view == 1),
            opened: RwSignal::new(
                row.map(|row| (row, Column { level, has_callback: callback && view == 1 })),
            ),
            place: RwSignal::new(Place { step, order }),
        })
    }

    fn scenario(self) -> String {
        let json = Json::new().with("view", &VIEWS[usize::from(self.shows_callbacks.get())]);
        let Some((row, column)) = self.opened.get() else { return json.to_json() };
        let Place { step, order } = self.place.get();
        json.with("open", &WITNESSES[row])
            .with("isolation", &column.level.name())
            .flag("callback", column.has_callback)
            .with_if(!order.is_empty(), "order", &order)
            .with("step", &step)
            .to_json()
    }

    fn view(self, lang: Language) -> AnyView {
        let views = [
            (false, lang.pick("Four levels", "네 가지 수준")),
            (true, lang.pick("TOKI’s 9 × 6", "TOKI의 9 × 6")),
        ];
        let show = move |callbacks| {
            self.show(None);
            self.shows_callbacks.set(callbacks);
        };
        let footnote = lang.pick(
            "The two phantoms differ. A snapshot gives a repeated search the same answer, but cannot stop two writers who each check and then insert. N3 has no row, since no level prevents it.",
            "두 팬텀은 다릅니다. 스냅숏은 같은 검색에 같은 답을 주지만, 각자 확인하고 삽입하는 두 기록자까지 막지는 못합니다. N3는 어떤 수준으로도 막을 수 없어 표에 없습니다.",
        );
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                <div class="row" data-part="controls">
                    {segmented(lang.pick("Columns", "열"), views.map(|(value, text)| (value, text.to_owned())), self.shows_callbacks.into(), show)}
                </div>
                {live(move || table::view(self, lang))}
                <div data-part="details">{note(footnote)}</div>
            </div>
        }
        .into_any()
    }
}
