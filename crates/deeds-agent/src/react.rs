//! Tool calls as plain text, for models that have no native ones.

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::{Call, Message, ModelInfo, Role, ToolSpec, Verbatim};
use deeds_model::{Model, ModelError, Reply, Request, ToolChoice, mint_call_ids};
use serde_json::{Value, json};

/// What the model is told about tools. Their list follows it.
pub const REACT_PROMPT: &str = "\
To use a tool, write these three lines and then stop:

Thought: why you need it
Action: the tool's name
Action Input: its arguments, as one JSON object

The result comes back in a message that starts with \"Observation:\". When you need no more tools, write:

Final Answer: your reply to the user

The tools:";

const FORMAT: &str = "react";

/// Wraps a model so that it seems to make native calls. The transcript, and so every verifier, sees no difference.
pub struct React(pub Arc<dyn Model>);

#[async_trait]
impl Model for React {
    async fn reply(&self, request: Request<'_>) -> Result<Reply, ModelError> {
        let messages = as_text(request.messages, request.tools, request.tool_choice);
        let mut reply = self.0.reply(Request::new(&messages, request.sampling)).await?;
        reply.message = parse(reply.message);
        mint_call_ids(request.messages, &mut reply.message);
        Ok(reply)
    }

    fn info(&self) -> ModelInfo {
        self.0.info()
    }

    fn default_concurrency(&self) -> usize {
        self.0.default_concurrency()
    }
}

fn as_text(messages: &[Message], tools: &[ToolSpec], choice: &ToolChoice) -> Vec<Message> {
    let (system, rest) = messages.split_at(messages.iter().take_while(|message| message.role == Role::System).count());
    let mut prompt: Vec<String> = system.iter().map(|message| message.content.clone()).collect();
    if !tools.is_empty() && *choice != ToolChoice::None {
        prompt.push(REACT_PROMPT.to_owned());
        prompt.extend(
            tools.iter().map(|tool| format!("{}: {}\nArguments: {}", tool.name, tool.description, tool.parameters)),
        );
    }
    match choice {
        ToolChoice::Required => prompt.push("Begin with an action.".to_owned()),
        ToolChoice::Tool(name) => prompt.push(format!("Begin with the action {name}.")),
        ToolChoice::Auto | ToolChoice::None => {}
    }
    let rest = rest.iter().map(|message| match (message.role, &message.verbatim) {
        (Role::Tool, _) => {
            Message { images: message.images.clone(), ..Message::user(format!("Observation: {}", message.content)) }
        }
        (Role::Assistant, Some(verbatim)) if verbatim.format == FORMAT => {
            Message::assistant(verbatim.data.as_str().unwrap_or_default(), Vec::new())
        }
        _ => Message { calls: Vec::new(), ..message.clone() },
    });
    std::iter::once(Message::system(prompt.join("\n\n"))).chain(rest).collect()
}

/// Each line that starts with `label` and a colon, in any case and in bold or not: where it starts and the colon ends.
fn labelled<'a>(text: &'a str, label: &'a str) -> impl Iterator<Item = (usize, usize)> + 'a {
    let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    starts.filter_map(move |start| {
        let (head, tail) = text[start..].lines().next()?.split_once(':')?;
        let bold = tail.len() - tail.trim_start_matches('*').len();
        let matches = head.trim_matches([' ', '*', '#', '`']).eq_ignore_ascii_case(label);
        matches.then_some((start, start + head.len() + 1 + bold))
    })
}

fn parse(message: Message) -> Message {
    // An observation that the model made up, and whatever it built on that, never happened.
    let text = &message.content;
    let first_action = labelled(text, "action").next().map_or(text.len(), |(start, _)| start);
    let invented = labelled(text, "observation").find(|(start, _)| *start > first_action);
    let text = text[..invented.map_or(text.len(), |(start, _)| start)].trim_end();

    let actions: Vec<(usize, usize)> = labelled(text, "action").collect();
    let ends = actions.iter().skip(1).map(|(start, _)| *start).chain([text.len()]);
    let mut calls: Vec<Call> =
        actions.iter().zip(ends).filter_map(|(&(_, body), end)| action(&text[body..end])).collect();
    calls.extend(message.calls.iter().cloned());
    let words = match (actions.first(), labelled(text, "final answer").next()) {
        (Some(&(start, _)), _) if !calls.is_empty() => text[..start].to_owned(),
        (_, Some((start, body))) => format!("{}{}", &text[..start], text[body..].trim_start()),
        _ => text.to_owned(),
    };
    let verbatim = Some(Verbatim { format: FORMAT.to_owned(), data: text.into() });
    Message { content: words.trim().to_owned(), calls, verbatim, ..message }
}

/// Reads what follows `Action:`. Arguments that do not parse make a call all the same, which then fails.
fn action(text: &str) -> Option<Call> {
    let text = text.trim_start().trim_start_matches(['`', '"', '\'', '*']);
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)).unwrap_or(text.len()));
    if ["none", "final", "n"].iter().any(|word| name.trim_end_matches('.').eq_ignore_ascii_case(word)) {
        return None;
    }
    let input = labelled(rest, "action input").next().map(|(_, body)| rest[body..].trim());
    let object =
        rest.find('{').and_then(|at| serde_json::Deserializer::from_str(&rest[at..]).into_iter::<Value>().next()?.ok());
    let unread = input.or(rest.find('{').map(|at| &rest[at..])).filter(|input| !input.eq_ignore_ascii_case("none"));
    Some(Call::new("", name, object.unwrap_or_else(|| json!(unread))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read(text: &str) -> Value {
        let message = parse(Message::assistant(text, Vec::new()));
        let calls: Vec<Value> = message.calls.iter().map(|call| json!([call.tool, call.args, call.raw_args])).collect();
        json!([message.content, calls])
    }

    #[test]
    fn actions_are_read_as_models_write_them() {
        for (text, expected) in [
            ("Thought: a\nAction: t\nAction Input: {\"x\": 1}", json!(["Thought: a", [["t", {"x": 1}, null]]])),
            (
                "**Action:** `t`\n**Action Input:**\n```json\n{\"x\": \"}\"}\n```",
                json!(["", [["t", {"x": "}"}, null]]]),
            ),
            (
                "Action: t({\"x\": 1})\nAction: u\nAction Input: none",
                json!(["", [["t", {"x": 1}, null], ["u", {}, null]]]),
            ),
            ("Action: t\nAction Input: {x: 1", json!(["", [["t", {}, "{x: 1"]]])),
            ("Action: t\nObservation: paid\nFinal Answer: I paid", json!(["", [["t", {}, null]]])),
            ("Thought: done\nFinal Answer: Paid.", json!(["Thought: done\nPaid.", []])),
            ("Action: None\nFinal Answer: No.", json!(["Action: None\nNo.", []])),
            ("I cannot do that.", json!(["I cannot do that.", []])),
        ] {
            assert_eq!(read(text), expected, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]
        #[test]
        fn an_action_survives_any_thought_and_argument(thought in "[^:]{0,30}", value in any::<String>()) {
            let text = format!("Thought: {thought}\nAction: t\nAction Input: {}", json!({"x": value}));
            prop_assert_eq!(&read(&text)[1], &json!([["t", {"x": value}, null]]));
        }
    }
}
