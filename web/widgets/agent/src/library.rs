//! The written stories, the runs recorded on them, and reading what a page or a reader supplies.

use palimpsest_agent::{Episode, stories};
use palimpsest_policies::{Asked, Run, RunError, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{parse_scenario, pick, tr};

pub const BUDGET: usize = 300;
/// Past this, the strip of conversations could not be drawn or used.
pub const MOST_CHATS: usize = 500;

macro_rules! recordings {
    ($($name:literal),+) => {
        &[$(include_str!(concat!("../../../../static/runs/", $name, ".json"))),+]
    };
}

const RECORDINGS: &[&str] = recordings!(
    "year/rewrite",
    "year/ledger",
    "year/recall",
    "year/full",
    "party/rewrite",
    "party/rewrite-dated",
    "party/rewrite-keyed",
    "party/full",
    "party/ledger"
);
/// Each with the recordings that it shows.
const PRESETS: [(&str, &[usize]); 5] =
    [("rewrite", &[0]), ("ledger", &[1]), ("recall", &[2]), ("compare", &[0, 1]), ("party", &[4])];

pub fn recordings() -> Vec<Run> {
    RECORDINGS
        .iter()
        .map(|json| parse_scenario(json.as_bytes(), Language::English).expect("a valid recording"))
        .collect()
}

/// Each story's title and episodes.
pub fn written(language: Language) -> Vec<(String, Vec<Episode>)> {
    stories(language)
        .into_iter()
        .map(|(name, story)| (story.title.clone(), story.episodes(name)))
        .collect()
}

/// A year of plainly stated facts, which exists only as its recordings.
pub fn year() -> Vec<Episode> {
    let Run { chats, questions, .. } = recordings().swap_remove(0);
    let episode = |Asked { id, question, gold, stale, asked_on, .. }| Episode {
        id,
        question,
        answer: gold,
        stale,
        asked_on,
        chats: chats.clone(),
        kind: String::new(),
    };
    questions.into_iter().map(episode).collect()
}

/// One run, or two to compare.
pub fn preset(name: Option<&str>, lang: Language) -> Result<Vec<Run>, String> {
    let preset =
        name.map_or(Ok(0), |name| pick("preset", name, &PRESETS.map(|(name, _)| name), lang))?;
    let recorded = recordings();
    Ok(PRESETS[preset].1.iter().map(|&at| recorded[at].clone()).collect())
}

/// Every story under its name, which in Korean ends in `-ko`.
pub fn by_name() -> Vec<(String, Vec<Episode>)> {
    let mut all = vec![("year".to_owned(), year())];
    for (language, ending) in [(Language::English, ""), (Language::Korean, "-ko")] {
        all.extend(
            stories(language)
                .into_iter()
                .map(|(name, story)| (name.to_owned() + ending, story.episodes(name))),
        );
    }
    all
}

/// A story under each of these settings: as recorded, or else not yet begun.
pub fn attempts(episodes: &[Episode], settings: &[Settings]) -> Vec<Run> {
    let recorded = recordings();
    let attempt = |&settings: &Settings| {
        let fresh = Run::new(episodes, settings);
        recorded.iter().find(|run| run.is_attempt_at(&fresh)).cloned().unwrap_or(fresh)
    };
    settings.iter().map(attempt).collect()
}

pub fn holds_runs(bytes: &[u8]) -> bool {
    let has = |field: &str| bytes.windows(field.len()).any(|window| window == field.as_bytes());
    matches!(first_mark(bytes), Some(b'{' | b'[')) && has("\"chats\"") && has("\"settings\"")
}

pub fn first_mark(bytes: &[u8]) -> Option<u8> {
    bytes.iter().copied().find(u8::is_ascii_graphic)
}

pub fn check(runs: Vec<Run>, lang: Language) -> Result<Vec<Run>, String> {
    for run in &runs {
        run.check().map_err(|error| {
            lang.pick(format!("The run cannot be used: {error}."), in_korean(error))
        })?;
        check_size(run, lang)?;
        let profile = run.settings.policy.profile();
        if !profile.is_blind() {
            let name = profile.name;
            return Err(tr!(
                lang,
                "The policy {name} is shown by the gates widget, not by this one.",
                "{name} 정책은 이 위젯이 아니라 gates 위젯에서 볼 수 있습니다."
            ));
        }
    }
    match &runs[..] {
        [_] => Ok(runs),
        [one, other] if one.chats == other.chats => Ok(runs),
        _ => Err(tr!(
            lang,
            "Give one run, or two on the same conversations.",
            "실행 기록 하나, 또는 같은 대화에 대한 기록 둘이어야 합니다."
        )),
    }
}

pub fn check_size(run: &Run, lang: Language) -> Result<(), String> {
    let count = run.chats.len();
    let why = || {
        tr!(
            lang,
            "There are {count} conversations, and there must be from 1 to {MOST_CHATS}.",
            "대화가 {count}개입니다. 1개에서 {MOST_CHATS}개까지여야 합니다."
        )
    };
    (1..=MOST_CHATS).contains(&count).then_some(()).ok_or_else(why)
}

fn in_korean(error: RunError) -> String {
    match error {
        RunError::Format(version) => {
            format!("형식 {version}의 실행 기록입니다. 이 버전은 형식 1을 읽습니다.")
        }
        RunError::Budget => format!("예산은 1자에서 {}자까지입니다.", Settings::MOST_CHARACTERS),
        RunError::Scan => "scan이 실행 기록의 설정이나 질문과 맞지 않습니다.".into(),
        RunError::Step(at) => format!("steps[{at}] 단계가 앞 단계와 이어지지 않습니다."),
    }
}
