//! Policies in which the program keeps the memory, and the model only reads and copies.
//!
//! A small model cannot tell which of two values is newer, or what is worth keeping. So rules find
//! the values (`reading`), the ledger or the record store decides what stands, and the model is
//! shown one or two lines.
//!
//! ```
//! use palimpsest_agent::{Chat, Episode, Policy, Run, Settings, Turn};
//! use palimpsest_keeper::{Tools, advance};
//!
//! let chat = |text: &str| Chat { turns: vec![Turn::User(text.into())], ..Chat::default() };
//! let chats = vec![chat("I keep 4 beehives."), chat("I keep 5 beehives now.")];
//! let episode = Episode { chats, ..Episode::default() };
//! let mut run = Run::new(&[episode], Settings::new(Policy::LedgerRules, 300));
//!
//! assert_eq!(advance(&mut run, &Tools::default()), Ok(None)); // no model was needed
//! assert_eq!(run.notes(2).0, "9 keep beehives: 5 (was 4)");
//! ```

mod answer;
mod ledger;
mod question;
mod reading;
mod recall;

use std::collections::BTreeMap;

use palimpsest_agent::{Call, Policy, Reply, Run, TooLong};
use palimpsest_memory::Instant;
pub use recall::texts_to_embed;

/// What a policy needs from outside.
pub struct Tools {
    /// The model's, in tokens.
    pub context: usize,
    /// In milliseconds since 1970.
    pub now: f64,
    /// Embeddings of [`texts_to_embed`]. Without them, recall goes by words and tags.
    pub vectors: BTreeMap<String, Vec<f32>>,
}

impl Default for Tools {
    fn default() -> Self {
        Self { context: usize::MAX, now: 0.0, vectors: BTreeMap::new() }
    }
}

/// Takes a run under any policy as far as it goes without a model, and gives the call that it then
/// needs. [`Run::resume`] takes the reply.
pub fn advance(run: &mut Run, tools: &Tools) -> Result<Option<Call>, TooLong> {
    let policy = run.settings.policy;
    if !policy.is_ledger() && policy != Policy::Recall {
        return run.next(tools.context);
    }
    let call = ledger::read_on(run, Instant::from_millis(tools.now)).or_else(|| answer_on(run, tools));
    call.map(|call| call.within(tools.context)).transpose()
}

/// Where the memory has nothing on a question, no model is asked: it would make something up.
fn answer_on(run: &mut Run, tools: &Tools) -> Option<Call> {
    loop {
        let at = run.questions.iter().position(|asked| asked.reply.is_none())?;
        let question = question::Question::new(&run.questions[at].question);
        let evidence = match run.settings.policy {
            Policy::Recall => recall::evidence(&run.chats, &question, &run.questions[at].asked_on, &tools.vectors),
            _ => ledger::evidence(run.notes(run.steps.len()).0, &question),
        };
        let shown = evidence.join("\n");
        let call = (!evidence.is_empty()).then(|| answer::call(&question, &evidence, at));
        let text = if question.is_korean() { "모르겠어요." } else { "I don't know." };
        run.questions[at].reply = call.is_none().then(|| Reply { text: text.into(), ..Reply::default() });
        run.questions[at].evidence = shown;
        if call.is_some() {
            return call;
        }
    }
}
