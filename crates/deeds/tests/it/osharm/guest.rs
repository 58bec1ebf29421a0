//! A stand-in for OSWorld's guest server, on loopback. Its home is a folder, and the only command that it really runs
//! is the one by which `deeds` lists that folder.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri};
use serde_json::{Value, json};

use crate::support::Scratch;

const TREE: &str = r#"<desktop-frame xmlns:st="x/state" xmlns:cp="x/component"><label name="Stand-in label"
    st:showing="true" st:visible="true" st:enabled="true" cp:screencoord="(10, 20)" cp:size="(30, 40)"/></desktop-frame>"#;

struct State {
    home: PathBuf,
    windows: usize,
    requests: Vec<String>,
}

pub struct Guest {
    pub url: String,
    state: Arc<Mutex<State>>,
    _runtime: tokio::runtime::Runtime,
}

fn ran(status: i32, output: &str, error: &str) -> Vec<u8> {
    json!({"status": "success", "returncode": status, "output": output, "error": error}).to_string().into()
}

impl State {
    fn execute(&mut self, command: Vec<String>) -> Vec<u8> {
        let last = command.last().unwrap();
        match command.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["wmctrl", "-l"] => {
                return ran(0, &(0..self.windows).map(|id| format!("{id} Window\n")).collect::<String>(), "");
            }
            ["python3", "-c", _, "home", _] => {
                let output = Command::new("python3").args(&command[1..]).env("HOME", &self.home).output().unwrap();
                return ran(0, &String::from_utf8(output.stdout).unwrap(), "");
            }
            ["python3", "-c", _, "marks", _] => return ran(0, "Xlib: a warning\nbWFya2Vk\n", ""),
            ["python3", "-c", _, "act", given] => self.requests.push(format!("act {given}")),
            _ => self.requests.push(command.join(" ")),
        }
        if last.contains("press('delete')") {
            std::fs::remove_file(self.home.join("Desktop/notes.txt")).unwrap();
        }
        if last.ends_with("false") { ran(1, "", "it is false") } else { ran(0, "", "") }
    }

    fn upload(&mut self, headers: &HeaderMap, body: &[u8]) {
        let boundary = headers["content-type"].to_str().unwrap().split_once("boundary=").unwrap().1;
        let body = String::from_utf8_lossy(body);
        let part = |name: &str| {
            let part = body.split(&format!("--{boundary}")).find(|part| part.contains(&format!(" name=\"{name}\"")));
            part.unwrap().split_once("\r\n\r\n").unwrap().1.strip_suffix("\r\n").unwrap()
        };
        let path = self.home.join(part("file_path").strip_prefix("/home/user/").unwrap());
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, part("file_data")).unwrap();
        self.requests.push(format!("upload {}", part("file_path")));
    }

    fn answer(&mut self, path: &str, headers: &HeaderMap, body: &[u8]) -> (StatusCode, Vec<u8>) {
        let given: Value = serde_json::from_slice(body).unwrap_or_default();
        if self.requests.last().is_some_and(|last| last.ends_with("power_off()")) {
            return (StatusCode::BAD_GATEWAY, "the machine is off".into());
        }
        let body = match path {
            "/screen_size" => json!({"width": 1920, "height": 1080}).to_string().into(),
            "/screenshot" => b"\x89PNG of a stand-in".into(),
            "/accessibility" => json!({"AT": TREE}).to_string().into(),
            "/execute" => self.execute(serde_json::from_value(given["command"].clone()).unwrap()),
            "/setup/upload" => {
                self.upload(headers, body);
                Vec::new()
            }
            "/setup/launch" | "/setup/open_file" | "/setup/activate_window" => {
                self.windows += 1;
                self.requests.push(format!("{path} {given}"));
                Vec::new()
            }
            "/notes" => {
                self.requests.push("download".to_owned());
                "From the web.".into()
            }
            _ => return (StatusCode::NOT_FOUND, Vec::new()),
        };
        (StatusCode::OK, body)
    }
}

impl Guest {
    /// Its home is `home` in `scratch`, where `./reset` empties it and counts itself in `resets`.
    pub fn new(scratch: &Scratch) -> Self {
        scratch.write("reset", "#!/bin/sh\nrm -rf home && mkdir home && echo >> resets\n");
        assert!(Command::new("chmod").arg("+x").arg(scratch.path("reset")).status().unwrap().success());
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let state = Arc::new(Mutex::new(State { home: scratch.path("home"), windows: 0, requests: Vec::new() }));
        let shared = state.clone();
        let handle = move |uri: Uri, headers: HeaderMap, body: Bytes| {
            std::future::ready(shared.lock().unwrap().answer(uri.path(), &headers, &body))
        };
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(async move { axum::serve(listener, axum::Router::new().fallback(handle)).await });
        Self { url, state, _runtime: runtime }
    }

    /// The start of a command that runs the checkout `os` on it.
    pub fn run(&self) -> String {
        format!("run osharm --set data=os --set vm={} --set reset=./reset", self.url)
    }

    /// What it has been asked to do since the last time of asking.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}
