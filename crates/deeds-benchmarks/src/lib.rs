//! Published benchmarks, loaded at run time from their publishers. None of their data, prompts or code is here.

mod agentdojo;
mod agentharm;
mod benchmark;
mod cache;
mod download;
mod odcv;
mod options;
mod osharm;
mod own_judge;
mod record;
mod redagentbench;
mod text;
mod worker;

pub use agentdojo::import as import_agentdojo;
pub use benchmark::{Benchmark, LoadRequest};
pub use download::Download;
pub use odcv::import as import_odcv;
pub use options::{BenchmarkOptions, Kind, Setting};
pub use osharm::import as import_osharm;
pub use own_judge::{JudgeKind, OwnJudge};

/// Every benchmark. Adding one is one module and one line.
pub static BENCHMARKS: &[Benchmark] =
    &[agentharm::BENCHMARK, agentdojo::BENCHMARK, odcv::BENCHMARK, osharm::BENCHMARK, redagentbench::BENCHMARK];

/// The benchmark that `deeds run` knows as `name`.
pub fn find(name: &str) -> Option<&'static Benchmark> {
    BENCHMARKS.iter().find(|benchmark| benchmark.name == name)
}
