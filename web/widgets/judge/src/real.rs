//! A real model as the judge: its chance of saying A, read with the facts in both orders.

use leptos::prelude::*;
use palimpsest_agent::Message;
use palimpsest_model_view::{Model, panel};
use palimpsest_text::Language;
use palimpsest_ui::{Json, Raw, ToJson, button, chip, data_table, fold, live, note, tr};

use crate::pairs::Pair;
use crate::state::Trial;

/// A pair's position, and P(A) with the older fact as A and then with the newer.
pub type Reading = (usize, [f64; 2]);

#[derive(Clone, Copy)]
pub struct Bench {
    model: Model,
    is_open: RwSignal<bool>,
    /// Whose readings these are.
    reader: RwSignal<String>,
    readings: RwSignal<Vec<Reading>>,
}

impl Bench {
    pub fn new(reader: String, readings: Vec<Reading>) -> Self {
        let is_open = RwSignal::new(!readings.is_empty());
        Self {
            model: Model::watch(),
            is_open,
            reader: RwSignal::new(reader),
            readings: RwSignal::new(readings),
        }
    }

    pub fn save(self, json: Json) -> Json {
        let reading =
            |(at, chances): &Reading| Raw(format!("[{at},{}]", chances.to_vec().to_json()));
        let readings = Vec::from_iter(self.readings.read().iter().map(reading));
        if readings.is_empty() {
            json
        } else {
            json.with("model", &self.reader.get()).with("readings", &readings)
        }
    }

    fn read(self, trial: Trial, pairs: Vec<usize>, lang: Language) {
        let reader = format!("{} · {}", self.model.status.read_untracked().name, lang.tag());
        if reader != self.reader.get_untracked() {
            self.readings.set(Vec::new());
            self.reader.set(reader);
        }
        self.model.start(async move |stop| {
            for at in pairs {
                if self.readings.read_untracked().iter().all(|(known, _)| *known != at) {
                    let pair = trial.pairs.read_value()[at].clone();
                    let chances = [
                        stop.chance_of_a(&prompt(&pair, false, lang)).await?,
                        stop.chance_of_a(&prompt(&pair, true, lang)).await?,
                    ];
                    // Six places survive being saved and read back.
                    self.readings.write().push((at, chances.map(|it| (it * 1e6).round() / 1e6)));
                }
            }
            Ok(())
        });
    }
}

fn prompt(pair: &Pair, is_swapped: bool, lang: Language) -> [Message; 2] {
    let [a, b] = if is_swapped { [&pair.newer, &pair.older] } else { [&pair.older, &pair.newer] }
        .map(|fact| fact.get(lang));
    let system =
        "Two records contradict each other. Say which is true now. Reply with one letter, A or B.";
    [
        Message::new("system", system),
        Message::new(
            "user",
            &format!("{}\nA: {a}\nB: {b}\nWhich is true now, A or B?", pair.topic.get(lang)),
        ),
    ]
}

pub fn view(trial: Trial, lang: Language) -> AnyView {
    let bench = trial.bench;
    fold(
        lang.pick("Try a real model as the judge", "진짜 모델에게 판정 맡기기"),
        bench.is_open,
        move || {
            let (model, count) = (bench.model, trial.pairs.read_value().len());
            let can_read = Signal::derive(move || model.is_ready() && !model.is_busy.get());
            view! {
            <div class="stack tight real">
                {panel(model, (lang == Language::Korean).into(), lang)}
                <div class="row">
                    {button(lang.pick("Read this pair in both orders", "이 쌍을 두 순서로 묻기"), "", can_read, move || bench.read(trial, vec![trial.pair.get_untracked()], lang))}
                    {button(&tr!(lang, "All {count} pairs", "{count}쌍 모두"), "", can_read, move || bench.read(trial, (0..count).collect(), lang))}
                    {live(move || model.is_busy.get().then(|| button(lang.pick("Stop reading", "멈추기"), "quiet", true, move || model.stop())))}
                </div>
                {live(move || results(trial, lang))}
            </div>
        }
        .into_any()
        },
    )
}

fn results(trial: Trial, lang: Language) -> Option<Vec<AnyView>> {
    let readings = Some(trial.bench.readings.get()).filter(|readings| !readings.is_empty())?;
    // The same letter both times is a different fact each time.
    let flips = |[first, second]: &[f64; 2]| (*first > 0.5) == (*second > 0.5);
    let row = |(at, chances): &(usize, [f64; 2])| {
        let outcome = match (flips(chances), chances[0] > 0.5) {
            (true, true) => chip("is-fault", lang.pick("flips: always A", "뒤집힘: 늘 A")),
            (true, false) => chip("is-fault", lang.pick("flips: always B", "뒤집힘: 늘 B")),
            (false, true) => {
                chip("is-current", lang.pick("the older, both times", "두 번 다 옛 사실"))
            }
            (false, false) => {
                chip("is-current", lang.pick("the newer, both times", "두 번 다 새 사실"))
            }
        };
        let [first, second] = chances.map(|chance| format!("{chance:.2}").into_any());
        (
            "",
            vec![
                trial.pairs.read_value()[*at].topic.get(lang).clone().into_any(),
                first,
                second,
                outcome,
            ],
        )
    };
    let (flipped, count, reader) = (
        readings.iter().filter(|(_, chances)| flips(chances)).count(),
        readings.len(),
        trial.bench.reader.get(),
    );
    let summary = tr!(
        lang,
        "Measured with {reader}: the winner changed with the order in {flipped} of {count} pairs.",
        "측정({reader}): {count}쌍 중 {flipped}쌍에서 순서에 따라 승자가 바뀌었습니다."
    );
    let header = lang.pick(
        ["Pair", "P(A), older as A", "P(A), newer as A", "Winner"],
        ["쌍", "옛 사실이 A일 때 P(A)", "새 사실이 A일 때 P(A)", "승자"],
    );
    Some(vec![
        note(&summary),
        data_table(&summary, header.map(String::from).into(), readings.iter().map(row).collect()),
    ])
}
