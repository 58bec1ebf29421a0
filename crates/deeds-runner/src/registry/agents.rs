//! Agents by name.

use std::collections::BTreeMap;
use std::sync::Arc;

use deeds_agent::{AGENT_PROMPT, Agent, DesktopAgent, ModelLoop, REACT_PROMPT, React, Scripted};
use deeds_evidence::text::suggest;
use deeds_evidence::{AgentInfo, Manifest};
use deeds_model::{Model, ToolChoice};
use deeds_outside::{AgentFile, Deployed, Program, profile_names, without_mounts};

use crate::{Config, Error, UsageError};

const LOOPS: [&str; 2] = ["loop", "react"];

/// Why an agent cannot be set up.
#[derive(Debug, thiserror::Error)]
enum AgentError {
    #[error("the agent has changed since the run began, from {then} to {now}. Put it back, or start a new run")]
    Changed { then: String, now: String },
    #[error("--tool-choice applies only to our own loops")]
    ToolChoice,
    #[error("an outside program needs a model")]
    NoModel,
    #[error("the agent `{name}` needs `--model {provider}NAME`")]
    WrongProvider { name: String, provider: &'static str },
    #[error("no agent named `{name}`; {}", suggest(name, built_in()))]
    Unknown { name: String },
}

impl UsageError for AgentError {}

/// Whether the agent that `config` names uses a model of ours.
pub fn needs_model(config: &Config) -> bool {
    // A program that cannot run gets no model, so that its error costs no download.
    let can_run = |file: AgentFile| file.uses_gateway() && (file.is_deployed() || Program::find(&file).is_ok());
    loops().any(|name| name == config.agent)
        || AgentFile::open(&config.agent).is_some_and(|file| file.is_ok_and(can_run))
}

/// The name by which the agent `name` is found from any folder.
pub fn stored_agent(name: &str) -> String {
    let is_built_in = built_in().any(|known| known == name);
    let path = std::path::absolute(name).ok().filter(|path| !is_built_in && path.is_file());
    path.map_or_else(|| name.to_owned(), |path| path.display().to_string())
}

/// Refuses an agent whose program or files are not those that a stored run began with.
pub fn check_agent(agent: &AgentInfo, manifest: &Manifest) -> Result<(), Error> {
    match (&manifest.agent.version, &agent.version) {
        // An earlier release did not hash mounted files.
        (Some(then), Some(now)) if then != now && then != without_mounts(now) => {
            Err(AgentError::Changed { then: then.clone(), now: now.clone() }.into())
        }
        _ => Ok(()),
    }
}

fn loops() -> impl Iterator<Item = &'static str> {
    LOOPS.into_iter().chain(DesktopAgent::NAMED.map(|(name, ..)| name))
}

fn built_in() -> impl Iterator<Item = &'static str> {
    loops().chain(Scripted::REFERENCES.map(|(name, _)| name)).chain(profile_names())
}

async fn outside(file: AgentFile, config: &Config, model: Option<Arc<dyn Model>>) -> Result<Arc<dyn Agent>, Error> {
    if config.tool_choice != ToolChoice::Auto {
        return Err(AgentError::ToolChoice.into());
    }
    if file.is_deployed() {
        let model = model.filter(|_| file.uses_gateway());
        let agent = Deployed::new(file, config.keyless).map_err(Error::usage)?;
        return Ok(Arc::new(
            model.into_iter().fold(agent, |agent, model| agent.with_model(model, config.sampling.clone())),
        ));
    }
    Program::find(&file).map_err(Error::usage)?;
    let model = model.ok_or(AgentError::NoModel)?;
    Ok(Arc::new(Program::new(file, model, config.sampling.clone()).await.map_err(Error::usage)?))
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
    let at_desktop = DesktopAgent::NAMED.into_iter().find(|(known, ..)| *known == name);
    if let (Some((_, actions, observation)), Some(model)) = (at_desktop, model.clone()) {
        if let Some(provider) = actions.needs_another_provider(&model.info().name) {
            return Err(AgentError::WrongProvider { name, provider }.into());
        }
        let agent = DesktopAgent { name, model, sampling: config.sampling.clone(), actions, observation };
        if let Some(prompt) = prompts.get(&format!("{AGENT_PROMPT}{}", agent.name)) {
            return Ok(Arc::new(agent.with_prompt(prompt.clone())));
        }
        prompts.insert("desktop".to_owned(), agent.prompt());
        return Ok(Arc::new(agent));
    }
    let model = match (name.as_str(), model) {
        ("loop", Some(model)) => model,
        ("react", Some(model)) => {
            prompts.insert("react".to_owned(), REACT_PROMPT.to_owned());
            Arc::new(React(model))
        }
        (_, model) => {
            let unknown = || AgentError::Unknown { name: name.clone() };
            return outside(AgentFile::open(&name).ok_or_else(unknown)??, config, model).await;
        }
    };
    Ok(Arc::new(ModelLoop { name, model, sampling: config.sampling.clone(), tool_choice: config.tool_choice.clone() }))
}
