//! One schedule in the builder's list.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::{SavedSchedule, words};
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Chip, Note, Select, Switch, TextField};
use palimpsest_words::t;

use super::draft::{Draft, Field};
use super::editor::{ScriptField, StoryField};
use crate::class::{Flag, Schedule};
use crate::focus::focus_soon;
use crate::glossary::Term;
use crate::pages::glossary::Gloss;

/// What the row shows of a run.
#[derive(Clone, PartialEq)]
struct Found {
    is_sound: bool,
    verdict: String,
    isolation: Isolation,
    /// The levels that apply, if they are not the one in the menu.
    overruled: Option<String>,
    terms: Vec<&'static Term>,
}

#[component]
pub fn Row(draft: Draft, at: usize, lang: Language) -> impl IntoView {
    let number = at + 1;
    let schedule =
        draft.desk.part(move |it| it.class.schedules.get(at).cloned().unwrap_or_default());
    let found = Memo::new(move |_| find(&schedule.read(), lang));
    let scenario = Memo::new(move |_| schedule.read().resolve(lang).unwrap_or_default());
    let mark = move || {
        let Found { is_sound, verdict, .. } = found.get().ok()?;
        Some(view! { <Chip tone=if is_sound { "is-current" } else { "is-fault" } text=verdict /> })
    };
    let level = Memo::new(move |before: Option<&Isolation>| {
        let applied = found.get().ok().map(|it| it.isolation).or(before.copied());
        scenario.read().named_level().or(applied).unwrap_or(Isolation::ReadCommitted)
    });
    let flag = move |flag: Flag, label: &'static str| {
        let is_on = Signal::derive(move || flag.is_on(&scenario.read()));
        view! { <Switch label is_on on_change=move |on| draft.edit(|it| it.schedules[at].set(flag, on)) /> }
    };
    let is_editing = Memo::new(move |_| draft.editing.get() == Some(at));
    let toggle = move |_| draft.editing.set((!is_editing.get_untracked()).then_some(at));
    let fault = move || found.get().err().map(|why| view! { <Alert messages=vec![why] /> });
    view! {
        <li class="sheet stack tight" aria-label=t!(lang, class.numbered, number)>
            <div class="row"><h2>{number}". "{move || schedule.read().name(lang)}</h2>{mark}<Moves draft at lang /></div>
            <div class="row titled">
                <TextField
                    label=t!(lang, row.title)
                    value=Signal::derive(move || schedule.read().title.clone())
                    on_change=move |title| draft.type_in(Field::Title(at), |it| it.schedules[at].title = title)
                />
                <Select
                    label=t!(lang, row.isolation)
                    options=Isolation::ALL.map(|level| words::level(level, lang).into()).into()
                    chosen=Signal::derive(move || level.get() as usize)
                    on_choose=move |level| draft.edit(|it| it.schedules[at].set_isolation(Isolation::ALL[level]))
                />
            </div>
            {move || Some(view! { <Gloss terms=found.get().ok()?.terms lang /> })}
            <div class="row">
                <Defence draft at scenario has_fault=Memo::new(move |_| found.read().is_err()) lang />
                {flag(Flag::Retry, t!(lang, row.retry))}
                <button type="button" class="quiet push" aria-expanded=move || is_editing.get().to_string() on:click=toggle>
                    {t!(lang, row.edit)}
                </button>
            </div>
            <Show when=move || is_editing.get()><ScriptField draft at schedule lang /></Show>
            {fault}
            {move || Some(view! { <Note text=t!(lang, row.overruled, levels = found.get().ok()?.overruled?) /> })}
            <Show when=move || is_editing.get()>
                <StoryField draft at schedule lang />
                <div class="row" role="group" aria-label=t!(lang, row.opens)>
                    <span class="label" aria-hidden="true">{t!(lang, row.opens)}</span>
                    {flag(Flag::Compare, t!(lang, row.compare))}
                    {flag(Flag::Survey, t!(lang, row.survey))}
                </div>
            </Show>
        </li>
    }
}

fn find(schedule: &Schedule, lang: Language) -> Result<Found, String> {
    let played = schedule.play(lang)?;
    Ok(Found {
        is_sound: played.anomalies.is_empty(),
        verdict: played.verdict(),
        terms: [played.verdict_terms(), played.terms()].concat(),
        isolation: played.isolation,
        overruled: (played.levels != words::level_heading(played.isolation, lang))
            .then_some(played.levels),
    })
}

#[component]
fn Defence(
    draft: Draft,
    at: usize,
    scenario: Memo<SavedSchedule>,
    has_fault: Memo<bool>,
    lang: Language,
) -> impl IntoView {
    // It stays as it was while a line is half typed.
    let shown = Memo::new(move |before: Option<&(Option<String>, bool)>| {
        let scenario = scenario.read();
        let label = scenario.defence.as_ref().map(|defence| defence.label.get(lang).clone());
        before.filter(|_| has_fault.get()).cloned().unwrap_or((label, scenario.defended))
    });
    view! {
        <For each=move || shown.get().0 key=String::clone let:defence>
            <Switch
                label=format!("{}: {defence}", t!(lang, row.defence))
                is_on=Signal::derive(move || shown.read().1)
                on_change=move |on| draft.edit(|it| it.schedules[at].set_defended(on, lang))
            />
        </For>
    }
}

#[component]
fn Moves(draft: Draft, at: usize, lang: Language) -> impl IntoView {
    let count = draft.desk.read_untracked().class.schedules.len();
    let shift = |label: &'static str, class: &'static str, to: Option<usize>| {
        let on_press = move || {
            let Some(to) = to else { return };
            draft.editing.set(None);
            draft.edit(|class| class.schedules.swap(at, to));
            focus_soon(format!(".builder li:nth-child({}) [class='{class}']", to + 1));
        };
        view! { <Button label class enabled=to.is_some() on_press /> }
    };
    let remove = move || {
        draft.editing.set(None);
        draft.edit(|class| _ = class.schedules.remove(at));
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
