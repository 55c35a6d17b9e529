//! `palimpsest episodes`

use palimpsest_agent::{Difficulty, Episode, Language, generate_episode, stories};
use palimpsest_chats::to_longmemeval;

use crate::Refusal;

const MOST_EPISODES: i64 = 100_000;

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
}

fn language(code: &str) -> Result<Language, &'static str> {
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
    let episode = |offset| generate_episode(args.seed.wrapping_add(offset), language, &difficulty);
    // Each error begins with its setting's name, which is also its flag's.
    (0..args.count)
        .map(episode)
        .collect::<Result<_, _>>()
        .map_err(|error| Refusal(format!("--{error}")))
}
