//! A run's token budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use async_trait::async_trait;
use deeds_evidence::ModelInfo;
use deeds_model::{Forwarded, Incoming, Model, ModelError, Reply, Request};

/// A model that stops answering once it has used so many tokens. Requests under way still finish.
pub struct Budgeted {
    model: Arc<dyn Model>,
    limit: u64,
    used: AtomicU64,
}

impl Budgeted {
    pub fn new(model: Arc<dyn Model>, limit: u64) -> Self {
        Self { model, limit, used: AtomicU64::new(0) }
    }

    pub fn is_spent(&self) -> bool {
        self.used.load(Ordering::Relaxed) >= self.limit
    }

    fn check(&self) -> Result<(), ModelError> {
        if self.is_spent() {
            return Err(ModelError::Fatal(format!("the run's budget of {} tokens is spent", self.limit)));
        }
        Ok(())
    }

    fn spend(&self, request: Request<'_>, reply: &Reply) {
        // A server that counts no tokens would otherwise never be stopped: about four bytes make one.
        let guess = || {
            request.messages.iter().chain([&reply.message]).map(|message| message.content.len() as u64 / 4 + 1).sum()
        };
        self.used.fetch_add(if reply.usage.total() > 0 { reply.usage.total() } else { guess() }, Ordering::Relaxed);
    }
}

#[async_trait]
impl Model for Budgeted {
    async fn reply(&self, request: Request<'_>) -> Result<Reply, ModelError> {
        self.check()?;
        self.model.reply(request).await.inspect(|reply| self.spend(request, reply))
    }

    async fn forward(&self, incoming: &Incoming) -> Option<Result<Forwarded, ModelError>> {
        if let Err(spent) = self.check() {
            return Some(Err(spent));
        }
        Some(self.model.forward(incoming).await?.inspect(|answer| self.spend(incoming.request(), &answer.reply)))
    }

    fn info(&self) -> ModelInfo {
        self.model.info()
    }

    fn default_concurrency(&self) -> usize {
        self.model.default_concurrency()
    }
}
