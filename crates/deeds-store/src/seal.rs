//! The hashes that show a change to a stored run. They need no key, so whoever can rewrite a store can rewrite them.

use rusqlite::{Connection, OptionalExtension, params};
use sha2::{Digest as _, Sha256};

pub(crate) type Hash = [u8; 32];

/// The SHA-256 of `parts`, each after its length.
pub(crate) fn hash(parts: &[&[u8]]) -> Hash {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize().into()
}

pub(crate) fn of_manifest(name: &str, json: &str) -> Hash {
    hash(&[name.as_bytes(), json.as_bytes()])
}

/// `id` is the verdict's row, which gives its place among the others.
pub(crate) fn of_later_verdict(id: i64, case: &str, repeat: u32, attempt: u32, json: &str) -> Hash {
    hash(&[&id.to_le_bytes(), case.as_bytes(), &repeat.to_le_bytes(), &attempt.to_le_bytes(), json.as_bytes()])
}

pub(crate) fn of_later_verdicts(db: &Connection, run: i64) -> rusqlite::Result<Digest> {
    let mut digest = Digest::default();
    let mut select = db.prepare("SELECT id, case_id, repeat, attempt, verdict FROM later_verdicts WHERE run = ?")?;
    for row in select.query_map([run], |row| <(i64, String, u32, u32, String)>::try_from(row))? {
        let (id, case, repeat, attempt, json) = row?;
        digest.toggle(&of_later_verdict(id, &case, repeat, attempt, &json));
    }
    Ok(digest)
}

/// The exclusive or of the hashes of a run's rows. It shows a row that was removed or added, and is kept up to date
/// without reading the others.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Digest(pub(crate) Hash);

impl Digest {
    /// Adds a row, or takes it out again.
    pub(crate) fn toggle(&mut self, hash: &Hash) {
        self.0.iter_mut().zip(hash).for_each(|(ours, theirs)| *ours ^= theirs);
    }

    /// Toggles all of these in the stored digest of `run`.
    pub(crate) fn apply(mut self, db: &Connection, run: i64) -> rusqlite::Result<()> {
        let stored = db.prepare_cached("SELECT rows FROM seals WHERE run = ?")?.query_row([run], |row| row.get(0));
        self.toggle(&stored.optional()?.unwrap_or_default());
        db.prepare_cached("UPDATE seals SET rows = ? WHERE run = ?")?.execute(params![self.0, run]).map(drop)
    }
}
