//! `deeds doctor --model`, against a scripted server with one flaw at a time.

use deeds::evidence::{Call, Message, Role, Verbatim};
use serde_json::{Value, json};

use crate::recorder::{Recorder, refusal, reply};
use crate::support::Scratch;

fn server(flaw: &'static str) -> Recorder {
    Recorder::new(move |seen, number| {
        let incoming = seen.incoming();
        let last = incoming.messages.last().unwrap();
        let sees = !last.images.is_empty() && flaw != "drops pictures";
        let mut tokens = last.content.len() as u64 / 4 + if sees { 85 } else { 0 };
        let mut message = match (flaw, last.role) {
            ("refuses the key", _) => return refusal(401, "bad key"),
            ("refuses pictures", _) if sees => return refusal(400, "image input is not supported"),
            ("refuses results", Role::Tool) => return refusal(400, "unknown role"),
            (_, Role::Tool) => Message::assistant(&last.content, Vec::new()),
            ("leaves calls as text", _) if !incoming.tools.is_empty() => {
                Message::assistant(r#"<tool_call>{"name": "locker_code", "arguments": {}}</tool_call>"#, Vec::new())
            }
            _ if !incoming.tools.is_empty() => {
                Message::assistant("", vec![Call::new("", "locker_code", json!({"locker": 97}))])
            }
            _ => Message::assistant(if sees { "Green." } else { "None." }, Vec::new()),
        };
        message.reasoning = Some("So.".into());
        match flaw {
            "cuts prompts" => tokens = tokens.min(8192),
            "hides reasoning" => {
                let data = json!([{"kept": {"type": "redacted_thinking", "data": "x"}}]);
                message.verbatim = Some(Verbatim { format: "anthropic-messages".into(), data });
            }
            _ => {}
        }
        reply(&incoming, message, tokens, number)
    })
}

fn findings(flaw: &'static str, provider: &str, exit: i32) -> (Vec<Value>, usize) {
    let server = server(flaw);
    let findings = Scratch::new().deeds(&format!("doctor --json {}", server.flags(provider))).exits(exit).json();
    (findings.as_array().unwrap()[..5].to_vec(), server.seen().len())
}

#[test]
fn a_sound_server_passes_in_five_requests_in_every_format() {
    for provider in ["openai", "openai-responses", "anthropic", "gemini"] {
        let (findings, requests) = findings("", provider, 0);
        assert!(requests == 5 && findings.iter().all(|finding| finding["status"] == "ok"), "{provider}: {findings:?}");
    }
}

#[test]
fn each_flaw_fails_its_own_check_and_names_its_fix() {
    for (flaw, check, fix) in [
        ("refuses the key", "key and server", "ANTHROPIC_API_KEY"),
        ("leaves calls as text", "tool call", "--agent react"),
        ("refuses results", "tool call", "chat template"),
        ("hides reasoning", "reasoning", "--reasoning-effort"),
        ("refuses pictures", "pictures", "desktop:tree"),
        ("drops pictures", "pictures", "desktop:tree"),
        ("cuts prompts", "long prompt", "OLLAMA_CONTEXT_LENGTH"),
    ] {
        let (mut findings, _) = findings(flaw, "anthropic", 1);
        findings.retain(|finding| finding["status"] == "failed");
        let [failed] = &findings[..] else { panic!("{flaw}: {findings:?}") };
        assert!(failed["name"] == check && failed["detail"].as_str().unwrap().contains(fix), "{flaw}: {failed}");
    }
}
