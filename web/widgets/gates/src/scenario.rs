use std::ops::RangeInclusive;

use palimpsest_agent::Reply;
use palimpsest_agent::gates::{NeedleTask, Needles, Oracle, Reader, Scan, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{Scenario, within};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

pub const BUDGETS: RangeInclusive<u32> = 20..=600;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Exit {
    /// The oracle stops as soon as it has an answer.
    On,
    /// Every chunk is read.
    Off,
    /// On, with an oracle that knows where the last evidence is.
    Foresight,
}

impl Exit {
    /// In the order of their labels.
    pub const ALL: [Self; 3] = [Self::Off, Self::On, Self::Foresight];
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct GatesScenario {
    /// What is hidden in the text.
    pub needles: Needles,
    /// Picks the text, its codes and, without `evidence`, where they lie.
    pub seed: u32,
    /// The length of the text, from 3 to 48 chunks.
    pub chunks: u32,
    /// The chunks that hold the evidence, rising, and counted from 0: two for `many-queries` and
    /// `changed`, three for `many-values`, and otherwise one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Vec<usize>>,
    /// Characters of memory, from 20 to 600.
    pub budget: u32,
    /// Whether GRU-Mem may stop early.
    pub exit: Exit,
    /// Whether the oracle's drafts also take a line from each chunk without evidence.
    pub notes_filler: bool,
    /// The language of the text. By default it is the reader's.
    pub lang: Option<Language>,
    /// A model's replies, which take the place of the oracle's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replies: Option<Replies>,
    /// The chunk on show, counted from 0. By default it is the last with evidence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chunk: Option<usize>,
}

/// For each reader, its replies in order: one for each chunk that it read, and then its answer.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Replies {
    /// The model's name, which is shown as the source.
    pub model: String,
    /// MemAgent's replies.
    pub recurrent: Vec<Reply>,
    /// GRU-Mem's replies.
    pub gated: Vec<Reply>,
}

impl Default for GatesScenario {
    fn default() -> Self {
        Self {
            needles: Needles::Single,
            seed: 0,
            chunks: 10,
            evidence: None,
            budget: 200,
            exit: Exit::On,
            notes_filler: true,
            lang: None,
            replies: None,
            chunk: None,
        }
    }
}

impl Scenario for GatesScenario {
    type Saved = Self;

    const PRESETS: &[(&str, &str)] = &[
        ("saving", include_str!("../presets/saving.json")),
        ("stale", include_str!("../presets/stale.json")),
        ("many-values", include_str!("../presets/many-values.json")),
    ];

    const OUTDATES: &[(&str, &[&str])] = &[
        ("needles", &["replies", "evidence"]),
        ("chunks", &["replies", "evidence"]),
        ("evidence", &["replies"]),
        ("seed", &["replies"]),
        ("budget", &["replies"]),
        ("exit", &["replies"]),
        ("notes_filler", &["replies"]),
        ("lang", &["replies"]),
    ];

    fn from_saved(mut saved: Self, lang: Language) -> Result<Self, String> {
        within("chunks", saved.chunks, NeedleTask::CHUNKS, lang)?;
        within("budget", saved.budget, BUDGETS, lang)?;
        if let Some(evidence) = &saved.evidence {
            let (needed, given, last) = (saved.needles.pieces(), evidence.len(), saved.chunks - 1);
            if given != needed {
                return Err(t!(lang, fault.count, needles = saved.needles.name(), needed, given));
            }
            if let Some(chunk) = evidence.iter().find(|&&chunk| chunk > last as usize) {
                return Err(t!(lang, fault.beyond, chunk, last));
            }
            if !evidence.is_sorted_by(|one, next| one < next) {
                return Err(t!(lang, fault.order).into());
            }
        }
        // Replies are to one text, so it must not follow the reader's language.
        if saved.replies.is_some() {
            saved.lang.get_or_insert(Language::English);
        }
        Ok(saved)
    }

    fn to_saved(&self, lang: Language) -> Self {
        Self { lang: self.lang.or(Some(lang)), ..self.clone() }
    }

    fn incidental(&self) -> Option<&'static str> {
        self.lang.is_none().then_some("lang")
    }
}

impl GatesScenario {
    pub fn task(&self, lang: Language) -> NeedleTask {
        let task =
            NeedleTask::generate(self.seed, self.lang.unwrap_or(lang), self.needles, self.chunks)
                .expect("the count of chunks is kept in range");
        match &self.evidence {
            Some(chunks) => task.with_evidence_in(chunks).expect("the evidence is kept in range"),
            None => task,
        }
    }

    /// In the order of [`Reader::ALL`].
    pub fn scans(&self, task: &NeedleTask) -> [Scan; 2] {
        Reader::ALL.map(|reader| self.scan(task, reader))
    }

    pub fn chunk_on_show(&self, task: &NeedleTask) -> usize {
        let wanted = self.chunk.or(task.evidence.last().copied()).unwrap_or(0);
        wanted.min(task.episode.chats.len() - 1)
    }

    /// Puts a model in the oracle's place. Its replies so far stay only if it `goes_on`.
    pub fn hand_to(&mut self, model: String, goes_on: bool, lang: Language) {
        let kept = self.replies.take().filter(|replies| goes_on && replies.model == model);
        self.replies = Some(kept.unwrap_or(Replies { model, ..Replies::default() }));
        self.lang.get_or_insert(lang);
        // No model can see ahead.
        if self.exit == Exit::Foresight {
            self.exit = Exit::On;
        }
    }

    pub fn add_reply(&mut self, reader: Reader, reply: Reply) {
        if let Some(Replies { recurrent, gated, .. }) = &mut self.replies {
            if reader == Reader::Gated { gated } else { recurrent }.push(reply);
        }
    }

    fn scan(&self, task: &NeedleTask, reader: Reader) -> Scan {
        let settings =
            Settings { reader, exit: self.exit != Exit::Off, budget: self.budget as usize };
        let Some(replies) = &self.replies else {
            let has_foresight = self.exit == Exit::Foresight;
            return Oracle { has_foresight, notes_filler: self.notes_filler }.read(task, settings);
        };
        let mut scan = Scan::new(&task.episode, settings);
        let replies = if reader == Reader::Gated { &replies.gated } else { &replies.recurrent };
        replies.iter().for_each(|reply| scan.resume(reply.clone()));
        scan
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::{updated, write_scenario};

    use super::*;

    fn read(json: &str) -> Result<GatesScenario, String> {
        GatesScenario::read(json.as_bytes(), English)
    }

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<GatesScenario>();
    }

    #[test]
    fn a_bad_setting_is_named() {
        assert_eq!(
            read(r#"{"chunks": 99}"#).err().unwrap(),
            "chunks must be from 3 to 48, not 99."
        );
        assert_eq!(
            read(r#"{"budget": 1}"#).err().unwrap(),
            "budget must be from 20 to 600, not 1."
        );
    }

    #[test]
    fn evidence_that_cannot_be_placed_is_explained() {
        for (json, message) in [
            (r#"{"needles": "changed", "evidence": [1]}"#, "“changed” needs 2, and it has 1."),
            (r#"{"evidence": [10]}"#, "from 0, so the last is 9. There is no chunk 10."),
            (r#"{"needles": "changed", "evidence": [4, 4]}"#, "in rising order"),
        ] {
            let fault = read(json).err().unwrap();
            assert!(fault.contains(message), "{fault}");
        }
    }

    #[test]
    fn each_field_can_be_updated_and_only_what_it_outdates_goes() {
        let own = r#"{"needles": "changed", "seed": 3, "chunks": 30, "evidence": [2, 29], "chunk": 29, "replies": {"model": "mock"}}"#;
        let own = read(own).unwrap();
        let presets =
            (0..GatesScenario::PRESETS.len()).map(|at| GatesScenario::preset(at, English).unwrap());
        for start in presets.chain([own.clone()]) {
            for field in [
                r#""needles":"many-values""#,
                r#""seed":99"#,
                r#""chunks":3"#,
                r#""budget":50"#,
                r#""exit":"foresight""#,
                r#""notes_filler":false"#,
                r#""lang":"ko""#,
                r#""chunk":47"#,
                r#""replies":{"model":"other""#,
            ] {
                let ending = if field.contains('{') { "}}" } else { "}" };
                let now = updated(&start, &format!("{{{field}{ending}"), English).unwrap();
                assert!(write_scenario(&now, English).contains(field), "{field}");
            }
        }
        let moved = updated(&own, r#"{"evidence": [0, 1]}"#, English).unwrap();
        assert_eq!((moved.task(English).evidence, moved.seed), (vec![0, 1], 3));
        assert!(moved.replies.is_none());
        assert_eq!(updated(&own, r#"{"exit": "off"}"#, English).unwrap().evidence, own.evidence);
        assert!(updated(&own, r#"{"chunk": 1}"#, English).unwrap().replies.is_some());
    }

    #[test]
    fn a_models_replies_pin_the_language_of_the_text() {
        let question = |scenario: &GatesScenario, lang| scenario.task(lang).episode.question;
        let mut scenario = read(r#"{"exit": "foresight"}"#).unwrap();
        let korean = question(&scenario, Korean);
        assert_ne!(question(&scenario, English), korean);
        scenario.hand_to("mock".into(), false, Korean);
        assert_eq!(question(&scenario, English), korean);
        assert!(scenario.exit == Exit::On);
    }

    #[test]
    fn an_update_pins_the_language_only_if_it_gives_one() {
        let after = |now: &GatesScenario, fields| updated(now, fields, English).unwrap();
        let start = read("{}").unwrap();
        assert_eq!(after(&start, r#"{"seed": 3}"#).lang, None);
        assert_eq!(
            after(&after(&start, r#"{"lang": "en"}"#), r#"{"seed": 3}"#).lang,
            Some(English)
        );
    }

    #[test]
    fn a_chunk_beyond_the_end_shows_the_last() {
        let scenario = read(r#"{"chunks": 5, "chunk": 40}"#).unwrap();
        assert_eq!(scenario.chunk_on_show(&scenario.task(English)), 4);
    }
}
