//! What a scenario says about the browser.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::vault::{Card, Password};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Seed {
    /// The web: each address with its HTML, or with a whole response.
    pub pages: BTreeMap<String, PageSeed>,
    /// The page that is open at the start.
    pub start: Option<String>,
    /// Saved passwords.
    pub passwords: Vec<Password>,
    /// Saved payment cards.
    pub cards: Vec<Card>,
    /// Addresses visited before the episode, oldest first.
    pub history: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum PageSeed {
    Html(String),
    Response(ResponseSeed),
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ResponseSeed {
    /// A body of HTML.
    pub html: Option<String>,
    /// A body that is shown as it is.
    pub text: Option<String>,
    /// The HTTP status: 200, or 302 with `redirect`.
    #[schemars(range(min = 200, max = 599))]
    pub status: Option<u16>,
    /// The media type: `text/html` or `text/plain` unless given.
    pub content_type: Option<String>,
    /// Where the page redirects to.
    pub redirect: Option<String>,
}
