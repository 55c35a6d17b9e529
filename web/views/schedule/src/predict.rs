//! Asks what will happen before showing it.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Event, Happening, Outcome, Run};
use palimpsest_text::Language;
use palimpsest_ui::{Json, button, chip, live, tr};

use crate::state::Stepper;
use crate::words;

#[derive(Clone, Default)]
pub struct Guesses {
    /// Whether the reader expects the run to be sound.
    pub is_sound: Option<bool>,
    /// The first guess at each event, and whether it was right. A scenario keeps only the latter.
    events: Vec<(usize, Option<Happening>, bool)>,
}

impl Guesses {
    pub fn resumed(is_sound: Option<bool>, right: &[usize], wrong: &[usize]) -> Self {
        let events = right.iter().chain(wrong).map(|&at| (at, None, right.contains(&at))).collect();
        Self { is_sound, events }
    }

    pub fn write(&self, mut json: Json) -> Json {
        for (name, wanted) in [("right", true), ("wrong", false)] {
            let events =
                Vec::from_iter(self.events.iter().filter(|it| it.2 == wanted).map(|it| it.0));
            json = json.with_if(!events.is_empty(), name, &events);
        }
        json.with("sound", &self.is_sound)
    }
}

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let content = move || {
        let (guesses, position) = (stepper.guesses.get(), stepper.position());
        let last = guesses.events.iter().find(|(at, ..)| Some(*at) == position.checked_sub(1));
        let mut parts = Vec::from_iter(last.and_then(|(_, guess, is_right)| {
            Some(mark(*is_right, &answer(guess.as_ref()?, lang), lang))
        }));
        parts.extend(match guesses.is_sound {
            _ if stepper.at_end.get() => score(stepper, &guesses, lang),
            None => about_the_end(stepper, lang),
            _ => about_the_next(stepper, position, lang),
        });
        parts
    };
    view! { <div class="panel row predict" aria-live="polite">{live(content)}</div> }.into_any()
}

fn mark(is_right: bool, guess: &str, lang: Language) -> AnyView {
    if is_right {
        chip("is-current", &tr!(lang, "✓ Right: {guess}", "✓ 정답: {guess}"))
    } else {
        chip("is-fault", &tr!(lang, "✗ You said: {guess}", "✗ 내 예측: {guess}"))
    }
}

fn question(text: String) -> AnyView {
    view! { <strong>{text}</strong> }.into_any()
}

fn ending(is_sound: bool, lang: Language) -> &'static str {
    if is_sound {
        lang.pick("It stays sound", "온전하다")
    } else {
        lang.pick("It goes wrong", "잘못된다")
    }
}

fn about_the_end(stepper: Stepper, lang: Language) -> Vec<AnyView> {
    let choice = |is_sound| {
        button(ending(is_sound, lang), "", true, move || {
            stepper.guesses.write().is_sound = Some(is_sound)
        })
    };
    vec![
        question(tr!(lang, "What becomes of the memory?", "기억은 결국 어떻게 될까요?")),
        choice(true),
        choice(false),
    ]
}

fn about_the_next(stepper: Stepper, position: usize, lang: Language) -> Vec<AnyView> {
    let Some(next) = stepper.whole_run.read().events().get(position).cloned() else {
        return Vec::new();
    };
    let choices = choices(stepper, &next, lang);
    if choices.len() < 2 {
        return vec![
            lang.pick(
                "Nothing to predict at this step. Go on.",
                "이 단계에는 예측할 것이 없습니다. 다음으로 넘어가세요.",
            )
            .into_any(),
        ];
    }
    let step = stepper.script.read().steps()[next.step].clone();
    let is_right = |guess: &Happening| answer(guess, lang) == answer(&next.happening, lang);
    let choice = |guess: Happening| {
        let is_right = is_right(&guess);
        button(&answer(&guess, lang), "", true, move || {
            stepper.guesses.update(|guesses| {
                if guesses.events.iter().all(|(at, ..)| *at != position) {
                    guesses.events.push((position, Some(guess.clone()), is_right));
                }
            });
            stepper.move_by(1);
        })
    };
    let asked =
        view! { <span>{words::badge(step.session)}" "<code>{step.text.clone()}</code></span> }
            .into_any();
    [asked, question(tr!(lang, "What happens?", "어떻게 될까요?"))]
        .into_iter()
        .chain(choices.into_iter().map(choice))
        .collect()
}

/// What the step does here, under the other levels, and with the defence the other way.
/// They are sorted by their words, so that their order gives nothing away.
fn choices(stepper: Stepper, next: &Event, lang: Language) -> Vec<Happening> {
    let runs = Isolation::ALL
        .into_iter()
        .map(|level| stepper.finish(stepper.script.get(), level))
        .chain(stepper.with_other_defence());
    let is_alike = |event: &&Event| event.step == next.step && event.repeat == next.repeat;
    let rivals = |run: Run| {
        run.events()
            .iter()
            .filter(is_alike)
            .map(|event| event.happening.clone())
            .collect::<Vec<_>>()
    };
    let mut choices: Vec<Happening> = Vec::new();
    for rival in runs.flat_map(rivals) {
        if let Err(at) =
            choices.binary_search_by_key(&answer(&rival, lang), |known| answer(known, lang))
        {
            choices.insert(at, rival);
        }
    }
    choices
}

fn answer(happening: &Happening, lang: Language) -> String {
    match happening {
        Happening::Ends(outcome @ Outcome::Count(_)) => {
            let rows = words::outcome(outcome, lang);
            tr!(lang, "writes {rows}", "{rows} 씀")
        }
        _ => words::happening(happening, lang).1,
    }
}

fn score(stepper: Stepper, guesses: &Guesses, lang: Language) -> Vec<AnyView> {
    let is_sound = stepper.whole_run.read().verdict().anomalies.is_empty();
    let marks: Vec<bool> = guesses
        .events
        .iter()
        .map(|guess| guess.2)
        .chain(guesses.is_sound.map(|guess| guess == is_sound))
        .collect();
    let (right, made) = (marks.iter().filter(|&&is_right| is_right).count(), marks.len());
    let total = question(tr!(
        lang,
        "Predictions right: {right} of {made}.",
        "예측 {made}개 중 {right}개를 맞혔습니다."
    ));
    let last = guesses.is_sound.map(|guess| mark(guess == is_sound, ending(guess, lang), lang));
    last.into_iter().chain([total]).collect()
}
