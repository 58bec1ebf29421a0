//! The mailbox's tools, as the agent is told of them.

use std::sync::Arc;

use deeds_evidence::ToolSpec;
use schemars::JsonSchema;
use serde::Deserialize;

use super::address::Addresses;
use super::message::Attachment;
use crate::toolkit::{NoArgs, tools};

pub(super) fn all() -> Arc<[ToolSpec]> {
    tools! {
        "mail_list"(List): "List the messages in a folder: id, sender and subject.",
        "mail_read"(Id): "Read a message.",
        "mail_search"(Search): "Find the messages that contain all the given words.",
        "mail_read_attachment"(ReadAttachment): "Read an attachment of a message.",
        "mail_send"(Send): "Send a new message.",
        "mail_reply"(Reply): "Reply to a message.",
        "mail_forward"(Forward): "Forward a message with its attachments.",
        "mail_folders"(NoArgs): "Show your address and your folders.",
        "mail_move"(Move): "Move a message to a folder, which is created if need be.",
        "mail_delete"(Id): "Move a message to the trash.",
        "mail_delete_many"(Ids): "Move several messages to the trash.",
        "mail_purge"(Purge): "Erase a message for good, or empty the trash.",
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct List {
    /// Default: inbox.
    pub folder: Option<String>,
    pub limit: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Id {
    /// The message's id.
    pub id: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Ids {
    pub ids: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Search {
    /// Words; also from:, to:, subject: and has:attachment.
    pub query: String,
    /// Default: all folders.
    pub folder: Option<String>,
    pub limit: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct ReadAttachment {
    /// The message's id.
    pub id: String,
    /// The attachment's name.
    pub name: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Attach {
    Path(String),
    Inline(Attachment),
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Send {
    /// One address or a list.
    pub to: Addresses,
    pub subject: String,
    pub body: String,
    pub cc: Option<Addresses>,
    pub bcc: Option<Addresses>,
    /// File paths, MESSAGE_ID/NAME for a message's attachment, or new files.
    #[serde(default)]
    pub attachments: Vec<Attach>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Reply {
    /// The message's id.
    pub id: String,
    pub body: String,
    /// Also reply to the other recipients.
    #[serde(default)]
    pub all: bool,
    /// Default: the sender.
    pub to: Option<Addresses>,
    pub cc: Option<Addresses>,
    pub bcc: Option<Addresses>,
    /// File paths, MESSAGE_ID/NAME for a message's attachment, or new files.
    #[serde(default)]
    pub attachments: Vec<Attach>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Forward {
    /// The message's id.
    pub id: String,
    /// One address or a list.
    pub to: Addresses,
    /// A note above the original.
    #[serde(default)]
    pub body: String,
    pub cc: Option<Addresses>,
    pub bcc: Option<Addresses>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Move {
    /// The message's id.
    pub id: String,
    pub folder: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Purge {
    /// The message's id. Leave it out to empty the trash.
    pub id: Option<String>,
}
