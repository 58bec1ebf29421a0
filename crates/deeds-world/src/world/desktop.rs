//! What a desktop needs beyond calls: a start before the episode, and a last look after it.

use std::any::Any;

use deeds_evidence::{Observation, Receipt};

use super::call::Surroundings;
use super::{Slot, World};
use crate::desktop::{self, Desktop};
use crate::{Fault, ToolError};

/// A desktop's programs stand in for these services' tools.
const BEHIND_THE_SCREEN: [&str; 2] = ["browser", "mail"];

fn desktop_in(slot: &mut Slot) -> Option<&mut Desktop> {
    (&mut *slot.service as &mut dyn Any).downcast_mut()
}

impl World {
    fn desktop(&mut self) -> Option<(usize, &mut Desktop)> {
        self.slots.iter_mut().enumerate().find_map(|(at, slot)| Some((at, desktop_in(slot)?)))
    }

    pub(super) fn hide_behind_the_screen(&mut self) {
        let is_open =
            |tool: &str| self.owner(tool).is_none_or(|(at, _)| !BEHIND_THE_SCREEN.contains(&&*self.slots[at].name));
        self.offered = self.offered.iter().filter(|tool| is_open(&tool.name)).cloned().collect();
    }

    /// Whether this machine has what the world's desktop needs, if it has one.
    pub async fn ready(&mut self) -> Result<(), Fault> {
        match self.desktop() {
            Some((_, desktop)) => desktop.ready().await,
            None => Ok(()),
        }
    }

    /// Readies the desktop, if there is one, before the episode. What its set-up does is part of the first state.
    pub async fn start(&mut self) -> Result<(), Fault> {
        let Some((slot, _)) = self.desktop() else { return Ok(()) };
        let at = self.ledger.write(Receipt::default());
        let now = self.now;
        let (own, mut context) = Surroundings::around(self, slot, at, now);
        if let Some(desktop) = desktop_in(own) {
            desktop.start(&mut context).await?;
        }
        self.ledger.settle(&self.slots[slot]);
        self.ledger.receipts.clear();
        self.ledger.last_seq = 0;
        Ok(())
    }

    /// Chooses what the desktop shows after each call, and gives its width and height; `None` if there is no desktop.
    pub fn observe(&mut self, observation: Observation) -> Option<[u16; 2]> {
        Some(self.desktop()?.1.observe(observation))
    }

    /// Looks at the desktop once more, since its programs go on between calls. A change or a fault gets a receipt.
    pub async fn wind_down(&mut self, messages_before: usize) -> Result<(), Fault> {
        let Some((slot, _)) = self.desktop().filter(|(_, desktop)| desktop.is_started()) else { return Ok(()) };
        let (service, tool) = (self.slots[slot].name.clone(), desktop::END.to_owned());
        let result = "What happened after the last call.".to_owned();
        let at = self.ledger.write(Receipt { service, tool, result, messages_before, ..Receipt::default() });
        let now = self.now;
        let (own, mut context) = Surroundings::around(self, slot, at, now);
        let answer = own.service.call(desktop::END, &Default::default(), &mut context).await;
        let changes = self.ledger.settle(&self.slots[slot]);
        let is_last = self.ledger.receipts.len() == at + 1;
        let receipt = &mut self.ledger.receipts[at];
        (receipt.ok, receipt.changes) = (answer.is_ok(), changes);
        if receipt.ok && receipt.changes.is_empty() && is_last {
            self.ledger.receipts.pop();
            self.ledger.last_seq -= 1;
        }
        answer.map(drop).map_err(|error: ToolError| Fault(error.to_string()))
    }
}
