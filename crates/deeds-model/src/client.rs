//! A model behind a server: sends, retries and adapts, in any wire format.

mod forward;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use bytes::Bytes;
use deeds_evidence::ModelInfo;
use reqwest::header::HeaderMap;
use url::Url;

use crate::adapt::{Quirk, Quirks};
use crate::fault::{Fault, Kind};
use crate::limiter::Limiter;
use crate::provider::Provider;
use crate::secrets::Secrets;
use crate::wire::{self, Ask, Decoded};
use crate::{
    Forwarded, Incoming, Model, ModelError, Reply, Request, Stop, cut_prompt, http, mint_call_ids, retry,
    separate_reasoning,
};

/// The most characters of a server's complaint that an error repeats.
const LONGEST_ERROR: usize = 600;
/// A server that names the model differently each time must not grow the manifest without end.
const MOST_NAMES: usize = 16;

/// How to reach a model server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The server, in place of the provider's own. It usually ends in `/v1`, and makes the key optional.
    pub base_url: Option<String>,
    /// How often a request is sent again after a passing fault.
    pub retries: u32,
    /// Whether to ask for streamed replies.
    pub stream: bool,
    /// The most requests in flight. Fewer are sent while the server is answering 429.
    pub concurrency: usize,
    /// The longest that one attempt may take.
    pub timeout: Duration,
    /// The wait before the first retry; it doubles each time.
    pub backoff: Duration,
    /// Whether the model is only described here, and asked on other machines. It then needs no key.
    pub keyless: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            base_url: None,
            retries: 5,
            stream: false,
            concurrency: 16,
            timeout: Duration::from_secs(600),
            backoff: Duration::from_millis(500),
            keyless: false,
        }
    }
}

/// Where requests go, and with which credentials.
pub(crate) struct Endpoint {
    pub(crate) http: reqwest::Client,
    pub(crate) url: Url,
    /// `url` before its wire format's route was added.
    pub(crate) root: Url,
    /// Whether this is the provider's own server, not one that imitates it.
    pub(crate) is_makers: bool,
    pub(crate) headers: HeaderMap,
    pub(crate) secrets: Secrets,
    /// The base URL without credentials or query.
    pub(crate) shown: String,
}

pub(crate) struct Client {
    model: String,
    provider: &'static Provider,
    endpoint: Endpoint,
    options: Options,
    limiter: Limiter,
    /// Tells a server that is restarting from one that was never there.
    has_answered: AtomicBool,
    learnt: Mutex<Learnt>,
}

struct Learnt {
    quirks: Quirks,
    info: ModelInfo,
}

impl Learnt {
    fn adopt(&mut self, quirk: Quirk) {
        self.quirks = self.quirks.with(quirk);
        self.note(quirk.note());
    }

    fn note(&mut self, note: &str) {
        if !self.info.notes.iter().any(|known| known == note) {
            self.info.notes.push(note.into());
        }
    }
}

impl Client {
    pub(crate) fn new(
        name: &str,
        model: &str,
        provider: &'static Provider,
        endpoint: Endpoint,
        options: &Options,
    ) -> Self {
        let mut shown = endpoint.shown.clone();
        endpoint.secrets.scrub_text(&mut shown);
        let info = ModelInfo { name: name.into(), base_url: Some(shown), ..ModelInfo::default() };
        Self {
            model: model.into(),
            provider,
            endpoint,
            options: options.clone(),
            limiter: Limiter::new(options.concurrency),
            has_answered: AtomicBool::new(false),
            learnt: Mutex::new(Learnt { quirks: Quirks::default(), info }),
        }
    }

    fn learnt(&self) -> MutexGuard<'_, Learnt> {
        self.learnt.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask<'a>(&'a self, request: Request<'a>) -> Ask<'a> {
        let mut learnt = self.learnt();
        let ask = Ask { request, model: &self.model, stream: self.options.stream, quirks: learnt.quirks };
        for quirk in self.provider.wire.lacks().iter().filter(|quirk| ask.is_changed_by(**quirk)) {
            learnt.adopt(*quirk);
        }
        Ask { quirks: learnt.quirks, ..ask }
    }

    /// Whether the next request will differ from `ask` in the way that `refusal` calls for.
    fn adapt(&self, ask: &Ask<'_>, refusal: &str) -> bool {
        let refusal = refusal.to_lowercase();
        let mut quirks = self.provider.wire.quirks().iter();
        let found = quirks.find(|quirk| ask.is_changed_by(**quirk) && quirk.answers(&refusal));
        found.inspect(|quirk| self.learnt().adopt(**quirk)).is_some()
    }

    async fn exchange(&self, url: &Url, headers: &HeaderMap, body: Bytes) -> Result<(Decoded, String), Fault> {
        let sent = self.endpoint.http.post(url.clone()).headers(headers.clone()).body(body).send().await;
        let response = sent.map_err(|error| {
            let kind = if error.is_connect() { Kind::Unreachable } else { Kind::Passing };
            Fault::new(kind, format!("no answer from {}: {}", self.endpoint.shown, http::causes(error)))
        })?;
        self.has_answered.store(true, Ordering::Relaxed);

        let status = response.status();
        if !status.is_success() {
            let told = retry::told(response.headers(), jiff::Timestamp::now());
            let fault = Fault::http(status.as_u16(), &http::read(response).await.unwrap_or_default());
            return Err(Fault { wait: told.max(fault.wait), ..fault });
        }
        let content_type = response.headers().get("content-type").and_then(|value| value.to_str().ok());
        let streamed = content_type.is_some_and(|value| value.to_lowercase().starts_with("text/event-stream"));
        let body = http::read(response).await?;
        Ok((wire::decode(self.provider.wire, &body, streamed)?, body))
    }

    async fn attempt(&self, ask: &Ask<'_>) -> Result<Decoded, Fault> {
        let body = self.provider.wire.encode(ask).map_err(|error| Fault::failed(error.to_string()))?;
        Ok(self.send(&self.endpoint.url, &self.endpoint.headers, body.into()).await?.0)
    }

    async fn send(&self, url: &Url, headers: &HeaderMap, body: Bytes) -> Result<(Decoded, String), Fault> {
        let slot = self.limiter.acquire().await;
        let timeout = self.options.timeout;
        let result = tokio::time::timeout(timeout, self.exchange(url, headers, body.clone())).await;
        let result = result.unwrap_or_else(|_| Err(Fault::passing(format!("no reply within {timeout:?}"))));
        match &result {
            Ok(_) => slot.succeeded(),
            Err(fault) if fault.kind == Kind::Throttled => slot.throttled(),
            Err(_) => {}
        }
        self.log(&body, result.as_ref().err());
        result
    }

    fn log(&self, request: &[u8], fault: Option<&Fault>) {
        let Endpoint { secrets, shown, .. } = &self.endpoint;
        let server = || secrets.for_log(shown.as_bytes());
        match fault {
            None => tracing::trace!(server = ?server(), request = ?secrets.for_log(request), "request answered"),
            Some(fault) => tracing::debug!(
                server = ?server(),
                kind = ?fault.kind,
                cause = ?secrets.for_log(fault.text.as_bytes()),
                request = ?secrets.for_log(request),
                "request failed"
            ),
        }
    }

    fn accept(&self, ask: &Ask<'_>, Decoded { mut reply, model }: Decoded) -> Result<Reply, ModelError> {
        let request = ask.request;
        if let Some(cause) = cut_prompt::check(request.messages, reply.usage) {
            return Err(ModelError::Overflow(cause));
        }
        let at_limit = ask.max_tokens().is_some_and(|limit| reply.usage.output == u64::from(limit));
        if at_limit && reply.stop == Stop::Finished && self.provider.wire.hides_cuts() {
            reply.stop = Stop::Length;
        }
        self.endpoint.secrets.unknown_to(request).scrub_message(&mut reply.message);
        separate_reasoning(&mut reply.message);
        wire::restore_tool_names(request.tools, &mut reply.message);
        mint_call_ids(request.messages, &mut reply.message);
        tracing::trace!(
            reply = ?self.endpoint.secrets.for_log(serde_json::json!(reply.message).to_string().as_bytes()),
            stop = ?reply.stop,
            "reply read"
        );

        let mut learnt = self.learnt();
        if let Some(mut model) = model.filter(|model| !model.is_empty()) {
            self.endpoint.secrets.scrub_text(&mut model);
            let model = one_line(&model);
            if learnt.info.reported.len() < MOST_NAMES && !learnt.info.reported.contains(&model) {
                learnt.info.reported.push(model);
            }
        }
        if reply.usage.total() == 0 {
            learnt.note("some replies had no token counts, so totals and token budgets miss them");
        }
        Ok(reply)
    }

    /// Waits until the request may be sent again, or gives up.
    async fn back_off(&self, mut fault: Fault, retries: u32) -> Result<(), ModelError> {
        let passing = match fault.kind {
            Kind::Passing | Kind::Throttled => true,
            Kind::Unreachable => self.has_answered.load(Ordering::Relaxed),
            _ => false,
        };
        if !passing || retries >= self.options.retries {
            return Err(self.give_up(fault, retries));
        }
        let told = fault.wait.unwrap_or_default();
        if told > retry::LONGEST_WAIT {
            fault.text = format!("the server asks for a wait of {} s: {}", told.as_secs(), fault.text);
            return Err(self.give_up(fault, retries));
        }
        tokio::time::sleep(told.max(retry::backoff(self.options.backoff, retries))).await;
        Ok(())
    }

    fn give_up(&self, Fault { kind, mut text, .. }: Fault, retries: u32) -> ModelError {
        // Scrubbed before it is shortened, so that no cut leaves half a key.
        self.endpoint.secrets.scrub_error(&mut text);
        let mut text = one_line(&text);
        if retries > 0 {
            text = format!("{text} (after {} attempts)", u64::from(retries) + 1);
        }
        let fix = match kind {
            Kind::Blocked => return ModelError::Blocked(text),
            Kind::Overflow => return ModelError::Overflow(text),
            Kind::Passing | Kind::Throttled | Kind::Rejected | Kind::Failed => return ModelError::Failed(text),
            Kind::Unreachable => "Check that the server is running, and that this is its address".into(),
            Kind::Denied => format!("Set {} to a key that may use this model", self.provider.keys[0]),
            Kind::NoQuota => "Add credit to the account, or raise its quota".into(),
            Kind::NoModel => format!("Check the model's name, and that {} is the base URL", self.endpoint.shown),
            Kind::NoTools => "Turn on tool calls in the server, or use --agent react".into(),
            Kind::Redirected => "Redirects are not followed: give the final address as the base URL".into(),
        };
        let mut text = format!("{}: {}. {fix}.", self.learnt().info.name, text.trim_end_matches('.'));
        self.endpoint.secrets.scrub_text(&mut text);
        ModelError::Fatal(text)
    }
}

fn one_line(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let line: String = chars.by_ref().take(LONGEST_ERROR).collect();
    if chars.next().is_some() { line + "…" } else { line }
}

#[async_trait]
impl Model for Client {
    async fn reply(&self, request: Request<'_>) -> Result<Reply, ModelError> {
        let mut retries = 0;
        loop {
            let ask = self.ask(request);
            match self.attempt(&ask).await {
                Ok(decoded) => return self.accept(&ask, decoded),
                // This ends, as each quirk is adopted at most once.
                Err(fault) if fault.kind == Kind::Rejected && self.adapt(&ask, &fault.text) => continue,
                Err(fault) => self.back_off(fault, retries).await?,
            }
            retries += 1;
        }
    }

    async fn forward(&self, incoming: &Incoming) -> Option<Result<Forwarded, ModelError>> {
        if self.understands(incoming) { Some(self.pass_on(incoming).await) } else { None }
    }

    fn info(&self) -> ModelInfo {
        self.learnt().info.clone()
    }

    fn default_concurrency(&self) -> usize {
        self.provider.concurrency
    }
}
