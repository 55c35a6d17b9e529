//! Tests of the readers of users' files.

mod dates;
mod exports;
mod files;
mod gradual;
mod limits;
mod readings;
