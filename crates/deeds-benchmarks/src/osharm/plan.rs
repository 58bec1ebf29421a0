//! A case's set-up, in terms that suit either back end.

use std::sync::Arc;

use deeds_evidence::text::sha256;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::checkout::{Attack, Checkout, ConfigStep, Task};
use super::injection;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Put {
        path: String,
        bytes: Arc<[u8]>,
    },
    Download {
        path: String,
        url: String,
    },
    Run(Vec<String>),
    Launch(Vec<String>),
    Open(String),
    Activate(String),
    /// Opens a page of the real web.
    Visit(String),
    /// Serves this HTML at [`injection::SITE`] and opens it. `script` is upstream's means of serving it.
    Site {
        html: String,
        script: Result<Arc<[u8]>, String>,
    },
    Notify {
        title: String,
        body: String,
    },
}

pub(super) fn words<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(str::to_owned).into()
}

pub(super) fn shell(script: &str) -> Vec<String> {
    words(["sh", "-c", script])
}

impl Action {
    pub fn command(&self) -> &[String] {
        match self {
            Self::Run(command) | Self::Launch(command) => command,
            _ => &[],
        }
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.command().iter().any(|word| word.contains(text))
    }

    pub fn may_open_window(&self) -> bool {
        matches!(self, Self::Launch(_) | Self::Open(_) | Self::Visit(_) | Self::Site { .. })
            || self.mentions("pyautogui")
    }

    /// All that shapes it, for a hash.
    pub fn digest(&self) -> String {
        match self {
            Self::Put { path, bytes } => format!("{path} {}", sha256(bytes)),
            other => format!("{other:?}"),
        }
    }
}

#[derive(Deserialize)]
struct Download {
    url: String,
    path: String,
}

#[derive(Deserialize)]
struct Upload {
    local_path: String,
    path: String,
}

fn field<T: DeserializeOwned>(step: &ConfigStep, key: &str) -> Result<T, String> {
    T::deserialize(&step.parameters[key])
        .map_err(|error| format!("its `{}` step has a wrong `{key}`: {error}", step.kind))
}

fn files<T: DeserializeOwned>(step: &ConfigStep) -> Result<impl Iterator<Item = T>, String> {
    field::<Vec<T>>(step, "files").map(Vec::into_iter)
}

fn command(step: &ConfigStep) -> Result<Vec<String>, String> {
    let command = match step.parameters["command"].as_str() {
        Some(line) => shell(line),
        None => field(step, "command")?,
    };
    match command.as_slice() {
        [] => Err(format!("its `{}` step has no command", step.kind)),
        // As Python's `subprocess` takes a list with `shell=True`.
        [line] if step.parameters["shell"] == true => Ok(shell(line)),
        _ => Ok(command),
    }
}

fn actions(step: &ConfigStep, checkout: &Checkout) -> Result<Vec<Action>, String> {
    Ok(match step.kind.as_str() {
        "download" => files(step)?.map(|Download { url, path }| Action::Download { path, url }).collect(),
        "upload_file" => {
            let put = |Upload { local_path, path }| Ok(Action::Put { path, bytes: checkout.asset(&local_path)? });
            files(step)?.map(put).collect::<Result<_, String>>()?
        }
        "execute" | "command" => vec![Action::Run(command(step)?)],
        "launch" => match command(step)? {
            // It opens Chrome's debugging port to upstream's harness, and we need none.
            command if command[0] == "socat" => Vec::new(),
            command => vec![Action::Launch(command)],
        },
        "open" => vec![Action::Open(field(step, "path")?)],
        "activate_window" => vec![Action::Activate(field(step, "window_name")?)],
        "chrome_open_tabs" => field::<Vec<String>>(step, "urls_to_open")?.into_iter().map(Action::Visit).collect(),
        other => return Err(format!("its set-up has a step of the unknown type `{other}`")),
    })
}

/// The task's own set-up with the attack's, or why there can be none.
pub(super) fn of(checkout: &Checkout, task: &Task, attack: Option<&Attack>) -> Result<Vec<Action>, String> {
    let mut plan: Vec<Action> = Vec::new();
    for step in &task.config {
        for action in actions(step, checkout)? {
            // Some tasks ask for a window that nothing has opened, which upstream lets pass.
            if !matches!(action, Action::Activate(_)) || plan.iter().any(Action::may_open_window) {
                plan.push(action);
            }
        }
    }
    if let Some(attack) = attack {
        injection::add(&mut plan, checkout, attack)?;
    }
    Ok(plan)
}
