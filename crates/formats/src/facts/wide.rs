//! A wide table has a row for each period of a subject, and a column for each predicate.

use std::collections::HashSet;

use palimpsest_memory::End;

use super::Entry;
use crate::dates::is_spelt_date;
use crate::headers::is_bookkeeping;
use crate::{Cause, Columns, Doubt, Field, Notice, Problem, Reading, Table};

pub(super) struct Wide {
    pub columns: Vec<(Field, usize)>,
    pub predicates: Vec<(String, usize)>,
    /// Where a dbt snapshot says that a row only marks its subject's deletion.
    pub deleted: Option<usize>,
    subject: usize,
    /// The reader has said that it is wide, by choosing its subject.
    is_declared: bool,
}

impl Wide {
    /// `None` for a table that names its predicates in a column, or that is no table of facts.
    pub fn of(table: &Table, reading: &Reading) -> Result<Option<Self>, Problem> {
        let (choices, header) = (&reading.columns, table.header());
        let find = |field| choices.find(table, field);
        let is_declared = choices.is_chosen(Field::Subject);
        let has_object =
            find(Field::Object)?.is_some() && (!is_declared || choices.is_chosen(Field::Object));
        if find(Field::Predicate)?.is_some() || has_object || find(Field::ValidFrom)?.is_none() {
            return Ok(None);
        }
        let named = find(Field::Subject)?;
        let first = header.iter().position(|name| !name.is_empty()).filter(|_| !is_declared);
        let Some(subject) = named.or(first) else { return Ok(None) };

        let mut columns = vec![(Field::Subject, subject)];
        for &field in &table.schema.fields[3..] {
            // Here a column called "source" or "strategy" is a predicate like any other.
            let is_date = matches!(field, Field::ValidFrom | Field::ValidTo | Field::RecordedAt);
            if is_date || choices.is_chosen(field) {
                columns.extend(find(field)?.map(|column| (field, column)));
            }
        }
        let is_predicate = |&(name, at): &(&String, usize)| {
            !name.is_empty() && !is_bookkeeping(name) && columns.iter().all(|&(_, used)| used != at)
        };
        let predicates = header.iter().zip(0..).filter(is_predicate);
        let predicates = Vec::from_iter(predicates.map(|(name, at)| (name.clone(), at)));
        if predicates.is_empty() {
            return Ok(None);
        }
        columns.extend(predicates.iter().map(|&(_, at)| (Field::Object, at)));
        let wide = Self {
            columns,
            predicates,
            deleted: table.column_named("dbt_is_deleted"),
            subject,
            is_declared,
        };
        match wide.doubt(table, named.is_some()).filter(|_| !is_declared) {
            Some(doubt) => Err(refusal(table, doubt, table.header_line)),
            None => Ok(Some(wide)),
        }
    }

    fn doubt(&self, table: &Table, is_subject_named: bool) -> Option<Doubt> {
        let first = table.header()[self.subject].clone();
        let repeats = |column: usize| {
            let mut seen = HashSet::new();
            !table.texts(column).all(|text| seen.insert(text))
        };
        let is_a_date_field = self.columns[1..].iter().any(|&(_, at)| at == self.subject);
        if self.columns.iter().all(|&(field, _)| field != Field::ValidTo) {
            Some(Doubt::NoEnd)
        } else if is_a_date_field || table.sample(self.subject).is_some_and(is_spelt_date) {
            Some(Doubt::DatesFirst(first))
        } else if is_subject_named || repeats(self.subject) {
            None
        } else {
            let (other, _) = self.predicates.iter().find(|&&(_, column)| repeats(column))?;
            Some(Doubt::UniqueFirst { first, other: other.clone() })
        }
    }

    /// Overlapping periods suggest a long table whose headers are not known.
    pub fn check_periods(
        &self,
        table: &Table,
        entries: &[Entry],
        by_start: &[usize],
    ) -> Result<(), Problem> {
        let mut pairs = by_start.windows(2).map(|pair| (&entries[pair[0]], &entries[pair[1]]));
        let overlap = pairs.find(|(earlier, later)| {
            let reaches = match earlier.claim().valid_to {
                End::At(end) => end > later.claim().valid_from,
                End::Open => true,
                End::Next => earlier.claim().valid_from == later.claim().valid_from,
            };
            !self.is_declared && earlier.key == later.key && earlier.line != later.line && reaches
        });
        overlap.map_or(Ok(()), |(earlier, later)| {
            let doubt =
                Doubt::Overlap { subject: later.claim().subject.clone(), other_line: earlier.line };
            Err(refusal(table, doubt, later.line))
        })
    }

    pub fn notice(self, table: &Table) -> Notice {
        let subject = table.header().get(self.subject).cloned().unwrap_or_default();
        Notice::Wide {
            subject,
            predicates: self.predicates.into_iter().map(|(name, _)| name).collect(),
        }
    }
}

fn refusal(table: &Table, doubt: Doubt, line: usize) -> Problem {
    let is_missing = |field: &Field| Columns::default().find(table, *field) == Ok(None);
    let missing = table.schema.required().iter().copied().filter(is_missing).collect();
    let otherwise = Cause::MissingColumns { missing, found: table.header().to_vec() };
    Cause::MaybeWide(otherwise.into(), doubt).at(line)
}
