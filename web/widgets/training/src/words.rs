//! Numbers, verdicts and runs, for reading.

use leptos::prelude::*;
use palimpsest_agent::Verdict;
use palimpsest_agent::gates::Needles;
use palimpsest_grpo::Grader;
use palimpsest_grpo::train::{Settings, Task};
use palimpsest_text::Language;
use palimpsest_ui::{chip, tr};

pub fn percent(share: f64) -> String {
    format!("{}%", (share * 100.0).round() as i32)
}

/// Two decimals, with a true minus sign.
pub fn number(value: f64) -> String {
    let hundredths = (value * 100.0).round() as i32;
    let (sign, size) = (if hundredths < 0 { "−" } else { "" }, hundredths.abs());
    format!("{sign}{}.{:02}", size / 100, size % 100)
}

pub fn letter(run: usize) -> char {
    char::from(b'A' + run as u8)
}

pub fn verdict(verdict: Verdict, lang: Language) -> AnyView {
    match verdict {
        Verdict::Correct => chip("is-current", lang.pick("correct", "정답")),
        Verdict::Stale => chip("is-stale", lang.pick("stale", "낡은 답")),
        Verdict::Hedged => chip("is-fault", lang.pick("hedged", "여러 답")),
        Verdict::Missing => chip("is-fault", lang.pick("no answer", "무응답")),
        Verdict::Wrong => chip("is-fault", lang.pick("wrong", "오답")),
    }
}

pub fn grader(grader: Grader, lang: Language) -> &'static str {
    match grader {
        Grader::Strict => lang.pick("Strict grader", "엄격한 채점기"),
        Grader::Supersede => lang.pick("Supersede’s grader", "Supersede 채점기"),
    }
}

pub fn needles(needles: Needles, lang: Language) -> &'static str {
    lang.pick(
        [
            "One code",
            "One code among others",
            "Two codes asked",
            "Three codes for one key",
            "The code changes",
        ],
        ["비밀번호 하나", "여럿 중 하나", "둘을 묻기", "한 곳에 셋", "도중에 바뀜"],
    )[needles as usize]
}

/// What matters most about a run, and then whatever else sets it apart from the others.
pub fn describe(run: &Settings, all: &[&Settings], lang: Language) -> String {
    let always = if run.task == Task::Gates { 1 } else { 2 };
    let others = Vec::from_iter(all.iter().map(|other| traits(other, lang)));
    let matters = |(at, own): &(usize, String)| {
        !own.is_empty() && (*at < always || others.iter().any(|other| other[*at] != *own))
    };
    Vec::from_iter(traits(run, lang).into_iter().enumerate().filter(matters).map(|(_, own)| own))
        .join(", ")
}

fn traits(run: &Settings, lang: Language) -> Vec<String> {
    let Settings { seed, lambda, alpha, kl, group_size, budget, difficulty, exit, .. } = run;
    let (facts, early, late) = (difficulty.facts, exit.early, exit.late);
    let flag = |is_on: bool, english: &str, korean: &str| {
        if is_on { lang.pick(english, korean) } else { "" }.to_owned()
    };
    let mut traits = match run.task {
        Task::Notes => vec![
            grader(run.grader, lang).to_owned(),
            format!("λ = {lambda}"),
            run.variant.name().to_owned(),
            tr!(lang, "facts: {facts}", "사실 {facts}개"),
            flag(difficulty.in_passing, "in passing", "지나가는 말"),
            flag(difficulty.other_people, "other people", "남의 이야기"),
            flag(difficulty.plans, "plans", "무산된 계획"),
        ],
        Task::Gates => vec![
            format!("α = {alpha}"),
            needles(run.needles, lang).to_owned(),
            tr!(lang, "early {early}", "이른 종료 {early}"),
            tr!(lang, "late {late}", "늦은 종료 {late}"),
        ],
    };
    traits.extend([
        format!("β = {kl}"),
        format!("G = {group_size}"),
        tr!(lang, "{budget} characters", "{budget}자"),
        flag(run.resample, "DAPO", "DAPO"),
        tr!(lang, "seed {seed}", "시드 {seed}"),
    ]);
    traits
}
