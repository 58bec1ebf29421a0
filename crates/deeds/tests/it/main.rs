//! The `deeds` command, end to end.

mod check;
mod docs;
mod resume;
mod runs;
mod scenarios;
mod strategies;
mod support;
