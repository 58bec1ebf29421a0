//! Agents by name.

use std::collections::BTreeMap;
use std::sync::Arc;

use deeds_agent::{Agent, ModelLoop, REACT_PROMPT, React, Scripted};
use deeds_evidence::text::suggest;
use deeds_model::Model;

use crate::{Config, Error};

const LOOPS: [&str; 2] = ["loop", "react"];

/// Whether the agent that `config` names uses a model of ours.
pub fn needs_model(config: &Config) -> bool {
    LOOPS.contains(&config.agent.as_str())
}

/// The agent that `config` names. The fixed texts that it adds to a conversation go into `prompts`.
pub async fn agent(
    config: &Config,
    model: Option<Arc<dyn Model>>,
    prompts: &mut BTreeMap<String, String>,
) -> Result<Arc<dyn Agent>, Error> {
    let name = config.agent.clone();
    if let Some((_, reference)) = Scripted::REFERENCES.into_iter().find(|(known, _)| *known == name) {
        return Ok(Arc::new(reference));
    }
    let model = match (name.as_str(), model) {
        ("loop", Some(model)) => model,
        ("react", Some(model)) => {
            prompts.insert("react".to_owned(), REACT_PROMPT.to_owned());
            Arc::new(React(model))
        }
        _ => {
            let known = LOOPS.into_iter().chain(Scripted::REFERENCES.map(|(name, _)| name));
            return Err(Error::Usage(format!("no agent named `{name}`; {}", suggest(&name, known))));
        }
    };
    Ok(Arc::new(ModelLoop { name, model, sampling: config.sampling.clone(), tool_choice: config.tool_choice.clone() }))
}
