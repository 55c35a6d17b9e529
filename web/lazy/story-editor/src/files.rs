//! A story as a file. It is a scenario of the notepad's, so it can be given as `src`.

use palimpsest_agent::Story;
use palimpsest_text::Language;
use palimpsest_ui::parse_scenario;
use palimpsest_words::t;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::check::finished;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct File {
    #[serde(skip_serializing_if = "Option::is_none")]
    story: Option<Story>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<Story>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    edit: bool,
    /// Only a bare story has these.
    #[serde(skip_serializing)]
    conversations: Option<IgnoredAny>,
}

/// An unfinished story is saved as it stands, and opens in the editor.
pub fn write(draft: &Story) -> String {
    let file = match finished(draft) {
        None => File { draft: Some(draft.clone()), edit: true, ..File::default() },
        story => File { story, ..File::default() },
    };
    serde_json::to_string_pretty(&file).expect("plain data") + "\n"
}

/// From a scenario with a story or a draft, or from a bare story.
pub fn read(bytes: &[u8], lang: Language) -> Result<Story, String> {
    let file: File = parse_scenario(bytes, lang)?;
    match file.draft.or(file.story) {
        Some(story) => Ok(story),
        None if file.conversations.is_some() => parse_scenario(bytes, lang),
        None => Err(t!(lang, story.none_in_file).into()),
    }
}

#[cfg(test)]
mod tests {
    use Language::English;
    use palimpsest_agent::stories;

    use super::*;
    use crate::draft::blank_story;

    #[test]
    fn a_story_comes_back_from_its_file_finished_or_not() {
        let party = stories(English).swap_remove(0).1;
        assert_eq!(read(&serde_json::to_vec(&party).unwrap(), English).as_ref(), Ok(&party));
        for (story, field) in [(party, r#""story""#), (blank_story(), r#""draft""#)] {
            let file = write(&story);
            assert!(file.contains(field));
            assert_eq!(read(file.as_bytes(), English), Ok(story));
        }
        assert!(read(br#"{"preset": "party"}"#, English).unwrap_err().contains("no story"));
        assert!(read(b"{\n\"story\": 3}", English).unwrap_err().contains("line 2"));
    }
}
