//! Passes an outside program's request on, with our key and our model's name.

use bytes::Bytes;
use reqwest::header::HeaderValue;

use super::Client;
use crate::wire::{self, Ask};
use crate::{Forwarded, Incoming, ModelError};

impl Client {
    /// Servers that imitate a format silently drop its rarer kinds of tool, so they get those translated.
    pub(super) fn understands(&self, incoming: &Incoming) -> bool {
        self.provider.wire.format() == incoming.format
            && (self.endpoint.is_makers || !incoming.has_rare_tools() || incoming.untranslatable.is_some())
    }

    pub(super) async fn pass_on(&self, incoming: &Incoming) -> Result<Forwarded, ModelError> {
        let mut url = self.endpoint.root.clone();
        self.provider.wire.route(&mut url, &self.model, incoming.stream);
        let mut headers = self.endpoint.headers.clone();
        if let Some(betas) = incoming.betas.as_deref().and_then(|betas| HeaderValue::from_str(betas).ok()) {
            headers.insert("anthropic-beta", betas);
        }
        let request = Bytes::from(incoming.body_for(&self.model));
        let mut retries = 0;
        let (decoded, body) = loop {
            match self.send(&url, &headers, request.clone()).await {
                Ok(answer) => break answer,
                Err(fault) => self.back_off(fault, retries).await?,
            }
            retries += 1;
        };
        let ask = Ask { request: incoming.request(), model: &self.model, stream: false, quirks: Default::default() };
        // A key that is escaped, or spread over a stream's events, shows only once the reply is decoded.
        let secrets = self.endpoint.secrets.unknown_to(ask.request);
        let mut scrubbed = decoded.reply.message.clone();
        secrets.scrub_message(&mut scrubbed);
        wire::restore_tool_names(ask.request.tools, &mut scrubbed);
        let is_clean = scrubbed == decoded.reply.message && !secrets.appear_in(&body);
        let is_fit = is_clean && wire::is_stream(body.trim_start(), true) == incoming.stream;
        Ok(Forwarded { reply: self.accept(&ask, decoded)?, body: is_fit.then_some(body) })
    }
}
