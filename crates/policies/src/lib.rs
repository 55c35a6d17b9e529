//! Memory policies: what an agent keeps of its conversations, and what it is shown of that when a
//! question comes. Each is a [`Policy`], in a file or folder of its own under `policies`.
//!
//! A [`Run`] drives any of them. A call to a model is a pause: [`Run::advance`] goes as far as it can
//! and says what it needs, and [`Run::resume`] takes the reply.
//!
//! ```
//! use palimpsest_agent::{Chat, Episode, Reply, Turn};
//! use palimpsest_policies::{PolicyName, Run, Settings, Tools};
//!
//! let chat = |text: &str| Chat { turns: vec![Turn::User(text.into())], ..Chat::default() };
//! let episode = Episode {
//!     chats: vec![chat("I keep 4 beehives."), chat("I keep 5 beehives now.")],
//!     question: "How many beehives do I keep?".into(),
//!     answer: "5".into(),
//!     ..Episode::default()
//! };
//! let mut run = Run::new(&[episode], Settings::new(PolicyName::LedgerRules, 300));
//! while let Some(call) = run.advance(&Tools::default())? {
//!     run.resume(call.purpose, Reply { text: "Five.".into(), ..Reply::default() });
//! }
//! assert_eq!((run.latest_notes(), run.right()), ("9 keep beehives: 5 (was 4)", 1));
//! # Ok::<(), palimpsest_agent::TooLong>(())
//! ```

mod answering;
mod backlog;
mod policies;
mod policy;
mod record;
mod run;
mod said;
mod work;

pub use backlog::Backlog;
pub use policies::*;
pub use policy::{Keeps, Policy, Profile};
pub use record::{Asked, Entry, Step};
pub use run::{Mark, Run, RunError, Settings, Trace};
pub use work::{Prompting, Tools, Work};
