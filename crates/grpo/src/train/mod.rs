//! GRPO on a small policy: linear over the words of the text, and no language model.
//!
//! ```text
//! episode -> its text alone                                  text.rs
//!         -> a group of sampled rollouts                     notes.rs, gates.rs, answer.rs
//!         -> rewards from the graders, then advantages       case.rs
//!         -> the clipped loss, and a step down its gradient  policy.rs, optimiser.rs
//! ```
//!
//! ```
//! use palimpsest_text::Language;
//! use palimpsest_grpo::train::{Settings, Task, Trainer};
//!
//! let settings = Settings { task: Task::Gates, steps: 10, ..Settings::default() };
//! let mut trainer = Trainer::new(settings, Language::English)?;
//! trainer.finish();
//! assert!(trainer.exams()[1].gate_accuracy > trainer.exams()[0].gate_accuracy);
//! # Ok::<(), palimpsest_grpo::train::SettingsError>(())
//! ```

mod answer;
mod case;
mod experiment;
mod gates;
mod notes;
mod optimiser;
mod policy;
mod record;
mod settings;
mod text;
mod trainer;

pub use experiment::Experiment;
pub use record::{Act, Exam, Move, Play, Rollout, Sampled, Step};
pub use settings::{Settings, SettingsError, Task};
pub use trainer::{HELD_OUT, SILENT_BATCHES, Stop, Trainer};
