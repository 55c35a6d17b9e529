//! One schedule in the builder's list.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, chip, fresh, input, live, select, switch, tr};

use super::Draft;
use crate::class::Schedule;
use crate::text::focus_soon;

pub fn view(draft: Draft, at: usize, lang: Language) -> AnyView {
    let schedule =
        Memo::new(move |_| draft.class.read().schedules.get(at).cloned().unwrap_or_default());
    let verdict = Memo::new(move |_| {
        schedule.read().play(lang).map(|played| (played.anomalies.is_empty(), played.verdict(lang)))
    });
    let number = at + 1;
    let name = move || {
        let own = || lang.pick("Your own script", "직접 쓴 스크립트").to_owned();
        schedule.read().name(lang).unwrap_or_else(own)
    };
    let mark = move || {
        let (is_sound, text) = verdict.get().ok()?;
        Some(chip(if is_sound { "is-current" } else { "is-fault" }, &text))
    };
    let title = input(
        lang.pick("Title that students see (optional)", "학생에게 보일 제목 (선택)"),
        "text",
        Signal::derive(move || schedule.read().title.clone()),
        Box::new(move |title| draft.class.write().schedules[at].title = title),
    );
    let level = select(
        lang.pick("Isolation level", "격리 수준"),
        vec![(String::new(), Isolation::ALL.map(|level| words::level(level, lang).into()).into())],
        Signal::derive(move || schedule.read().isolation() as usize),
        move |level| draft.change(|class| class.schedules[at].set_isolation(Isolation::ALL[level])),
    );
    let defence = Memo::new(move |_| schedule.read().defence(lang));
    let defence = move || {
        let label = format!("{}: {}", lang.pick("Defence", "방어책"), defence.get()?);
        let is_on = Signal::derive(move || schedule.read().defended);
        Some(switch(&label, is_on, move |on| {
            draft.change(|class| class.schedules[at].defended = on)
        }))
    };
    let retry = switch(
        lang.pick("Retry after an abort", "중단되면 다시 시도"),
        Signal::derive(move || schedule.read().retries()),
        move |on| draft.change(|class| class.schedules[at].set_retry(on)),
    );
    let is_editing = Memo::new(move |_| draft.editing.get() == Some(at));
    let toggle = move |_| draft.editing.set((!is_editing.get_untracked()).then_some(at));
    view! {
        <li class="sheet stack tight" aria-label=tr!(lang, "Schedule {number}", "스케줄 {number}")>
            <div class="row"><h2>{number}". "{live(name)}</h2>{live(mark)}{moves(draft, at, lang)}</div>
            <div class="row titled">{title}{level}</div>
            <div class="row">
                {fresh(move || defence().into_any())}
                {retry}
                <button type="button" class="quiet push" aria-expanded=move || is_editing.get().to_string() on:click=toggle>
                    {lang.pick("Edit the script", "스크립트 고치기")}
                </button>
            </div>
            {fresh(move || is_editing.get().then(|| editor(draft, at, schedule, lang)).into_any())}
            {live(move || verdict.get().err().map(|why| alert(vec![why])))}
        </li>
    }
    .into_any()
}

fn moves(draft: Draft, at: usize, lang: Language) -> AnyView {
    let count = draft.class.read_untracked().schedules.len();
    let shift = |text, class: &'static str, to: Option<usize>| {
        button(text, class, to.is_some(), move || {
            let Some(to) = to else { return };
            draft.editing.set(None);
            draft.change(|class| class.schedules.swap(at, to));
            focus_soon(format!(".builder li:nth-child({}) [class='{class}']", to + 1));
        })
    };
    let remove = move || {
        draft.editing.set(None);
        draft.change(|class| _ = class.schedules.remove(at));
        focus_soon(".builder .undo".into());
    };
    view! {
        <div class="row close push">
            {shift(lang.pick("↑ Up", "↑ 위로"), "quiet up", at.checked_sub(1))}
            {shift(lang.pick("↓ Down", "↓ 아래로"), "quiet down", Some(at + 1).filter(|&to| to < count))}
            {button(lang.pick("Remove", "빼기"), "quiet", true, remove)}
        </div>
    }
    .into_any()
}

fn editor(draft: Draft, at: usize, schedule: Memo<Schedule>, lang: Language) -> AnyView {
    let node = NodeRef::<Textarea>::new();
    let typed = StoredValue::new(None::<Schedule>);
    // Setting the field while it is being typed in would break off a Korean syllable.
    Effect::new(move || {
        let is_own_typing = typed.read_value().as_ref() == Some(&schedule.read());
        if let Some(field) = node.get().filter(|_| !is_own_typing) {
            field.set_value(&schedule.read().script(lang));
        }
    });
    let on_input = move |event| {
        let mut edited = schedule.get_untracked();
        // A spell of typing is undone as one.
        if typed.read_value().as_ref() != Some(&edited) {
            draft.change(|_| ());
        }
        edited.set_script(&event_target_value(&event));
        typed.set_value(Some(edited.clone()));
        draft.class.write().schedules[at] = edited;
    };
    view! {
        <label class="field">
            <span class="label">{lang.pick("Script: SQL tagged -- T1, agent steps, or r1[x] w2[x] c2 c1", "스크립트: -- T1을 붙인 SQL, 에이전트 단계, 또는 r1[x] w2[x] c2 c1")}</span>
            <textarea node_ref=node rows="12" spellcheck="false" autocapitalize="off" on:input=on_input></textarea>
        </label>
    }
    .into_any()
}
