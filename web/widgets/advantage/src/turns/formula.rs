//! One turn's advantage: in a sentence, and term by term.

use leptos::prelude::*;
use palimpsest_grpo::MixedTerms;
use palimpsest_text::Language;
use palimpsest_ui::{headline, live, tr};

use super::Turns;
use crate::words::{number, signed, tone};

/// The turn on show: its terms, and then its trajectory reward and its update reward.
fn shown(turns: Turns) -> (MixedTerms, f64, f64) {
    let (rollout, turn) = turns.cell();
    let trajectory = &turns.rollouts.read()[rollout];
    (turns.terms.read()[rollout][turn], trajectory.reward, trajectory.updates[turn])
}

pub fn sentence(turns: Turns, lang: Language) -> AnyView {
    let sentence = move || {
        let ((terms, reward, update), alpha, (rollout, turn)) =
            (shown(turns), turns.alpha.get(), turns.cell());
        let (rollout, turn) = (rollout + 1, turn + 1);
        let whole = signed(alpha * (reward - terms.trajectory_mean), 3);
        let own = signed((1.0 - alpha) * (update - terms.turn_mean), 3);
        let lead = tr!(
            lang,
            "Turn {turn} of rollout {rollout} gets {whole} for how the whole rollout did, and {own} for its own gate: ",
            "롤아웃 {rollout}의 턴 {turn}: 롤아웃 전체의 성적으로 {whole}, 이 턴의 게이트로 {own}, 합하면 "
        );
        view! { {lead}<strong class=format!("toned {}", tone(terms.advantage))>{signed(terms.advantage, 3)}</strong>{lang.pick(" in all.", "입니다.")} }.into_any()
    };
    let detail = move || {
        let text = match turns.alpha.get() == 1.0 {
            true => lang.pick("At α = 1 every turn of a rollout gets the same advantage, so a wrong gate in a good rollout is encouraged.", "α = 1이면 한 롤아웃의 모든 턴이 같은 이점을 받으므로, 좋은 롤아웃에 섞인 틀린 게이트도 함께 강화됩니다."),
            false => lang.pick("GRU-Mem compares whole rollouts with each other, and each turn with the same turn of the rollouts still running.", "GRU-Mem은 롤아웃은 롤아웃끼리, 턴은 아직 끝나지 않은 롤아웃의 같은 턴끼리 비교합니다."),
        };
        text.to_owned()
    };
    headline(sentence, detail)
}

pub fn view(turns: Turns, lang: Language) -> AnyView {
    let equation = move || {
        let ((terms, reward, update), alpha) = (shown(turns), turns.alpha.get());
        let term = |name: &str, value: f64| view! { <span class="term"><b>{number(value, 4)}</b><small>{name.to_owned()}</small></span> };
        let sign = |sign: &'static str| view! { <span class="sign">{sign}</span> };
        let level = |weight: (&str, f64), own: (&str, f64), mean: (&str, f64)| {
            view! { <div class="above">{term(weight.0, weight.1)}{sign("× (")}{term(own.0, own.1)}{sign("−")}{term(mean.0, mean.1)}{sign(")")}</div> }
        };
        let running = terms.running;
        let turn_mean = tr!(lang, "mean of {running} running", "남은 {running}개의 평균");
        view! {
            {level(("α", alpha), (lang.pick("rollout", "롤아웃 보상"), reward), (lang.pick("group mean", "그룹 평균"), terms.trajectory_mean))}
            {sign("+")}
            {level(("1 − α", 1.0 - alpha), (lang.pick("turn", "턴 보상"), update), (&turn_mean, terms.turn_mean))}
            {sign("=")}
            <span class=format!("term result toned {}", tone(terms.advantage))><b>{signed(terms.advantage, 6)}</b><small>{lang.pick("advantage", "이점")}</small></span>
        }
    };
    view! { <div class="equation two panel" data-figure="" data-part="details">{live(equation)}</div> }.into_any()
}
