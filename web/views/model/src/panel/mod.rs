//! Choosing, loading and watching the model. Every copy of this on a page shows the same one.

mod choice;
mod form;
mod late;

use choice::{Choice, Kind};
use form::ChoiceForm;
pub use late::{LateModelPanel, Needs};
use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Chip, Note};
use palimpsest_words::t;

use crate::words::trouble;
use crate::{Code, Model, Phase, Skill, Status, bridge};

/// In seconds.
const NOTABLE_SILENCE: u32 = 3;

#[component]
pub fn ModelPanel(
    model: Model,
    /// Whether the text that the model would read is.
    #[prop(into)]
    is_korean: Signal<bool>,
    /// The kind of model to suggest.
    #[prop(into, default = Skill::General.into())]
    wanted: Signal<Skill>,
    /// Whether the other kind would do too.
    #[prop(into, optional)]
    takes_either: Signal<bool>,
    lang: Language,
) -> impl IntoView {
    let choice = Choice::new();
    choice.suggest(wanted.get_untracked());
    let on_change = move |&skill: &Skill, before: Option<&Skill>, _| {
        if before != Some(&skill) && matches!(untrack(|| choice.kind()), Kind::Preset { .. }) {
            choice.suggest(skill);
        }
    };
    Effect::watch(move || wanted.get(), on_change, false);
    let is_unfit = move || !takes_either.get() && model.status.read().lacks(wanted.get());
    let why_unfit = move || match wanted.get() {
        Skill::General => t!(lang, panel.needs_general),
        Skill::Notes => t!(lang, panel.needs_note_taker),
    };
    let change = move || {
        choice.suggest(wanted.get_untracked());
        bridge::unload();
    };
    let is_idle = move || model.status.read().phase == Phase::Idle;
    view! {
        <div class="stack tight panel model">
            <Show when=is_idle fallback=move || view! { <Loaded model lang /> }>
                <ChoiceForm choice model is_korean lang />
            </Show>
            <Show when=is_unfit>
                <div class="row unfit"><p class="note">{why_unfit}</p><Button label=t!(lang, panel.change) on_press=change /></div>
            </Show>
            {move || troubles(model, choice, lang)}
        </div>
    }
}

#[component]
fn Loaded(model: Model, lang: Language) -> impl IntoView {
    let label = Signal::derive(move || {
        String::from(if model.is_ready() { t!(lang, panel.unload) } else { t!(lang, panel.cancel) })
    });
    view! {
        <div class="row">
            <strong>{move || model.status.read().name.clone()}</strong>
            {move || state(&model.status.read(), lang)}
            <Button label class="quiet push" on_press=bridge::unload />
        </div>
    }
}

fn state(status: &Status, lang: Language) -> impl IntoView + use<> {
    let Status { host, megabytes_done: done, megabytes: total, .. } = status;
    let text = match status.phase {
        Phase::Ready => return Either::Left(speeds(status, lang)),
        Phase::Preparing => t!(lang, panel.preparing).into(),
        Phase::Downloading => t!(lang, panel.downloading, done, total, host),
        Phase::Merging => t!(lang, panel.merging, percent = status.percent_merged),
        Phase::Checking => t!(lang, panel.checking).into(),
        Phase::Starting | Phase::Idle => t!(lang, panel.starting).into(),
    };
    let done = (status.phase == Phase::Downloading && *total > 0).then(|| done.to_string());
    Either::Right(view! { <progress max=total.to_string() value=done></progress><Note text /> })
}

fn speeds(status: &Status, lang: Language) -> impl IntoView + use<> {
    let Status { detail, prompt_rate, generate_rate, silence, pause, .. } = status;
    let backend = match status.backend.as_str() {
        "webgpu" => t!(lang, panel.webgpu, detail),
        "cpu" => t!(lang, panel.cpu, count = detail),
        _ => t!(lang, panel.server, detail),
    };
    let notes = [
        (*prompt_rate > 0.0).then(|| t!(lang, panel.reads, rate = prompt_rate)),
        (*generate_rate > 0.0).then(|| t!(lang, panel.writes, rate = generate_rate)),
        (*pause > 0).then(|| t!(lang, panel.pause, seconds = pause)),
        (*pause == 0 && *silence >= NOTABLE_SILENCE)
            .then(|| t!(lang, panel.silence, seconds = silence)),
    ];
    view! {
        <Chip tone="is-current backend" text=backend />
        {notes.into_iter().flatten().map(|text| view! { <Note text /> }).collect_view()}
    }
}

fn troubles(model: Model, choice: Choice, lang: Language) -> impl IntoView {
    let status = model.status.read();
    let shared = status.fault;
    let words = |code, detail: &str, korean: &str| match korean {
        "" => trouble(code, detail, lang),
        _ => lang.pick(detail, korean).to_owned(),
    };
    let message = (shared.map(|code| words(code, &status.fault_detail, &status.fault_korean)))
        .or_else(|| model.fault.get().map(|own| words(own.code, &own.detail, &own.korean)));
    let elsewhere =
        matches!(shared, Some(Code::Worker | Code::Download | Code::PageForbids)).then(|| {
            view! { <a href=bridge::playground() target="_blank">{t!(lang, panel.playground)}</a> }
        });
    let on_cpu = (shared == Some(Code::DeviceLost)).then(|| {
        view! { <div class="row"><Button label=t!(lang, panel.use_cpu) on_press=move || choice.load_on_cpu() /></div> }
    });
    let notice = |&code: &Code| {
        let retry = matches!(code, Code::Quota | Code::NotKept)
            .then(|| view! { <Button label=t!(lang, panel.try_again) class="quiet" on_press=bridge::keep /> });
        let text = trouble(code, "", lang);
        view! { <div class="row"><Note text />{retry}</div> }
    };
    let alert = message.map(|message| view! { <Alert messages=vec![message] /> });
    (alert, elsewhere, on_cpu, status.notices.iter().map(notice).collect_view())
}
