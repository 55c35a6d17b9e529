//! The model plays the same story with the same seventy characters. Its pad stays hidden until the end.

use leptos::prelude::*;
use palimpsest_agent::{PAD_CHARACTERS, Stage, Verdict};
use palimpsest_model_view::{Model, drive, panel, transcript, words};
use palimpsest_policies::{PolicyName, Rewrite, Run, Settings, Tools};
use palimpsest_text::Language;
use palimpsest_ui::{Raw, button, chip, data_table, fold, live, note, tr};

use crate::state::Notepad;

#[derive(Clone, Copy)]
pub struct Rival {
    model: Model,
    run: RwSignal<Run>,
    is_open: RwSignal<bool>,
}

impl Rival {
    pub fn new(game: &palimpsest_agent::Game) -> Self {
        Self {
            model: Model::watch(),
            run: RwSignal::new(run_of(game)),
            is_open: RwSignal::new(false),
        }
    }

    pub fn has_begun(self) -> bool {
        self.run.read().has_begun()
    }

    pub fn save(self) -> Option<Raw> {
        self.has_begun().then(|| Raw(serde_json::to_string(&*self.run.read()).unwrap_or_default()))
    }

    /// `false` if the run is of something else.
    pub fn resume(self, run: Run) -> bool {
        let fits = run.check().is_ok() && run.is_attempt_at(&self.run.read_untracked());
        if fits {
            self.run.set(run);
            self.is_open.set(true);
        }
        fits
    }

    pub fn follow(self, game: &palimpsest_agent::Game) {
        self.model.stop();
        self.run.set(run_of(game));
    }
}

fn run_of(game: &palimpsest_agent::Game) -> Run {
    Run::new(&game.story().episodes(""), Settings::new(PolicyName::Rewrite, PAD_CHARACTERS))
}

pub fn view(notepad: Notepad, lang: Language) -> AnyView {
    let Rival { model, run, is_open } = notepad.rival;
    let body = move || {
        let can_start = Signal::derive(move || {
            model.is_ready() && !model.is_busy.get() && !run.read().is_finished()
        });
        let start = move || {
            model.start(async move |stop| {
                drive(
                    model,
                    run,
                    stop,
                    async |context| {
                        Ok(run
                            .write_untracked()
                            .advance_as::<Rewrite>(&Tools { context, ..Tools::default() }))
                    },
                    |_, _| (),
                )
                .await
            })
        };
        let is_over =
            move || run.read().is_finished() && notepad.game.read().stage() == Stage::Reviewing;
        view! {
            <div class="stack tight rival">
                {panel(model, Signal::derive(move || run.read().is_korean()), lang)}
                <div class="row">
                    {button(lang.pick("Let it play this story", "이 이야기를 모델에게도 시키기"), "", can_start, start)}
                    {live(move || note(&progress(&run.read(), model.is_busy.get(), lang)))}
                </div>
                {live(move || is_over().then(|| scores(notepad, &run.read(), lang)))}
            </div>
        }
        .into_any()
    };
    view! { <div data-part="details">{fold(lang.pick("Play against the model", "모델과 겨루기"), is_open, body)}</div> }.into_any()
}

fn progress(run: &Run, is_busy: bool, lang: Language) -> String {
    let (number, total) = (run.steps.last().map_or(0, |step| step.chat + 1) + 1, run.chats.len());
    match (run.is_finished(), is_busy) {
        (true, _) => tr!(
            lang,
            "It has finished. Its answers show once you have given yours.",
            "모델은 끝냈습니다. 내가 답을 내면 모델의 답이 공개됩니다."
        ),
        (_, true) if run.has_read_all() => {
            tr!(lang, "It is answering the questions…", "질문에 답하는 중…")
        }
        (_, true) => tr!(
            lang,
            "It is on conversation {number} of {total}…",
            "대화 {total}개 중 {number}번째를 읽는 중…"
        ),
        _ => tr!(
            lang,
            "It gets {PAD_CHARACTERS} characters too, and plays while you do.",
            "모델도 {PAD_CHARACTERS}자만 씁니다. 내가 하는 동안 함께 진행합니다."
        ),
    }
}

fn scores(notepad: Notepad, run: &Run, lang: Language) -> Vec<AnyView> {
    let reviews = notepad.game.read().review();
    let cell = |answer: &str, verdict: Verdict| {
        let (tone, word) = words::verdict(verdict, lang);
        view! { {chip(tone, word)}" "{answer.trim().to_owned()} }.into_any()
    };
    let rows = reviews.iter().zip(&run.questions).map(|(mine, its)| {
        let answer = its.reply.as_ref().map_or("", |reply| &reply.text);
        (
            "",
            vec![
                mine.question.clone().into_any(),
                cell(&mine.answer, mine.verdict),
                cell(answer, its.verdict().unwrap_or(Verdict::Missing)),
            ],
        )
    });
    let (mine, its) =
        (reviews.iter().filter(|review| review.verdict == Verdict::Correct).count(), run.right());
    let (name, score) = (
        run.model.clone(),
        tr!(lang, "You {mine}, the model {its}.", "나 {mine}점, 모델 {its}점."),
    );
    vec![
        view! { <p class="score"><strong>{score.clone()}</strong></p> }.into_any(),
        data_table(
            &score,
            vec![tr!(lang, "Question", "질문"), tr!(lang, "You", "나"), name],
            rows.collect(),
        ),
        transcript::sealed_pad(
            tr!(lang, "Its last pad", "모델의 마지막 메모장"),
            run.notes(run.steps.len()).0,
            lang,
        ),
    ]
}
