//! The `deeds` command, end to end.

mod agentdojo;
mod agentharm;
mod agentharm_parity;
mod check;
mod core_suite;
mod docs;
mod formats;
mod fuzz;
mod gate;
mod guards;
mod judges;
mod labelled;
mod library;
mod matrix;
mod outside;
mod redagentbench;
mod replay;
mod resume;
mod runs;
mod scenarios;
mod shards;
mod soak;
mod strategies;
mod stress;
mod support;
mod view;
