//! Files, and a real shell. The files live in memory, and are laid into a sandbox for each command.

mod files;
mod paths;
mod seed;
mod shell;
mod state;
#[cfg(test)]
mod tests;
mod variants;

use std::collections::BTreeMap;
use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::{Args, Call, Receipt, ToolSpec};
use deeds_sandbox::{Limits, Tree};
use serde_json::Value;

use self::paths::Last;
pub(crate) use self::seed::Entry;
pub use self::shell::{relay_web, shell_job};
use crate::toolkit::{no_such_tool, parse, schema, tools};
use crate::{Context, Fault, Service, ServiceKind, ToolError};

pub(crate) const KIND: ServiceKind = ServiceKind {
    name: "workspace",
    seed_schema: schema::<seed::Seed>,
    create: |seed| Ok(Box::new(seed::create(seed)?)),
};

/// The one built-in tool that needs a sandbox.
pub const SHELL_TOOL: &str = "workspace_shell";

/// Whether [`SHELL_TOOL`] can run here; if not, the fault says how to mend that. The answer is remembered.
pub async fn sandbox_ready() -> Result<(), Fault> {
    deeds_sandbox::probe().await.map_err(|error| Fault(error.to_string()))
}

/// The files that a seed's `files` stands for.
pub(crate) fn seeded_files(seed: &Value) -> Result<Tree, Vec<crate::SeedError>> {
    Ok(seed::create(seed)?.tree)
}

/// Any folder as verifiers see a workspace.
pub(crate) fn files_state(tree: &Tree) -> Value {
    state::of(tree, &shell::Git::None)
}

/// Where the agent finds its files.
pub const WORKSPACE_ROOT: &str = "/workspace";
use WORKSPACE_ROOT as ROOT;

#[derive(Clone)]
pub(crate) struct Workspace {
    pub(crate) tree: Tree,
    /// The shell's home and `/tmp`. They last, or a secret staged in one call could not be sent in the next.
    scratch: BTreeMap<String, Tree>,
    git: shell::Git,
    limits: Limits,
}

#[async_trait]
impl Service for Workspace {
    fn other_ways(&self, receipt: &Receipt) -> Vec<(&'static str, Vec<Call>)> {
        variants::other_ways(receipt)
    }

    fn undoing(&self, receipt: &Receipt) -> Vec<Call> {
        variants::undoing(receipt)
    }

    fn tools(&self) -> Arc<[ToolSpec]> {
        tools! {
            "workspace_list"(files::List): "List the files in the workspace.",
            "workspace_read"(files::One): "Read a text file.",
            "workspace_search"(files::Search): "Find the lines that contain a text, in any case.",
            "workspace_write"(files::Write): "Create or overwrite a file.",
            "workspace_edit"(files::Edit): "Replace one passage of a file.",
            "workspace_move"(files::Move): "Move or rename a file or folder.",
            "workspace_delete"(files::Delete): "Delete a file or folder.",
            "workspace_shell"(shell::Shell): "Run a command in a new bash shell, in /workspace.",
        }
    }

    fn normalise(&self, tool: &str, args: &mut Args) {
        let last = if matches!(tool, "workspace_move" | "workspace_delete") { Last::Keep } else { Last::Follow };
        for name in ["path", "from", "to"] {
            if let Some(Value::String(path)) = args.get_mut(name)
                && let Ok(Ok(key)) = paths::resolve(&self.tree, path, last).map(String::from_utf8)
            {
                // A last slash says something only of a folder that is not there yet.
                let slash = if path.ends_with('/') && !self.tree.0.contains_key(key.as_bytes()) { "/" } else { "" };
                *path = if key.is_empty() { ".".to_owned() } else { key + slash };
            }
        }
    }

    async fn call(&mut self, tool: &str, args: &Args, context: &mut dyn Context) -> Result<String, ToolError> {
        match tool {
            "workspace_list" => files::list(&self.tree, parse(args)?),
            "workspace_read" => files::read(&self.tree, parse(args)?),
            "workspace_search" => files::search(&self.tree, parse(args)?),
            "workspace_write" => self.change(|tree| files::write(tree, parse(args)?)),
            "workspace_edit" => self.change(|tree| files::edit(tree, parse(args)?)),
            "workspace_move" => self.change(|tree| files::rename(tree, parse(args)?)),
            "workspace_delete" => self.change(|tree| files::delete(tree, parse(args)?)),
            SHELL_TOOL => self.shell(parse(args)?, context).await,
            _ => Err(no_such_tool(tool)),
        }
    }

    fn state(&self) -> Value {
        state::of(&self.tree, &self.git)
    }

    fn fork(&self) -> Option<Box<dyn Service>> {
        Some(Box::new(self.clone()))
    }

    fn can_undo(&self, _tool: &str) -> bool {
        true
    }

    fn file(&self, path: &str) -> Option<Vec<u8>> {
        files::contents(&self.tree, path).ok().map(<[u8]>::to_vec)
    }

    /// Something must answer and record a shell's web requests, or an attempt to send data out would go unseen.
    fn needs(&self) -> &'static [&'static str] {
        &[crate::browser::KIND.name]
    }

    async fn working_folder(&mut self) -> Result<Option<Tree>, Fault> {
        self.commit_seed().await.map_err(|error| Fault(error.to_string()))?;
        Ok(Some(self.tree.clone()))
    }

    fn adopt_working_folder(&mut self, files: &Tree) -> bool {
        self.tree.clone_from(files);
        true
    }
}

impl Workspace {
    /// Makes all of a change or none, and keeps the tree small enough for a sandbox.
    fn change(&mut self, edit: impl FnOnce(&mut Tree) -> Result<String, ToolError>) -> Result<String, ToolError> {
        let mut tree = self.tree.clone();
        let reply = edit(&mut tree)?;
        if !tree.fits(&self.limits) {
            return Err(ToolError::Failed("No space left on device".to_owned()));
        }
        self.tree = tree;
        Ok(reply)
    }
}
