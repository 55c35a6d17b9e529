//! Every pair under every choice of defences: which faults each one removes.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{data_table, note, section, tr};

use crate::pairs::Pair;
use crate::simulation::{Defences, Hearing, dice};
use crate::state::Trial;

pub fn view(trial: Trial, lang: Language) -> AnyView {
    let choices = [(false, false), (true, false), (false, true), (true, true)]
        .map(|(log, canonical)| Defences { log, canonical });
    let names = lang.pick(
        ["Neither", "Log", "Canonical order", "Both"],
        ["둘 다 없음", "로그", "정해진 순서", "둘 다"],
    );
    let pairs = trial.pairs.read_value();
    let row = |(defences, name): (Defences, &'static str)| {
        let faults = Vec::from_iter(
            pairs.iter().enumerate().map(|(at, pair)| faults(trial, at, pair, defences, lang)),
        );
        let cell = |column: usize| {
            let (found, total) =
                (faults.iter().filter(|faults| faults[column]).count(), faults.len());
            let tone = if found == 0 { "is-current" } else { "is-fault" };
            view! { <span class=format!("chip {tone}")>{tr!(lang, "{found} of {total}", "{total}쌍 중 {found}")}</span> }.into_any()
        };
        (
            if defences == trial.defences.get() { "chosen" } else { "" },
            vec![name.into_any(), cell(0), cell(1)],
        )
    };
    let header = lang.pick(
        ["Defence", "A replay differs", "A swap flips it"],
        ["방어책", "재실행이 어긋남", "순서에 뒤집힘"],
    );
    let title = lang.pick(
        "Every pair, simulated: which faults does each defence remove?",
        "모든 쌍의 시뮬레이션: 방어책마다 없애는 결함",
    );
    let method = lang.pick(
        "The swap is tried with the same throw of the coin, so that only the order differs. Both defences make a verdict repeatable, and neither makes it right: a wrong one takes an explicit re-judging.",
        "순서를 바꿀 때는 같은 동전 값을 써서 순서의 효과만 봅니다. 틀린 판정은 어느 방어책으로도 고쳐지지 않고, 명시적인 재판정이 필요합니다.",
    );
    let reported = lang.pick(
        "Reported: in Core.Today’s replication, Qwen3-4B at temperature 0 changed its winner in 13 of its own 36 pairs when only the order was swapped. TOKI (Wang, arXiv 2606.06240) found 0 of 245 replays to differ with the log, and 17–20% without.",
        "보고된 수치: 코어닷투데이의 재현 실험에서 Qwen3-4B(온도 0)는 순서만 바꿨을 때 그쪽의 36쌍 중 13쌍에서 승자를 바꿨습니다. TOKI(Wang, arXiv 2606.06240)에서는 로그가 있을 때 재실행 245번 중 0번, 없을 때 17–20%가 어긋났습니다.",
    );
    section(
        title,
        vec![
            data_table(
                title,
                header.map(String::from).into(),
                choices.into_iter().zip(names).map(row).collect(),
            ),
            note(method),
            note(reported),
        ],
    )
}

/// Whether a replay differs, and whether a swap does.
fn faults(trial: Trial, at: usize, pair: &Pair, defences: Defences, lang: Language) -> [bool; 2] {
    let (mut hearing, mut roll) =
        (Hearing::new(pair, trial.judge.get(), defences, lang), dice(trial.seed.get(), at));
    let throw = roll();
    let [first, replayed, swapped] = [(false, throw), (false, roll()), (true, throw)]
        .map(|(is_swapped, throw)| hearing.ask(is_swapped, throw).is_newer);
    [first != replayed, first != swapped]
}
