//! Where the game stands.

use leptos::prelude::*;
use palimpsest_agent::{Fate, Game, PAD_CHARACTERS, Stage, Verdict};
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use crate::state::Notepad;

pub fn view(notepad: Notepad, lang: Language) -> AnyView {
    let told = Memo::new(move |_| tell(&notepad.game.read(), lang));
    headline(move || told.get().0.into_any(), move || told.get().1)
}

fn tell(game: &Game, lang: Language) -> (String, String) {
    let length = game.story().conversations.len();
    match game.stage() {
        Stage::Reading(0) => (
            tr!(
                lang,
                "You are the assistant’s memory, and you have {PAD_CHARACTERS} characters.",
                "당신은 어시스턴트의 기억입니다. 쓸 수 있는 것은 {PAD_CHARACTERS}자뿐입니다.",
            ),
            tr!(
                lang,
                "Note what might matter. You will never see this conversation again, and the questions come only at the end.",
                "중요해 보이는 것을 적어 두세요. 이 대화는 다시 볼 수 없고, 질문은 맨 끝에야 나옵니다.",
            ),
        ),
        Stage::Reading(read) => {
            let number = read + 1;
            (
                tr!(
                    lang,
                    "This is conversation {number} of {length}. All that came before is on your pad, or gone.",
                    "대화 {length}개 중 {number}번째입니다. 지난 일은 메모장에 있거나, 사라졌습니다.",
                ),
                tr!(
                    lang,
                    "People seldom announce that something has changed. Rewrite the pad however you like.",
                    "사람들은 무엇이 바뀌었다고 좀처럼 짚어 주지 않습니다. 메모장은 마음대로 고쳐 써도 됩니다.",
                ),
            )
        }
        Stage::Answering => (
            tr!(
                lang,
                "Now the questions. All you have is your pad.",
                "이제 질문입니다. 가진 것은 메모장뿐입니다."
            ),
            tr!(
                lang,
                "Answer for how things stand at the end. Leave one empty if the pad does not say.",
                "마지막 시점을 기준으로 답하세요. 메모장에 없으면 비워 두어도 됩니다.",
            ),
        ),
        Stage::Reviewing => score(game, lang),
    }
}

fn score(game: &Game, lang: Language) -> (String, String) {
    let reviews = game.review();
    let asked = reviews.len();
    let right = reviews.iter().filter(|review| review.verdict == Verdict::Correct).count();
    let kept = reviews.iter().filter(|review| review.fate == Fate::Kept).count();
    let stale = reviews.iter().filter(|review| matches!(review.fate, Fate::Stale(_))).count();
    let missing = asked - kept - stale;
    let lesson = match right > kept {
        true => lang.pick(
            "You remembered more than you wrote down. A model cannot: its notes are all that it has.",
            "적어 둔 것보다 더 많이 기억하셨네요. 모델은 그럴 수 없습니다. 메모가 가진 전부니까요.",
        ),
        false => lang.pick("Press any cell below to replay that moment.", "아래 칸을 누르면 그 순간을 다시 볼 수 있습니다."),
    };
    let sentence = tr!(
        lang,
        "You got {right} of {asked}. Your pad ended with {kept} current, {stale} stale and {missing} missing.",
        "{asked}문제 중 {right}개를 맞혔습니다. 메모장에는 최신 값 {kept}개, 낡은 값 {stale}개가 남았고 {missing}개는 없습니다.",
    );
    (sentence, lesson.to_owned())
}
