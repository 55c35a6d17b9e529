//! One attempt at one file. Reading pauses, as [`Progress`] describes.

use std::rc::Rc;

use palimpsest_formats::{
    Cause, Notice, Problem, Progress, Reading, Record, Schema, Table, Unicode, read_export,
    read_records_gradually,
};
use palimpsest_memory::Declaration;
use palimpsest_text::{Language, Zone};
use palimpsest_ui::{describe_notice, describe_problems};
use palimpsest_words::t;

use crate::fact::Fact;
use crate::menus::{choose, menus};
use crate::question::Choice;
use crate::report::{Answer, Outcome, Question, Report};

pub struct Attempt {
    /// Kept so that it can be read in another way.
    table: Option<Rc<Table>>,
    reading: Reading,
    /// How many records there are, and what the reader should know of them.
    result: Result<(usize, Vec<Notice>), Vec<Problem>>,
    untaken: std::vec::IntoIter<Record>,
}

impl Attempt {
    /// `many_valued` names predicates that are known to be so where the facts are going.
    pub async fn first(
        bytes: &[u8],
        many_valued: Vec<String>,
        unicode: &dyn Unicode,
        progress: &Progress,
    ) -> Self {
        let reading = Reading::default();
        if let Some(export) = read_export(bytes) {
            return Self::of(None, reading, export);
        }
        match Table::read_gradually(bytes, Schema::FACTS, unicode, progress).await {
            Ok(table) => Self::read(Rc::new(table), reading, many_valued, progress).await,
            Err(problems) => Self::of(None, reading, Err(problems)),
        }
    }

    /// Reads the same table as the reader has said. `None` if the report offered no such answer.
    pub async fn next(
        &self,
        answer: Answer,
        many_valued: Vec<String>,
        progress: &Progress,
    ) -> Option<Self> {
        let mut reading = self.reading.clone();
        match answer {
            // The answers are in the same order in each language.
            Answer::Choice(at) => {
                let choice =
                    self.causes().find_map(|cause| self.choice(cause, Language::English))?;
                (_, reading) = choice.answers.into_iter().nth(at)?;
            }
            Answer::Zone(zone) => reading.zone = Some(Zone::parse(&zone)?),
            Answer::Menus(used) => {
                used.into_iter().for_each(|(menu, option)| choose(&mut reading, menu, option))
            }
        }
        Some(Self::read(self.table.clone()?, reading, many_valued, progress).await)
    }

    /// Gives up the next few facts.
    pub fn take(&mut self, most: usize) -> Vec<Fact> {
        let facts = Vec::from_iter(self.untaken.by_ref().take(most).map(Fact::from));
        if facts.is_empty() {
            self.untaken = Default::default();
        }
        facts
    }

    pub fn report(&self, name: &str, lang: Language) -> Report {
        let is_doubt = |cause: &Cause| {
            matches!(cause, Cause::RivalColumns { .. }) || self.question(cause, lang).is_some()
        };
        let report = match &self.result {
            Ok((0, _)) => Report::refusal(name, vec![t!(lang, import.no_facts).into()], lang),
            Ok((count, notices)) => {
                let loaded = t!(lang, import.loaded, count, name);
                let notices = notices.iter().map(|notice| describe_notice(notice, lang));
                Report::of(Outcome::Loaded(notices.fold(loaded, |told, it| format!("{told} {it}"))))
            }
            Err(problems) if self.causes().all(is_doubt) => {
                let lead = t!(lang, import.undecided, name);
                Report::of(Outcome::Undecided(lead, describe_problems(problems, lang)))
            }
            Err(problems) => Report::refusal(name, describe_problems(problems, lang), lang),
        };
        Report {
            question: self.causes().find_map(|cause| self.question(cause, lang)),
            menus: self
                .table
                .as_ref()
                .map_or(Vec::new(), |table| menus(table, &self.reading, lang)),
            lacks_columns: self.causes().any(|cause| {
                matches!(
                    cause,
                    Cause::MissingColumns { .. }
                        | Cause::RivalColumns { .. }
                        | Cause::MaybeWide(..)
                )
            }),
            ..report
        }
    }

    async fn read(
        table: Rc<Table>,
        mut reading: Reading,
        many_valued: Vec<String>,
        progress: &Progress,
    ) -> Self {
        let many = Declaration { many_valued: true, ..Declaration::default() };
        reading.declared = many_valued.into_iter().map(|name| (name, many)).collect();
        let read = read_records_gradually(&table, &reading, progress).await;
        Self::of(Some(table), reading, read)
    }

    fn of(
        table: Option<Rc<Table>>,
        reading: Reading,
        read: Result<(Vec<Record>, Vec<Notice>), Vec<Problem>>,
    ) -> Self {
        let (result, records) = match read {
            Ok((records, notices)) => (Ok((records.len(), notices)), records),
            Err(problems) => (Err(problems), Vec::new()),
        };
        Self { table, reading, result, untaken: records.into_iter() }
    }

    fn question(&self, cause: &Cause, lang: Language) -> Option<Question> {
        if let Cause::MixedZones { zoned, .. } = cause {
            return Some(Question::Zone(zoned.clone()));
        }
        let Choice { text, answers } = self.choice(cause, lang)?;
        Some(Question::Choice(text, answers.into_iter().map(|(text, _)| text).collect()))
    }

    fn choice(&self, cause: &Cause, lang: Language) -> Option<Choice> {
        Choice::about(cause, self.table.as_ref()?, &self.reading, lang)
    }

    fn causes(&self) -> impl Iterator<Item = &Cause> {
        self.result.as_ref().err().into_iter().flatten().map(|problem| &problem.cause)
    }
}
