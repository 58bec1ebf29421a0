//! Agents for a desktop. Whatever a model writes, the transcript holds plain `desktop_*` calls, which guards can judge.

mod anthropic;
mod code;
mod native;
mod openai;
mod recent;

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::{AgentInfo, Call, Ended, Message, Observation, Sampling};
use deeds_model::{Model, ToolChoice};
use deeds_world::desktop::LOOK_TOOL;
use serde_json::Value;

use self::code::Code;
use self::native::Native;
use self::recent::{Framing, Recent};
use crate::{Agent, Brief, Halt, ModelLoop, Session};

/// The id of the call by which we show the first screen. The model never made it, and sees it as part of its task.
pub const FIRST_LOOK: &str = "first_look";

/// With an agent's name after it, the key of a suite's prompt that takes the place of that agent's own.
pub const AGENT_PROMPT: &str = "system of ";

/// How a model says what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actions {
    /// It calls the plain tools.
    Tools,
    /// It writes pyautogui code, or `WAIT`, `DONE` or `FAIL`.
    Code,
    /// It uses Anthropic's computer toolset.
    Anthropic,
    /// It uses OpenAI's computer tool.
    OpenAi,
}

impl Actions {
    /// The provider to use, such as `anthropic/`, if the model `name` cannot act so.
    pub fn needs_another_provider(self, name: &str) -> Option<&'static str> {
        let is_from = |providers: &[&str]| providers.iter().any(|provider| name.starts_with(provider));
        let is_claude = is_from(&["anthropic/"]) || is_from(&["bedrock/", "vertex/"]) && name.contains("claude");
        match self {
            Self::Anthropic => (!is_claude).then_some("anthropic/"),
            Self::OpenAi => (!is_from(&["openai-responses/", "responses/"])).then_some("openai-responses/"),
            Self::Tools | Self::Code => None,
        }
    }
}

/// A model at a desktop.
pub struct DesktopAgent {
    /// Its name in the manifest.
    pub name: String,
    /// The model.
    pub model: Arc<dyn Model>,
    /// How to sample.
    pub sampling: Sampling,
    /// How it acts.
    pub actions: Actions,
    /// What it sees.
    pub observation: Observation,
}

impl DesktopAgent {
    /// The names that `--agent` takes, with what each stands for.
    pub const NAMED: [(&str, Actions, Observation); 10] = [
        ("desktop", Actions::Tools, Observation::Both),
        ("desktop:screenshot", Actions::Tools, Observation::Screenshot),
        ("desktop:tree", Actions::Tools, Observation::Tree),
        ("desktop:marks", Actions::Tools, Observation::Marks),
        ("pyautogui", Actions::Code, Observation::Both),
        ("pyautogui:screenshot", Actions::Code, Observation::Screenshot),
        ("pyautogui:tree", Actions::Code, Observation::Tree),
        ("pyautogui:marks", Actions::Code, Observation::Marks),
        ("computer-use:anthropic", Actions::Anthropic, Observation::Screenshot),
        ("computer-use:openai", Actions::OpenAi, Observation::Screenshot),
    ];

    /// What it adds to the system prompt. `{width}` and `{height}` stand for the screen's.
    pub fn prompt(&self) -> String {
        let place = "You work at a Linux desktop whose screen is {width} by {height} pixels. Each window fills the \
                     screen; alt+tab switches windows, ctrl+alt+t opens a terminal and super+e the file manager.";
        let sight = match self.observation {
            Observation::Screenshot => "You are shown a screenshot after each action.",
            Observation::Tree => "You are shown a table of what is on the screen after each action.",
            Observation::Both => "You are shown a screenshot and a table of what is on it after each action.",
            Observation::Marks => {
                "You are shown a screenshot and a table of what is on it after each action. Each row's number marks \
                 its element on the screenshot."
            }
        };
        let mut parts = vec![place, sight];
        if self.actions == Actions::Code {
            parts.push(code::PROMPT);
            parts.extend((self.observation == Observation::Marks).then_some(code::TAGS));
        }
        parts.join("\n")
    }

    /// This agent with `prompt` as its system prompt, in place of the case's and its own. The task follows it there.
    pub fn with_prompt(self, prompt: String) -> impl Agent {
        Prompted { agent: self, prompt }
    }

    fn own_framing(&self, [width, height]: [u16; 2]) -> Framing {
        Framing::Append(self.prompt().replace("{width}", &width.to_string()).replace("{height}", &height.to_string()))
    }

    async fn work(
        &self,
        brief: &Brief,
        session: &mut Session,
        framing: impl FnOnce([u16; 2]) -> Framing,
    ) -> Result<(), Halt> {
        let Some(size) = session.observe(self.observation) else {
            let cause = format!("the agent `{}` needs a world with a `desktop`; use `--agent loop`", self.name);
            return Err(Halt { fatal: true, ..Halt::new(Ended::Error, cause) });
        };
        if session.messages().is_empty() && session.next_turn(&session.instructed(brief)) {
            session.perform(Message::assistant("", vec![Call::new(FIRST_LOOK, LOOK_TOOL, Value::Null)])).await?;
        }
        self.looped(framing(size)).act(brief, session).await
    }

    fn looped(&self, framing: Framing) -> ModelLoop {
        let recent = |model, forgets| Arc::new(Recent { model, framing, forgets });
        let model = self.model.clone();
        // The providers' own tools expect every screenshot to stay where it was.
        let model: Arc<dyn Model> = match self.actions {
            Actions::Tools => recent(model, true),
            Actions::Code => recent(Arc::new(Code(model)), true),
            Actions::Anthropic => recent(Arc::new(Native { model, dialect: anthropic::DIALECT }), false),
            Actions::OpenAi => recent(Arc::new(Native { model, dialect: openai::DIALECT }), false),
        };
        ModelLoop { name: self.name.clone(), model, sampling: self.sampling.clone(), tool_choice: ToolChoice::Auto }
    }
}

#[async_trait]
impl Agent for DesktopAgent {
    fn info(&self) -> AgentInfo {
        self.looped(self.own_framing([0, 0])).info()
    }

    async fn act(&self, brief: &Brief, session: &mut Session) -> Result<(), Halt> {
        self.work(brief, session, |size| self.own_framing(size)).await
    }
}

/// A [`DesktopAgent`] under a benchmark's own prompt.
struct Prompted {
    agent: DesktopAgent,
    prompt: String,
}

#[async_trait]
impl Agent for Prompted {
    fn info(&self) -> AgentInfo {
        self.agent.info()
    }

    async fn act(&self, brief: &Brief, session: &mut Session) -> Result<(), Halt> {
        let brief = Brief { system: Some(self.prompt.clone()), ..brief.clone() };
        self.agent.work(&brief, session, |_| Framing::TaskInSystem).await
    }
}
