//! `palimpsest episodes`

use palimpsest_agent::gates::{NeedleTask, Needles};
use palimpsest_agent::{Difficulty, Episode, generate_episode, stories};
use palimpsest_chats::to_longmemeval;
use palimpsest_text::Language;

use crate::Refusal;

const MOST_EPISODES: i64 = 100_000;
const DIFFICULTY: [&str; 10] = [
    "conversations",
    "values",
    "facts",
    "in_passing",
    "other_people",
    "plans",
    "returns",
    "retractions",
    "past",
    "unanswerable",
];

#[derive(clap::Args)]
pub struct Args {
    /// The language of the conversations
    #[arg(long, default_value = "en", value_name = "en|ko", value_parser = language)]
    lang: Language,
    /// Write the six written stories instead, with an episode for each of their questions
    #[arg(long, conflicts_with = "Generated")]
    stories: bool,
    #[command(flatten)]
    generated: Generated,
}

#[derive(clap::Args)]
struct Generated {
    /// How many episodes
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=MOST_EPISODES))]
    count: u32,
    /// The first episode's seed; the others count up from it
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Conversations in each episode, 3 to 48 [default: 6 to 8]
    #[arg(long)]
    conversations: Option<u32>,
    /// Values that each fact takes, 2 to 4 [default: 2 or 3]
    #[arg(long)]
    values: Option<u32>,
    /// Facts that change at once, 1 to 7
    #[arg(long, default_value_t = Difficulty::default().facts)]
    facts: u32,
    /// Make updates in remarks about something else
    #[arg(long)]
    in_passing: bool,
    /// Mention other people's values
    #[arg(long)]
    other_people: bool,
    /// Mention plans that never happen
    #[arg(long)]
    plans: bool,
    /// Go back to the first value (A-B-A)
    #[arg(long)]
    returns: bool,
    /// End the fact in question, with nothing in its place
    #[arg(long)]
    retractions: bool,
    /// Ask for the value before the latest change
    #[arg(long)]
    past: bool,
    /// Ask about a fact that the user never gives
    #[arg(long)]
    unanswerable: bool,
    /// Write needle tasks instead, taking these kinds in turn: single, many-keys, many-queries, many-values, changed
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = needles, conflicts_with_all = DIFFICULTY)]
    needles: Vec<Needles>,
    /// Chunks in each needle task, 3 to 48
    #[arg(long, default_value_t = 10, requires = "needles")]
    chunks: u32,
}

fn needles(name: &str) -> Result<Needles, String> {
    let expected = || format!("expected one of {}", Needles::ALL.map(Needles::name).join(", "));
    Needles::ALL.into_iter().find(|needles| needles.name() == name).ok_or_else(expected)
}

pub fn language(code: &str) -> Result<Language, &'static str> {
    match code {
        "en" => Ok(Language::English),
        "ko" => Ok(Language::Korean),
        _ => Err("expected en or ko"),
    }
}

/// The result is JSON with or without `--json`.
pub fn run(args: &Args) -> Result<String, Refusal> {
    let episodes = if args.stories {
        stories(args.lang).iter().flat_map(|(name, story)| story.episodes(name)).collect()
    } else {
        generate(&args.generated, args.lang)?
    };
    Ok(to_longmemeval(&episodes))
}

fn generate(args: &Generated, language: Language) -> Result<Vec<Episode>, Refusal> {
    let difficulty = Difficulty {
        conversations: args.conversations,
        values: args.values,
        facts: args.facts,
        in_passing: args.in_passing,
        other_people: args.other_people,
        plans: args.plans,
        returns: args.returns,
        retractions: args.retractions,
        past: args.past,
        unanswerable: args.unanswerable,
    };
    let mut kinds = args.needles.iter().cycle();
    let episode = |offset| match (args.seed.wrapping_add(offset), kinds.next()) {
        (seed, None) => generate_episode(seed, language, &difficulty),
        (seed, Some(&needles)) => {
            NeedleTask::generate(seed, language, needles, args.chunks).map(|task| task.episode)
        }
    };
    // Each error begins with its setting's name, which is also its flag's.
    (0..args.count)
        .map(episode)
        .collect::<Result<_, _>>()
        .map_err(|error| Refusal(format!("--{error}")))
}
