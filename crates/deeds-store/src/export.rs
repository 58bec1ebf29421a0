//! A run in other formats.

use std::io::{BufWriter, Write};

use crate::{Run, Store, StoreError};

/// Writes the run as JSON Lines: an episode a line, by case and repeat.
pub fn jsonl(store: &Store, run: &Run, out: &mut dyn Write) -> Result<(), StoreError> {
    let mut out = BufWriter::new(out);
    store.each_episode(run, |episode| {
        serde_json::to_writer(&mut out, &episode).map_err(|error| StoreError::Export(error.into()))?;
        out.write_all(b"\n").map_err(StoreError::Export)
    })?;
    out.flush().map_err(StoreError::Export)
}
