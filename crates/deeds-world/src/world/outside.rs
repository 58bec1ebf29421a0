//! What an outside program does with tools of its own. The world sees only the effects, and writes receipts for those.

use deeds_evidence::Receipt;
use deeds_sandbox::Tree;

use super::World;
use crate::{Fault, WebRequest, WebResponse};

/// The tool in the receipt of whatever an outside program's own tools did to the workspace.
pub const WORKSPACE_CHANGE: &str = "workspace_change";

impl World {
    /// The workspace's files, ready to be laid into a sandbox; `None` in a world that has no workspace.
    pub async fn files(&mut self) -> Result<Option<Tree>, Fault> {
        for slot in &mut self.slots {
            if let Some(files) = slot.service.working_folder().await? {
                return Ok(Some(files));
            }
        }
        Ok(None)
    }

    /// Takes `files` as the workspace's, with a receipt if that changes its state.
    pub fn adopt_files(&mut self, files: Tree, messages_before: usize) {
        let Some(at) = self.slots.iter_mut().position(|slot| slot.service.adopt_working_folder(&files)) else { return };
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
