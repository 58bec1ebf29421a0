//! Whole models: a toy with random weights, which always runs, and a real one behind `DEEDS_TEST_LOCAL_MODEL`.

mod folders;
mod hub;
mod real;
mod replies;
mod toy;
