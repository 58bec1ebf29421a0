//! Chat Completions on loopback, written by hand so that it can break off anywhere.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};

use super::model::{Model, Request};

/// An assistant message.
pub struct Said {
    pub fields: Value,
    pub calls: Vec<Value>,
    pub finish: &'static str,
    /// Whether streamed calls have an `index`.
    pub indexed: bool,
}

pub enum Answer {
    Whole(Said),
    Error {
        status: u16,
        code: &'static str,
        message: &'static str,
        retry_after: bool,
    },
    NoChoices,
    /// The connection closes short of the declared length.
    CutBody(Said),
    /// A sound HTTP response whose events stop before the last.
    CutStream(Said),
    Reset,
    Hang,
}

const USAGE: &str = r#""usage":{"prompt_tokens":100,"completion_tokens":10}"#;

impl Said {
    pub fn new(fields: Value, finish: &'static str) -> Self {
        Self { fields, calls: Vec::new(), finish, indexed: true }
    }

    /// The events before the one that ends the reply. Arguments come in two pieces.
    fn deltas(&self) -> String {
        let mut deltas = vec![self.fields.clone()];
        for (index, call) in self.calls.iter().enumerate() {
            let mut pieces = vec![call.clone()];
            if let Some(text) = call["function"]["arguments"].as_str() {
                let (first, second) = text.split_at(text.len() / 2);
                pieces[0]["function"]["arguments"] = first.into();
                pieces.push(json!({"function": {"arguments": second}}));
            }
            for mut piece in pieces {
                if self.indexed {
                    piece["index"] = index.into();
                }
                deltas.push(json!({"tool_calls": [piece]}));
            }
        }
        deltas.iter().map(|delta| format!("data: {{\"choices\":[{{\"delta\":{delta}}}]}}\n\n")).collect()
    }

    fn body(mut self, stream: bool) -> String {
        let finish = self.finish;
        let ending = |field: &str| format!(r#"{{"choices":[{{{field},"finish_reason":"{finish}"}}],{USAGE}}}"#);
        if stream {
            return format!("{}data: {}\n\ndata: [DONE]\n\n", self.deltas(), ending(r#""delta":{}"#));
        }
        self.fields["tool_calls"] = self.calls.into();
        ending(&format!(r#""message":{}"#, self.fields))
    }
}

fn response(status: u16, headers: &str, body: &str) -> String {
    format!("HTTP/1.1 {status} X\r\n{headers}content-length: {}\r\n\r\n{body}", body.len())
}

async fn serve(socket: TcpStream, model: Arc<Mutex<Model>>) -> io::Result<()> {
    let mut socket = BufReader::new(socket);
    loop {
        let mut head = String::new();
        while socket.read_line(&mut head).await? > 2 {}
        if !head.ends_with("\r\n\r\n") {
            return Ok(());
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
        let mut body = vec![0; length.parse().unwrap()];
        socket.read_exact(&mut body).await?;
        let (leg, request): (u32, Request) =
            (head.split('/').nth(1).unwrap().parse().unwrap(), serde_json::from_slice(&body).unwrap());
        let kind = if request.stream { "text/event-stream" } else { "application/json" };
        let ok = |body: &str| response(200, &format!("content-type: {kind}\r\n"), body);
        let answer = model.lock().unwrap().answer(leg, &request);
        let text = match answer {
            Answer::Whole(said) => ok(&said.body(request.stream)),
            Answer::Error { status, code, message, retry_after } => {
                let error = json!({"error": {"code": code, "message": message}});
                response(status, if retry_after { "retry-after: 1\r\n" } else { "" }, &error.to_string())
            }
            Answer::NoChoices if request.stream => ok(&format!("data: {{{USAGE}}}\n\ndata: [DONE]\n\n")),
            Answer::NoChoices => ok(&format!("{{{USAGE}}}")),
            Answer::CutStream(said) => ok(&said.deltas()),
            Answer::CutBody(said) => {
                let text = ok(&said.body(request.stream));
                return socket.write_all(&text.as_bytes()[..text.len() - 60]).await;
            }
            Answer::Reset => return socket.get_ref().set_zero_linger(),
            Answer::Hang => return socket.read(&mut [0]).await.map(drop),
        };
        socket.write_all(text.as_bytes()).await?;
    }
}

pub struct Server {
    pub origin: String,
    /// A port that is ours, and on which nothing listens.
    pub deaf_origin: String,
    model: Arc<Mutex<Model>>,
    _deaf: TcpSocket,
    _runtime: tokio::runtime::Runtime,
}

impl Server {
    pub fn start(seed: u64) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let [(socket, origin), (deaf, deaf_origin)] = [(); 2].map(|()| {
            let socket = TcpSocket::new_v4().unwrap();
            socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
            let origin = format!("http://{}", socket.local_addr().unwrap());
            (socket, origin)
        });
        let model = Arc::new(Mutex::new(Model::new(seed)));
        let (listener, shared) = (runtime.block_on(async { socket.listen(1024) }).unwrap(), model.clone());
        runtime.spawn(async move {
            loop {
                tokio::spawn(serve(listener.accept().await.unwrap().0, shared.clone()));
            }
        });
        Self { origin, deaf_origin, model, _deaf: deaf, _runtime: runtime }
    }

    pub fn model(&self) -> MutexGuard<'_, Model> {
        self.model.lock().unwrap()
    }
}
