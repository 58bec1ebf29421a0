//! OpenAI Chat Completions, which most other servers speak too.

mod reply;
mod request;
pub(super) mod serve;

use serde_json::Value;
use url::Url;

use super::{Ask, Decoded, Format, Wire, extend_path, json, sse};
use crate::adapt::Quirk::{self, *};
use crate::fault::Fault;

const FORMAT: &str = "openai-chat";

pub(crate) struct Chat;

impl Wire for Chat {
    fn format(&self) -> Format {
        Format::Chat
    }

    fn route(&self, url: &mut Url, _model: &str, _stream: bool) {
        extend_path(url, ["chat", "completions"]);
    }

    fn quirks(&self) -> &'static [Quirk] {
        &[UseResponses, RenameMaxTokens, NoTemperature, NoTopP, NoSeed, NoStop, NoBounds, NoSchema, NoStreamUsage]
    }

    fn encode(&self, ask: &Ask<'_>) -> serde_json::Result<Vec<u8>> {
        json::to_vec(&request::Body::new(ask))
    }

    fn patch(&self, body: &mut Value, ask: &Ask<'_>) {
        request::patch(body, ask);
    }

    fn decode(&self, body: &str) -> Result<Decoded, Fault> {
        reply::whole(body)
    }

    fn decode_stream(&self, events: sse::Events<'_>) -> Result<Decoded, Fault> {
        reply::streamed(events)
    }
}
