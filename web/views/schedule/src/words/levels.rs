use palimpsest_mvcc::Isolation;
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
