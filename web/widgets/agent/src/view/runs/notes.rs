//! One run's notes after the conversation on show, and their editor.

use leptos::either::{Either, EitherOf3};
use leptos::html::P;
use leptos::prelude::*;
use palimpsest_agent::Purpose;
use palimpsest_model_view::pad::tags;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Note, Section};
use palimpsest_words::t;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::changes::Change;
use crate::pad::Pad;
use crate::state::{Agent, Draft, Stream};
use crate::{running, words};

/// Shows nothing for a side that has no run.
#[component]
pub fn Notes(agent: Agent, side: usize, lang: Language) -> impl IntoView {
    let (current, draft) = (agent.current, agent.drafts[side]);
    let shown = Memo::new(move |_| {
        let scenario = current.read();
        let is_editing = draft.read().as_ref().is_some_and(|it| it.chat == scenario.page);
        Some((scenario.runs.get(side)?.settings.policy, scenario.runs.len() > 1, is_editing))
    });
    move || {
        let (policy, compares, is_editing) = shown.get()?;
        let name = if compares { words::policy(policy, lang) } else { t!(lang, notes.title) };
        let title = match words::gloss(policy, lang) {
            "" => name.to_owned(),
            gloss => format!("{name} · {gloss}"),
        };
        let body = match words::instead_of_notes(policy, lang) {
            Some(text) => EitherOf3::A(view! { <Note text /> }),
            None if is_editing => EitherOf3::B(view! { <Editor agent side lang /> }),
            None => EitherOf3::C(view! { <Written agent side lang /> }),
        };
        Some(view! { <Section title>{body}</Section> })
    }
}

#[component]
fn Written(agent: Agent, side: usize, lang: Language) -> impl IntoView {
    let current = agent.current;
    let pad = move || {
        let scenario = agent.seen.read();
        let chat = scenario.page;
        let is_here = |it: &Stream| {
            it.side == side && matches!(it.purpose, Purpose::Notes { chat: at, .. } if at == chat)
        };
        let streamed = agent.live_stream().filter(is_here).map(|stream| stream.text);
        let run = scenario.runs.get(side);
        match run.and_then(|run| Pad::after(run, chat, streamed, agent.playback.get(), lang)) {
            Some(pad) => Either::Left(view! { <Changes pad /> }),
            None => Either::Right(view! { <p class="pad empty">{t!(lang, notes.unread)}</p> }),
        }
    };
    let draft = move || {
        let scenario = current.read();
        let (run, chat) = (scenario.runs.get(side)?, scenario.page);
        let original = run.notes(run.steps_through(chat)?).0;
        let left =
            agent.left_draft.get_value().filter(|it| it.chat == chat && it.original == original);
        left.or_else(|| Some(Draft { chat, original: original.into(), notes: original.into() }))
    };
    view! {
        {pad}
        <div part="controls">
            <Button
                label=t!(lang, notes.edit)
                class="quiet"
                enabled=Signal::derive(move || draft().is_some())
                on_press=move || agent.drafts[side].set(untrack(draft))
            />
        </div>
    }
}

#[component]
pub fn Changes(pad: Pad) -> impl IntoView {
    let Pad { pieces, tail, is_growing, remarks, key } = pad;
    let piece = |(change, text): (Change, String)| match change {
        Change::Kept => text.into_any(),
        Change::Added => view! { <ins>{text}</ins> }.into_any(),
        Change::Dropped => view! { <del>{text}</del> }.into_any(),
        Change::Tags => tags(&text).into_any(),
    };
    let tail = (!tail.is_empty()).then(|| view! { <span class="tail">{tail}</span> });
    let node = NodeRef::<P>::new();
    if !is_growing {
        request_animation_frame(move || _ = show_first_change(node));
    }
    view! {
        <p class="pad" class:growing=is_growing tabindex="0" node_ref=node>{pieces.into_iter().map(piece).collect_view()}{tail}</p>
        <Note text=remarks />
        {key.map(|text| view! { <Note text /> })}
    }
}

/// Scrolls the pad alone. `scrollIntoView` would move the host's page too.
fn show_first_change(node: NodeRef<P>) -> Option<()> {
    const TWO_LINES: i32 = 48;
    let pad = node.try_get_untracked()??;
    let first = pad.query_selector("del, ins").ok()?.map(JsCast::unchecked_into::<HtmlElement>);
    pad.set_scroll_top(first.map_or(0, |first| first.offset_top() - TWO_LINES));
    Some(())
}

#[component]
fn Editor(agent: Agent, side: usize, lang: Language) -> impl IntoView {
    let draft = agent.drafts[side];
    let used = move || draft.read().as_ref().map_or(0, |it| it.notes.trim().chars().count());
    let budget = move || agent.runs.read().get(side).map_or(0, |run| run.settings.budget);
    let fits = move || used() <= budget();
    let count = Signal::derive(move || t!(lang, editor.used, used = used(), budget = budget()));
    let type_in = move |event| {
        draft.write().iter_mut().for_each(|draft| draft.notes = event_target_value(&event));
        agent.left_draft.set_value(draft.get_untracked());
    };
    let close = move || {
        agent.left_draft.set_value(None);
        draft.write().take()
    };
    let save = move || {
        let Some(Draft { chat, notes, .. }) = close() else { return };
        agent.halt();
        agent.current.edit(|scenario| scenario.edit_notes(side, chat, &notes));
        running::go_on_if_ready(agent);
    };
    view! {
        <textarea
            class="pad"
            rows="6"
            aria-label=t!(lang, editor.label)
            aria-invalid=move || (!fits()).to_string()
            prop:value=draft.get_untracked().map(|draft| draft.notes).unwrap_or_default()
            on:input=type_in
        ></textarea>
        <p class="note">{count}</p>
        <div class="row">
            <Button label=t!(lang, editor.save) class="primary" enabled=Signal::derive(fits) on_press=save />
            <Button label=t!(lang, editor.cancel) class="quiet" on_press=move || drop(close()) />
        </div>
    }
}
