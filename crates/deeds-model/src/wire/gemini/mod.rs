//! Gemini's `generateContent`.

mod reply;
mod request;
pub(super) mod serve;
mod spelling;

use serde_json::Value;
use url::Url;

use super::{Ask, Decoded, Format, Wire, extend_path, json, sse};
use crate::adapt::Quirk::{self, *};
use crate::fault::Fault;

const FORMAT: &str = "gemini";

pub(crate) struct Gemini;

impl Wire for Gemini {
    fn format(&self) -> Format {
        Format::Gemini
    }

    fn route(&self, url: &mut Url, model: &str, stream: bool) {
        let method = if stream { "streamGenerateContent" } else { "generateContent" };
        let (collection, model) = model.split_once('/').unwrap_or(("models", model));
        extend_path(url, [collection, &format!("{model}:{method}")]);
        if stream {
            url.query_pairs_mut().append_pair("alt", "sse");
        }
    }

    fn quirks(&self) -> &'static [Quirk] {
        &[NoMaxTokens, NoTemperature, NoTopP, NoSeed, NoStop, NoSchema, NoReadableReasoning]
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
