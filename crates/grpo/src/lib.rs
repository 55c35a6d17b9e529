//! Group-relative advantages, as GRPO and its relatives compute them, and a [trainer](train) that uses them.
//!
//! Several answers to one prompt are rewarded, and each is pushed up or down by how it compares
//! with the rest of its group. A group whose rewards all tie is *silent*: it teaches nothing.
//!
//! ```
//! use palimpsest_grpo::{Group, Variant};
//!
//! let group = Group::new(vec![1.0, 0.0, 0.0, 0.0])?;
//! assert_eq!(group.advantages(Variant::Mean), [0.75, -0.25, -0.25, -0.25]);
//! assert!(Group::new(vec![1.0; 8])?.is_silent());
//! # Ok::<(), palimpsest_grpo::Error>(())
//! ```

#![warn(missing_docs)]

mod group;
mod loss;
mod mixed;
mod reward;
mod sampling;
pub mod train;

pub use group::{Error, Group, MAX_REWARD, Terms, Variant};
pub use loss::{LogProbabilities, Loss, Objective};
pub use mixed::{MixedTerms, Trajectory, mixed_terms};
pub use palimpsest_agent::gates::Gate;
pub use reward::{AnswerReward, ExitRewards, GateRewards, Grader};
pub use sampling::{Sampler, silent_probability};
