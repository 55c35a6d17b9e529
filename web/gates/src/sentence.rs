//! What the two readings came to, and whose gates these are.

use leptos::prelude::*;
use palimpsest_agent::Verdict;
use palimpsest_agent::gates::{NeedleTask, Scan};
use palimpsest_ui::{Lang, headline, tr};

use crate::scenario::{Exit, Scenario};
use crate::state::Gates;
use crate::strip::spent;

pub fn view(gates: Gates, lang: Lang) -> AnyView {
    let sentence = move || {
        let [lead, point] = outcome(&gates.task.read(), &gates.scans.read(), lang);
        view! { {lead}<strong>{point}</strong> }.into_any()
    };
    headline(sentence, move || source(&gates.scenario.read(), lang))
}

fn outcome(task: &NeedleTask, [recurrent, gated]: &[Scan; 2], lang: Lang) -> [String; 2] {
    let (read, count) = (gated.turns.len(), gated.chunks.len());
    let (Some(verdict), Some(_)) = (gated.verdict(&task.episode), &recurrent.answer) else {
        let other = recurrent.turns.len();
        return [
            tr!(
                lang,
                "Of {count} chunks, GRU-Mem has read {read} so far, and MemAgent {other}.",
                "청크 {count}개 중 지금까지 GRU-Mem은 {read}개, MemAgent는 {other}개를 읽었습니다."
            ),
            String::new(),
        ];
    };
    let share = spent(gated) * 100 / spent(recurrent).max(1);
    let lead = match read < count {
        true => tr!(
            lang,
            "GRU-Mem stops after {read} of {count} chunks, for {share}% of MemAgent’s tokens",
            "GRU-Mem은 청크 {count}개 중 {read}개만 읽고 멈춰, MemAgent가 쓴 토큰의 {share}%를 씁니다. "
        ),
        false => tr!(
            lang,
            "GRU-Mem reads all {count} chunks, for {share}% of MemAgent’s tokens",
            "GRU-Mem은 청크 {count}개를 다 읽고, MemAgent가 쓴 토큰의 {share}%를 씁니다. "
        ),
    };
    let unread = task.evidence.iter().find(|&&chunk| chunk >= read).map(|chunk| chunk + 1);
    let point = match (verdict, unread) {
        (Verdict::Correct, _) => tr!(lang, "and answers correctly.", "답도 맞습니다."),
        (Verdict::Stale, Some(chunk)) => tr!(
            lang,
            "but its answer is stale: the code changes in chunk {chunk}.",
            "하지만 낡은 답입니다. 비밀번호는 {chunk}번 청크에서 바뀝니다."
        ),
        (_, Some(chunk)) => tr!(
            lang,
            "but never sees the evidence in chunk {chunk}.",
            "하지만 {chunk}번 청크의 근거를 보지 못했습니다."
        ),
        (_, None) => tr!(lang, "but gets the answer wrong.", "하지만 답은 틀렸습니다."),
    };
    [lead + lang.pick(", ", ""), point]
}

fn source(scenario: &Scenario, lang: Lang) -> String {
    if let Some(model) = scenario.replies.as_ref().map(|replies| &replies.model) {
        return tr!(
            lang,
            "Gates, memory and token counts come from {model}.",
            "게이트와 기억, 토큰 수는 모두 {model}에서 나온 것입니다."
        );
    }
    let exit = match scenario.exit {
        Exit::On => {
            lang.pick(", and ends as soon as it has an answer", " 답을 얻으면 바로 끝냅니다.")
        }
        Exit::Foresight => lang.pick(
            ", and even where the last of it is",
            " 마지막 근거가 어디 있는지도 미리 압니다.",
        ),
        Exit::Off => "",
    };
    let filler = if scenario.notes_filler {
        lang.pick(" Its drafts also pick up filler.", " 초안에는 군더더기도 한 줄씩 적습니다.")
    } else {
        ""
    };
    tr!(
        lang,
        "Simulated by an oracle, not a model: it knows evidence when it sees it{exit}.{filler} Tokens are estimates.",
        "모델이 아니라 오라클로 돌린 시뮬레이션입니다. 오라클은 근거를 틀림없이 알아봅니다.{exit}{filler} 토큰 수는 추정치입니다."
    )
}
