//! What the last action did.

use leptos::prelude::*;
use palimpsest_memory::Carrier;
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use super::story::{Action, Played, Story};
use super::{Provenance, words};

pub fn view(widget: Provenance, lang: Language) -> AnyView {
    let sentence =
        move || widget.played.with(|played| tell(&widget.story.read(), played, lang)).into_any();
    let detail = move || {
        let topic = Some(widget.story.read().topic.clone())
            .filter(|topic| !topic.is_empty())
            .map_or(String::new(), |topic| format!("{topic}. "));
        tr!(
            lang,
            "{topic}Sources that are needed together multiply, and alternatives add. Retracting one sets it to 0.",
            "{topic}함께 있어야 하는 출처는 곱하고, 대안은 더합니다. 철회는 그 출처를 0으로 놓는 일입니다.",
        )
    };
    headline(sentence, detail)
}

fn tell(story: &Story, played: &Played, lang: Language) -> String {
    let count = story.actions.len();
    let now = played
        .belief(count)
        .map(|(value, grounds)| (value, words::polynomial(&grounds, story.carrier, lang)));
    let Some(action) = story.actions.last() else {
        return match now {
            Some((value, grounds)) => tr!(
                lang,
                "The memory believes {value}, on {grounds}.",
                "기억이 믿는 값은 {value}, 근거는 {grounds}입니다."
            ),
            None => tr!(
                lang,
                "No fact has any support, so the memory believes nothing.",
                "근거가 있는 사실이 없어 기억은 아무것도 믿지 않습니다."
            ),
        };
    };
    let (source, before) =
        (action.source(), played.belief(count - 1).map_or("", |(value, _)| value));
    match (action, now) {
        _ if story.carrier == Carrier::Boolean => tr!(
            lang,
            "Nothing changes. The Boolean carrier kept no names, so it cannot tell what rested on {source}.",
            "아무것도 바뀌지 않습니다. 불리언은 이름을 남기지 않아, 무엇이 {source}에 기대고 있었는지 알 수 없습니다.",
        ),
        (Action::RetractOne(_), _) if story.carrier == Carrier::Multilinear => tr!(
            lang,
            "Nothing changes. The multilinear carrier does not count how often {source} was used.",
            "아무것도 바뀌지 않습니다. 다중선형은 {source} 출처가 몇 번 쓰였는지 세지 않습니다.",
        ),
        _ if !played.took_effect[count - 1] => tr!(
            lang,
            "Nothing changes: no such use of {source} is left.",
            "아무것도 바뀌지 않습니다. 그렇게 쓰인 {source} 출처가 남아 있지 않습니다."
        ),
        (Action::RetractOne(_), Some((value, grounds))) => {
            tr!(
                lang,
                "One use of {source} is gone, and {value} stands on {grounds}.",
                "{source} 출처를 한 번 덜어 냈습니다. {value}의 근거는 {grounds}입니다."
            )
        }
        (_, Some((value, grounds))) if value == before => {
            tr!(
                lang,
                "Without {source}, {value} still stands, on {grounds}.",
                "{source} 없이도 {value} 값은 그대로입니다. 남은 근거는 {grounds}입니다."
            )
        }
        (_, Some((value, _))) => tr!(
            lang,
            "Without {source}, {before} falls, and {value} comes back.",
            "{source} 출처가 빠지자 {before} 값이 무너지고 {value} 값이 돌아옵니다."
        ),
        (_, None) => tr!(
            lang,
            "Without {source}, nothing is left to believe.",
            "{source} 출처까지 빠지자 믿을 것이 남지 않았습니다."
        ),
    }
}
