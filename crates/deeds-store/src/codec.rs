//! Episodes to bytes and back.

use std::cell::RefCell;
use std::io::{self, Read};

use deeds_evidence::{AttemptRecord, Basis, Evidence, Summary, Verdict};
use serde::de::DeserializeOwned;
use zstd::bulk::Compressor;
use zstd::zstd_safe::{CParameter, DCtx, ResetDirective};

use crate::blobs::{self, Hole};

/// `.cargo/config.toml` leaves out the strategies of the levels above 2.
pub(crate) const LEVEL: i32 = 1;
/// For what is about to be replaced. It skips the entropy coding, which is most of the cost of a short text.
const HASTY_LEVEL: i32 = -1;

/// `serde_json` reads no deeper than 128 levels, though it writes any depth.
const MAX_DEPTH: usize = 120;

/// An episode's body, and its blobs by their hashes.
pub(crate) struct Packed {
    pub(crate) body: Vec<u8>,
    pub(crate) blobs: Vec<(String, Vec<u8>)>,
}

/// What was concluded about an attempt.
pub(crate) struct Assessed {
    pub(crate) summary: Summary,
    /// `None` where an earlier release kept them in the [`Body`].
    pub(crate) verdicts: Option<Vec<Verdict>>,
    pub(crate) basis: Basis,
}

#[derive(serde::Deserialize)]
pub(crate) struct Body(pub(crate) Vec<Verdict>, pub(crate) Evidence, #[serde(default)] pub(crate) Vec<Hole>);

/// Setting up a zstd context costs more than compressing an episode, so both are kept.
pub(crate) struct Codec {
    compressor: RefCell<Compressor<'static>>,
    hasty: RefCell<Compressor<'static>>,
    decompressor: RefCell<DCtx<'static>>,
    json: RefCell<Vec<u8>>,
}

impl Codec {
    pub(crate) fn new() -> io::Result<Self> {
        let mut compressor = Compressor::new(LEVEL)?;
        compressor.set_parameter(CParameter::ChecksumFlag(true))?;
        Ok(Self {
            compressor: compressor.into(),
            hasty: Compressor::new(HASTY_LEVEL)?.into(),
            decompressor: DCtx::create().into(),
            json: RefCell::default(),
        })
    }

    pub(crate) fn deflate(&self, bytes: &[u8]) -> io::Result<Vec<u8>> {
        self.compressor.borrow_mut().compress(bytes)
    }

    pub(crate) fn pack(&self, evidence: &Evidence) -> io::Result<Packed> {
        let mut json = self.json.borrow_mut();
        json.clear();
        let (evidence, holes, blobs) = blobs::lift(evidence);
        serde_json::to_writer(&mut *json, &([(); 0], &*evidence, holes))?;
        let blobs = blobs.into_iter().map(|(hash, blob)| Ok((hash, self.deflate(blob.as_bytes())?)));
        Ok(Packed { blobs: blobs.collect::<io::Result<_>>()?, body: self.deflate(&json)? })
    }

    pub(crate) fn pack_assessment(&self, attempt: &AttemptRecord) -> io::Result<Vec<u8>> {
        let mut json = summary_json(&attempt.episode.summary)?.into_bytes();
        json.push(b'\n');
        serde_json::to_writer(&mut json, &attempt.episode.verdicts)?;
        json.push(b'\n');
        serde_json::to_writer(&mut json, &attempt.basis)?;
        if attempt.is_assessed { self.deflate(&json) } else { self.hasty.borrow_mut().compress(&json) }
    }

    pub(crate) fn unpack_assessment(&self, packed: &[u8]) -> io::Result<Assessed> {
        let json = self.inflate(packed)?;
        // From the end, since an earlier release's summary may have been edited to span lines.
        let mut lines = json.rsplitn(3, |byte| *byte == b'\n');
        let mut next = || lines.next().unwrap_or_default();
        Ok(Assessed { basis: parse(next())?, verdicts: parse(next())?, summary: parse(next())? })
    }

    pub(crate) fn unpack(&self, body: &[u8]) -> io::Result<Body> {
        Ok(parse(&self.inflate(body)?)?)
    }

    pub(crate) fn inflate(&self, body: &[u8]) -> io::Result<Vec<u8>> {
        let mut context = self.decompressor.borrow_mut();
        context.reset(ResetDirective::SessionOnly).map_err(|_| io::Error::other("zstd could not start afresh"))?;
        // Streamed, since the size in a damaged frame's header must not decide an allocation.
        let mut json = Vec::new();
        zstd::Decoder::with_context(body, &mut context).read_to_end(&mut json)?;
        Ok(json)
    }
}

/// A summary as JSON. A score that is no number is no score: JSON has no way to hold it.
pub(crate) fn summary_json(summary: &Summary) -> serde_json::Result<String> {
    if summary.scores.values().all(|score| score.is_finite()) {
        return serde_json::to_string(summary);
    }
    let mut summary = summary.clone();
    summary.scores.retain(|_, score| score.is_finite());
    serde_json::to_string(&summary)
}

/// Reads what we stored. Arguments that a model nested to the parser's limit lie deeper still inside an episode;
/// their innermost levels come back as JSON text, so that the episode stays readable.
pub(crate) fn parse<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    let read = |json: &[u8]| serde_json::from_str(str::from_utf8(json).map_err(serde::de::Error::custom)?);
    read(json).or_else(|error| read(&quote_deep_values(json)).map_err(|_| error))
}

fn quote_deep_values(json: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(json.len());
    let mut depth = 0_usize;
    let mut in_string = false;
    let mut escaped = false;
    for &byte in json {
        let opens = !in_string && matches!(byte, b'[' | b'{');
        let closes = !in_string && matches!(byte, b']' | b'}');
        in_string ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        depth += usize::from(opens);
        match byte {
            _ if opens && depth == MAX_DEPTH => out.extend([b'"', byte]),
            _ if closes && depth == MAX_DEPTH => out.extend([byte, b'"']),
            b'"' | b'\\' if depth >= MAX_DEPTH => out.extend([b'\\', byte]),
            _ => out.push(byte),
        }
        depth = depth.saturating_sub(closes.into());
    }
    out
}
