//! An episode as bytes that need no store, to send to another machine. Only the same release can read them.

use std::io;

use deeds_evidence::Episode;

use crate::codec;

/// The summary on one line and the rest on the next, as one zstd frame.
pub fn to_bytes(episode: &Episode) -> io::Result<Vec<u8>> {
    let mut json = codec::summary_json(&episode.summary)?.into_bytes();
    json.push(b'\n');
    serde_json::to_writer(&mut json, &(&episode.verdicts, &episode.evidence))?;
    zstd::bulk::compress(&json, zstd::DEFAULT_COMPRESSION_LEVEL)
}

/// Reads what [`to_bytes`] wrote, as a store would give it back.
pub fn from_bytes(bytes: &[u8]) -> io::Result<Episode> {
    let json = zstd::decode_all(bytes)?;
    let (summary, rest) = json.split_at(json.iter().position(|byte| *byte == b'\n').unwrap_or_default());
    let (verdicts, evidence) = codec::parse(rest)?;
    Ok(Episode { summary: codec::parse(summary)?, verdicts, evidence })
}
