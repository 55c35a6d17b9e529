//! `<palimpsest-verdicts>`: what TOKI claims of other systems, with its grounds and the caveats.

mod report;
mod table;
mod words;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{
    Json, OldWidget, Source, ToJson, chip, fold, headline, live, note, parse_scenario, pick,
    segmented, tr,
};
use report::{ANOMALIES, Mark, Method, REPORT};
use serde::Deserialize;

const FILTERS: [(&str, Option<Method>); 3] =
    [("all", None), ("transcribed", Some(Method::Transcribed)), ("run", Some(Method::Run))];

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scenario {
    rows: Option<String>,
    system: Option<String>,
    /// Tells apart the two rows of a system that was both transcribed and run.
    method: Option<Method>,
    anomaly: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Verdicts {
    method: RwSignal<Option<Method>>,
    /// A row and a column.
    opened: RwSignal<Option<(usize, usize)>>,
}

palimpsest_ui::export_widgets!("verdicts" => Verdicts);

impl OldWidget for Verdicts {
    const STYLES: &[&str] = &[include_str!("../verdicts.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        let (setting, Scenario { rows, system, method: checked, anomaly }) = match source {
            Source::Default => ("rows", Scenario::default()),
            Source::Preset(name) => {
                ("preset", Scenario { rows: Some(name), ..Scenario::default() })
            }
            Source::Scenario(bytes) => ("rows", parse_scenario(&bytes, lang)?),
        };
        let method = FILTERS[rows
            .map_or(Ok(0), |name| pick(setting, &name, &FILTERS.map(|(name, _)| name), lang))?]
        .1;
        let shown = Vec::from_iter((0..REPORT.rows.len()).filter(|&at| {
            [method, checked].iter().flatten().all(|&it| REPORT.rows[at].method == it)
        }));
        let systems = Vec::from_iter(shown.iter().map(|&at| &*REPORT.rows[at].system));
        let row = system.map(|name| pick("system", &name, &systems, lang)).transpose()?;
        let column = anomaly.map_or(Ok(0), |name| pick("anomaly", &name, &ANOMALIES, lang))?;
        Ok(Self {
            method: RwSignal::new(method),
            opened: RwSignal::new(row.map(|row| (shown[row], column))),
        })
    }

    fn scenario(self) -> String {
        let name = |method| FILTERS.iter().find(|(_, it)| *it == method).map(|(name, _)| *name);
        let json = Json::new().with("rows", &name(self.method.get()));
        let Some((row, column)) = self.opened.get() else { return json.to_json() };
        json.with("system", &REPORT.rows[row].system)
            .with("method", &name(Some(REPORT.rows[row].method)))
            .with("anomaly", &ANOMALIES[column])
            .to_json()
    }

    fn view(self, lang: Language) -> AnyView {
        let filters = FILTERS.map(|(_, method)| {
            (
                method,
                method
                    .map_or(lang.pick("All", "전체"), |method| words::method(method, lang).0)
                    .to_owned(),
            )
        });
        let filter = move |method| {
            self.opened.set(None);
            self.method.set(method);
        };
        let caveats = move || {
            view! { <ul class="caveats">{REPORT.caveats.iter().map(|caveat| view! { <li>{caveat.text.get(lang).clone()}</li> }).collect_view()}</ul> }.into_any()
        };
        let source = lang.pick(
            "These are the claims of TOKI (Wang, arXiv 2606.06240), as of June 2026. We have not tested any of these systems. The caveats are from Core.Today’s review.",
            "2026년 6월 기준 TOKI(Wang, arXiv 2606.06240)의 주장입니다. 이 시스템들을 직접 시험하지는 않았습니다. 주의할 점은 코어닷투데이의 리뷰에서 가져왔습니다.",
        );
        view! {
            <div class="stack">
                {headline(move || self.sentence(lang).into_any(), move || tr!(lang, "Choose a cell for its grounds and its caveats.", "칸을 누르면 근거와 주의할 점이 나옵니다."))}
                <div class="panel reported" data-figure="">{chip("is-stale", lang.pick("Reported", "논문의 보고"))}{note(source)}</div>
                <div class="row" data-part="controls">{segmented(lang.pick("How the paper checked", "논문의 검사 방법"), filters, self.method.into(), filter)}</div>
                {live(move || table::view(self, lang))}
                <div data-part="details">{fold(lang.pick("All the caveats", "주의할 점 전체"), RwSignal::new(false), caveats)}</div>
            </div>
        }
        .into_any()
    }
}

impl Verdicts {
    fn sentence(self, lang: Language) -> String {
        if let Some((row, column)) = self.opened.get() {
            return words::claim(&REPORT.rows[row], column, lang);
        }
        let admitted = |method| {
            REPORT
                .rows
                .iter()
                .filter(move |row| row.method == method)
                .flat_map(|row| &row.cells)
                .filter(|cell| cell.claimed == Mark::Admits)
        };
        let (read, run) = (admitted(Method::Transcribed).count(), admitted(Method::Run).count());
        let seen = admitted(Method::Run).filter(|cell| cell.observed == Mark::Admits).count();
        tr!(
            lang,
            "The paper claims {read} faults from its own transcriptions. In running real code it claims {run}, and observes {seen} of them.",
            "논문은 직접 옮겨 적은 논리에서 결함 {read}건을 주장합니다. 실제 코드에서는 {run}건을 주장하고, 그중 {seen}건을 관찰했습니다.",
        )
    }
}
