//! What the picture now means.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{headline, tr};

use crate::state::{Recall, dated};

pub fn view(recall: Recall, lang: Language) -> AnyView {
    headline(move || sentence(recall, lang), move || detail(recall, lang))
}

fn sentence(recall: Recall, lang: Language) -> AnyView {
    let (ask, visible) = (recall.ask.get(), recall.found.read().visible);
    let date = ask.as_of.spelt(lang);
    if let Some(id) = recall.answer.get() {
        let text = recall.with_record(id, |record| shorten(&record.text, 72));
        let opening = tr!(lang, "As of {date}, recall finds ", "{date} 기준으로 찾은 메모: ");
        return view! { {opening}<strong class="toned is-current">{format!("“{text}”")}</strong> }
            .into_any();
    }
    if ask.weights == [0; 3] {
        tr!(
            lang,
            "Every weight is 0, so no list has a say.",
            "가중치가 모두 0이라 어느 순위도 반영되지 않습니다."
        )
    } else if ask.query.trim().is_empty() {
        tr!(
            lang,
            "Type a question to search the notes as of {date}.",
            "질문을 입력하면 {date} 기준으로 메모를 찾습니다."
        )
    } else if visible == 0 {
        tr!(
            lang,
            "As of {date}, nothing had been noted yet.",
            "{date}에는 아직 아무 메모도 없었습니다."
        )
    } else {
        tr!(lang, "As of {date}, no note matches.", "{date} 기준으로는 맞는 메모가 없습니다.")
    }
    .into_any()
}

fn detail(recall: Recall, lang: Language) -> String {
    let (visible, used_vectors) = recall.found.with(|found| (found.visible, found.used_vectors()));
    let total = recall.notes.read().store.records().count();
    let noted = recall.answer.get().map(|id| {
        let date = recall.with_record(id, |record| dated(record, lang));
        tr!(
            lang,
            "It is the newest close match, from {date}. ",
            "잘 맞는 메모 가운데 가장 새것으로, {date}에 적었습니다. "
        )
    });
    let lists = match used_vectors {
        true => lang.pick("words, tags and meaning", "낱말, 태그, 의미로"),
        false => lang.pick("words and tags", "낱말과 태그로"),
    };
    noted.unwrap_or_default()
        + &tr!(
            lang,
            "The date lets {visible} of {total} notes through, to be ranked by {lists}.",
            "메모 {total}개 중 날짜를 통과한 {visible}개를 {lists} 찾았습니다."
        )
}
