//! Anomalies and their grounds.

use palimpsest_mvcc::Dependency;
use palimpsest_schedule::{Anomaly, Code, Edge, Item, Link, Run};
use palimpsest_text::Language;
use palimpsest_words::t;

use super::sessions::as_subject;

/// Such as `P4 lost update`.
pub fn anomaly(code: Code, lang: Language) -> String {
    let name = match code {
        Code::P0 => t!(lang, anomalies.p0),
        Code::P1 => t!(lang, anomalies.p1),
        Code::P2 => t!(lang, anomalies.p2),
        Code::P3 => t!(lang, anomalies.p3),
        Code::P4 => t!(lang, anomalies.p4),
        Code::A5A => t!(lang, anomalies.a5a),
        Code::A5B => t!(lang, anomalies.a5b),
        Code::N1 => t!(lang, anomalies.n1),
        Code::N2 => t!(lang, anomalies.n2),
        Code::N3 => t!(lang, anomalies.n3),
    };
    format!("{} {name}", code.label())
}

/// The name and the meaning of one that a run has shown.
pub fn found(found: &Anomaly, lang: Language) -> (String, &'static str) {
    match found.is_stale_read() {
        true => (
            format!("{} {}", found.code.label(), t!(lang, anomalies.stale_read)),
            t!(lang, meanings.stale_read),
        ),
        false => (anomaly(found.code, lang), meaning(found.code, lang)),
    }
}

pub fn meaning(code: Code, lang: Language) -> &'static str {
    match code {
        Code::P0 => t!(lang, meanings.p0),
        Code::P1 => t!(lang, meanings.p1),
        Code::P2 => t!(lang, meanings.p2),
        Code::P3 => t!(lang, meanings.p3),
        Code::P4 => t!(lang, meanings.p4),
        Code::A5A => t!(lang, meanings.a5a),
        Code::A5B => t!(lang, meanings.a5b),
        Code::N1 => t!(lang, meanings.n1),
        Code::N2 => t!(lang, meanings.n2),
        Code::N3 => t!(lang, meanings.n3),
    }
}

/// A tone and a few words on how a finished run turned out.
pub fn summary(run: &Run, lang: Language) -> (&'static str, String) {
    let codes: Vec<&str> = run.verdict().anomalies.iter().map(|found| found.code.label()).collect();
    match run.transactions().iter().find(|t| t.failure.is_some()).map(|t| t.name.session) {
        _ if !codes.is_empty() => ("is-fault", format!("✗ {}", codes.join(", "))),
        _ if run.unfinished().len() > run.assumed_to_commit().len() => {
            ("is-neutral", t!(lang, summary.unfinished).to_owned())
        }
        Some(who) => ("is-current", t!(lang, summary.aborted, who)),
        None => ("is-current", t!(lang, summary.sound).to_owned()),
    }
}

pub fn edge(edge: &Edge, lang: Language) -> String {
    let Edge { from, to, .. } = edge;
    let [first, second] = [from, to].map(|name| as_subject(name, lang));
    let item = item(&edge.item, lang);
    match &edge.link {
        Link::Depends(Dependency::Overwrite) => t!(lang, edges.overwrite, first, second, item),
        Link::Depends(Dependency::Read) => t!(lang, edges.read, first, second, item),
        Link::Depends(Dependency::Outdate) => t!(lang, edges.outdate, first, second, item),
        Link::Depends(Dependency::Phantom) => match edge.item {
            Item::Row(_) => t!(lang, edges.missed_row, from, first, second, item),
            _ => t!(lang, edges.missed_entry, from, first, second, item),
        },
        Link::BuildsOn => t!(lang, edges.builds_on, first, second, item),
        Link::Dirty(Dependency::Overwrite) => t!(lang, edges.dirty_write, first, second, item),
        Link::Dirty(_) => t!(lang, edges.dirty_read, first, second, item),
        Link::Disagrees([one, other]) if from.session == to.session => {
            t!(lang, edges.told_twice, who = from.session, one, other)
        }
        Link::Disagrees([one, other]) => t!(lang, edges.disagree, first, second, one, other),
        Link::Erases(value) => t!(lang, edges.erases, first, item, value),
    }
}

pub fn item(item: &Item, lang: Language) -> String {
    match item {
        Item::Row(name) | Item::Belief(name) => name.clone(),
        Item::Confidence { candidate, .. } => t!(lang, items.confidence, candidate),
        Item::JudgeLog(_) => t!(lang, items.judge_log).into(),
        Item::AuditRows(key) => t!(lang, items.audit_rows, key),
    }
}
