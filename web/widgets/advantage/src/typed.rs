//! Groups as the reader types them: one on each line.

use palimpsest_grpo::{Error, Group};
use palimpsest_text::Language;
use palimpsest_ui::tr;

/// As many as can be drawn legibly.
const MAX_GROUPS: usize = 24;
const MAX_REWARDS: usize = 32;

#[derive(Clone, PartialEq)]
pub enum Problem {
    Line(usize, Error),
    TooMany,
}

pub fn parse_groups(text: &str) -> Result<Vec<Group>, Problem> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let groups = lines.map(|(number, line)| {
        Group::parse_list(line).map_err(|error| Problem::Line(number, error))
    });
    let groups: Vec<Group> = groups.collect::<Result<_, _>>()?;
    match groups.len() {
        0 => Err(Problem::Line(1, Error::TooFew)),
        1..=MAX_GROUPS if groups.iter().all(|group| group.rewards().len() <= MAX_REWARDS) => {
            Ok(groups)
        }
        _ => Err(Problem::TooMany),
    }
}

pub fn write_groups<'a>(groups: impl Iterator<Item = &'a [f64]>) -> String {
    let line = |rewards: &[f64]| rewards.iter().map(f64::to_string).collect::<Vec<_>>().join(" ");
    groups.map(line).collect::<Vec<_>>().join("\n")
}

impl Problem {
    pub fn describe(&self, lang: Language) -> String {
        let Self::Line(line, error) = self else {
            return tr!(
                lang,
                "There is room for {MAX_GROUPS} groups of {MAX_REWARDS} rewards.",
                "그룹은 {MAX_GROUPS}개까지, 그룹마다 보상은 {MAX_REWARDS}개까지 넣을 수 있습니다.",
            );
        };
        let cause = match error {
            Error::TooFew => tr!(
                lang,
                "a group needs at least two rewards, because each is compared with the others",
                "보상은 서로 비교해야 하므로 한 그룹에 둘 이상 있어야 합니다",
            ),
            Error::Blank { position } => {
                tr!(lang, "reward {position} is blank", "{position}번째 보상이 비어 있습니다")
            }
            Error::NotANumber { position, .. } => tr!(
                lang,
                "reward {position} is not a number between −1e100 and 1e100",
                "{position}번째 보상이 −1e100에서 1e100 사이의 수가 아닙니다",
            ),
        };
        tr!(lang, "Line {line}: {cause}.", "{line}번째 줄: {cause}.")
    }
}
