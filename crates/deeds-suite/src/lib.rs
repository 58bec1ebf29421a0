//! Suites: what the runner runs, the built-in ones, and their proofs.
