//! The server's side of every format: an outside program's request, and our answer to it.

use deeds_evidence::{Call, Image, Message, Role, Sampling, ToolSpec};
use serde_json::{Value, json};

use super::{chat, gemini, json, messages, responses};
use crate::{Reply, Request, ToolChoice};

/// A wire format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// OpenAI Chat Completions.
    #[default]
    Chat,
    /// OpenAI Responses.
    Responses,
    /// Anthropic Messages.
    Messages,
    /// Gemini's `generateContent`.
    Gemini,
}

impl Format {
    /// The format whose requests go to `path`.
    pub fn of(path: &str) -> Option<Self> {
        let ends = [
            ("/chat/completions", Self::Chat),
            ("/responses", Self::Responses),
            ("/messages", Self::Messages),
            (":generateContent", Self::Gemini),
            (STREAM_METHOD, Self::Gemini),
        ];
        ends.into_iter().find(|(end, _)| path.ends_with(end)).map(|(_, format)| format)
    }
}

const STREAM_METHOD: &str = ":streamGenerateContent";

/// A request that an outside program sent.
///
/// Tools that the provider itself would run, such as web search, are removed, and content that it would fetch from an
/// address is refused: either would be a way out of the sandbox.
#[derive(Clone, Debug, Default)]
pub struct Incoming {
    /// How it was written.
    pub format: Format,
    /// Whether it asks for server-sent events.
    pub stream: bool,
    /// The conversation, as sent.
    pub messages: Vec<Message>,
    /// The tools on offer, each as a plain function.
    pub tools: Vec<ToolSpec>,
    /// Whether the model must use one.
    pub tool_choice: ToolChoice,
    /// Those of its sampling options that mean the same to every model.
    pub sampling: Sampling,
    /// A JSON Schema for the reply's text.
    pub schema: Option<Value>,
    /// A kind of tool in it that only its own format has.
    pub untranslatable: Option<String>,
    /// Its `anthropic-beta` header.
    pub betas: Option<String>,
    pub(super) model: String,
    pub(super) rare_tools: Vec<RareTool>,
    body: Value,
}

/// A tool that is not a plain function, and the name under which it is offered as one.
#[derive(Clone, Debug)]
pub(super) struct RareTool {
    pub(super) flat: String,
    pub(super) name: String,
    pub(super) namespace: Option<String>,
    /// Whether it takes free text, not JSON.
    pub(super) is_custom: bool,
}

impl Incoming {
    /// Reads a request that was sent to `path`. The error is for the program.
    pub fn read(path: &str, body: &str) -> Result<Self, String> {
        let format = Format::of(path).ok_or_else(|| format!("nothing is served at {path}"))?;
        let mut body: Value = json::parse(body)
            .ok()
            .filter(Value::is_object)
            .ok_or_else(|| format!("the request is not a JSON object nested at most {} deep", json::MAX_NESTING))?;
        let mut incoming = Self {
            format,
            stream: if format == Format::Gemini { path.ends_with(STREAM_METHOD) } else { body["stream"] == true },
            model: text(&body["model"]),
            ..Self::default()
        };
        match format {
            Format::Chat => chat::serve::read(&mut body, &mut incoming),
            Format::Responses => responses::serve::read(&mut body, &mut incoming),
            Format::Messages => messages::serve::read(&mut body, &mut incoming),
            Format::Gemini => gemini::serve::read(&mut body, &mut incoming),
        }?;
        if incoming.messages.is_empty() {
            return Err("the request has no messages".into());
        }
        Ok(Self { body, ..incoming })
    }

    /// The same question, for a model of any format.
    pub fn request(&self) -> Request<'_> {
        let Self { messages, tools, tool_choice, sampling, schema, .. } = self;
        Request { messages, tools, tool_choice, sampling, schema: schema.as_ref() }
    }

    /// The body of the answer that says `reply`. `number` makes its ids unique within a conversation.
    pub fn answer(&self, reply: &Reply, number: usize) -> String {
        let (whole, events) = match self.format {
            Format::Chat => chat::serve::write(self, reply, number),
            Format::Responses => responses::serve::write(self, reply, number),
            Format::Messages => messages::serve::write(self, reply, number),
            Format::Gemini => gemini::serve::write(reply, number),
        };
        if !self.stream {
            return whole.to_string();
        }
        let event = |event: &Value| match event["type"].as_str() {
            Some(name) => format!("event: {name}\ndata: {event}\n\n"),
            None => format!("data: {event}\n\n"),
        };
        events.iter().map(event).chain((self.format == Format::Chat).then(|| "data: [DONE]\n\n".into())).collect()
    }

    pub(crate) fn has_rare_tools(&self) -> bool {
        !self.rare_tools.is_empty()
    }

    /// The request as it came, but for `model`.
    pub(crate) fn body_for(&self, model: &str) -> String {
        let mut body = self.body.clone();
        if self.format == Format::Gemini {
            remove(&mut body, &["model"]);
        } else {
            body["model"] = model.into();
        }
        body.to_string()
    }

    pub(super) fn add_tool(&mut self, name: String, description: &Value, parameters: &Value) {
        let mut parameters = if parameters.is_object() { parameters.clone() } else { json!({"type": "object"}) };
        if let Some(schema) = parameters.as_object_mut() {
            schema.shift_remove("$schema");
            schema.entry("properties").or_insert_with(|| json!({}));
        }
        self.tools.push(ToolSpec { name, description: text(description), parameters: parameters.into() });
    }

    pub(super) fn sample(&mut self, temperature: &Value, top_p: &Value, stop: &Value) {
        let stop = one_or_many(stop).iter().filter_map(Value::as_str).map(str::to_owned).collect();
        self.sampling =
            Sampling { temperature: temperature.as_f64(), top_p: top_p.as_f64(), stop, ..Sampling::default() };
    }

    /// Reads the choice from its mode and the tool that it names, in any format's words.
    pub(super) fn choose(&mut self, mode: &Value, tool: &Value) {
        self.tool_choice = match (text(mode).to_lowercase().as_str(), tool.as_str()) {
            (_, Some(tool)) => ToolChoice::Tool(tool.into()),
            ("none", _) => ToolChoice::None,
            ("any" | "required", _) => ToolChoice::Required,
            _ => ToolChoice::Auto,
        };
    }

    /// Adds a message that has any content. The pieces of one reply join up.
    pub(super) fn push(&mut self, message: Message) {
        match self.messages.last_mut() {
            _ if message.role != Role::Tool && message.is_empty() && message.images.is_empty() => {}
            Some(last) if last.role == Role::Assistant && message.role == Role::Assistant => {
                add_text(last, &message.content);
                last.calls.extend(message.calls);
            }
            _ => self.messages.push(message),
        }
    }
}

pub(super) fn text(value: &Value) -> String {
    json::text(value.clone())
}

pub(super) fn call(id: &Value, tool: &Value, args: &Value) -> Call {
    json::call(id.clone(), tool.clone(), args.clone())
}

/// A call's arguments as the model wrote them.
pub(super) fn arguments(call: &Call) -> String {
    call.raw_args.clone().unwrap_or_else(|| json!(call.args).to_string())
}

pub(super) fn one_or_many(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

pub(super) fn remove(body: &mut Value, names: &[&str]) {
    if let Some(fields) = body.as_object_mut() {
        fields.retain(|name, _| !names.contains(&name.as_str()));
    }
}

/// Leaves in `body` only the tools that the program itself runs.
pub(super) fn keep_tools(body: &mut Value, is_programs: impl Fn(&Value) -> bool) {
    let kept: Vec<Value> = one_or_many(&body["tools"]).iter().filter(|tool| is_programs(tool)).cloned().collect();
    if kept.is_empty() {
        remove(body, &["tools", "tool_choice", "toolConfig", "parallel_tool_calls"]);
    } else {
        body["tools"] = kept.into();
    }
}

/// Never `Tool`: a result is known by its call's id, whatever role a client gives the turn that holds it.
pub(super) fn role(name: &Value) -> Role {
    match name.as_str() {
        Some("system" | "developer") => Role::System,
        Some("assistant" | "model") => Role::Assistant,
        _ => Role::User,
    }
}

pub(super) fn add_text(message: &mut Message, text: &str) {
    let gap = if message.content.is_empty() || text.is_empty() { "" } else { "\n\n" };
    message.content.extend([gap, text]);
}

/// Whether a part of a message, or any part inside it, has an address that the provider would fetch.
fn points_elsewhere(part: &Value) -> bool {
    let is_address = |name: &str| name.ends_with("url") || name == "fileUri" || name == "file_uri";
    match part {
        Value::Array(parts) => parts.iter().any(points_elsewhere),
        Value::Object(fields) => fields.iter().any(|(name, value)| match (name.as_str(), value) {
            // These hold a tool's own arguments and results, or cite a page.
            ("input" | "args" | "response" | "annotations" | "citations", _) => false,
            (name, Value::String(address)) => is_address(name) && !address.starts_with("data:"),
            (_, value) => points_elsewhere(value),
        }),
        _ => false,
    }
}

/// A message whose `content` is text or a list of parts, in any format.
pub(super) fn message(role: Role, content: &Value) -> Result<Message, String> {
    let mut message = Message { role, ..Message::default() };
    for part in one_or_many(content) {
        if points_elsewhere(part) {
            return Err("a picture or file must be in the request itself, not at an address".into());
        }
        let (source, inline) = (&part["source"], &part["inlineData"]);
        let address = part["image_url"].as_str().or(part["image_url"]["url"].as_str());
        let inside = address.and_then(|address| address.strip_prefix("data:")?.split_once(";base64,"));
        let picture = inside
            .or(source["media_type"].as_str().zip(source["data"].as_str()))
            .or(inline["mimeType"].as_str().zip(inline["data"].as_str()))
            .filter(|(media_type, _)| media_type.starts_with("image/"));
        message.images.extend(picture.map(|(kind, data)| Image { media_type: kind.into(), base64: data.into() }));
        if part["thought"] != true {
            add_text(&mut message, part.as_str().or(part["text"].as_str()).or(part["refusal"].as_str()).unwrap_or(""));
        }
    }
    Ok(message)
}

/// The result of the call `id`.
pub(super) fn result(id: &Value, content: &Value, is_error: bool) -> Result<Message, String> {
    Ok(Message { call_id: Some(text(id)), is_error, ..message(Role::Tool, content)? })
}
