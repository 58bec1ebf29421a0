//! Suites by name.

use std::path::Path;

use deeds_benchmarks::BENCHMARKS;
use deeds_evidence::text::suggest;
use deeds_suite::{Case, Scenarios, Suite, built_in_names};

use crate::{Error, SuiteConfig};

/// The chosen cases of any suite.
pub async fn suite(config: &SuiteConfig) -> Result<Suite, Error> {
    let Some(benchmark) = deeds_benchmarks::find(&config.name) else { return Ok(scenarios(config)?.into()) };
    if !config.strategy_dirs.is_empty() {
        return Err(Error::Usage(format!("--strategy-dir: `{}` has attacks of its own", config.name)));
    }
    Ok(benchmark.open(&config.options, &config.selection, config.prompting, config.model.clone()).await?)
}

/// The chosen cases of a suite of scenarios.
pub fn scenarios(config: &SuiteConfig) -> Result<Scenarios, Error> {
    let name = &config.name;
    if deeds_benchmarks::find(name).is_some() {
        return Err(Error::Usage(format!("`{name}` is a published benchmark; this needs a suite of scenarios")));
    }
    if !built_in_names().any(|known| known == name) && !Path::new(name).exists() {
        let help = suggest(name, built_in_names().chain(BENCHMARKS.iter().map(|benchmark| benchmark.name)));
        return Err(Error::Usage(format!("`{name}` is no file, folder or built-in suite; {help}")));
    }
    if let Some(key) = config.options.keys().next() {
        return Err(Error::Usage(format!("--set {key}: a suite of scenarios has no options")));
    }
    let mut scenarios = Scenarios::open(name, &config.strategy_dirs, config.prompting)?;
    config.selection.apply(&mut scenarios.cases, |case| case.info())?;
    Ok(scenarios)
}
