//! A schedule that has been run: what a question shows of it, and the answer.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Code, Notation, Run, Script, Session, Step, Value};
use palimpsest_schedule_view::{SavedSchedule, Story, words};
use palimpsest_text::Language;
use palimpsest_words::t;

use super::schedule::Flag;
use crate::glossary::{self, Term};

pub struct Played {
    pub script: Script,
    pub story: String,
    pub anomalies: Vec<Code>,
    /// The level of transactions that name none.
    pub isolation: Isolation,
    /// The levels that the transactions really have.
    pub levels: String,
    /// Each of those, and any that a transaction began with.
    levels_met: Vec<Isolation>,
    retries: bool,
    scenario: Story,
    lang: Language,
}

impl Played {
    pub(super) fn new(scenario: Story, story: String, lang: Language) -> Self {
        let turns = Vec::from_iter(scenario.order.iter().map(|&it| Session(it.min(255) as u8)));
        let script = scenario.script(scenario.defended, lang).with_turns(&turns);
        let (isolation, retries) = (scenario.isolation(), Flag::Retry.is_on(&scenario));
        let run = Run::new(script.clone(), isolation).retrying(retries).finish();
        let anomalies = run.verdict().anomalies.iter().map(|found| found.code).collect();
        let levels = match (script.notation(), isolation) {
            (Notation::Textbook, Isolation::None) => t!(lang, lanes.as_written).into(),
            _ => words::levels_in_force(&run, lang),
        };
        let is_met = |level: &Isolation| run.events().iter().any(|it| it.isolation == *level);
        let levels_met = Isolation::ALL.into_iter().filter(is_met).collect();
        Self { script, story, anomalies, isolation, levels, levels_met, retries, scenario, lang }
    }

    /// Whether the scenario's words set a scene. With no named agents they tend to describe the
    /// anomaly, as a textbook does, and a script's comments often give the results.
    pub fn is_a_scene(scenario: &SavedSchedule, lang: Language) -> bool {
        !scenario.agents.get(lang).is_empty()
    }

    /// Such as `Snapshot · No defence`.
    pub fn conditions(&self) -> String {
        let (lang, level) = (self.lang, &self.levels);
        match &self.scenario.defence {
            Some(defence) if self.scenario.defended => {
                t!(lang, lanes.defended, level, defence = defence.label.get(lang))
            }
            Some(_) => t!(lang, lanes.undefended, level),
            None => level.clone(),
        }
    }

    pub fn agent(&self, session: Session) -> Option<String> {
        let agent = self.scenario.agents.get(self.lang).get(usize::from(session.0) - 1);
        agent.map(String::as_str).or(self.script.label(session)).map(String::from)
    }

    /// What comes before the first step, less its comments.
    pub fn setup(&self) -> String {
        if self.script.notation() != Notation::Textbook {
            let statements = self.script.setup_statements();
            return Vec::from_iter(statements.iter().map(|it| format!("{it};"))).join("\n");
        }
        let items = Run::new(self.script.clone(), self.isolation).committed_rows(0);
        let given = items.iter().filter(|item| item[1] != Value::Int(0));
        Vec::from_iter(given.map(|item| format!("{} = {}", item[0], item[1]))).join(", ")
    }

    /// The rules that a student needs for this question, and could not guess.
    pub fn rules(&self) -> Vec<&'static str> {
        let (lang, notation) = (self.lang, self.script.notation());
        let is_agent = notation == Notation::Agent;
        let steps =
            Vec::from_iter(self.script.steps().iter().map(|it| it.bare_text().to_lowercase()));
        let has = |words: &str| steps.iter().any(|step| step.contains(words));
        let asks_judge = is_agent && has("ask judge");
        let sets_judge = self.setup().to_lowercase().contains("set judge");
        let as_written = Run::new(self.script.clone(), Isolation::None).finish();
        let rules = [
            (is_agent, t!(lang, rules.memory)),
            (has("repeatable read"), t!(lang, rules.snapshot)),
            (has(" :") || has("=:"), t!(lang, rules.last_read)),
            (self.retries, t!(lang, rules.retries)),
            (asks_judge && sets_judge, t!(lang, rules.judge)),
            (asks_judge && !sets_judge, t!(lang, rules.usual_judge)),
            (self.isolation == Isolation::None, t!(lang, rules.dirty)),
            (!as_written.assumed_to_commit().is_empty(), t!(lang, rules.assumed)),
            (
                notation != Notation::Textbook && !as_written.unfinished().is_empty(),
                t!(lang, rules.open),
            ),
        ];
        rules.into_iter().filter_map(|(applies, rule)| applies.then_some(rule)).collect()
    }

    /// A step's remark, if a student may read it, and its text less its comments.
    pub fn step(&self, step: &Step) -> (Option<String>, String) {
        let remark = Self::is_a_scene(&self.scenario, self.lang).then(|| step.remark.clone());
        (remark, step.bare_text())
    }

    /// The terms that the question uses. None of them depends on the answer.
    pub fn terms(&self) -> Vec<&'static Term> {
        let text =
            self.setup() + &String::from_iter(self.script.steps().iter().map(|it| it.bare_text()));
        let is_used = |words| {
            self.script.notation() == Notation::Agent && text.to_lowercase().contains(words)
        };
        let steps = [("judge", "judge"), ("callback", "callback"), ("audit", "audit-row")];
        let steps = steps.into_iter().filter(|(words, _)| is_used(*words));
        let levels = self.levels_met.iter().filter_map(|&level| glossary::of_level(level));
        levels.chain(steps.filter_map(|(_, id)| glossary::named(id))).collect()
    }

    /// Those that the verdict uses.
    pub fn verdict_terms(&self) -> Vec<&'static Term> {
        self.anomalies.iter().filter_map(|&code| glossary::of_anomaly(code)).collect()
    }

    pub fn verdict(&self) -> String {
        let lang = self.lang;
        let names = Vec::from_iter(self.anomalies.iter().map(|&code| words::anomaly(code, lang)));
        if names.is_empty() {
            t!(lang, class.sound).into()
        } else {
            format!("{}: {}", t!(lang, class.goes_wrong), names.join(", "))
        }
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;
    use crate::class::import;

    fn played(script: &str) -> Played {
        import(script.as_bytes(), English).unwrap().play(English).unwrap()
    }

    #[test]
    fn the_level_shown_is_the_one_that_applies() {
        let two = |first, second| {
            format!(
                "create table t (n int);
                begin {first}; select n from t; commit; -- T1
                begin; {second} select n from t; commit; -- T2"
            )
        };
        let (named, set) =
            ("isolation level serializable", "set transaction isolation level serializable;");
        for (script, shown) in [
            (two("", "").as_str(), "Read committed"),
            (&two(named, set), "Serializable"),
            (&two("", set), "T1: Read committed, T2: Serializable"),
            ("set serializable key = a.b;\nread a.b; -- T1", "Serializable"),
            ("r1[x] w2[x]", "As written, with no isolation"),
            (r#"{"script": ["r1[x] w2[x]"], "isolation": "snapshot"}"#, "Snapshot"),
        ] {
            assert_eq!(played(script).conditions(), shown, "{script}");
        }
    }

    #[test]
    fn comments_are_hidden_and_quoted_text_is_not() {
        let played = played(
            "/* it's a\nspoiler */ create table t (s text); -- it's a spoiler
            insert into t /* spoiler */ values ('/* a */ -- b');
            Alice: select s -- spoiler
            from t /* spoiler */ where s = '-- /* c'; /* spoiler */
            Bob: delete from t; -- spoiler",
        );
        let steps = Vec::from_iter(played.script.steps().iter().map(|step| played.step(step)));
        let shown = format!("{} {steps:?}", played.setup());
        assert!(!shown.contains("spoiler"), "{shown}");
        assert!(shown.contains("('/* a */ -- b')") && shown.contains("= '-- /* c'"), "{shown}");
        assert_eq!(played.agent(Session(2)).as_deref(), Some("Bob"));
        assert_eq!(self::played("x=50 /* spoiler */\nr1[x] r1[y]").setup(), "x = 50");
    }

    #[test]
    fn a_scene_shows_the_remark_that_ends_a_line_and_no_other_comment() {
        let script = [
            "-- spoiler",
            "read a.b; /* spoiler */ -- T1 looks",
            "/* spoiler */ read /* spoiler */ a.b; -- T1",
            "T1: read a.b; /* looks again */",
        ];
        let played =
            played(&serde_json::json!({ "agents": ["Clerk"], "script": script }).to_string());
        let remarks = Vec::from_iter(played.script.steps().iter().flat_map(|it| played.step(it).0));
        assert_eq!(remarks, ["looks", "", "looks again"]);
    }

    #[test]
    fn a_rule_is_told_only_where_it_bears_on_the_answer() {
        let (dirty, assumed) = (t!(English, rules.dirty), t!(English, rules.assumed));
        assert_eq!(played("w1[x] r2[x] c1 c2").rules(), [dirty]);
        assert_eq!(played("w1[x] r2[x] c1").rules(), [dirty, assumed]);
        let asked = played("ask judge a.b = 'c'; -- T1").rules();
        assert_eq!(asked, [t!(English, rules.memory), t!(English, rules.usual_judge)]);
        let open = played("begin; select id from test; update test set value = :id; -- T1").rules();
        assert_eq!(open, [t!(English, rules.last_read), t!(English, rules.open)]);
    }

    #[test]
    fn the_set_up_has_the_agents_settings() {
        let played = played("set judge = old; /* spoiler */\nask judge a.b = 'c'; -- T1");
        assert_eq!(played.setup(), "set judge = old;");
        assert!(played.rules().contains(&t!(English, rules.judge)));
    }
}
