//! One held-out episode, played by the untrained policy and by the chosen run's.

use leptos::prelude::*;
use palimpsest_grpo::train::{Act, Move, Play, Task};
use palimpsest_text::Language;
use palimpsest_ui::{Button, Chip, Fold, Slider};
use palimpsest_words::t;

use super::verdict::GradedAnswer;
use crate::legend::letter;
use crate::sentence::typical_episode;
use crate::state::Training;

#[component]
pub fn PlayFold(training: Training, lang: Language) -> impl IntoView {
    view! { <Fold summary=t!(lang, play.fold) is_open=training.is_play_open><BeforeAndAfter training lang /></Fold> }
}

#[component]
fn BeforeAndAfter(training: Training, lang: Language) -> impl IntoView {
    let Training { runs, chosen, .. } = training;
    let (skipped, progress) = (RwSignal::new(0.0), RwSignal::new(100.0));
    let sides = move || {
        let runs = runs.read();
        let (run, name) = (runs.get(chosen.get()), letter(runs.name(chosen.get())));
        let [before, after] =
            run.before_and_after(typical_episode(&runs, chosen.get()) + skipped.get() as usize);
        let (task, steps) = (run.settings().task, run.steps().len());
        let longest = before.moves.len().max(after.moves.len());
        let read = (longest as f64 * progress.get() / 100.0).round() as usize;
        let (question, gold) = (before.question.clone(), before.gold.clone());
        view! {
            <p class="asked">{question}" "<strong>{gold}</strong></p>
            <div class="sides">
                <Side play=before title=t!(lang, play.untrained) read task lang />
                <Side play=after title=t!(lang, play.trained, name, steps) read task lang />
            </div>
        }
    };
    view! {
        <div class="stack tight">
            <div class="row wide">
                <Slider label=t!(lang, play.progress) range=0.0..=100.0 value=progress on_change=move |to| progress.set(to) />
                <Button label=t!(lang, play.another) on_press=move || skipped.set(skipped.get_untracked() + 1.0) />
            </div>
            {sides}
        </div>
    }
}

#[component]
fn Side(
    play: Play,
    #[prop(into)] title: String,
    /// How many moves have been made.
    read: usize,
    task: Task,
    lang: Language,
) -> impl IntoView {
    let Play { moves, answer, verdict, .. } = play;
    let notes = moves.iter().take(read).next_back().map(|last| last.notes.join("\n"));
    let answer = match read >= moves.len() {
        true => view! { <GradedAnswer answer verdict lang /> }.into_any(),
        false => t!(lang, play.reading).into_any(),
    };
    let line = |(at, Move { read: text, act, ends, notes, .. }): (usize, &Move)| {
        let (tone, word) = match (act, task) {
            (Act::Ignore, _) => ("is-neutral", t!(lang, play.ignore)),
            (Act::Add, Task::Notes) => ("is-current", t!(lang, play.add)),
            (Act::Add, Task::Gates) => ("is-current", t!(lang, play.update)),
            (Act::Overwrite, _) => ("is-stale", t!(lang, play.overwrite)),
            (Act::Unparsable, _) => ("is-fault", t!(lang, play.unparsable)),
        };
        let before = at.checked_sub(1).map_or(0, |at| moves[at].notes.len());
        let evicted = (before + usize::from(*act == Act::Add)).saturating_sub(notes.len());
        let evicts = (evicted > 0)
            .then(|| view! { <Chip tone="is-fault" text=t!(lang, play.evicts, evicted) /> });
        let ends = ends.then(|| view! { <Chip tone="is-neutral" text=t!(lang, play.ends) /> });
        let class = match act {
            _ if at >= read => "unread",
            Act::Ignore => "ignored",
            _ => "",
        };
        view! { <li class=class><Chip tone text=word /><span>{text.clone()}" "{evicts}{ends}</span></li> }
    };
    let lines = moves.iter().enumerate().map(line).collect_view();
    view! {
        <div class="stack tight">
            <h3>{title}</h3>
            <p class="notes" role="group" aria-label=t!(lang, play.notes)>{notes}</p>
            <p class="answer">{answer}</p>
            <ol class="moves">{lines}</ol>
        </div>
    }
}
