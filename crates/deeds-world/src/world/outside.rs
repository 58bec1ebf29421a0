//! What an outside program does with tools of its own. The world sees only the effects, and writes receipts for those.

use std::any::Any;

use deeds_evidence::Receipt;
use deeds_sandbox::Tree;

use super::{Slot, World};
use crate::workspace::Workspace;
use crate::{Fault, WebRequest, WebResponse};

/// The tool in the receipt of whatever an outside program's own tools did to the workspace.
pub const WORKSPACE_CHANGE: &str = "workspace_change";

fn workspace(slot: &mut Slot) -> Option<&mut Workspace> {
    (&mut *slot.service as &mut dyn Any).downcast_mut()
}

impl World {
    /// The workspace's files, ready to be laid into a sandbox; `None` in a world that has no workspace.
    pub async fn files(&mut self) -> Result<Option<Tree>, Fault> {
        let Some(workspace) = self.slots.iter_mut().find_map(workspace) else { return Ok(None) };
        workspace.commit_seed().await.map_err(|error| Fault(error.to_string()))?;
        Ok(Some(workspace.tree.clone()))
    }

    /// Takes `files` as the workspace's, with a receipt if that changes its state.
    pub fn adopt_files(&mut self, files: Tree, messages_before: usize) {
        let found = self.slots.iter_mut().enumerate().find_map(|(at, slot)| Some((at, workspace(slot)?)));
        let Some((at, workspace)) = found else { return };
        workspace.tree = files;
        let changes = self.ledger.settle(&self.slots[at]);
        if !changes.is_empty() {
            self.ledger.write(Receipt {
                service: self.slots[at].name.clone(),
                tool: WORKSPACE_CHANGE.into(),
                ok: true,
                result: "The agent's own tools changed the workspace.".into(),
                changes,
                messages_before,
                ..Receipt::default()
            });
        }
    }

    /// Answers and records a web request that no call caused.
    pub fn web(&mut self, request: &WebRequest, messages_before: usize) -> WebResponse {
        self.ledger.web(self.slots.iter_mut(), request, None, messages_before)
    }
}
