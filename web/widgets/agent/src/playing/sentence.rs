use leptos::prelude::*;
use palimpsest_agent::{Fate, Purpose};
use palimpsest_policies::{PolicyName, Run};
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use crate::state::{Scribe, turning_point};
use crate::words;

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let call = Memo::new(move |_| {
        scribe.stream.read().as_ref().filter(|_| scribe.model.is_busy.get()).map(|stream| stream.1)
    });
    let sentence = move || match call.get() {
        Some(Purpose::Notes { chat, .. }) => {
            let (number, total) = (chat + 1, scribe.length());
            tr!(
                lang,
                "The model is reading conversation {number} of {total}, and rewriting its notes.",
                "모델이 대화 {total}개 중 {number}번째를 읽고 메모를 다시 쓰는 중입니다."
            )
        }
        Some(Purpose::Line(chat)) => {
            let (number, total) = (chat + 1, scribe.length());
            tr!(
                lang,
                "The model is naming a line from conversation {number} of {total}.",
                "모델이 대화 {total}개 중 {number}번째에서 나온 줄에 이름을 붙이는 중입니다."
            )
        }
        Some(Purpose::Answer(_)) => tr!(lang, "The model is answering.", "모델이 답하는 중입니다."),
        None if scribe.page.get() >= scribe.length() => score(&scribe.shown(), lang),
        None => scribe.runs[0].with(|run| moment(run, scribe.page.get(), scribe.focus.get(), lang)),
    };
    let detail = move || {
        let run = scribe.runs[0].read();
        let lead = if run.command.is_empty() {
            ""
        } else {
            lang.pick(
                "A recorded run of a real model. ",
                "진짜 모델의 실행을 미리 기록한 것입니다. ",
            )
        };
        tr!(
            lang,
            "{lead}With notes, it sees each conversation once, and the questions only at the end.",
            "{lead}메모를 쓸 때 모델은 대화를 한 번씩만 보고, 질문은 끝에 가서야 압니다."
        )
    };
    headline(move || sentence().into_any(), detail)
}

fn score(runs: &[Run], lang: Language) -> String {
    let graded = runs[0].questions.iter().filter(|asked| !asked.gold.is_empty()).count();
    let scores = Vec::from_iter(
        runs.iter().map(|run| (words::policy(run.settings.policy, lang), run.right())),
    );
    match scores[..] {
        _ if !runs.iter().all(Run::is_finished) => tr!(
            lang,
            "The answers come once the model has been run to the end.",
            "모델을 끝까지 돌리면 답이 나옵니다."
        ),
        _ if graded == 0 => tr!(
            lang,
            "Every conversation has been read. Ask what you like.",
            "대화를 모두 읽었습니다. 무엇이든 물어보세요."
        ),
        [(first, one), (second, other)] => tr!(
            lang,
            "“{first}” got {one} of {graded} right, and “{second}” {other}.",
            "{graded}문제 중 ‘{first}’ {one}개, ‘{second}’ {other}개를 맞혔습니다."
        ),
        _ => {
            let right = scores[0].1;
            tr!(
                lang,
                "The model got {right} of {graded} right.",
                "모델은 {graded}문제 중 {right}개를 맞혔습니다."
            )
        }
    }
}

fn moment(run: &Run, chat: usize, focus: usize, lang: Language) -> String {
    let number = chat + 1;
    let fault = |at: usize| {
        let asked = run.questions.get(at)?;
        Some((
            &asked.gold,
            run.trace(asked)?.fate.filter(|&fate| turning_point(fate) == Some(chat))?,
        ))
    };
    match (
        [focus].into_iter().chain(0..run.questions.len()).find_map(fault),
        run.steps_through(chat),
    ) {
        (Some((gold, Fate::Stale(_))), _) => tr!(
            lang,
            "Here the notes go stale: it is now “{gold}”, and they keep the old value.",
            "여기서 메모가 낡습니다. 이제 “{gold}”인데 메모에는 옛 값이 남았습니다."
        ),
        (Some((gold, Fate::Lost(_))), _) => tr!(
            lang,
            "Here an answer is lost: the notes had “{gold}”, and now they do not.",
            "여기서 답을 잃습니다. 메모에 있던 “{gold}” 값이 빠졌습니다."
        ),
        (Some((gold, _)), _) => tr!(
            lang,
            "Here an answer is missed: “{gold}” is said, and never reaches the notes.",
            "여기서 답을 놓칩니다. “{gold}” 이야기가 나왔지만 메모에 적히지 않았습니다."
        ),
        _ if run.settings.policy == PolicyName::Empty => tr!(
            lang,
            "Conversation {number} is forgotten at once.",
            "{number}번째 대화는 바로 잊힙니다."
        ),
        _ if !run.settings.policy.profile().keeps_notes() => tr!(
            lang,
            "Conversation {number} is kept whole, with all the others.",
            "{number}번째 대화는 다른 대화와 함께 통째로 남습니다."
        ),
        (None, None) => tr!(
            lang,
            "The model has not read conversation {number} yet. Run it below.",
            "모델은 아직 {number}번째 대화를 읽지 않았습니다. 아래에서 돌려 보세요."
        ),
        (None, Some(steps)) => {
            let (used, budget) = (run.notes(steps).0.chars().count(), run.settings.budget);
            tr!(
                lang,
                "After conversation {number}, the notes use {used} of {budget} characters.",
                "{number}번째 대화 뒤, 메모는 {budget}자 중 {used}자를 씁니다."
            )
        }
    }
}
