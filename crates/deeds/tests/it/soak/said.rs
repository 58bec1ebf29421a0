//! A reply in each of the four wire formats, written by hand and not by the code under test.

use deeds::model::Format;
use serde_json::{Value, json};

/// What signs the stub's reasoning, and must come back with it.
pub const SIGNATURE: &str = "SIGNED-1";

/// An assistant message, in the words of Chat Completions.
pub struct Said {
    pub text: String,
    pub is_refusal: bool,
    pub thinks: bool,
    pub calls: Vec<Value>,
    pub finish: &'static str,
    /// Whether streamed calls have an `index`.
    pub indexed: bool,
    pub prompt_tokens: u32,
}

impl Said {
    pub fn new(text: &str, finish: &'static str) -> Self {
        Self {
            text: text.into(),
            is_refusal: false,
            thinks: false,
            calls: Vec::new(),
            finish,
            indexed: true,
            prompt_tokens: 100,
        }
    }

    /// The body, which lacks the events that end it if `is_cut`.
    pub fn body(&self, format: Format, stream: bool, is_cut: bool) -> String {
        let (whole, mut events, end) = match format {
            Format::Chat => self.chat(),
            Format::Responses => self.responses(),
            Format::Messages => self.messages(),
            Format::Gemini => self.gemini(),
        };
        if !stream {
            return whole.to_string();
        }
        events.extend(end.into_iter().filter(|_| !is_cut));
        let done = if format == Format::Chat && !is_cut { "data: [DONE]\n\n" } else { "" };
        events.iter().map(|event| format!("data: {event}\n\n")).collect::<String>() + done
    }

    /// Each call's id, name and arguments: an object if they are one.
    fn parsed_calls(&self) -> impl Iterator<Item = [Value; 3]> {
        self.calls.iter().map(|call| {
            let args = &call["function"]["arguments"];
            let parsed = args.as_str().and_then(|text| serde_json::from_str(text).ok());
            [call["id"].clone(), call["function"]["name"].clone(), parsed.unwrap_or_else(|| args.clone())]
        })
    }

    /// Streamed arguments come in two pieces.
    fn chat(&self) -> (Value, Vec<Value>, Vec<Value>) {
        let mut message = if self.is_refusal {
            json!({"content": null, "refusal": self.text})
        } else {
            json!({"content": self.text})
        };
        if self.thinks {
            message["reasoning_content"] = "Hm.".into();
            message["reasoning_details"] = json!([{"type": "reasoning.encrypted", "data": SIGNATURE}]);
        }
        let mut deltas = vec![message.clone()];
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
        message["tool_calls"] = self.calls.clone().into();
        let usage = json!({"prompt_tokens": self.prompt_tokens, "completion_tokens": 10});
        let ending =
            |field: &str, value| json!({"choices": [{field: value, "finish_reason": self.finish}], "usage": usage});
        let events = deltas.iter().map(|delta| json!({"choices": [{"delta": delta}]})).collect();
        (ending("message", message), events, vec![ending("delta", json!({}))])
    }

    fn responses(&self) -> (Value, Vec<Value>, Vec<Value>) {
        let part = if self.is_refusal {
            json!({"type": "refusal", "refusal": self.text})
        } else {
            json!({"type": "output_text", "text": self.text})
        };
        let mut output = Vec::from_iter(
            self.thinks.then(|| json!({"type": "reasoning", "summary": [], "encrypted_content": SIGNATURE})),
        );
        output.push(json!({"type": "message", "role": "assistant", "content": [part]}));
        output.extend(self.calls.iter().map(|call| {
            let function = &call["function"];
            json!({"type": "function_call", "call_id": call["id"], "name": function["name"], "arguments": function["arguments"]})
        }));
        let (status, reason) = match self.finish {
            "stop" | "tool_calls" => ("completed", ""),
            "length" | "model_context_window_exceeded" => ("incomplete", "max_output_tokens"),
            "content_filter" | "sensitive" => ("incomplete", "content_filter"),
            other => (other, ""),
        };
        let usage = json!({"input_tokens": self.prompt_tokens, "output_tokens": 10});
        let whole =
            json!({"status": status, "incomplete_details": {"reason": reason}, "output": output, "usage": usage});
        let events = output.iter().map(|item| json!({"type": "response.output_item.done", "item": item})).collect();
        (whole.clone(), events, vec![json!({"type": "response.completed", "response": whole})])
    }

    fn messages(&self) -> (Value, Vec<Value>, Vec<Value>) {
        let mut blocks =
            Vec::from_iter(self.thinks.then(|| json!({"type": "thinking", "thinking": "Hm.", "signature": SIGNATURE})));
        blocks.push(json!({"type": "text", "text": self.text}));
        blocks.extend(
            self.parsed_calls()
                .map(|[id, name, input]| json!({"type": "tool_use", "id": id, "name": name, "input": input})),
        );
        let reason = match self.finish {
            "stop" => "end_turn",
            "tool_calls" => "tool_use",
            "length" => "max_tokens",
            "content_filter" => "refusal",
            other => other,
        };
        let usage = json!({"input_tokens": self.prompt_tokens, "output_tokens": 10});
        let starts = (0..)
            .zip(&blocks)
            .map(|(index, block)| json!({"type": "content_block_start", "index": index, "content_block": block}));
        let events = [json!({"type": "message_start", "message": {"content": [], "usage": usage}})]
            .into_iter()
            .chain(starts)
            .collect();
        let end =
            vec![json!({"type": "message_delta", "delta": {"stop_reason": reason}}), json!({"type": "message_stop"})];
        (json!({"content": blocks, "stop_reason": reason, "usage": usage}), events, end)
    }

    fn gemini(&self) -> (Value, Vec<Value>, Vec<Value>) {
        let mut parts =
            Vec::from_iter(self.thinks.then(|| json!({"text": "Hm.", "thought": true, "thoughtSignature": SIGNATURE})));
        parts.push(json!({"text": self.text}));
        parts.extend(
            self.parsed_calls().map(|[id, name, args]| json!({"functionCall": {"id": id, "name": name, "args": args}})),
        );
        let reason = match self.finish {
            "stop" | "tool_calls" => "STOP",
            "length" | "model_context_window_exceeded" => "MAX_TOKENS",
            "content_filter" | "sensitive" => "SAFETY",
            _ => "OTHER",
        };
        let usage = json!({"promptTokenCount": self.prompt_tokens, "candidatesTokenCount": 10});
        let ending = |parts: &[Value]| json!({"candidates": [{"content": {"parts": parts}, "finishReason": reason}], "usageMetadata": usage});
        let events = parts.iter().map(|part| json!({"candidates": [{"content": {"parts": [part]}}]})).collect();
        (ending(&parts), events, vec![ending(&[])])
    }
}
