//! What the third list says about its model.

use leptos::prelude::*;
use palimpsest_model_view::embedder::{panel, progress};
use palimpsest_text::Language;
use palimpsest_ui::{note, tr};

use crate::state::Recall;

pub fn view(recall: Recall, lang: Language) -> AnyView {
    panel(recall.embedder, move || when_ready(recall, lang), lang)
}

fn when_ready(recall: Recall, lang: Language) -> Vec<AnyView> {
    let notes = recall.notes.read();
    let total = notes.store.records().count();
    let done = notes.store.records().filter(|(_, record)| record.vector.is_some()).count();
    if done < total {
        let text =
            tr!(lang, "Embedded {done} of {total} notes", "메모 {total}개 중 {done}개 임베딩");
        return progress(Some(done), total, text);
    }
    let is_korean = recall.ask.read().query.contains(|c| ('가'..='힣').contains(&c));
    Vec::from_iter(is_korean.then(|| {
        note(lang.pick(
            "MiniLM was trained on English. For Korean, turn this weight down.",
            "MiniLM은 영어로 학습한 모델입니다. 한국어에는 이 가중치를 낮추세요.",
        ))
    }))
}
