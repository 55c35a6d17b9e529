//! Reading a long text a chunk at a time, with the question known: MemAgent and GRU-Mem.
//!
//! MemAgent rewrites its memory after every chunk. GRU-Mem adds an update gate, which can discard the
//! rewrite, and an exit gate, which can stop the reading. A [`Scan`] asks for one call at a time, and
//! the replies come from a model or from an [`Oracle`].
//!
//! ```
//! use palimpsest_agent::gates::{NeedleTask, Needles, Oracle, Reader, Settings};
//! use palimpsest_agent::Verdict;
//! use palimpsest_text::Language;
//!
//! let task = NeedleTask::generate(1, Language::English, Needles::Changed, 10)?;
//! let verdict = |exit| {
//!     let settings = Settings { reader: Reader::Gated, exit, budget: 300 };
//!     Oracle::default().read(&task, settings).verdict(&task.episode)
//! };
//! assert_eq!(verdict(true), Some(Verdict::Stale));
//! assert_eq!(verdict(false), Some(Verdict::Correct));
//! # Ok::<(), palimpsest_agent::DifficultyError>(())
//! ```

mod needles;
mod oracle;
mod output;
mod prompts;
mod scan;
mod settings;

pub use needles::{NeedleTask, Needles};
pub use oracle::Oracle;
pub use output::{Gate, Output};
pub use scan::{Passed, Scan};
pub use settings::{Reader, Settings};
