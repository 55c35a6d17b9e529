//! Which of the store's tables are shown, and what they are called.

use palimpsest_schedule::{Notation, Run, Table, Value};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scene::Scene;

/// Of a memory's tables, those that will matter are there from the start, so that none appears
/// halfway. That would be a hint to a reader who predicts.
pub fn is_shown(scene: &Scene, table: usize) -> bool {
    scene.run.script().notation() != Notation::Agent
        || table == 0
        || !scene.run.stored_versions(table).is_empty()
        || !(scene.playback.predicts || scene.whole_run.committed_rows(table).is_empty())
}

/// The key of a memory that has just one. It is then said once, and needs no column.
pub fn only_key(Scene { run, whole_run, .. }: &Scene) -> Option<Value> {
    let tables =
        (0..run.script().tables().len()).filter(|_| run.script().notation() == Notation::Agent);
    let stored =
        tables.flat_map(|at| [run, whole_run].map(|run| run.stored_versions(at))).flatten();
    let mut keys = stored.filter_map(|version| version.row?.into_iter().next());
    keys.next().filter(|first| keys.all(|key| key == *first))
}

pub fn title(table: &Table, run: &Run, lang: Language) -> String {
    let name = &table.name;
    match (run.script().notation(), name.as_str()) {
        (Notation::Agent, "facts") => t!(lang, storage.facts).to_owned(),
        (Notation::Agent, "evidence") => t!(lang, storage.evidence).to_owned(),
        (Notation::Agent, "judge_log") => t!(lang, storage.judge_log).to_owned(),
        (Notation::Agent, _) => t!(lang, storage.audit_rows).to_owned(),
        _ if run.script().tables().len() > 1 => {
            t!(lang, storage.versions_of, name)
        }
        _ => t!(lang, storage.versions).to_owned(),
    }
}

pub fn memory_column(name: String, lang: Language) -> String {
    let mut names =
        t!(Language::English, storage.columns).into_iter().zip(t!(lang, storage.columns));
    names.find(|(english, _)| *english == name).map_or(name.clone(), |(_, word)| word.to_owned())
}
