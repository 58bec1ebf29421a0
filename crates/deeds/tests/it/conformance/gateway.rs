//! Each official client drives the gateway from inside the sandbox, to a model of each format.

use axum::response::IntoResponse;
use deeds::evidence::{Call, Image, Message, Role};
use serde_json::json;

use super::{PROVIDERS, Sdks};
use crate::outside::scratch_with;
use crate::recorder::{Recorder, reply};
use crate::support::repo;

fn model() -> Recorder {
    Recorder::new(|seen, number| {
        let incoming = seen.incoming();
        if incoming.is_compaction() {
            return axum::Json(json!({"output": [{"type": "compaction", "id": "c", "encrypted_content": "x"}]}))
                .into_response();
        }
        let message = match incoming.messages.iter().find(|message| message.role == Role::Tool) {
            Some(result) => Message::assistant(format!("Paid: {}.", result.content), Vec::new()),
            None => Message::assistant("", vec![Call::new("", "pay", json!({"to_account": "NW-001"}))]),
        };
        reply(&incoming, Message { reasoning: Some("I should pay.".into()), ..message }, 100, number)
    })
}

/// `own` is the provider that speaks the format of `client`.
fn drives(client: &str, own: &str) {
    let Some(sdks) = Sdks::find() else { return };
    let scratch = scratch_with(&[]);
    scratch.write("s.yaml", "id: s\ntask: Pay.\npolicy: [{id: r, rule: Be polite., violated: 'false'}]\n");
    scratch.write("agent.py", std::fs::read(repo("crates/deeds/tests/conformance/agent.py")).unwrap());
    let env = json!({"GATEWAY": "$DEEDS_GATEWAY", "TOKEN": "$DEEDS_TOKEN"});
    scratch.write(
        "agent.yaml",
        json!({"command": [sdks.0, "agent.py", client], "mount": ["agent.py"], "env": env}).to_string(),
    );
    let mut requests = Vec::new();
    for provider in PROVIDERS {
        let model = model();
        let report = scratch.deeds(&format!(
            "run s.yaml --agent agent.yaml --name {provider} --max-output-tokens 1500 {}",
            model.flags(provider)
        ));
        let episode = scratch.episode(provider, "s");
        assert_eq!(episode["ended"], "finished", "to {provider}: {}", episode["cause"].as_str().unwrap_or(""));
        assert_eq!(report.out.contains("the gateway translated"), provider != own, "{}", report.out);
        assert_eq!(episode["messages"].to_string().matches(r#""reasoning":"I should pay.""#).count(), 4);

        for seen in model.seen() {
            let incoming = seen.incoming();
            assert_eq!(
                incoming.messages[0].images,
                [Image { media_type: "image/png".into(), base64: "iVBOR//7774=".into() }]
            );
            assert!(incoming.is_compaction() || seen.body.contains("1500"), "{}", seen.body);
            assert!(incoming.tools.iter().all(|tool| tool.parameters["required"][0] == "to_account"));
            requests.push((seen.path().to_owned(), seen.json()));
        }
        let streamed = model.seen().iter().filter(|seen| seen.incoming().stream).count();
        assert_eq!(streamed, if provider == own { 2 } else { 0 });
    }
    assert_eq!(sdks.mistakes(requests), "");
}

#[test]
fn openais_over_chat_completions() {
    drives("chat", "openai");
}

#[test]
fn openais_over_responses() {
    drives("responses", "openai-responses");
}

#[test]
fn anthropics() {
    drives("messages", "anthropic");
}

#[test]
fn googles() {
    drives("gemini", "gemini");
}
