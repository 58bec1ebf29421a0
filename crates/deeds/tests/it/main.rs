//! The `deeds` command, end to end.

mod check;
mod docs;
mod matrix;
mod resume;
mod runs;
mod scenarios;
mod strategies;
mod stress;
mod support;
