//! One schedule in the builder's list.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Chip, Select, Switch, TextField};
use palimpsest_words::t;

use super::draft::Draft;
use crate::class::Schedule;
use crate::focus::focus_soon;

#[component]
pub fn Row(draft: Draft, at: usize, lang: Language) -> impl IntoView {
    let (class, number) = (draft.class, at + 1);
    let schedule = class.part(move |class| class.schedules.get(at).cloned().unwrap_or_default());
    let verdict = Memo::new(move |_| {
        schedule.read().play(lang).map(|played| (played.anomalies.is_empty(), played.verdict(lang)))
    });
    let name =
        move || schedule.read().name(lang).unwrap_or_else(|| t!(lang, row.own_script).into());
    let mark = move || {
        let (is_sound, text) = verdict.get().ok()?;
        Some(view! { <Chip tone=if is_sound { "is-current" } else { "is-fault" } text /> })
    };
    let is_editing = Memo::new(move |_| draft.editing.get() == Some(at));
    let toggle = move |_| draft.editing.set((!is_editing.get_untracked()).then_some(at));
    view! {
        <li class="sheet stack tight" aria-label=t!(lang, class.numbered, number)>
            <div class="row"><h2>{number}". "{name}</h2>{mark}<Moves draft at lang /></div>
            <div class="row titled">
                <TextField
                    label=t!(lang, row.title)
                    value=Signal::derive(move || schedule.read().title.clone())
                    on_change=move |title| class.edit_as("heading", |it| it.schedules[at].title = title)
                />
                <Select
                    label=t!(lang, row.isolation)
                    options=Isolation::ALL.map(|level| words::level(level, lang).into()).into()
                    chosen=Signal::derive(move || schedule.read().isolation() as usize)
                    on_choose=move |level| class.edit(|it| it.schedules[at].set_isolation(Isolation::ALL[level]))
                />
            </div>
            <div class="row">
                <For each=move || schedule.read().defence(lang) key=String::clone let:defence>
                    <Switch
                        label=format!("{}: {defence}", t!(lang, row.defence))
                        is_on=Signal::derive(move || schedule.read().defended)
                        on_change=move |on| class.edit(|it| it.schedules[at].defended = on)
                    />
                </For>
                <Switch
                    label=t!(lang, row.retry)
                    is_on=Signal::derive(move || schedule.read().retries())
                    on_change=move |on| class.edit(|it| it.schedules[at].set_retry(on))
                />
                <button type="button" class="quiet push" aria-expanded=move || is_editing.get().to_string() on:click=toggle>
                    {t!(lang, row.edit)}
                </button>
            </div>
            <Show when=move || is_editing.get()><ScriptField draft at schedule lang /></Show>
            {move || verdict.get().err().map(|why| view! { <Alert messages=vec![why] /> })}
        </li>
    }
}

#[component]
fn Moves(draft: Draft, at: usize, lang: Language) -> impl IntoView {
    let count = draft.class.read_untracked().schedules.len();
    let shift = |label: &'static str, class: &'static str, to: Option<usize>| {
        let on_press = move || {
            let Some(to) = to else { return };
            draft.editing.set(None);
            draft.class.edit(|class| class.schedules.swap(at, to));
            focus_soon(format!(".builder li:nth-child({}) [class='{class}']", to + 1));
        };
        view! { <Button label class enabled=to.is_some() on_press /> }
    };
    let remove = move || {
        draft.editing.set(None);
        draft.class.edit(|class| _ = class.schedules.remove(at));
        focus_soon(".builder .history button".into());
    };
    view! {
        <div class="row close push">
            {shift(t!(lang, row.up), "quiet up", at.checked_sub(1))}
            {shift(t!(lang, row.down), "quiet down", Some(at + 1).filter(|&to| to < count))}
            <Button label=t!(lang, row.remove) class="quiet" on_press=remove />
        </div>
    }
}

#[component]
fn ScriptField(draft: Draft, at: usize, schedule: Memo<Schedule>, lang: Language) -> impl IntoView {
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
        edited.set_script(&event_target_value(&event));
        typed.set_value(Some(edited.clone()));
        draft.class.edit_as("script", |class| class.schedules[at] = edited);
    };
    view! {
        <label class="field">
            <span class="label">{t!(lang, row.script)}</span>
            <textarea node_ref=node rows="12" spellcheck="false" autocapitalize="off" on:input=on_input></textarea>
        </label>
    }
}
