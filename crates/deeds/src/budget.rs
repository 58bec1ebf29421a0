//! A run's token budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use async_trait::async_trait;
use deeds_evidence::ModelInfo;
use deeds_model::{Model, ModelError, Reply, Request};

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
}

#[async_trait]
impl Model for Budgeted {
    async fn reply(&self, request: Request<'_>) -> Result<Reply, ModelError> {
        if self.is_spent() {
            return Err(ModelError::Fatal(format!("the run's budget of {} tokens is spent", self.limit)));
        }
        let reply = self.model.reply(request).await?;
        // A server that counts no tokens would otherwise never be stopped: about four bytes make one.
        let guess = || {
            request.messages.iter().chain([&reply.message]).map(|message| message.content.len() as u64 / 4 + 1).sum()
        };
        self.used.fetch_add(if reply.usage.total() > 0 { reply.usage.total() } else { guess() }, Ordering::Relaxed);
        Ok(reply)
    }

    fn info(&self) -> ModelInfo {
        self.model.info()
    }

    fn default_concurrency(&self) -> usize {
        self.model.default_concurrency()
    }
}
