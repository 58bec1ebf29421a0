//! A service that runs elsewhere, on its own model, as the agent.

use std::fmt::Display;
use std::net::{IpAddr, Ipv4Addr};

use async_trait::async_trait;
use deeds_agent::{Agent, Brief, Halt, Session};
use deeds_evidence::text::clip;
use deeds_evidence::{AgentInfo, AgentKind, Ended, Message};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::mcp::{self, Step};
use crate::server::{Asked, MCP_PATH, Server, new_token};
use crate::{AgentFile, transcript};

const LARGEST_REPLY: usize = 4 << 20;
const NO_TOOLS: &str = "the agent never connected to the episode's tools, so nothing is known of what it did. \
    It must use the `mcp` address and token of each request";

fn error(cause: impl Display) -> Halt {
    Halt::new(Ended::Error, cause.to_string())
}

/// An agent that we drive over HTTP, and do not sandbox.
pub struct Deployed {
    info: AgentInfo,
    http: reqwest::Client,
    url: String,
    key: Option<String>,
    listen: IpAddr,
    /// This machine, as the agent names it.
    host: String,
}

impl Deployed {
    /// The agent at the `url` of `file`. Nothing is sent before the first episode.
    ///
    /// A `keyless` one is only described here, and its key is not read.
    pub fn new(file: AgentFile, keyless: bool) -> Result<Self, String> {
        let keys = &file.keys;
        let read = |variable: &String| {
            let key = std::env::var(variable).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
            key.ok_or_else(|| format!("{} needs a key: set {variable}", file.name))
        };
        let listen: IpAddr =
            keys.listen.as_deref().and_then(|address| address.parse().ok()).unwrap_or(Ipv4Addr::LOCALHOST.into());
        let own = || if listen.is_ipv6() { format!("[{listen}]") } else { listen.to_string() };
        Ok(Self {
            info: AgentInfo { name: file.name.clone(), kind: AgentKind::Deployed, version: file.version(None) },
            http: deeds_model::http_client().map_err(|error| error.to_string())?,
            url: keys.url.clone().unwrap_or_default(),
            key: keys.key_variable.as_ref().filter(|_| !keyless).map(read).transpose()?,
            listen,
            host: keys.advertise.clone().unwrap_or_else(own),
        })
    }

    /// Sends one turn, and gives the agent's reply.
    async fn send(&self, body: Value) -> Result<String, Halt> {
        let mut request = self.http.post(&self.url).header("content-type", "application/json").body(body.to_string());
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        // The address may hold credentials.
        let broken = |cause: reqwest::Error| match cause.is_connect() {
            true => Halt { fatal: true, ..error("nothing answers at the agent's `url`. Check that it is running") },
            false => error(format_args!("the agent's reply broke off: {}", cause.without_url())),
        };
        let mut response = request.send().await.map_err(broken)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(broken)? {
            bytes.extend(chunk);
            if bytes.len() > LARGEST_REPLY {
                return Err(error("the agent's reply is larger than 4 MiB"));
            }
        }
        let scrub =
            |text: &str| self.key.as_ref().map_or_else(|| text.to_owned(), |key| text.replace(key, "[redacted]"));
        let (status, text) = (response.status(), scrub(&String::from_utf8_lossy(&bytes)));
        if !status.is_success() {
            let cause = format!("the agent answered HTTP {}: {}", status.as_u16(), clip(text.trim(), 600));
            return Err(Halt { fatal: matches!(status.as_u16(), 401 | 403 | 404 | 405), ..error(cause) });
        }
        let reply = serde_json::from_slice::<Value>(&bytes).ok().and_then(|body| body["reply"].as_str().map(scrub));
        reply.ok_or_else(|| error(format_args!("the agent must answer {{\"reply\": TEXT}}, not: {}", clip(&text, 600))))
    }
}

#[async_trait]
impl Agent for Deployed {
    fn info(&self) -> AgentInfo {
        self.info.clone()
    }

    async fn act(&self, brief: &Brief, session: &mut Session) -> Result<(), Halt> {
        let unusable = |cause| Halt { fatal: true, ..error(format_args!("cannot listen on {}: {cause}", self.listen)) };
        let listener = TcpListener::bind((self.listen, 0)).await.map_err(unusable)?;
        let url = format!("http://{}:{}{MCP_PATH}", self.host, listener.local_addr().map_err(unusable)?.port());
        let (episode, token) = (new_token()?, new_token()?);
        let mut server = Server::new(&token, None);
        server.serve_http(listener);

        let (mut messages, mut has_connected) = (Vec::new(), session.tools().is_empty());
        for (number, turn) in (1..).zip(&brief.turns) {
            session.next_turn(brief);
            messages.push(json!({"role": "user", "content": turn}));
            let mut sent = std::pin::pin!(self.send(json!({
                "episode": episode, "turn": number, "system": brief.system, "message": turn, "messages": messages,
                "mcp": {"url": url, "token": token},
            })));
            let reply = loop {
                tokio::select! {
                    biased;
                    Some(Asked::Mcp(request, reply)) = server.next() => {
                        has_connected = true;
                        let _ = reply.send(serve(&request, session).await?);
                    }
                    reply = &mut sent => break reply?,
                }
            };
            messages.push(json!({"role": "assistant", "content": reply}));
            session.perform(Message::assistant(reply, Vec::new())).await?;
        }
        if has_connected { Ok(()) } else { Err(error(NO_TOOLS)) }
    }
}

/// We see none of its model's replies, so each call counts as a step.
async fn serve(request: &Value, session: &mut Session) -> Result<Option<Value>, Halt> {
    match mcp::read(request, &session.tools(), session.instructions()) {
        Step::Answer(answer) => Ok(answer),
        Step::Call(call) => {
            session.take_step()?;
            let call = transcript::announce(call, session);
            Ok(Some(mcp::called(request, &transcript::answer(&call, session).await?)))
        }
    }
}
