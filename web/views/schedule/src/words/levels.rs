use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Run, Session, Transaction};
use palimpsest_text::Language;
use palimpsest_words::t;

pub fn level(isolation: Isolation, lang: Language) -> &'static str {
    match isolation {
        Isolation::None => t!(lang, levels.none),
        Isolation::ReadCommitted => t!(lang, levels.read_committed),
        Isolation::Snapshot => t!(lang, levels.snapshot),
        Isolation::Serializable => t!(lang, levels.serializable),
    }
}

/// For a table, where “None” alone would say too little.
pub fn level_heading(isolation: Isolation, lang: Language) -> &'static str {
    match isolation {
        Isolation::None => t!(lang, levels.no_isolation),
        _ => level(isolation, lang),
    }
}

/// The level that the run's transactions really had, by session if they differ.
pub fn levels_in_force(run: &Run, lang: Language) -> String {
    let sessions = run.script().sessions();
    let levels = Vec::from_iter(sessions.iter().map(|&session| levels_of(run, session, lang)));
    if levels.iter().all(|level| *level == levels[0]) {
        return levels[0].clone();
    }
    let named = sessions.iter().zip(levels).map(|(session, level)| format!("{session}: {level}"));
    Vec::from_iter(named).join(", ")
}

/// The level of each of a session's transactions, which may have set its own.
pub fn levels_of(run: &Run, session: Session, lang: Language) -> String {
    let own = run.transactions().iter().filter(|it| it.name.session == session);
    let last_event =
        |it: &Transaction| run.events().iter().rfind(|event| Some(&event.step) == it.steps.last());
    let mut levels = Vec::from_iter(own.filter_map(last_event).map(|event| event.isolation));
    levels.dedup();
    if levels.is_empty() {
        levels.push(run.isolation());
    }
    Vec::from_iter(levels.into_iter().map(|level| level_heading(level, lang))).join(" → ")
}
