//! One group from the step on show: each rollout's answer, reward and advantage.

use leptos::prelude::*;
use palimpsest_grpo::Gate;
use palimpsest_grpo::train::{Rollout, Sampled, Step};
use palimpsest_text::Language;
use palimpsest_ui::{data_table, live, note, tr};

use crate::state::Training;
use crate::words::{letter, number, verdict};

pub fn view(training: Training, lang: Language) -> AnyView {
    let taken = Memo::new(move |_| training.with_chosen(|run| run.steps().len()));
    let number =
        Memo::new(move |_| training.picked.get().unwrap_or(usize::MAX).max(1).min(taken.get()));
    let step = Memo::new(move |_| {
        training.with_chosen(|run| run.steps().get(number.get().checked_sub(1)?).cloned())
    });
    let label = move || {
        let (name, number) = (letter(training.chosen()), number.get());
        tr!(lang, "Inside step {number} of run {name}", "실행 {name}의 {number}단계 들여다보기")
    };
    let body = move || match &*step.read() {
        Some(step) => vec![about(step, lang), table(&step.shown, lang)],
        None => vec![note(
            lang.pick("No step has been taken yet.", "아직 한 단계도 학습하지 않았습니다."),
        )],
    };
    view! {
        <section class="inside" data-part="details">
            <label class="field">
                <span class="label">{live(label)}</span>
                <input
                    type="range"
                    min="1"
                    max=move || taken.get().max(1).to_string()
                    prop:value=move || taken.with(|_| number.get().to_string())
                    on:input=move |event| training.picked.set(event_target_value(&event).parse().ok())
                />
            </label>
            <div class="group">{live(body)}</div>
        </section>
    }
    .into_any()
}

fn about(step: &Step, lang: Language) -> AnyView {
    let (Sampled { question, gold, evidence, .. }, groups) = (&step.shown, step.groups);
    let silent = (step.silent * f64::from(groups)).round() as u32;
    let batch = match step.shown.is_silent() {
        true => tr!(
            lang,
            "All {groups} groups of this batch tied, as this one did, so every advantage is 0.",
            "이 배치의 그룹 {groups}개가 모두 이 그룹처럼 동점이어서 이점이 전부 0입니다."
        ),
        false => tr!(
            lang,
            "{silent} of this batch’s {groups} groups tied. This is the first that did not.",
            "이 배치의 그룹 {groups}개 중 {silent}개가 동점이었습니다. 아래는 동점이 아닌 첫 그룹입니다."
        ),
    };
    let key = match evidence.is_empty() {
        true => "",
        false => lang.pick(
            "● updated, ○ kept, × unparsable. Boxed: the chunk holds evidence.",
            "● 갱신, ○ 유지, × 형식 오류. 테두리는 근거가 든 청크입니다.",
        ),
    };
    view! {
        <div class="about">
            <p class="asked">{question.clone()}" "<strong>{gold.clone()}</strong></p>
            {note(&batch)}
            {note(key)}
        </div>
    }
    .into_any()
}

fn table(group: &Sampled, lang: Language) -> AnyView {
    let row = |rollout: &Rollout| {
        let advantage = |(turn, &value): (usize, &f64)| {
            let (tone, sign) = match value {
                0.005.. => ("is-current", "+"),
                ..-0.005 => ("is-fault", ""),
                _ => ("is-neutral", ""),
            };
            let gate = rollout.gates.get(turn).map_or("", |gate| match gate {
                Gate::Updated => "● ",
                Gate::Kept => "○ ",
                Gate::Unparsable => "× ",
            });
            let evidence = if group.evidence.contains(&turn) { " evidence" } else { "" };
            view! { <span class=format!("advantage {tone}{evidence}")>{format!("{gate}{sign}{}", number(value))}</span> }
        };
        let answer =
            view! { {verdict(rollout.verdict, lang)}" "{rollout.answer.clone()} }.into_any();
        let advantages =
            rollout.advantages.iter().enumerate().map(advantage).collect_view().into_any();
        let reward = number(rollout.reward).into_any();
        (
            "",
            if rollout.gates.is_empty() {
                vec![reward, advantages, answer]
            } else {
                vec![reward, answer, advantages]
            },
        )
    };
    let header = match group.evidence.is_empty() {
        true => lang.pick(["Reward", "Advantage", "Answer"], ["보상", "이점", "답"]),
        false => lang
            .pick(["Reward", "Answer", "Advantage at each chunk"], ["보상", "답", "청크별 이점"]),
    };
    data_table(
        lang.pick("Rollouts", "롤아웃"),
        header.map(String::from).into(),
        group.rollouts.iter().map(row).collect(),
    )
}
