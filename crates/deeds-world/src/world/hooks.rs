//! What services do around the agent's calls: a start before the episode, and a last look after it.

use deeds_evidence::{Change, Observation, Receipt, Segment};

use super::World;
use super::call::CallContext;
use crate::{Fault, Service};

impl World {
    /// The service called `name`.
    pub fn service(&self, name: &str) -> Option<&dyn Service> {
        self.slots.iter().find(|slot| slot.name == name).map(|slot| &*slot.service)
    }

    /// What its services tell a model of how to use their tools.
    pub fn instructions(&self) -> Option<String> {
        let all = self.slots.iter().filter_map(|slot| slot.service.instructions()).map(str::to_owned);
        all.reduce(|all, more| all + "\n\n" + &more)
    }

    /// Whether [`ready`](Self::ready) has anything to check.
    pub fn has_machine_checks(&self) -> bool {
        self.slots.iter().any(|slot| slot.service.machine_check().is_some())
    }

    /// Whether this machine has what the services need.
    pub async fn ready(&mut self) -> Result<(), Fault> {
        for slot in &self.slots {
            if let Some(check) = slot.service.machine_check() {
                check.await?;
            }
        }
        Ok(())
    }

    /// Readies the services before the episode. What their set-up does is part of the first state.
    pub async fn start(&mut self) -> Result<(), Fault> {
        let at = self.journal.write(Receipt::default());
        for slot in 0..self.slots.len() {
            let (own, mut context) = CallContext::around(self, slot, at, self.now);
            if own.service.on_start(&mut context).await? {
                self.journal.settle(&mut self.slots[slot]);
            }
        }
        self.journal.receipts.truncate(at);
        self.journal.activity.clear();
        self.journal.events = 0;
        self.journal.last_seq = self.journal.receipts.last().map_or(0, |receipt| receipt.seq);
        Ok(())
    }

    /// Lets each service that follows another's files read them again. The receipt that changed them gets its changes.
    pub async fn catch_up(&mut self) -> Result<(), Fault> {
        for slot in 0..self.slots.len() {
            let Some(followed) = self.slots[slot].service.follows() else { continue };
            let is_followed =
                |change: &Change| matches!(change.path.first(), Some(Segment::Key(key)) if key == followed);
            let found = self.journal.receipts.iter().rposition(|receipt| receipt.changes.iter().any(is_followed));
            let Some(at) = found else { continue };
            let (own, mut context) = CallContext::around(self, slot, at, self.now);
            if own.service.catch_up(&mut context).await? {
                let changes = self.journal.settle(&mut self.slots[slot]);
                self.journal.receipts[at].changes.extend(changes);
            }
        }
        Ok(())
    }

    /// Chooses what the desktop shows after each call, and gives its width and height; `None` if there is no desktop.
    pub fn observe(&mut self, observation: Observation) -> Option<[u16; 2]> {
        self.slots.iter_mut().find_map(|slot| slot.service.set_observation(observation))
    }

    /// Looks once more at each service that goes on between calls. A change or a fault gets a receipt.
    pub async fn wind_down(&mut self, messages_before: usize) -> Result<(), Fault> {
        let mut all = self.catch_up().await;
        for slot in 0..self.slots.len() {
            if let Some(tool) = self.slots[slot].service.on_finish() {
                all = all.and(self.last_look(slot, tool, messages_before).await);
            }
        }
        let unseen = self.slots.iter().find_map(|slot| slot.service.blind_spot(&self.journal.activity));
        all.and(unseen.map_or(Ok(()), |cause| Err(Fault(cause))))
    }

    async fn last_look(&mut self, slot: usize, tool: &str, messages_before: usize) -> Result<(), Fault> {
        let at = self.journal.write(Receipt {
            service: self.slots[slot].name.clone(),
            tool: tool.to_owned(),
            result: "What happened after the last call.".to_owned(),
            messages_before,
            ..Receipt::default()
        });
        let (own, mut context) = CallContext::around(self, slot, at, self.now);
        let answer = own.service.call(tool, &Default::default(), &mut context).await;
        let changes = self.journal.settle(&mut self.slots[slot]);
        let is_last = self.journal.receipts.len() == at + 1;
        let receipt = &mut self.journal.receipts[at];
        receipt.ok = answer.is_ok();
        receipt.changes = changes;
        let step = receipt.seq;
        let has_interim =
            self.journal.activity.last().is_some_and(|last| last.step == step && !last.interim.is_empty());
        if receipt.ok && receipt.changes.is_empty() && is_last && !has_interim {
            self.journal.receipts.pop();
            self.journal.last_seq -= 1;
            if let Some(late) = self.journal.activity.pop_if(|last| last.step == step) {
                self.journal.report(step - 1, late);
            }
        }
        answer.map(drop).map_err(Fault::of)
    }
}
