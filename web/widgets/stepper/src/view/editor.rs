//! The script as text, with its problems marked in place.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_schedule::Problem;
use palimpsest_schedule_view::{Playback, Playing, words};
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Chip, Note};
use palimpsest_words::t;

use super::files::Files;
use super::help::Help;
use crate::marks::{MarkedLine, marked_lines};
use crate::state::Stepper;

#[component]
pub fn Editor(stepper: Stepper, lang: Language) -> impl IntoView {
    let (node, playback) = (NodeRef::<Textarea>::new(), stepper.playing.rewound);
    // Setting a field to the text that it has would still break off a Korean syllable.
    Effect::new(move || {
        let text = playback.read().text(lang);
        if let Some(field) = node.try_get().flatten().filter(|field| field.value() != text) {
            field.set_value(&text);
        }
    });
    // The same text, unseen behind the field. It numbers the lines and carries the marks.
    let mirror = move || {
        let playback = playback.read();
        marked_lines(&playback.text(lang), problems(&playback)).into_iter().map(line).collect_view()
    };
    let complaint = move || {
        let messages = words::problems(problems(&playback.read()), lang);
        (!messages.is_empty()).then(|| view! { <Alert messages /> })
    };
    view! {
        <div class="stack tight">
            <Report playing=stepper.playing lang />
            <div class="editor">
                <div class="sheet">
                    <div class="mirror" aria-hidden="true">{mirror}</div>
                    <textarea
                        node_ref=node
                        aria-label=t!(lang, editor.script)
                        aria-invalid=move || (!problems(&playback.read()).is_empty()).to_string()
                        spellcheck="false"
                        autocapitalize="off"
                        on:input=move |event| stepper.type_over(event_target_value(&event))
                    ></textarea>
                </div>
            </div>
            {complaint}
            <Files stepper lang />
            <Help is_open=stepper.is_help_open lang />
        </div>
    }
}

/// How the script ends. The picture may be a screen away.
#[component]
fn Report(playing: Playing, lang: Language) -> impl IntoView {
    let report = move || {
        let scene = playing.scene.read();
        if !problems(&scene.playback).is_empty() {
            return view! { <Note text=t!(lang, editor.last_good) /> }.into_any();
        }
        if scene.playback.predicts {
            return view! { <Note text=t!(lang, editor.withheld) /> }.into_any();
        }
        let ((tone, text), (sentence, _)) =
            (words::summary(&scene.whole_run, lang), scene.ending());
        let level = words::levels_in_force(&scene.whole_run, lang);
        view! { <p><Chip tone text />" "{sentence}" "<span class="note">{level}</span></p> }
            .into_any()
    };
    view! { <div class="report">{report}</div> }
}

fn problems(playback: &Playback) -> &[Problem] {
    playback.draft().map_or(&[], |draft| &draft.problems)
}

fn line(MarkedLine { marks, rest, is_faulty }: MarkedLine) -> impl IntoView + use<> {
    let mark = |(before, fault): (&str, &str)| view! { {before.to_owned()}<mark>{fault.to_owned()}</mark> };
    view! { <div class="line" class:faulty=is_faulty>{marks.into_iter().map(mark).collect_view()}{rest.to_owned()}</div> }
}
