//! Notes on a pad, with a ledger's tags set apart from its facts.

use leptos::prelude::*;
use palimpsest_policies::PolicyName;
use palimpsest_policies::ledger_tuned::Spelt;
use palimpsest_text::Language;
use palimpsest_ui::Note;
use palimpsest_words::t;

/// A line without its tags, and those. Under a policy that writes none, brackets are mere text.
pub fn split_tags(line: &str, policy: PolicyName) -> (&str, &str) {
    let tags = if policy.profile().writes_tags { Spelt::new(line).tags } else { "" };
    line.split_at(line.len() - tags.len())
}

/// What tags are, if these notes have any.
pub fn about_tags(notes: &str, policy: PolicyName, lang: Language) -> Option<&'static str> {
    let has_tags = notes.lines().any(|line| !split_tags(line, policy).1.is_empty());
    has_tags.then_some(t!(lang, pad.tags))
}

pub fn tags(text: &str) -> impl IntoView + use<> {
    view! { <small class="tags">{text.to_owned()}</small> }
}

/// A pad that can no longer be written on.
#[component]
pub fn SealedPad(
    #[prop(into)] label: String,
    #[prop(into)] text: String,
    /// The one that wrote it, unless a person did.
    #[prop(optional)]
    policy: Option<PolicyName>,
    lang: Language,
) -> impl IntoView {
    let is_empty = text.trim().is_empty();
    let line = |line| {
        let (fact, rest) = policy.map_or((line, ""), |policy| split_tags(line, policy));
        (fact.to_owned(), (!rest.is_empty()).then(|| tags(rest)), "\n")
    };
    let lines = if is_empty { t!(lang, pad.empty) } else { &text }.lines().map(line).collect_view();
    let note =
        policy.and_then(|it| about_tags(&text, it, lang)).map(|text| view! { <Note text /> });
    view! { <div class="field"><h3>{label}</h3><p class="pad" class:empty=is_empty tabindex="0">{lines}</p>{note}</div> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_policy_that_writes_tags_has_any() {
        let line = "6 home city: Porto [Siemens live]";
        let tagged = ("6 home city: Porto", " [Siemens live]");
        for &policy in PolicyName::ALL {
            let is_tuned = policy == PolicyName::LedgerTuned;
            assert_eq!(split_tags(line, policy), if is_tuned { tagged } else { (line, "") });
            assert_eq!(about_tags(line, policy, Language::English).is_some(), is_tuned);
        }
        assert_eq!(about_tags(tagged.0, PolicyName::LedgerTuned, Language::English), None);
    }
}
