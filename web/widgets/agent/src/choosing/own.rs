//! The reader's own conversations: pasted or from a file, and then picked from.

use leptos::prelude::*;
use palimpsest_agent::{Chat, Episode};
use palimpsest_policies::PolicyName;
use palimpsest_text::Language;
use palimpsest_ui::{TextFile, alert, button, file_button, fresh, input, live, note, select, tr};
use wasm_bindgen_futures::spawn_local;

use super::take;
use crate::backstage::{self, Contents};
use crate::state::Scribe;
use crate::{library, scenario};

/// A tab has to hold the file more than once.
const MOST_MEGABYTES: u32 = 500;
const MOST_LISTED: usize = 100;

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let (pasted, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let found = RwSignal::new(None::<Contents>);
    let report = move |result: Result<(), String>| refusal.set(result.err().unwrap_or_default());
    let accept = move |bytes: Vec<u8>, name: String| {
        spawn_local(async move {
            let contents = if library::holds_runs(&bytes) {
                None
            } else {
                Some(backstage::read(&bytes, lang).await)
            };
            if found.is_disposed() {
                return;
            }
            let result = match contents {
                None => scenario::read(&bytes, lang).map(|saved| {
                    scribe.own(true);
                    untrack(|| scribe.show(saved.runs));
                    None
                }),
                Some(Ok(Contents::Chats(chats))) if name.is_empty() || chats.len() == 1 => {
                    take_chats(scribe, chats, lang).map(|()| None)
                }
                Some(contents) => contents.map(Some),
            };
            report(
                result.map(|contents| found.set(contents)).map_err(|why| format!("{name}{why}")),
            );
        });
    };
    let file = TextFile::default();
    let read = move || {
        spawn_local(async move {
            let name = file.name();
            let bytes = match file.size() > f64::from(MOST_MEGABYTES) * 1e6 {
                true => Err(tr!(
                    lang,
                    "A file may be {MOST_MEGABYTES} MB at most. Unzip it, and open conversations.json alone.",
                    "파일은 {MOST_MEGABYTES} MB까지입니다. 압축을 풀어 conversations.json만 열어 주세요."
                )),
                false => file.read(lang).await,
            };
            match bytes {
                _ if found.is_disposed() => {}
                Ok(bytes) => accept(bytes, format!("{name}: ")),
                Err(why) => report(Err(format!("{name}: {why}"))),
            }
        });
    };
    let open = move |picked| {
        file.open(picked);
        read();
    };
    let use_pasted = move || accept(pasted.get_untracked().into_bytes(), String::new());
    let picker = fresh(move || match &*found.read() {
        None => ().into_any(),
        Some(Contents::Episodes(episodes)) => {
            untrack(|| episode_picker(scribe, found, episodes, report, lang))
        }
        Some(Contents::Chats(_)) => untrack(|| chat_picker(scribe, found, report, lang)),
    });
    let example = lang.pick(
        "User: I live in Daegu.\nAssistant: Noted.\n---\nUser: I have moved to Seoul.",
        "사용자: 대구에 살아요.\n어시스턴트: 알겠습니다.\n---\n사용자: 서울로 이사했어요.",
    );
    view! {
        <div class="stack tight panel">
            <textarea rows="4" aria-label=lang.pick("Pasted conversations", "붙여 넣은 대화") placeholder=example on:input=move |event| pasted.set(event_target_value(&event))></textarea>
            <div class="row">
                {button(lang.pick("Use this text", "이 글 쓰기"), "", Signal::derive(move || !pasted.read().trim().is_empty()), use_pasted)}
                <span class="row" data-part="files">{file_button(lang.pick("Open a file…", "파일 열기…"), open)}</span>
                {note(lang.pick("A ChatGPT or Claude export, zipped or not; LongMemEval JSON; a saved run.", "ChatGPT·Claude 내보내기(ZIP 포함), LongMemEval JSON, 저장한 실행 기록."))}
            </div>
            {live(move || Some(refusal.get()).filter(|why| !why.is_empty()).map(|why| alert(vec![why])))}
            {file.encoding_picker(lang, read)}
            {picker}
        </div>
    }
    .into_any()
}

fn take_chats(scribe: Scribe, chats: Vec<Chat>, lang: Language) -> Result<(), String> {
    take(scribe, &[Episode { chats, ..Episode::default() }], true, lang)?;
    if !scribe.has_chosen_policy.get_value() {
        scribe.change(|all| all[0].policy = PolicyName::Recall);
    }
    Ok(())
}

fn episode_picker(
    scribe: Scribe,
    found: RwSignal<Option<Contents>>,
    episodes: &[Episode],
    report: impl Fn(Result<(), String>) + Copy + 'static,
    lang: Language,
) -> AnyView {
    let chosen = RwSignal::new(0);
    let choose = move |at: usize| {
        if let Some(Contents::Episodes(episodes)) = &*found.read_untracked() {
            chosen.set(at);
            report(take(scribe, &episodes[at..=at], true, lang));
        }
    };
    choose(0);
    select(
        lang.pick("Episode", "에피소드"),
        vec![(String::new(), episodes.iter().map(|episode| episode.question.clone()).collect())],
        chosen.into(),
        choose,
    )
}

fn chat_picker(
    scribe: Scribe,
    found: RwSignal<Option<Contents>>,
    report: impl Fn(Result<(), String>) + Copy + 'static,
    lang: Language,
) -> AnyView {
    let (search, picked) = (RwSignal::new(String::new()), RwSignal::new(Vec::<usize>::new()));
    let list = move || {
        let (found, wanted) = (found.read(), search.read().trim().to_ascii_lowercase());
        let Some(Contents::Chats(chats)) = &*found else { return Vec::new() };
        let has = |text: &str| wanted.is_empty() || text.to_ascii_lowercase().contains(&wanted);
        let matching = Vec::from_iter(chats.iter().enumerate().rev().filter(|(_, chat)| {
            has(&chat.title) || chat.turns.iter().any(|turn| has(turn.text()))
        }));
        let more = matching.len().saturating_sub(MOST_LISTED);
        let rest = (more > 0).then(|| {
            note(&tr!(
                lang,
                "And {more} more. Search to find them.",
                "그 밖에 {more}개가 더 있습니다. 검색으로 찾아 주세요."
            ))
        });
        matching
            .into_iter()
            .take(MOST_LISTED)
            .map(|(at, chat)| line(at, chat, picked))
            .chain(rest)
            .collect()
    };
    let use_picked = move || {
        if let Some(Contents::Chats(chats)) = &*found.read_untracked() {
            report(take_chats(
                scribe,
                picked.get_untracked().into_iter().map(|at| chats[at].clone()).collect(),
                lang,
            ));
        }
    };
    view! {
        {input(lang.pick("Pick conversations; search to narrow them", "쓸 대화를 고르세요. 검색으로 좁힐 수 있습니다"), "search", search.into(), Box::new(move |text| search.set(text)))}
        <div class="chats">{live(list)}</div>
        <div>{button(lang.pick("Use those picked", "고른 대화 쓰기"), "primary", Signal::derive(move || !picked.read().is_empty()), use_picked)}</div>
    }
    .into_any()
}

fn line(at: usize, chat: &Chat, picked: RwSignal<Vec<usize>>) -> AnyView {
    let toggle = move |_| {
        picked.update(|picked| match picked.binary_search(&at) {
            Ok(place) => _ = picked.remove(place),
            Err(place) => picked.insert(place, at),
        });
    };
    let title = if chat.title.is_empty() {
        chat.turns.first().map_or(String::new(), |turn| turn.text().chars().take(60).collect())
    } else {
        chat.title.clone()
    };
    view! { <label><input type="checkbox" prop:checked=move || picked.read().contains(&at) on:change=toggle /><span>{title}</span><small>{chat.date.clone()}</small></label> }.into_any()
}
