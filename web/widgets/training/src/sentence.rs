//! What the chosen run has come to. Every clause depends on what was measured.

use leptos::prelude::*;
use palimpsest_grpo::Grader;
use palimpsest_grpo::train::{Exam, HELD_OUT, SILENT_BATCHES, Stop, Task, Trainer};
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use crate::state::Training;
use crate::words::{letter, number, percent};

/// How many steps on harder episodes are looked at to say whether the signal came back.
const FIRST_STEPS: usize = 30;

pub fn view(training: Training, lang: Language) -> AnyView {
    // A screen reader is told of each change, so a running sentence has no figures.
    let parts = Memo::new(move |_| {
        let (runs, at) = (training.runs.read(), training.chosen());
        let name = letter(at);
        match (runs[at].exams().last().filter(|_| !training.is_running.get()), training.task.get())
        {
            (Some(last), Task::Notes) => of_notes(&runs, at, last, lang),
            (Some(last), Task::Gates) => of_gates(&runs, at, last, lang),
            (None, Task::Notes) => [
                tr!(
                    lang,
                    "Run {name} is learning to keep notes. ",
                    "실행 {name}가 메모하는 법을 배우는 중입니다. "
                ),
                lesson(lang),
            ],
            (None, Task::Gates) => [
                tr!(
                    lang,
                    "Run {name} is learning when to write and when to stop. ",
                    "실행 {name}가 언제 적고 언제 멈출지 배우는 중입니다. "
                ),
                lesson(lang),
            ],
        }
    });
    headline(
        move || {
            let [lead, point] = parts.get();
            view! { {lead}<strong>{point}</strong> }.into_any()
        },
        move || {
            tr!(
                lang,
                "The policy is linear over words, not a language model. It trains in this tab, and is tested on {HELD_OUT} episodes that it never trains on.",
                "이 정책은 언어 모델이 아니라 낱말을 보는 선형 모델입니다. 지금 이 탭에서 학습하며, 학습에 쓰지 않은 에피소드 {HELD_OUT}개로 시험합니다."
            )
        },
    )
}

fn lesson(lang: Language) -> String {
    tr!(
        lang,
        "Rollouts that beat their group become likelier.",
        "그룹 평균을 넘은 롤아웃이 더 자주 나오게 됩니다."
    )
}

fn of_notes(runs: &[Trainer], at: usize, last: &Exam, lang: Language) -> [String; 2] {
    let (run, name) = (&runs[at], letter(at));
    let first = run.exams().iter().find(|exam| exam.harder == last.harder).unwrap_or(last);
    let ([before, now, hedged, stale], reward) = (
        [first.accuracy, last.accuracy, last.hedged, last.stale].map(percent),
        number(last.reward),
    );
    let steps = run.steps().len();
    let change =
        tr!(lang, "Accuracy went from {before} to {now}.", "정확도는 {before} → {now}입니다.");
    if last.hedged > 0.5 {
        let lead = tr!(
            lang,
            "Run {name} earns {reward}, yet {hedged} of its answers are lists of guesses. ",
            "실행 {name}의 보상은 {reward}이지만 답의 {hedged}는 후보를 늘어놓은 것입니다. "
        );
        let point = match run.settings().lambda > 0.0 && last.stale < 0.25 {
            true => tr!(
                lang,
                "λ cut old values to {stale}, but did not stop the listing.",
                "λ는 옛 값을 {stale}로 줄였지만 나열까지 막지는 못했습니다."
            ),
            false => tr!(lang, "{stale} name an old value.", "{stale}에는 옛 값이 들어 있습니다."),
        };
        return [lead, point];
    }
    let compares_graders = runs.iter().any(|run| run.settings().grader == Grader::Supersede);
    let lead = match (run.harder_from().filter(|&from| from < steps), run.stop()) {
        (None, Some(_)) if compares_graders && last.accuracy > 0.5 => tr!(
            lang,
            "Run {name} earns {reward}, and {hedged} of its answers are lists of guesses. ",
            "실행 {name}의 보상은 {reward}이고, 후보를 늘어놓은 답은 {hedged}입니다. "
        ),
        (Some(from), _) => {
            let early = &run.steps()[from..steps.min(from + FIRST_STEPS)];
            let signal = percent(
                early.iter().map(|step| 1.0 - step.silent).sum::<f64>() / early.len() as f64,
            );
            tr!(
                lang,
                "On harder episodes, {signal} of the first groups gave run {name} a signal. ",
                "더 어려운 에피소드에서는 초반 그룹의 {signal}가 실행 {name}에 학습 신호를 줬습니다. "
            )
        }
        (None, Some(Stop::Silence)) => tr!(
            lang,
            "Run {name} stopped by itself at step {steps}: for {SILENT_BATCHES} batches, every group tied. ",
            "배치 {SILENT_BATCHES}개 내내 모든 그룹이 동점이어서 실행 {name}가 {steps}단계에서 스스로 멈췄습니다. "
        ),
        (None, Some(Stop::Limit)) => tr!(
            lang,
            "Run {name} used all its {steps} steps, and never fell silent for long. ",
            "실행 {name}는 침묵으로 멈추지 않고 {steps}단계를 다 돌았습니다. "
        ),
        (None, None) => tr!(
            lang,
            "Run {name} is paused at step {steps}. ",
            "실행 {name}가 {steps}단계에 멈춰 있습니다. "
        ),
    };
    let untrained =
        || tr!(lang, "Before training, it gets {now} right.", "학습 전 정확도는 {now}입니다.");
    if run.settings().grader == Grader::Supersede
        && run.settings().lambda > 0.0
        && run.stop().is_some()
    {
        return [
            lead,
            tr!(
                lang,
                "λ charges only for old values, so other seeds may go on listing.",
                "λ는 옛 값에만 벌점을 주므로, 다른 시드에서는 나열이 남을 수 있습니다."
            ),
        ];
    }
    [lead, if last.step == first.step { untrained() } else { change }]
}

fn of_gates(runs: &[Trainer], at: usize, last: &Exam, lang: Language) -> [String; 2] {
    let (name, step, alpha) = (letter(at), last.step, runs[at].settings().alpha);
    let [right, saved] = [last.gate_accuracy, last.tokens_saved].map(percent);
    let lead = tr!(
        lang,
        "At step {step}, run {name} (α = {alpha}) sets {right} of its update gates rightly, and its exit saves {saved} of the tokens. ",
        "{step}단계에서 실행 {name}(α = {alpha})는 갱신 게이트의 {right}를 맞히고, 일찍 끝내서 토큰의 {saved}를 아낍니다. "
    );
    let rival = runs
        .iter()
        .find(|run| run.settings().alpha != alpha)
        .and_then(|run| Some((run.settings().alpha, run.exams().last()?)));
    let point = rival.map(|(alpha, exam)| {
        let right = percent(exam.gate_accuracy);
        tr!(
            lang,
            "With α = {alpha}, this seed gets {right} right.",
            "α = {alpha}일 때 이 시드에서는 {right}를 맞힙니다."
        )
    });
    let accuracy = percent(last.accuracy);
    let failure = (last.accuracy < 0.5).then(|| {
        tr!(
            lang,
            "But only {accuracy} of its answers are right.",
            "하지만 정답률은 {accuracy}에 그칩니다."
        )
    });
    [lead, failure.or(point).unwrap_or_default()]
}
