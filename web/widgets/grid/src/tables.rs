//! What the store really holds for a key: its rows and its audit rows, as text.

use palimpsest_formats::format_instant;
use palimpsest_memory::{AuditRow, Instant, Memory, Period, Row, Write};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::history::Key;
use crate::words;

/// The latest rows are shown. The figure and the saved file have them all.
const SHOWN: usize = 100;
const SOURCES_SHOWN: usize = 6;

pub struct Listing {
    pub name: &'static str,
    pub header: [&'static str; 6],
    /// Each with the tone of its first cell.
    pub rows: Vec<(&'static str, [String; 6])>,
    /// Counts those that are not shown too.
    pub count: usize,
}

impl Listing {
    pub fn rows(memory: &Memory, key: &Key, lang: Language) -> Self {
        let all = memory.rows(&key.subject, &key.predicate);
        let rows = latest(&all).iter().map(|&row| row_cells(row, lang)).collect();
        Self {
            name: t!(lang, tables.rows),
            header: t!(lang, tables.row_header),
            rows,
            count: all.len(),
        }
    }

    pub fn audit_rows(memory: &Memory, key: &Key, lang: Language) -> Self {
        let all = memory.audit_rows(&key.subject, &key.predicate);
        let rows = latest(&all).iter().map(|&audit| audit_cells(audit, lang)).collect();
        Self {
            name: t!(lang, tables.audit_rows),
            header: t!(lang, tables.audit_header),
            rows,
            count: all.len(),
        }
    }

    pub fn note(&self, lang: Language) -> String {
        match self.count {
            0 => t!(lang, tables.none).into(),
            1..=SHOWN => String::new(),
            _ => t!(lang, tables.latest, shown = SHOWN),
        }
    }
}

fn latest<T>(all: &[T]) -> &[T] {
    &all[all.len().saturating_sub(SHOWN)..]
}

fn row_cells(row: Row, lang: Language) -> (&'static str, [String; 6]) {
    let (tone, state) = match row.until() {
        None => ("is-current", t!(lang, tables.current)),
        Some(_) => ("is-stale", t!(lang, tables.closed)),
    };
    let cells = [
        state.into(),
        words::value(row.object(), lang),
        span(row.valid()),
        span(row.known()),
        row.confidence().to_string(),
        provenance(row.support()),
    ];
    (tone, cells)
}

fn audit_cells(audit: AuditRow, lang: Language) -> (&'static str, [String; 6]) {
    let cells = [
        format_instant(audit.stamp().instant),
        words::value(audit.winner().and_then(|write| write.object), lang),
        words::value(audit.loser().and_then(|write| write.object), lang),
        span(audit.valid()),
        audit.strategy().operators().map(|operator| words::strategy(operator, lang)).collect(),
        provenance(audit.support()),
    ];
    ("is-audit", cells)
}

fn span(period: Period) -> String {
    let end =
        if period.to == Instant::FOREVER { "∞".to_owned() } else { format_instant(period.to) };
    format!("{} → {end}", format_instant(period.from))
}

/// A sum of sources. A record without one goes by its number.
fn provenance<'a>(writes: impl Iterator<Item = Write<'a>>) -> String {
    let name =
        |write: Write| write.source.map_or(format!("#{}", write.stamp.sequence + 1), str::to_owned);
    let mut names: Vec<String> = writes.take(SOURCES_SHOWN + 1).map(name).collect();
    if names.len() > SOURCES_SHOWN {
        names[SOURCES_SHOWN] = "…".to_owned();
    }
    names.join(" + ")
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;
    use crate::scenario::GridScenario;
    use crate::testing::{alice, facts, store};

    #[test]
    fn an_audit_row_names_the_winner_the_loser_and_the_days_at_stake() {
        let Listing { rows, .. } = Listing::audit_rows(&store(&alice()), &alice().key, English);
        assert_eq!(rows[0].1[..4], ["2024-04-15", "amoxicillin", "penicillin", "2024-04-10 → ∞"]);
    }

    #[test]
    fn a_long_listing_keeps_its_latest_rows_and_says_so() {
        let lines = (1900..2000).map(|year| format!("probe,level,v{year},{year}-01-01\n"));
        let scenario = GridScenario::imported(facts(&String::from_iter(lines)));
        let listing = Listing::rows(&store(&scenario), &scenario.key, English);
        assert_eq!((listing.count, listing.rows.len()), (199, 100));
        assert!(listing.rows.iter().any(|(_, cells)| cells[1] == "v1999"));
        assert_eq!(listing.note(English), "The latest 100 are shown.");
    }
}
