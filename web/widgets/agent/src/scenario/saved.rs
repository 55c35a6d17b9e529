//! The JSON of files and links, which names a story where it can, and the faults that it may have.

use std::sync::Arc;

use palimpsest_chats_view::holds_runs;
use palimpsest_policies::{Run, RunError, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{Rows, Scenario, is_default, parse_scenario, pick, preset_position};
use palimpsest_words::{ko, t};
use serde::{Deserialize, Serialize};

use super::rules::{AgentScenario, Origin};
use crate::library::{STORIES, Story};
use crate::shelf::Shelf;

/// Past this, the strip of conversations could not be drawn or used.
const MOST_CHATS: usize = 500;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Saved {
    /// A built-in example. The other fields say what differs.
    #[serde(skip_serializing_if = "is_default")]
    preset: Option<String>,
    /// `spring`, `year` or a story of the notepad's, with `-ko` for its Korean one.
    #[serde(skip_serializing_if = "is_default")]
    story: Option<String>,
    /// The policy and the budget of one run, or of two to compare. A recording is shown if there is one.
    #[serde(skip_serializing_if = "is_default")]
    settings: Vec<Settings>,
    /// One run, or two on the same conversations, in place of a story.
    #[serde(skip_serializing_if = "is_default")]
    runs: Rows<Run>,
    /// The conversations are a reader's own, and go to a server or into a link only if they agree.
    #[serde(skip_serializing_if = "is_default")]
    private: bool,
    /// Shows the runs as a talk, to which the reader can add sentences.
    #[serde(skip_serializing_if = "is_default")]
    talk: bool,
    /// The conversation on show. One past the last shows the answers.
    page: Option<usize>,
    /// The question that the sentence and the figure follow.
    question: Option<usize>,
}

impl Scenario for AgentScenario {
    type Saved = Saved;

    const PRESETS: &[(&str, &str)] = &[
        ("gap", include_str!("../../presets/gap.json")),
        ("rewrite", include_str!("../../presets/rewrite.json")),
        ("ledger", include_str!("../../presets/ledger.json")),
        ("recall", include_str!("../../presets/recall.json")),
        ("compare", include_str!("../../presets/compare.json")),
        ("party", include_str!("../../presets/party.json")),
    ];

    const OUTDATES: &[(&str, &[&str])] = &[
        ("story", &["page", "question", "talk", "private"]),
        ("runs", &["story", "settings", "page", "question"]),
    ];

    fn from_saved(saved: Saved, lang: Language) -> Result<Self, String> {
        let Saved { preset, story, settings, mut runs, private, talk, page, question } = saved;
        if let Some(name) = preset {
            let base = Self::preset(preset_position::<Self>(&name, lang)?, lang)?;
            runs = if runs.is_empty() { base.runs } else { runs };
        }
        let runs = asked_for(story.as_deref(), settings, &runs, lang)?;
        runs.iter().try_for_each(|run| check(run, lang))?;
        if !matches!(runs.len(), 1 | 2) || runs[1..].iter().any(|it| it.chats != runs[0].chats) {
            return Err(t!(lang, faults.run_count).into());
        }
        let origin = if private || talk { Origin::Own } else { Origin::Published };
        let opening = Self::new(runs.iter().cloned(), origin);
        Ok(Self {
            page: page.unwrap_or(opening.page).min(opening.answers_page()),
            question: question
                .unwrap_or(opening.question)
                .min(runs[0].questions.len().saturating_sub(1)),
            is_talk: talk,
            ..opening
        })
    }

    fn to_saved(&self, _: Language) -> Saved {
        let story = self.story().map(|at| &STORIES[at]);
        let runs = match story
            .filter(|it| self.runs.iter().all(|run| it.run(run.settings).as_ref() == Some(run)))
        {
            Some(story) => Saved {
                story: Some(story.name.clone()),
                settings: self.settings(),
                ..Saved::default()
            },
            None => Saved { runs: self.runs.clone(), ..Saved::default() },
        };
        let private = self.origin == Origin::Own;
        Saved {
            private,
            talk: self.is_talk,
            page: Some(self.page),
            question: Some(self.question),
            ..runs
        }
    }

    /// A run, or a list of runs, is a scenario too.
    fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        let of = |runs| Saved { runs, ..Saved::default() };
        let saved = match first_mark(bytes) {
            Some(b'[') => of(parse_scenario(bytes, lang)?),
            _ => match parse_scenario::<Run>(bytes, lang) {
                Ok(run) => of(Rows::from_iter([run])),
                Err(why)
                    if !["\"runs\"", "\"story\"", "\"preset\""].iter().any(|it| has(bytes, it)) =>
                {
                    return Err(why);
                }
                Err(_) => parse_scenario(bytes, lang)?,
            },
        };
        Self::from_saved(saved, lang)
    }

    fn is_private(&self) -> bool {
        // A question that comes with a story has its answer.
        let has_typed = |run: &Run| {
            run.steps.iter().any(|step| step.edit.is_some())
                || run.questions.iter().any(|asked| asked.gold.is_empty())
        };
        self.origin == Origin::Own || self.runs.iter().any(|run| has_typed(run))
    }

    fn work_title(&self, _: Language) -> Option<String> {
        let is_work = self.runs.iter().any(|run| run.command.is_empty() && run.has_begun());
        let first = &self.runs[0];
        is_work.then(|| format!("{} · {}", first.settings.policy.profile().name, first.model))
    }
}

impl AgentScenario {
    /// A file for "Save the run": the run alone, or a list of the two.
    pub fn runs_as_json(&self) -> String {
        match &self.runs[..] {
            [only] => serde_json::to_string(&**only),
            _ => serde_json::to_string(&self.runs),
        }
        .expect("a run's keys are text")
    }
}

/// `runs`, with the conversations of `story` and under `settings` where those are given.
fn asked_for(
    story: Option<&str>,
    mut settings: Vec<Settings>,
    runs: &[Arc<Run>],
    lang: Language,
) -> Result<Vec<Arc<Run>>, String> {
    if story.is_none() && settings.is_empty() {
        return Ok(runs.to_vec());
    }
    if settings.is_empty() {
        settings.extend(runs.iter().map(|run| run.settings));
    }
    // A third is enough for the refusal.
    let settings = settings.into_iter().take(3);
    let Some(name) = story else {
        runs.iter().try_for_each(|run| check(run, lang))?;
        let own = |settings| runs.iter().find(|run| run.settings == settings).cloned();
        let attempt = |settings| Some(Shelf::new().attempt(runs.first()?, settings));
        return Ok(settings.filter_map(|it| own(it).or_else(|| attempt(it))).collect());
    };
    let names = Vec::from_iter(STORIES.iter().map(|story| &*story.name));
    let story = &STORIES[pick("story", name, &names, lang)?];
    Ok(settings
        .map(|it| story.run(it))
        .collect::<Option<_>>()
        .ok_or(t!(lang, faults.no_stories))?)
}

/// Whether it names a story that is in the generator's bundle, or has conversations that may be one.
pub fn needs_stories(bytes: &[u8]) -> bool {
    let is_named =
        |story: &Story| !story.is_recorded() && has(bytes, &format!("\"{}\"", story.name));
    has(bytes, "\"chats\"") || STORIES.iter().any(is_named)
}

/// Whether it is left to the grader to find the page to open on.
pub fn needs_grader(bytes: &[u8]) -> bool {
    holds_runs(bytes) && !has(bytes, "\"page\"")
}

pub fn check_size(run: &Run, lang: Language) -> Result<(), String> {
    match run.chats.len() {
        1..=MOST_CHATS => Ok(()),
        count => Err(t!(lang, faults.chat_count, count, most = MOST_CHATS)),
    }
}

fn check(run: &Run, lang: Language) -> Result<(), String> {
    run.check().map_err(|error| t!(lang, faults.unusable, error = explain(error, lang)))?;
    check_size(run, lang)?;
    let profile = run.settings.policy.profile();
    if profile.is_blind() { Ok(()) } else { Err(t!(lang, faults.not_blind, name = profile.name)) }
}

fn explain(error: RunError, lang: Language) -> String {
    match error {
        _ if lang == Language::English => error.to_string(),
        RunError::Format(version) => ko!(run_errors.format, version),
        RunError::Budget => ko!(run_errors.budget, most = Settings::MOST_CHARACTERS),
        RunError::Scan => ko!(run_errors.scan).into(),
        RunError::Step(at) => ko!(run_errors.step, at),
    }
}

fn first_mark(bytes: &[u8]) -> Option<u8> {
    bytes.iter().copied().find(u8::is_ascii_graphic)
}

fn has(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

#[cfg(test)]
mod tests {
    use Language::{English, Korean};
    use palimpsest_policies::PolicyName;
    use palimpsest_ui::{assert_presets_reopen, updated, write_scenario};

    use super::*;

    const RUN: &str = r#"{"version":1,"settings":{"policy":"rewrite","budget":70},"chats":[{"turns":[{"user":"Hi"}]}]}"#;

    fn read(json: &str) -> Result<AgentScenario, String> {
        AgentScenario::read(json.as_bytes(), English)
    }

    #[test]
    fn every_preset_is_a_recording_and_is_saved_by_name() {
        assert_presets_reopen::<AgentScenario>();
        for (name, _) in AgentScenario::PRESETS {
            let scenario = AgentScenario::named(name);
            assert!(scenario.runs.iter().all(|run| !run.command.is_empty()), "{name}");
            assert!(write_scenario(&scenario, English).starts_with(r#"{"story":"#), "{name}");
            assert!(!scenario.is_private() && scenario.work_title(English).is_none(), "{name}");
        }
    }

    #[test]
    fn a_run_opens_bare_in_a_list_or_under_runs() {
        for json in [RUN.into(), format!("[{RUN}]"), format!(r#"{{"runs":[{RUN}]}}"#)] {
            assert_eq!(read(&json), Ok(read(RUN).unwrap()));
            assert!(holds_runs(json.as_bytes()));
        }
        assert!(!holds_runs(br#"User: "chats" and "settings""#));
        assert_eq!(read(&format!(r#"{{"runs":[{RUN}],"page":99}}"#)).unwrap().page, 1);
        for name in ["rewrite", "compare"] {
            let scenario = AgentScenario::named(name);
            assert_eq!(read(&scenario.runs_as_json()), Ok(scenario));
        }
    }

    #[test]
    fn what_the_reader_brought_or_typed_is_private_and_comes_back_whole() {
        let pasted = AgentScenario::pasted(&["I have 4 beehives."], PolicyName::Recall);
        let (mut asked, mut edited) =
            (AgentScenario::named("party"), AgentScenario::named("party"));
        asked.ask("Who am I?");
        edited.edit_notes(0, 0, "Mine");
        assert_eq!(edited.work_title(English).unwrap(), "rewrite · SmolLM2-360M-Instruct");
        for scenario in [pasted, asked, edited] {
            assert!(scenario.is_private());
            assert_eq!(read(&write_scenario(&scenario, English)), Ok(scenario));
        }
    }

    #[test]
    fn an_update_changes_any_field_and_keeps_the_rest() {
        let presets = AgentScenario::PRESETS.iter().map(|(name, _)| AgentScenario::named(name));
        for before in presets.chain([read(RUN).unwrap()]) {
            let after = |fields: &str| updated(&before, fields, English).unwrap();
            let with = |page, question| AgentScenario { page, question, ..before.clone() };
            assert_eq!(after(r#"{"page":99}"#), with(before.answers_page(), before.question));
            let last = before.runs[0].questions.len().saturating_sub(1);
            assert_eq!(after(r#"{"question":99}"#), with(before.page, last));

            let moved = after(r#"{"story":"trip"}"#);
            assert_eq!(moved.settings(), before.settings());
            assert_eq!(STORIES[moved.story().unwrap()].name, "trip");

            let other = after(r#"{"settings":[{"policy":"ledger","budget":150}]}"#);
            assert_eq!(other.settings(), [Settings::new(PolicyName::Ledger, 150)]);
            assert_eq!((other.chats(), other.page), (before.chats(), before.page));

            assert_eq!(after(&format!(r#"{{"runs":[{RUN}]}}"#)), read(RUN).unwrap());
            assert!(after(r#"{"talk":true}"#).is_talk && after(r#"{"private":true}"#).is_private());
            let party = AgentScenario { page: 1, ..AgentScenario::named("party") };
            assert_eq!(after(r#"{"preset":"party","page":1}"#), party);
        }
    }

    #[test]
    fn a_preset_takes_other_fields() {
        let compared = read(r#"{"preset":"gap","story":"party"}"#).unwrap();
        assert_eq!(compared.settings(), AgentScenario::named("gap").settings());
        assert_eq!(compared.runs[0], AgentScenario::named("party").runs[0]);
    }

    #[test]
    fn each_fault_is_named() {
        let year = |policies: &[&str]| {
            let each = policies.iter().map(|it| format!(r#"{{"policy":"{it}","budget":300}}"#));
            format!(r#"{{"story":"year","settings":[{}]}}"#, Vec::from_iter(each).join(","))
        };
        let newer = RUN.replace(r#""version":1"#, r#""version":2"#);
        for (json, fault) in [
            (year(&[]), "Give one run, or two"),
            (year(&["full", "full", "full"]), "Give one run, or two"),
            (format!("[{RUN},{}]", RUN.replace("Hi", "Bye")), "on the same conversations"),
            (year(&["gated"]), "shown by the gates widget"),
            (year(&["full"]).replace("year", "decade"), "party-ko"),
            (year(&["full"]).replace("300", "0"), "The run cannot be used: the budget must be"),
            (RUN.replace(r#"{"turns":[{"user":"Hi"}]}"#, ""), "There are 0 conversations"),
            (RUN.replace("chats", "talks"), "unknown field `talks`"),
            (newer.clone(), "the run is in format 2"),
        ] {
            let message = read(&json).unwrap_err();
            assert!(message.contains(fault), "{json}: {message}");
        }
        assert!(AgentScenario::read(newer.as_bytes(), Korean).unwrap_err().starts_with("형식 2의"));
    }
}
