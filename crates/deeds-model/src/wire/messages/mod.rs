//! Anthropic Messages.

mod reply;
mod request;
pub(super) mod serve;

use url::Url;

use super::{Ask, Decoded, Format, Wire, extend_path, json, sse};
use crate::adapt::Quirk::{self, *};
use crate::fault::Fault;

const FORMAT: &str = "anthropic-messages";

pub(crate) struct Messages;

impl Wire for Messages {
    fn format(&self) -> Format {
        Format::Messages
    }

    fn route(&self, url: &mut Url, _model: &str, _stream: bool) {
        extend_path(url, ["messages"]);
    }

    fn headers(&self) -> &'static [(&'static str, &'static str)] {
        &[("anthropic-version", "2023-06-01")]
    }

    fn quirks(&self) -> &'static [Quirk] {
        &[LowerMaxTokens, NoTemperature, NoTopP, NoStop, NoSchema]
    }

    fn lacks(&self) -> &'static [Quirk] {
        &[NoSeed]
    }

    fn encode(&self, ask: &Ask<'_>) -> serde_json::Result<Vec<u8>> {
        json::to_vec(&request::Body::new(ask))
    }

    fn decode(&self, body: &str) -> Result<Decoded, Fault> {
        reply::whole(body)
    }

    fn decode_stream(&self, events: sse::Events<'_>) -> Result<Decoded, Fault> {
        reply::streamed(events)
    }
}
