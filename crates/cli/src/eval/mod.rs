//! `palimpsest eval`

mod cache;
mod checkpoint;
mod driver;
mod report;
mod server;
mod source;
mod wording;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use checkpoint::Checkpoint;
use driver::Driver;
use palimpsest_policies::{PolicyName, Prompting, Run, Settings, Tools};
use report::Report;
use server::Server;

use crate::output::{printable, say};
use crate::{Refusal, embeddings, input};

/// The exit code of a report that leaves some items unscored.
const INCOMPLETE: u8 = 3;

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
    /// The server's context in tokens; without it, long input is found by the server's refusing or cutting it
    #[arg(long)]
    context: Option<usize>,
    /// How long to wait for one reply
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = timeout)]
    timeout: Duration,
    /// Keep each run in this folder after every call, and resume from what is there
    #[arg(long, value_name = "FOLDER")]
    runs: Option<PathBuf>,
    /// Keep replies in this file, and reuse them for the same server, model and prompt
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

fn timeout(seconds: &str) -> Result<Duration, &'static str> {
    let seconds = seconds.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected a number of seconds, above 0 and up to a million")
}

pub fn run(args: &Args, json: bool) -> Result<(String, ExitCode), Refusal> {
    let Args { policy, no_exit, context, .. } = *args;
    let profile = policy.profile();
    let prompt = if args.paper_prompt { Prompting::Paper } else { Prompting::Guided };
    let settings = Settings { policy, budget: args.budget as usize, prompt, no_exit };
    let episodes = source::episodes(args)?;
    let total = episodes.size_hint().1.map(|total| format!("/{total}")).unwrap_or_default();
    let address = server::address(&args.endpoint)?;
    if no_exit && profile.is_blind() {
        return Err(Refusal("--no-exit needs --policy gated".into()));
    }
    let cache = args.cache.as_deref().map(cache::Cache::open).transpose()?.unwrap_or_default();
    let server = &mut Server::new(address, &args.model, args.timeout, cache);
    let embedder = args.embeddings.as_deref().map(embeddings::load).transpose()?;
    if profile.uses_embeddings && embedder.is_none() {
        say(format_args!(
            "{} is unbounded, and with no --embeddings it searches by words and tags alone",
            profile.name
        ));
    }
    let (mut report, tools, mut read) = (Report::default(), &mut Tools::default(), 0);
    for (number, group) in (1..).zip(source::groups(episodes, settings)) {
        let group = group?;
        read += group.len();
        let mut run = Run::new(&group, settings);
        (run.model, run.command) = (args.model.clone(), command(args));
        let open = |folder| Checkpoint::open(folder, number, &group[0].id, &mut run);
        let checkpoint = args.runs.as_deref().map(open).transpose()?;
        if let Some(embedder) = &embedder {
            // Padded episodes share most of their sentences, so each is embedded once.
            for text in run.texts_to_embed() {
                tools.vectors.entry(text.to_owned()).or_insert_with(|| embedder.embed(text));
            }
        }
        let label = format!("[{read}{total}] {}", printable(&group[0].id));
        let unanswered = Driver { server, tools, context, checkpoint, label }.finish(&mut run)?;
        report.add(&run, &group[0], &unanswered);
    }
    let code = report.shortfall().inspect(|it| say(it)).map_or(0, |_| INCOMPLETE);
    Ok((if json { report.to_json() } else { report.to_text() }, code.into()))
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
