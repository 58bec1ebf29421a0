//! From what the sandbox recorded to evidence: paths as the state has them, and the states in between as changes.

use std::collections::BTreeSet;

use deeds_evidence::{Activity, apply};
use deeds_sandbox::{Record, Tree};
use serde_json::Value;

use super::state;

/// A service's folder in a sandbox, as it was before the record began.
pub struct StateOf<'a> {
    /// The service's name.
    pub service: &'a str,
    /// The folder's path. Entries outside it have their absolute paths as keys.
    pub root: &'a str,
    /// What it held.
    pub tree: &'a Tree,
    /// The service's state then.
    pub known: &'a Value,
    /// How any of its entries stand in that state.
    pub shown: &'a dyn Fn(&Tree) -> Value,
}

/// The events and gaps of `record`, with paths inside `root` made relative.
pub(crate) fn events_within(record: &Record, root: &str) -> Activity {
    let mut activity = record.activity.clone();
    for path in activity.events.iter_mut().flat_map(|event| [&mut event.path, &mut event.to]) {
        match path.strip_prefix(root) {
            Some("") => *path = ".".to_owned(),
            Some(rest) if rest.starts_with('/') => *path = rest[1..].to_owned(),
            _ => {}
        }
    }
    activity
}

impl StateOf<'_> {
    /// What `record` says went on in the folder.
    pub fn explain(&self, record: &Record) -> Activity {
        let mut activity = events_within(record, self.root);
        if record.moments.is_empty() {
            return activity;
        }
        let mut tree = self.tree.clone();
        let mut state: Value = [(self.service, self.known.clone())].into_iter().collect();
        for moment in &record.moments {
            let mut keys = BTreeSet::new();
            for (path, node) in moment {
                let key = match path.strip_prefix(self.root.as_bytes()) {
                    Some([b'/', key @ ..] | key @ []) => key,
                    _ => path,
                };
                match node {
                    Some(_) if key.is_empty() => {}
                    Some(node) => {
                        keys.insert(key.to_vec());
                        tree.0.insert(key.to_vec(), node.clone());
                    }
                    None => {
                        let below = tree.subtree(key).map(|(below, _)| below.clone());
                        for gone in
                            below.filter(|below| below.starts_with(b"/") == key.starts_with(b"/")).collect::<Vec<_>>()
                        {
                            tree.0.remove(&gone);
                            keys.insert(gone);
                        }
                    }
                }
            }
            let changes =
                state::changes(self.service, &state[self.service], &keys, (self.shown)(&state::part(&tree, &keys)));
            if !changes.is_empty() && apply(&mut state, &changes).is_ok() {
                activity.interim.push(changes);
            }
        }
        activity
    }
}
