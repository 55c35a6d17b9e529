//! Settings for a run of the reader's own, to lay over the others.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use palimpsest_agent::gates::Needles;
use palimpsest_grpo::train::{Experiment, Settings, Task};
use palimpsest_grpo::{Grader, Variant};
use palimpsest_text::Language;
use palimpsest_ui::{
    OldSlider, alert, button, fold, fresh, live, note, segmented, select, switch, tr,
};

use crate::state::Training;
use crate::words;

/// DAPO's upper clip.
const CLIP_HIGHER: f64 = 0.28;

#[derive(Clone, Copy)]
struct Draft(RwSignal<Settings>);

pub fn view(training: Training, lang: Language) -> AnyView {
    let draft = Draft(training.draft);
    fold(
        lang.pick("Add a run of your own", "내 설정으로 실행 추가하기"),
        training.is_draft_open,
        move || {
            let own = fresh(move || {
                if training.task.get() == Task::Notes {
                    draft.notes(lang)
                } else {
                    draft.gates(lang)
                }
            });
            let problem = Memo::new(move |_| draft.0.read().check().err());
            let most = Experiment::MOST_RUNS;
            let can_add = Signal::derive(move || {
                training.runs.read().len() < most && problem.read().is_none()
            });
            view! {
            <div class="stack panel">
                {own}
                {draft.shared(lang)}
                {live(move || problem.get().map(|problem| alert(vec![lang.pick(problem.to_string(), problem.korean())])))}
                <div class="row">
                    {button(lang.pick("Train it", "학습시키기"), "primary", can_add, move || training.add(draft.0.get_untracked()))}
                    {note(&tr!(lang, "Its curves are laid over the others, up to {most} runs.", "곡선은 다른 실행 위에 겹쳐 그립니다. 실행은 {most}개까지입니다."))}
                </div>
            </div>
        }
        .into_any()
        },
    )
}

impl Draft {
    fn notes(self, lang: Language) -> AnyView {
        let Self(draft) = self;
        let graders = [Grader::Strict, Grader::Supersede]
            .map(|grader| (grader, words::grader(grader, lang).to_owned()));
        let variants = Variant::ALL.map(|variant| (variant, variant.name().to_owned()));
        let rewards = vec![
            segmented(
                lang.pick("Who pays", "보상을 주는 쪽"),
                graders,
                Signal::derive(move || draft.read().grader),
                move |it| draft.write().grader = it,
            ),
            segmented(
                lang.pick("Advantage", "이점 계산"),
                variants,
                Signal::derive(move || draft.read().variant),
                move |it| draft.write().variant = it,
            ),
            self.slider(
                lang.pick("Penalty for an old value, λ", "옛 값 벌점 λ"),
                0.0..=2.0,
                1,
                |it| it.lambda,
                |it, to| it.lambda = to,
            ),
        ];
        let episodes = vec![
            self.slider(
                lang.pick("Facts that change at once", "동시에 바뀌는 사실"),
                1.0..=4.0,
                0,
                |it| it.difficulty.facts.into(),
                |it, to| it.difficulty.facts = to as u32,
            ),
            self.switch(
                lang.pick("Updates in passing", "지나가는 말로 갱신"),
                |it| it.difficulty.in_passing,
                |it, to| it.difficulty.in_passing = to,
            ),
            self.switch(
                lang.pick("Other people’s values", "남의 이야기"),
                |it| it.difficulty.other_people,
                |it, to| it.difficulty.other_people = to,
            ),
            self.switch(
                lang.pick("Plans that fall through", "무산된 계획"),
                |it| it.difficulty.plans,
                |it, to| it.difficulty.plans = to,
            ),
        ];
        vec![row(rewards), row(episodes)].into_any()
    }

    fn gates(self, lang: Language) -> AnyView {
        let Self(draft) = self;
        let kinds = vec![(
            String::new(),
            Needles::ALL.map(|it| words::needles(it, lang).to_owned()).into(),
        )];
        row(vec![
            select(
                lang.pick("Task", "과제"),
                kinds,
                Signal::derive(move || draft.read().needles as usize),
                move |at| draft.write().needles = Needles::ALL[at],
            ),
            self.slider(
                lang.pick("Weight of the whole rollout, α", "롤아웃 전체의 비중 α"),
                0.0..=1.0,
                2,
                |it| it.alpha,
                |it, to| it.alpha = to,
            ),
            self.slider(
                lang.pick("Reward for ending early", "일찍 끝냈을 때 보상"),
                -2.0..=0.0,
                2,
                |it| it.exit.early,
                |it, to| it.exit.early = to,
            ),
            self.slider(
                lang.pick("Reward for ending late", "늦게 끝냈을 때 보상"),
                -2.0..=0.0,
                2,
                |it| it.exit.late,
                |it, to| it.exit.late = to,
            ),
        ])
    }

    fn shared(self, lang: Language) -> AnyView {
        let dapo = |it: &mut Settings, to| {
            (it.resample, it.clip_high) = (to, if to { CLIP_HIGHER } else { it.clip_low })
        };
        row(vec![
            self.slider(
                lang.pick("Rollouts in a group, G", "그룹 크기 G"),
                2.0..=16.0,
                0,
                |it| it.group_size.into(),
                |it, to| it.group_size = to as u32,
            ),
            self.slider(
                lang.pick("KL penalty, β", "KL 벌점 β"),
                0.0..=0.1,
                3,
                |it| it.kl,
                |it, to| it.kl = to,
            ),
            self.slider(
                lang.pick("Characters of notes", "메모 글자 수"),
                40.0..=600.0,
                0,
                |it| it.budget.into(),
                |it, to| it.budget = to as u32,
            ),
            self.slider(
                lang.pick("Seed", "시드"),
                1.0..=100.0,
                0,
                |it| it.seed.into(),
                |it, to| it.seed = to as u32,
            ),
            self.switch(
                lang.pick(
                    "DAPO: resample ties, clip higher",
                    "DAPO: 동점은 다시 뽑고 상한은 높이기",
                ),
                |it| it.resample,
                dapo,
            ),
        ])
    }

    fn slider(
        self,
        label: &'static str,
        range: RangeInclusive<f64>,
        places: usize,
        get: fn(&Settings) -> f64,
        set: fn(&mut Settings, f64),
    ) -> AnyView {
        let value = Signal::derive(move || get(&self.0.read()));
        OldSlider { label, range, places, value }
            .view(Box::new(move |to| set(&mut self.0.write(), to)))
    }

    fn switch(
        self,
        label: &str,
        get: fn(&Settings) -> bool,
        set: fn(&mut Settings, bool),
    ) -> AnyView {
        switch(label, Signal::derive(move || get(&self.0.read())), move |to| {
            set(&mut self.0.write(), to)
        })
    }
}

fn row(fields: Vec<AnyView>) -> AnyView {
    view! { <div class="row wide">{fields}</div> }.into_any()
}
