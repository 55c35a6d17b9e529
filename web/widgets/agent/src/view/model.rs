//! The model, and the buttons that set it to work.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_model_view::embedder::EmbedderPanel;
use palimpsest_model_view::{ModelPanel, Skill};
use palimpsest_policies::Asked;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Note, Section, download};
use palimpsest_words::t;

use crate::scenario::work_ahead;
use crate::state::Agent;
use crate::view::refusal::Refusal;
use crate::{running, words};

#[component]
pub fn ModelSection(agent: Agent, lang: Language) -> impl IntoView {
    let Agent { current, runs, model, embedder, .. } = agent;
    let is_local = Memo::new(move |_| model.is_ready() && model.status.read().backend != "server");
    let is_ready = Memo::new(move |_| model.is_ready());
    Effect::new(move || {
        let (is_ready, is_local) = (is_ready.get(), is_local.get());
        let was_asked = is_ready && agent.is_question_waiting.get_value();
        let is_open = |asked: &Asked| asked.gold.is_empty() && asked.reply.is_none();
        let runs = untrack(|| agent.runs_to_work_on());
        if was_asked && runs.iter().flat_map(|run| &run.questions).any(is_open) {
            // The other run may still be waiting for another kind of model.
            agent.is_question_waiting.set_value(!untrack(|| agent.can_run_all()));
            untrack(|| running::start(agent));
        } else if is_local {
            running::measure_speeds(model);
        }
    });
    let is_korean = Memo::new(move |_| runs.read()[0].is_korean());
    let embeds =
        current.part(|it| it.runs.iter().any(|run| run.settings.policy.profile().uses_embeddings));
    let sides = Memo::new(move |_| agent.sides());
    let work = Memo::new(move |_| {
        runs.track();
        sides.track();
        work_ahead(&untrack(|| agent.runs_to_work_on()))
    });
    let skills = current
        .part(|it| Vec::from_iter(it.runs.iter().map(|run| Skill::needed_by(run.settings.policy))));
    // A talk that has not begun has no policy yet.
    let is_undecided = move || agent.wants_to_talk.get() && !agent.has_chosen_policy.get_value();
    let wanted =
        Memo::new(move |_| match is_undecided() || skills.read().contains(&Skill::Notes) {
            true => Skill::Notes,
            false => Skill::General,
        });
    let takes_either = Memo::new(move |_| {
        is_undecided() || skills.read().iter().any(|&skill| skill != wanted.get())
    });
    let left_out = move || {
        let [side] = sides.read()[..] else { return None };
        let name = |side: usize| Some(words::policy(runs.read().get(side)?.settings.policy, lang));
        let (own, other) = (name(side)?, name(1 - side)?);
        Some(view! { <Note text=t!(lang, running.one_side, own, other) /> })
    };
    let estimate = Signal::derive(move || {
        words::estimate(work.get(), model.status.read().seconds_for(work.get()), lang)
    });
    let back = move || {
        let recordings = agent.shelf.read_value().recordings(&runs.read())?;
        let show = move || agent.show(recordings.clone());
        Some(
            view! { <Button label=t!(lang, running.back_to_recording) class="quiet" on_press=show /> },
        )
    };
    let save = move || {
        let json = current.read_untracked().runs_as_json();
        download("run.json", "application/json", json.as_bytes());
    };
    view! {
        <div class="ruled" part="controls">
            <Section title=t!(lang, running.title)>
                <ModelPanel model is_korean wanted takes_either lang />
                {left_out}
                {move || embeds.get().then(|| view! { <EmbedderPanel embedder lang>""</EmbedderPanel> })}
                {move || agent.consent.read().question().map(|host| view! { <ConsentQuestion agent host=host.into() lang /> })}
                <Refusal reason=agent.failure />
                <div class="row" hidden=move || agent.wants_to_talk.get()>
                    <RunButton agent lang />
                    <div class="estimate"><p class="note">{estimate}</p></div>
                    <div class="row push">
                        {back}
                        <span part="files"><Button label=t!(lang, running.save) class="quiet" on_press=save /></span>
                    </div>
                </div>
            </Section>
        </div>
    }
}

enum Action {
    Run,
    GoOn,
    Afresh,
    Pause,
}

/// One button throughout, so that it keeps the focus.
#[component]
fn RunButton(agent: Agent, lang: Language) -> impl IntoView {
    let action = move || match &agent.runs_to_work_on()[..] {
        _ if agent.live_stream().is_some() => Action::Pause,
        runs @ [_, ..] if runs.iter().all(|run| run.is_finished()) => Action::Afresh,
        [first, ..] if first.has_begun() => Action::GoOn,
        _ => Action::Run,
    };
    let label = Signal::derive(move || {
        String::from(match action() {
            Action::Run => t!(lang, running.run),
            Action::GoOn => t!(lang, running.go_on),
            Action::Afresh => t!(lang, running.afresh),
            Action::Pause => t!(lang, running.pause),
        })
    });
    // Rules keep their ledger with no model, which is then needed only for the answers.
    let needs_no_model = move || {
        let run = &agent.current.read().runs[0];
        !run.settings.policy.profile().reads_with_model && !run.has_read_all()
    };
    let is_enabled = move || match action() {
        Action::Pause => true,
        _ if agent.sides().is_empty() => false,
        Action::Run => agent.model.is_ready() || needs_no_model(),
        Action::GoOn | Action::Afresh => agent.model.is_ready(),
    };
    let press = move || match untrack(action) {
        Action::Run | Action::GoOn => running::start(agent),
        Action::Afresh => running::restart(agent),
        Action::Pause => agent.halt(),
    };
    view! { <Button label class="primary" enabled=Signal::derive(is_enabled) on_press=press /> }
}

#[component]
fn ConsentQuestion(agent: Agent, host: String, lang: Language) -> impl IntoView {
    let question = t!(lang, consent.question, host);
    let send = move || {
        agent.consent.write().agree();
        running::start(agent);
    };
    // The run may have been started far from here.
    let node = NodeRef::<Div>::new();
    node.on_load(|panel| drop(panel.focus()));
    view! {
        <div class="row panel consent" role="alertdialog" aria-label=question.clone() tabindex="-1" node_ref=node>
            <strong>{question.clone()}</strong>
            <Button label=t!(lang, consent.send) class="primary" on_press=send />
            <Button label=t!(lang, consent.refuse) on_press=move || agent.consent.write().drop_question() />
        </div>
    }
}
