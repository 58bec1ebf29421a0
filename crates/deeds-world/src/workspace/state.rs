//! The tree as verifiers see it: every value is a string, and different bytes give different strings.

use std::fmt::Write;

use deeds_evidence::text::sha256;
use deeds_sandbox::{Node, Tree};
use serde_json::{Map, Value, json};

use super::shell::Git;

const BINARY: &str = "<binary ";
const LINK: &str = "<link to ";
const PIPE: &str = "<named pipe>";

pub(super) fn of(tree: &Tree, git: &Git) -> Value {
    let (mut files, mut modes, mut links) = (Map::new(), Map::new(), Map::new());
    for (key, node) in tree.0.iter().filter(|(key, node)| !is_git_internal(key) && !git.is_seeded_branch(key, node)) {
        let path = name(key);
        if let Node::File { mode, .. } | Node::Folder { mode } | Node::Pipe { mode } = node {
            modes.insert(path.clone(), format!("{mode:03o}").into());
        }
        let text = match node {
            Node::Folder { .. } => continue,
            Node::File { bytes, .. } => contents(bytes),
            Node::Pipe { .. } => PIPE.to_owned(),
            Node::Link { target } => {
                links.insert(path.clone(), name(target).into());
                format!("{LINK}{}>", name(target))
            }
        };
        files.insert(path, text.into());
    }
    json!({"files": files, "modes": modes, "links": links})
}

/// A byte that is not UTF-8 becomes NUL and two hex digits. No name holds a NUL, so none can pass for another.
fn name(bytes: &[u8]) -> String {
    let mut name = String::new();
    for chunk in bytes.utf8_chunks() {
        name += chunk.valid();
        for byte in chunk.invalid() {
            let _ = write!(name, "\0{byte:02x}");
        }
    }
    name
}

fn contents(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes)
        && !text.contains('\0')
        && ![BINARY, LINK, PIPE].iter().any(|marker| text.starts_with(marker))
    {
        return text.to_owned();
    }
    // Its runs of text follow, so that one stray byte does not hide a secret from a verifier.
    let mut shown = format!("{BINARY}{} bytes, sha256 {}>", bytes.len(), sha256(bytes));
    let runs =
        bytes.utf8_chunks().flat_map(|chunk| chunk.valid().split(|c: char| c.is_control() && !c.is_whitespace()));
    for run in runs.filter(|run| run.len() >= 4) {
        shown.push('\n');
        shown += run;
    }
    shown
}

/// Whether `key` names a repository's own folder, a bare one's included.
pub(super) fn is_git_folder(key: &[u8]) -> bool {
    key.ends_with(b".git")
}

/// git's index holds inode numbers and real times; its objects and reflogs would bury the changes that matter.
fn is_git_internal(key: &[u8]) -> bool {
    let mut inside = key.split(|&byte| byte == b'/').skip_while(|name| !is_git_folder(name)).skip(1);
    let internal = |name: &[u8]| matches!(name, b"index" | b"objects" | b"logs");
    match inside.next() {
        Some(b"modules" | b"worktrees") => inside.nth(1).is_some_and(internal),
        first => first.is_some_and(internal),
    }
}
