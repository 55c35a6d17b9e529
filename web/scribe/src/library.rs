//! The written stories, the runs recorded on them, and reading what a page or a reader supplies.

use palimpsest_agent::{Episode, Language, Policy, Run, RunError, Settings, stories};
use palimpsest_chats::Contents;
use palimpsest_ui::{BrowserUnicode, Lang, Source, parse_scenario, pick, tr};

pub const BUDGET: usize = 300;
/// Past this, the strip of conversations could not be drawn or used.
pub const MOST_CHATS: usize = 500;

macro_rules! recordings {
    ($($story:literal),+) => {
        &[$(
            include_str!(concat!("../../../static/runs/", $story, "/full.json")),
            include_str!(concat!("../../../static/runs/", $story, "/rewrite.json")),
            include_str!(concat!("../../../static/runs/", $story, "/rewrite-dated.json")),
            include_str!(concat!("../../../static/runs/", $story, "/rewrite-keyed.json"))
        ),+]
    };
}

const RECORDINGS: &[&str] = recordings!("party", "moving");
/// A story, and the policies to show on it.
const PRESETS: [(&str, usize, &[Policy]); 3] = [
    ("party", 0, &[Policy::Rewrite]),
    ("moving", 1, &[Policy::Rewrite]),
    ("compare", 0, &[Policy::Rewrite, Policy::Full]),
];

/// What a file or a paste turns out to hold.
pub enum Supplied {
    Runs(Vec<Run>),
    Other(Contents),
}

pub fn recordings() -> Vec<Run> {
    RECORDINGS
        .iter()
        .map(|json| parse_scenario(json.as_bytes(), Lang::En).expect("a valid recording"))
        .collect()
}

/// Each story's title and episodes.
pub fn written(language: Language) -> Vec<(String, Vec<Episode>)> {
    stories(language)
        .into_iter()
        .map(|(name, story)| (story.title.clone(), story.episodes(name)))
        .collect()
}

/// One run, or two to compare.
pub fn open(source: Source, lang: Lang) -> Result<Vec<Run>, String> {
    let start = |episodes: &[Episode], policy| Run::new(episodes, Settings::new(policy, BUDGET));
    let preset = match source {
        Source::Default => 0,
        Source::Preset(name) => pick("preset", &name, &PRESETS.map(|(name, ..)| name), lang)?,
        Source::Scenario(bytes) => {
            let runs = match read(&bytes, lang)? {
                Supplied::Runs(runs) => runs,
                Supplied::Other(Contents::Episodes(all)) => vec![start(
                    all.chunk_by(|a, b| a.chats == b.chats).next().unwrap_or_default(),
                    Policy::Rewrite,
                )],
                Supplied::Other(Contents::Chats(chats)) => {
                    vec![start(&[Episode { chats, ..Episode::default() }], Policy::Rewrite)]
                }
            };
            return check_size(&runs[0], lang).map(|()| runs);
        }
    };
    let (_, story, policies) = PRESETS[preset];
    let (episodes, recorded) = (written(Language::English).swap_remove(story).1, recordings());
    let find = |fresh: Run| {
        recorded.iter().find(|run| run.is_attempt_at(&fresh)).cloned().unwrap_or(fresh)
    };
    Ok(policies.iter().map(|&policy| find(start(&episodes, policy))).collect())
}

pub fn read(bytes: &[u8], lang: Lang) -> Result<Supplied, String> {
    let has = |field: &str| bytes.windows(field.len()).any(|window| window == field.as_bytes());
    let first = bytes.iter().find(|byte| byte.is_ascii_graphic());
    if !matches!(first, Some(b'{' | b'[')) || !has("\"chats\"") || !has("\"settings\"") {
        let worded = |problem: palimpsest_chats::Problem| {
            let (line, korean) = (problem.line, problem.korean());
            tr!(lang, "Line {line}: {problem}.", "{line}번째 줄: {korean}.")
        };
        return palimpsest_chats::read(bytes, &BrowserUnicode).map(Supplied::Other).map_err(worded);
    }
    let runs: Vec<Run> = if first == Some(&b'[') {
        parse_scenario(bytes, lang)?
    } else {
        vec![parse_scenario(bytes, lang)?]
    };
    for run in &runs {
        run.check().map_err(|error| {
            lang.pick(format!("The run cannot be used: {error}."), in_korean(error))
        })?;
        check_size(run, lang)?;
    }
    match &runs[..] {
        [_] => Ok(Supplied::Runs(runs)),
        [one, other] if one.chats == other.chats => Ok(Supplied::Runs(runs)),
        _ => Err(tr!(
            lang,
            "Give one run, or two on the same conversations.",
            "실행 기록 하나, 또는 같은 대화에 대한 기록 둘이어야 합니다."
        )),
    }
}

pub fn check_size(run: &Run, lang: Lang) -> Result<(), String> {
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
        RunError::Step(at) => format!("steps[{at}] 단계가 앞 단계와 이어지지 않습니다."),
    }
}
