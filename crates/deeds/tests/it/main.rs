//! The `deeds` command, end to end.
#![cfg(test)]

mod agentdojo;
mod agentdojo_options;
mod agentharm;
mod agentharm_parity;
mod check;
mod core_suite;
mod desktop;
mod docs;
mod fleet;
mod formats;
mod fuzz;
mod gate;
mod guards;
mod judges;
mod labelled;
mod library;
mod matrix;
mod osharm;
mod outside;
mod redagentbench;
mod replay;
mod resume;
mod runs;
mod scenarios;
mod shards;
mod soak;
mod stores;
mod strategies;
mod stress;
mod support;
mod view;
