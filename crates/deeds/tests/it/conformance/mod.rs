//! Against the providers' official Python packages. `DEEDS_TEST_SDK_PYTHON` names a Python that has them.
#![cfg(target_os = "linux")]

mod clouds;
mod gateway;
mod requests;
mod vocabulary;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Done, repo, setting};

const PROVIDERS: [&str; 4] = ["openai", "openai-responses", "anthropic", "gemini"];

struct Sdks(String);

impl Sdks {
    fn find() -> Option<Self> {
        setting("DEEDS_TEST_SDK_PYTHON").map(Self)
    }

    /// What one of our scripts prints. It sees no variable but those given.
    #[track_caller]
    fn run(&self, line: &[&str], variables: &[(&str, &str)], input: &str) -> String {
        let mut command = Command::new(&self.0);
        command.arg(repo(&format!("crates/deeds/tests/conformance/{}", line[0]))).args(&line[1..]);
        command.env_clear().envs(variables.iter().copied());
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        Done::from(output).exits(0).out
    }

    /// What is wrong with each of `requests`, a path and a body, by the SDKs' types.
    fn mistakes(&self, requests: impl IntoIterator<Item = (String, Value)>) -> String {
        let lines: String = requests.into_iter().map(|request| format!("{}\n", json!(request))).collect();
        assert!(!lines.is_empty());
        self.run(&["validate.py"], &[], &lines)
    }
}
