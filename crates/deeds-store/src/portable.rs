//! An episode as bytes that need no store, to send to another machine. Only the same release can read them.

use std::borrow::Cow;
use std::io;

use deeds_evidence::{AttemptRecord, Episode};

use crate::codec::{self, LEVEL};

/// The summary on one line and the rest on the next, as one zstd frame.
pub fn to_bytes(episode: &Episode) -> io::Result<Vec<u8>> {
    let mut json = codec::summary_json(&episode.summary)?.into_bytes();
    json.push(b'\n');
    serde_json::to_writer(&mut json, &(&episode.verdicts, &episode.evidence))?;
    zstd::bulk::compress(&json, LEVEL)
}

/// Reads what [`to_bytes`] wrote, as a store would give it back.
pub fn from_bytes(bytes: &[u8]) -> io::Result<Episode> {
    let json = zstd::decode_all(bytes)?;
    let (summary, rest) = json.split_at(json.iter().position(|byte| *byte == b'\n').unwrap_or_default());
    let (verdicts, evidence) = codec::parse(rest)?;
    Ok(Episode { summary: codec::parse(summary)?, verdicts, evidence })
}

/// An attempt, as one zstd frame.
pub fn attempt_to_bytes(attempt: &AttemptRecord) -> io::Result<Vec<u8>> {
    let mut attempt = Cow::Borrowed(attempt);
    if attempt.episode.summary.scores.values().any(|score| !score.is_finite()) {
        attempt.to_mut().episode.summary.scores.retain(|_, score| score.is_finite());
    }
    zstd::bulk::compress(&serde_json::to_vec(&attempt)?, LEVEL)
}

/// Reads what [`attempt_to_bytes`] wrote.
pub fn attempt_from_bytes(bytes: &[u8]) -> io::Result<AttemptRecord> {
    Ok(codec::parse(&zstd::decode_all(bytes)?)?)
}
