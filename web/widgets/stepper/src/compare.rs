//! The same script at every level, side by side.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Happening, Outcome, Run};
use palimpsest_schedule_view::Stepper;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_ui::{chip, data_table, live, note};

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let table = move || {
        let script = stepper.script.get();
        let runs = Isolation::ALL.map(|level| stepper.finish(script.clone(), level));
        let mut rows = Vec::new();
        for (at, step) in script.steps().iter().enumerate() {
            let fates = runs.each_ref().map(|run| fate(run, at));
            if fates.iter().flatten().any(|happening| *happening != Happening::Ends(Outcome::Begun))
            {
                let name =
                    view! { {words::badge(step.session)}" "<code>{step.text.clone()}</code> }
                        .into_any();
                let cell = |fate: &Vec<Happening>| {
                    fate.iter()
                        .map(|happening| words::happening(happening, lang))
                        .map(|(tone, text)| chip(tone, &text))
                        .collect_view()
                        .into_any()
                };
                let class = if fates.iter().all(|fate| *fate == fates[0]) { "" } else { "chosen" };
                rows.push((class, [name].into_iter().chain(fates.iter().map(cell)).collect()));
            }
        }
        let verdicts =
            runs.iter().map(|run| words::summary(run, lang)).map(|(tone, text)| chip(tone, &text));
        let name = view! { <strong>{lang.pick("Verdict", "판정")}</strong> }.into_any();
        rows.push(("", [name].into_iter().chain(verdicts).collect()));
        let header = [lang.pick("Step", "단계")]
            .into_iter()
            .chain(Isolation::ALL.map(|level| words::level_heading(level, lang)));
        data_table(
            lang.pick("Each step at each level", "수준별 각 단계의 결과"),
            header.map(String::from).collect(),
            rows,
        )
    };
    let hint = lang.pick(
        "The levels part ways on the shaded steps. ⇒ marks what a step did after a wait, or when run again.",
        "음영이 있는 단계에서 수준마다 결과가 갈립니다. ⇒ 뒤는 기다린 다음, 또는 다시 실행했을 때의 결과입니다.",
    );
    view! { <div class="stack tight compare">{live(table)}{note(hint)}</div> }.into_any()
}

/// All that happened to a step, its waits and repeats included.
fn fate(run: &Run, step: usize) -> Vec<Happening> {
    let mut fate: Vec<_> = run
        .events()
        .iter()
        .filter(|event| event.step == step)
        .map(|event| event.happening.clone())
        .collect();
    fate.dedup();
    fate
}
