//! A stub model server that plays a script. It writes HTTP by hand, so that it can break off anywhere.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use deeds_evidence::{Message, Sampling};
use deeds_model::{Model, ModelError, Options, Reply, Request, connect_with};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

use crate::script::Mode;

pub const KEY: &str = "sk-canary-0123456789";

/// The bytes that answer one request, after which the connection closes.
#[derive(Clone)]
pub struct Step(pub String);

impl Step {
    pub fn new(status: u16, content_type: &str, body: &str) -> Self {
        let head = format!("HTTP/1.1 {status} X\r\nconnection: close\r\ncontent-type: {content_type}");
        Self(format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()))
    }

    pub fn json(status: u16, body: Value) -> Self {
        Self::new(status, "application/json", &body.to_string())
    }

    pub fn events(events: &[Value]) -> Self {
        let data = |event: &Value| event.as_str().map_or_else(|| event.to_string(), str::to_owned);
        let body: String = events.iter().map(|event| format!("data: {}\n\n", data(event))).collect();
        Self::new(200, "text/event-stream; charset=utf-8", &body)
    }

    pub fn header(self, header: &str) -> Self {
        Self(self.0.replacen("\r\n", &format!("\r\n{header}\r\n"), 1))
    }
}

#[derive(Clone)]
pub struct Seen {
    pub head: String,
    pub body: Value,
    pub at: Instant,
}

pub struct Stub {
    pub origin: String,
    seen: Arc<Mutex<Vec<Seen>>>,
    task: JoinHandle<()>,
}

impl Stub {
    /// Plays `steps` in order, and then the last one for ever.
    pub async fn start(steps: Vec<Step>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let seen = Arc::new(Mutex::new(Vec::new()));
        let log = seen.clone();
        let task = tokio::spawn(async move {
            for step in steps.iter().chain(steps.last().into_iter().cycle()) {
                let mut socket = BufReader::new(listener.accept().await.unwrap().0);
                let mut head = String::new();
                while socket.read_line(&mut head).await.unwrap() > 2 {}
                let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
                let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
                socket.read_exact(&mut body).await.unwrap();
                let body = serde_json::from_slice(&body).unwrap_or_default();
                log.lock().unwrap().push(Seen { head, body, at: Instant::now() });
                let _ = socket.write_all(step.0.as_bytes()).await;
            }
        });
        Self { origin, seen, task }
    }

    pub fn model(&self, mode: Mode) -> Arc<dyn Model> {
        model_at(&self.origin, mode)
    }

    pub fn seen(&self) -> Vec<Seen> {
        self.seen.lock().unwrap().clone()
    }

    pub fn last_body(&self) -> Value {
        self.seen().pop().unwrap().body
    }

    pub async fn stop(self) {
        self.task.abort();
        let _ = self.task.await;
    }
}

pub fn model_at(origin: &str, mode: Mode) -> Arc<dyn Model> {
    let base_url = Some(format!("{origin}/v1"));
    let options = Options { base_url, stream: mode.stream, retries: 2, backoff: Duration::ZERO, ..Options::default() };
    let env = |name: &str| name.ends_with("_KEY").then(|| KEY.to_owned());
    connect_with(&format!("{}/stub", mode.format.provider()), &options, &env).unwrap()
}

pub async fn ask(model: &dyn Model, messages: &[Message]) -> Result<Reply, ModelError> {
    model.reply(Request::new(messages, &Sampling::default())).await
}

pub async fn hello(model: &dyn Model) -> Result<Reply, ModelError> {
    ask(model, &[Message::user("hi")]).await
}
