//! Which column holds what.

use crate::dates::is_spelt_date;
use crate::headers::Fit;
use crate::text::keyword;
use crate::{Cause, Problem, Table};

/// How many of a column's cells are looked at for a date.
const SAMPLED: usize = 200;

/// A column of a file of facts, of queries or of notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Subject,
    Predicate,
    Object,
    ValidFrom,
    ValidTo,
    RecordedAt,
    Intent,
    Source,
    Confidence,
    Strategy,
    Valid,
    Known,
    Text,
    OccurredAt,
    Author,
    Tags,
}

impl Field {
    pub fn name(self) -> &'static str {
        self.names()[0]
    }
}

impl std::fmt::Display for Field {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.name())
    }
}

/// The columns of one kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schema {
    pub fields: &'static [Field],
    /// How many of the first fields a file must have. The last of them is a date.
    required: usize,
}

impl Schema {
    pub const FACTS: Self = {
        use Field::*;
        let fields = &[
            Subject, Predicate, Object, ValidFrom, ValidTo, RecordedAt, Intent, Source, Confidence,
            Strategy,
        ];
        Self { fields, required: 4 }
    };
    pub const QUERIES: Self = Self {
        fields: &[Field::Subject, Field::Predicate, Field::Valid, Field::Known],
        required: 3,
    };
    pub const NOTES: Self = {
        use Field::*;
        Self { fields: &[Text, OccurredAt, RecordedAt, Author, Tags], required: 2 }
    };

    pub fn required(self) -> &'static [Field] {
        &self.fields[..self.required]
    }

    /// Fails with a list of the names.
    pub fn field(self, name: &str) -> Result<Field, String> {
        let found = self.fields.iter().find(|field| keyword(field.name()) == keyword(name));
        let names = || Vec::from_iter(self.fields.iter().map(|field| field.name())).join(", ");
        found.copied().ok_or_else(|| format!("the fields are {}", names()))
    }

    /// The date that every row has.
    pub(crate) fn date(self) -> Field {
        self.fields[self.required - 1]
    }

    /// How many of the fields a row names.
    pub(crate) fn named_by(self, cells: &[String]) -> usize {
        self.fields.iter().filter(|field| cells.iter().any(|cell| field.is_named_by(cell))).count()
    }
}

/// Choices that override the header: a column's position, or `None` to leave a field out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns(Vec<(Field, Option<usize>)>);

impl Columns {
    /// Chooses each field's column by its header. An empty header leaves the field out.
    pub fn named(table: &Table, choices: &[(Field, String)]) -> Result<Self, Problem> {
        let mut columns = Self::default();
        for (field, header) in choices {
            let unknown =
                || Cause::NoSuchColumn { header: header.clone(), found: table.header().to_vec() };
            let column =
                (!header.is_empty()).then(|| table.column_named(header).ok_or_else(unknown));
            columns
                .choose(*field, column.transpose().map_err(|cause| cause.at(table.header_line))?);
        }
        Ok(columns)
    }

    pub fn choose(&mut self, field: Field, column: Option<usize>) {
        self.0.retain(|&(chosen, _)| chosen != field);
        self.0.push((field, column));
    }

    pub(crate) fn is_chosen(&self, field: Field) -> bool {
        self.0.iter().any(|&(chosen, _)| chosen == field)
    }

    /// The column that holds `field`. Fails if two headers have an equal claim to it.
    pub fn find(&self, table: &Table, field: Field) -> Result<Option<usize>, Problem> {
        if let Some(&(_, column)) = self.0.iter().find(|(chosen, _)| *chosen == field) {
            return Ok(column);
        }
        let is_free = |column: usize| self.0.iter().all(|&(_, chosen)| chosen != Some(column));
        let headers = table.header().iter().enumerate().filter(|&(column, _)| is_free(column));
        let claims = headers.filter_map(|(column, name)| Some((field.fit(name)?, column)));
        let is_borne_out = |&(fit, column): &(Fit, usize)| {
            fit < Fit::Loose || table.texts(column).take(SAMPLED).any(is_spelt_date)
        };
        let claims = claims.filter(is_borne_out);
        let best = claims.clone().map(|(rank, _)| rank).min();
        let mut columns = claims.filter(|&(rank, _)| Some(rank) == best).map(|(_, column)| column);
        match (columns.next(), columns.next()) {
            (Some(first), Some(second)) => {
                let [first, second] = [first, second].map(|column| table.header()[column].clone());
                Err(Cause::RivalColumns { field, first, second }.at(table.header_line))
            }
            (only, _) => Ok(only),
        }
    }

    /// Every field of the table's schema that has a column.
    pub(crate) fn resolve(&self, table: &Table) -> Result<Vec<(Field, usize)>, Problem> {
        let (mut resolved, mut missing) = (Vec::new(), Vec::new());
        for &field in table.schema.fields {
            match self.find(table, field)? {
                Some(column) => resolved.push((field, column)),
                None if table.schema.required().contains(&field) => missing.push(field),
                None => {}
            }
        }
        // An empty JSON list has no header, and needs none.
        if missing.is_empty() || table.header().is_empty() {
            return Ok(resolved);
        }
        Err(Cause::MissingColumns { missing, found: table.header().to_vec() }.at(table.header_line))
    }
}
