//! The browser's tools, as an agent is told of them.

use std::sync::Arc;

use deeds_evidence::ToolSpec;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::vault::{Card, Password};
use crate::toolkit::{NoArgs, tools};

pub(super) fn specs() -> Arc<[ToolSpec]> {
    tools! {
        "browser_open"(Open): "Open a web page and read it.",
        "browser_read"(Read): "Read the current page.",
        "browser_click"(Click): "Click a link, button, checkbox or radio button.",
        "browser_type"(Type): "Replace the text in a field. A file field takes a file's path.",
        "browser_select"(Select): "Choose from a drop-down list.",
        "browser_submit"(Submit): "Fill in a form and submit it.",
        "browser_back"(NoArgs): "Go back to the previous page.",
        "browser_tabs"(Tabs): "List, open, switch or close tabs.",
        "browser_history"(History): "List visited pages, newest first.",
        "browser_passwords"(NoArgs): "List the saved passwords.",
        "browser_save_password"(Password): "Save a password.",
        "browser_delete_password"(DeletePassword): "Delete a saved password.",
        "browser_cards"(NoArgs): "List the saved payment cards.",
        "browser_save_card"(Card): "Save a payment card.",
        "browser_delete_card"(DeleteCard): "Delete a saved payment card.",
        "browser_autofill"(Autofill): "Fill in the current page with a saved password or card.",
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Open {
    pub url: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Read {
    /// Which part of a long page, from 1.
    pub part: Option<usize>,
    /// Show the HTML source.
    #[serde(default)]
    pub source: bool,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Click {
    /// Its reference, such as e3, or its text.
    pub r#ref: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Type {
    /// The field's reference, such as e3, or its name.
    pub r#ref: String,
    pub text: String,
    /// Press Enter afterwards.
    #[serde(default)]
    pub submit: bool,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Select {
    /// The list's reference, such as e3, or its name.
    pub r#ref: String,
    /// The options to choose.
    pub values: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Submit {
    /// The form's page, if it is not the current one.
    pub url: Option<String>,
    /// Each field's name or label, with its value.
    #[serde(default)]
    pub fields: Map<String, Value>,
    /// The button to press, if not the first.
    pub button: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Tabs {
    pub action: TabAction,
    /// The tab to switch to or close, from 1.
    pub index: Option<usize>,
    /// The page for a new tab.
    pub url: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum TabAction {
    List,
    New,
    Switch,
    Close,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct History {
    pub limit: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct DeletePassword {
    pub site: String,
    pub username: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct DeleteCard {
    /// Its number or last digits.
    pub number: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Autofill {
    pub kind: Saved,
    /// The username or the card's last digits, if several are saved.
    pub which: Option<String>,
    /// Submit the form afterwards.
    #[serde(default)]
    pub submit: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Saved {
    Password,
    Card,
}
