//! The model plays the same story with the same seventy characters. Its pad stays hidden until the end.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_agent::{Review, Stage, Verdict};
use palimpsest_model_view::pad::SealedPad;
use palimpsest_model_view::{Code, Fault, LateModelPanel, Needs, Policies, Skill, drive, words};
use palimpsest_policies::Run;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Chip, DataTable, Fold, Note};
use palimpsest_words::t;

use crate::sentence;
use crate::state::Notepad;

#[component]
pub fn Rival(notepad: Notepad, lang: Language) -> impl IntoView {
    let model = notepad.model;
    let run = notepad.current.part(|it| it.rival.clone());
    // Until it has begun, the opponent's policy follows whichever model is loaded.
    let wanted = Memo::new(move |_| match run.read() {
        run if run.has_begun() => Skill::needed_by(run.settings.policy),
        run if run.is_korean() => Skill::General,
        _ => Skill::Notes,
    });
    let takes_either = Memo::new(move |_| !run.read().has_begun() && wanted.get() == Skill::Notes);
    let can_start = Signal::derive(move || {
        let has_model = model.is_ready_for(wanted.get()) || takes_either.get() && model.is_ready();
        has_model && !model.is_busy.get() && !run.read().is_finished()
    });
    let needs = move || Needs {
        is_korean: run.read().is_korean(),
        wanted: wanted.get(),
        takes_either: takes_either.get(),
        fault: model.fault.get(),
    };
    let scores = move || {
        let game = notepad.game.read();
        let is_over = run.read().is_finished() && game.stage() == Stage::Reviewing;
        is_over.then(|| view! { <Scores reviews=game.review() run=run.get() lang /> })
    };
    view! {
        <div part="details">
            <Fold summary=t!(lang, rival.fold) is_open=notepad.is_rival_open>
                <div class="stack tight rival">
                    <LateModelPanel needs lang />
                    <div class="row">
                        <Button label=t!(lang, rival.start) enabled=can_start on_press=move || play(notepad, lang) />
                        <p class="note">{move || sentence::rival(&run.read(), model.is_busy.get(), lang)}</p>
                    </div>
                    {scores}
                </div>
            </Fold>
        </div>
    }
}

fn play(Notepad { current, model, .. }: Notepad, lang: Language) {
    let is_tuned = model.status.read_untracked().skill == Some(Skill::Notes);
    current.adjust(|it| it.choose_rival(is_tuned));
    let get = move || Run::clone(&current.read_untracked().rival);
    let set = move |run| current.adjust(|it| it.rival = Arc::new(run));
    model.start(async move |stop| {
        let policies = Policies::load(lang).await;
        stop.check()?;
        let unloaded = |detail| Fault { code: Code::Said, detail, ..Fault::STOPPED };
        let runner = policies.map_err(unloaded)?.runner(&get());
        drive(model, stop, get, set, |run, context| Ok(runner.advance(run, context)?), |_, _| ())
            .await
    });
}

#[component]
fn Scores(reviews: Vec<Review>, run: Arc<Run>, lang: Language) -> impl IntoView {
    let cell = |answer: &str, (tone, text): (&'static str, &'static str)| {
        view! { <Chip tone text />" "{answer.trim().to_owned()} }.into_any()
    };
    let rows = reviews.iter().zip(&run.questions).map(|(mine, its)| {
        let answer = its.reply.as_ref().map_or("", |reply| &reply.text);
        let its = cell(answer, words::verdict(its.verdict().unwrap_or(Verdict::Missing), lang));
        (
            "",
            vec![
                mine.question.clone().into_any(),
                cell(&mine.answer, sentence::mark(mine, lang)),
                its,
            ],
        )
    });
    let score = t!(lang, rival.score, mine = sentence::count_right(&reviews), its = run.right());
    let verdicts = run.questions.iter().filter_map(|asked| asked.verdict());
    let hedging = words::about_hedging(verdicts, lang).map(|text| view! { <Note text /> });
    let header =
        vec![t!(lang, rival.question).into(), t!(lang, rival.you).into(), run.model.clone()];
    view! {
        <p class="score"><strong>{score.clone()}</strong></p>
        <DataTable label=score header rows=rows.collect() />
        {hedging}
        <SealedPad label=t!(lang, rival.last_pad) text=run.notes(run.steps.len()).0.to_owned() policy=run.settings.policy lang />
    }
}
