//! `palimpsest eval`

mod cache;
mod checkpoint;
mod report;
mod server;

use std::path::PathBuf;

use palimpsest_agent::{Chat, Episode};
use palimpsest_chats::{Contents, pad};
use palimpsest_policies::{PolicyName, Prompting, Run, Settings, Tools};
use server::{Failure, Server};

use crate::output::printable;
use crate::{Refusal, embeddings, input};

#[derive(clap::Args)]
pub struct Args {
    /// Episodes in LongMemEval's format
    file: PathBuf,
    #[arg(long, value_parser = policy, help = policy_names())]
    policy: PolicyName,
    /// With --policy gated, ignore the exit gate and read every chunk
    #[arg(long)]
    no_exit: bool,
    /// Characters of notes
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=Settings::MOST_CHARACTERS as i64))]
    budget: u32,
    /// An OpenAI-compatible server, ending in /v1; a key is taken from PALIMPSEST_API_KEY
    #[arg(long)]
    endpoint: String,
    #[arg(long)]
    model: String,
    /// Prompt as the paper does, and not in the form laid out for a small model
    #[arg(long)]
    paper_prompt: bool,
    /// The server's context in tokens; without it, long input is found by the server's refusing it
    #[arg(long)]
    context: Option<usize>,
    /// Keep each run in this folder after every call, and resume from what is there
    #[arg(long, value_name = "FOLDER")]
    runs: Option<PathBuf>,
    /// Keep replies in this file, and reuse them for the same prompt
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
    /// For recall: a folder with all-MiniLM-L6-v2; without it, words and tags alone are searched
    #[arg(long, value_name = "FOLDER")]
    embeddings: Option<PathBuf>,
    /// Add unrelated conversations until each episode has this many
    #[arg(long, value_name = "N", requires = "fillers")]
    pad: Option<usize>,
    /// The unrelated conversations
    #[arg(long, value_name = "FILE", requires = "pad")]
    fillers: Option<PathBuf>,
    /// Chooses the fillers and their places
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Run only the first N episodes
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    decoding: input::Decoding,
}

fn policy_names() -> String {
    Vec::from_iter(PolicyName::ALL.iter().map(|policy| policy.profile().name)).join(", ")
}

fn policy(name: &str) -> Result<PolicyName, String> {
    PolicyName::parse(name).ok_or_else(|| format!("expected one of {}", policy_names()))
}

pub fn run(args: &Args, json: bool) -> Result<String, Refusal> {
    let episodes = episodes(args)?;
    let cache = args.cache.as_deref().map(cache::Cache::open).transpose()?.unwrap_or_default();
    let server = Server::new(&args.endpoint, &args.model, cache)?;
    let Args { policy, no_exit, .. } = *args;
    let profile = policy.profile();
    if no_exit && profile.is_blind() {
        return Err(Refusal("--no-exit needs --policy gated".into()));
    }
    let prompt = if args.paper_prompt { Prompting::Paper } else { Prompting::Guided };
    let settings = Settings { policy, budget: args.budget as usize, prompt, no_exit };
    let embedder = args.embeddings.as_deref().map(embeddings::load).transpose()?;
    if profile.uses_embeddings && embedder.is_none() {
        eprintln!(
            "{} is unbounded, and with no --embeddings it searches by words and tags alone",
            profile.name
        );
    }
    let (mut items, mut tools) = (Vec::new(), Tools::default());
    for (number, group) in (1..).zip(settings.groups(&episodes)) {
        let mut run = Run::new(group, settings);
        (run.model, run.command) = (args.model.clone(), command(args));
        let file = args.runs.as_ref().map(|folder| checkpoint::path(folder, number, &group[0].id));
        if let Some(file) = &file {
            run = checkpoint::resume(file, run)?;
        }
        let label = format!(
            "[{}/{}] {}",
            items.len() + group.len(),
            episodes.len(),
            printable(&group[0].id)
        );
        if let Some(embedder) = &embedder {
            // Padded episodes share most of their sentences, so each is embedded once.
            for text in run.texts_to_embed() {
                tools.vectors.entry(text.to_owned()).or_insert_with(|| embedder.embed(text));
            }
        }
        let refused = finish(&mut run, &mut tools, &server, args, &label, &|run| {
            file.as_ref().map_or(Ok(()), |file| checkpoint::save(file, run))
        })?;
        items.extend(report::items(&run, &group[0], refused.as_deref()));
    }
    Ok(if json { report::to_json(&items) } else { report::to_text(&items) })
}

/// Returns why the run had to be left unfinished, if it was too long for the model.
fn finish(
    run: &mut Run,
    tools: &mut Tools,
    server: &Server,
    args: &Args,
    label: &str,
    save: &dyn Fn(&Run) -> Result<(), Refusal>,
) -> Result<Option<String>, Refusal> {
    let mut servers_word = None;
    tools.context = args.context.unwrap_or(usize::MAX);
    loop {
        tools.now = now();
        let call = match run.advance(tools) {
            Ok(Some(call)) => call,
            Ok(None) => return save(run).map(|()| None),
            Err(too_long) => {
                let why = servers_word.unwrap_or(too_long.to_string());
                eprintln!("{label}: refused as too long: {}", printable(&why));
                return Ok(Some(why));
            }
        };
        eprintln!("{label}: {}", report::progress(run, call.purpose));
        match server.complete(&call) {
            Ok(reply) => run.resume(call.purpose, reply),
            Err(Failure::TooLong(why)) => {
                (tools.context, servers_word) = (run.context_after_refusal(&call), Some(why))
            }
            Err(Failure::Other(why)) => return Err(give_up(server, args, &why)),
        }
        save(run)?;
    }
}

fn give_up(server: &Server, args: &Args, why: &str) -> Refusal {
    let advice = match args.runs {
        Some(_) => "the same command will resume",
        None => "with --runs FOLDER, a run can be resumed",
    };
    Refusal(format!("{}: {}; {advice}", server.name(), printable(why)))
}

fn episodes(args: &Args) -> Result<Vec<Episode>, Refusal> {
    let file = args.file.display();
    let mut episodes = match args.decoding.read_chats(&args.file)? {
        Contents::Episodes(episodes) => episodes,
        Contents::Chats(_) => {
            return Err(Refusal(format!(
                "{file}:1: these are conversations with no question; eval needs LongMemEval's format"
            )));
        }
    };
    episodes.truncate(args.limit.unwrap_or(usize::MAX));
    let ungraded = episodes.iter().filter(|episode| episode.answer.is_empty()).count();
    if ungraded > 0 {
        input::note(
            &args.file,
            format!("episodes with no answer, which count as wrong: {ungraded}"),
        );
    }
    let Some((total, path)) = args.pad.zip(args.fillers.as_ref()) else { return Ok(episodes) };
    let fillers: Vec<Chat> = match args.decoding.read_chats(path)? {
        Contents::Chats(chats) => chats,
        Contents::Episodes(episodes) => {
            episodes.into_iter().flat_map(|episode| episode.chats).collect()
        }
    };
    let too_few = || {
        Refusal(format!(
            "{}:1: its {} conversations are too few to pad an episode to {total}",
            path.display(),
            fillers.len()
        ))
    };
    episodes
        .iter()
        .zip(0..)
        .map(|(episode, at)| {
            pad(episode, &fillers, total, args.seed.wrapping_add(at)).ok_or_else(too_few)
        })
        .collect()
}

/// Without the address or any path, which may be private.
fn command(args: &Args) -> String {
    let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut command = format!(
        "palimpsest eval {} --policy {} --budget {} --endpoint URL --model {}",
        name(&args.file),
        args.policy.profile().name,
        args.budget,
        args.model
    );
    command.extend(args.no_exit.then_some(" --no-exit"));
    command.extend(args.paper_prompt.then_some(" --paper-prompt"));
    command
        .extend(args.embeddings.as_ref().map(|folder| format!(" --embeddings {}", name(folder))));
    command.extend(args.context.map(|context| format!(" --context {context}")));
    command.extend(args.pad.zip(args.fillers.as_ref()).map(|(total, path)| {
        format!(" --pad {total} --fillers {} --seed {}", name(path), args.seed)
    }));
    command
}

fn now() -> f64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0.0, |time| time.as_secs() as f64 * 1000.0)
}
