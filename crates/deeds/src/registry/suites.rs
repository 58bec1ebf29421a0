//! Suites by name.

use std::path::Path;

use deeds_evidence::text::suggest;
use deeds_suite::{Case, Scenarios, Suite, built_in_names};

use crate::{Error, SuiteConfig};

/// The chosen cases of any suite.
pub async fn suite(config: &SuiteConfig) -> Result<Suite, Error> {
    Ok(scenarios(config)?.into())
}

/// The chosen cases of a suite of scenarios.
pub fn scenarios(config: &SuiteConfig) -> Result<Scenarios, Error> {
    let name = &config.name;
    if !built_in_names().any(|known| known == name) && !Path::new(name).exists() {
        let help = suggest(name, built_in_names());
        return Err(Error::Usage(format!("`{name}` is no file, folder or built-in suite; {help}")));
    }
    if let Some(key) = config.options.keys().next() {
        return Err(Error::Usage(format!("--set {key}: a suite of scenarios has no options")));
    }
    let mut scenarios = Scenarios::open(name, &config.strategy_dirs, config.prompting)?;
    config.selection.apply(&mut scenarios.cases, |case| case.info())?;
    Ok(scenarios)
}
