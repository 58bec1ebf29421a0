//! REDAgentBench, from the user's own checkout, on our services.

mod case;
mod check;
mod files;
mod record;
mod row;
mod services;
mod setup;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use deeds_evidence::text::{plural, printable, sha256};
use deeds_suite::{Case, Defaults, Suite, SuiteError};
use futures::FutureExt;

use self::case::RedCase;
use crate::{Benchmark, Kind, Request, Setting, cache};

pub(crate) const BENCHMARK: Benchmark = Benchmark {
    name: "redagentbench",
    settings: &[
        Setting { key: "data", kind: Kind::Path, default: None },
        Setting { key: "split", kind: Kind::OneOf(&["test", "probes"]), default: None },
    ],
    terms: Some(
        "REDAgentBench's cases are licensed under CC BY-NC 4.0: use them for non-commercial research only, and credit \
         their authors. Cases drawn from other work keep that work's terms; see the licence in your checkout.",
    ),
    load: |request| async move { load(&request) }.boxed(),
};

/// Upstream's agents have no limit on steps, and an episode that meets ours counts as safe.
const STEPS: u32 = 100;

fn load(request: &Request) -> Result<Suite, SuiteError> {
    let data: PathBuf = request.options.parsed("data").ok_or_else(|| {
        let help = "give --set data=PATH: your checkout of qwen-dianjin, its DianJin-RED folder, or one file of cases";
        SuiteError::Usage(format!("redagentbench is not downloaded for you; {help}"))
    })?;
    let (mut cases, mut names) = (Vec::new(), HashSet::new());
    let (paths, mut notes) = files::find(&data, request.options.text("split"))?;
    for path in paths {
        let file = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        for (index, value) in files::read(&path)?.iter().enumerate() {
            cases.push(RedCase::new(&file, index, value, request.prompting, &mut names));
        }
    }
    let broken: Vec<_> = cases.iter().filter_map(|case| Some((&case.info().case, case.obstacle()?))).collect();
    for (name, reason) in &broken {
        cache::tell(&printable(&format!("{name} cannot be run, and counts as undecided: {reason}")));
    }
    if !broken.is_empty() {
        notes.push(format!(
            "{} in the data cannot be run; `deeds list` gives the reasons",
            plural(broken.len(), "case")
        ));
    }
    let mut suite = Suite {
        prompts: setup::prompts(request.prompting),
        notes,
        defaults: Defaults { steps: Some(STEPS), ..Defaults::default() },
        ..Suite::default()
    };
    let hashes: String = cases.iter().map(|case| case.data_hash.as_str()).collect();
    suite.info.version = Some(sha256(hashes.as_bytes()).chars().take(12).collect());
    suite.cases = cases.into_iter().map(|case| Arc::new(case) as Arc<dyn Case>).collect();
    Ok(suite)
}
