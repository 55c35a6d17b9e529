//! Tests of advantages, rewards and training.

mod advantages;
mod rewards;
mod training;
