//! A report as one file. Its data lies in parts, each gzipped JSON in base64, that the page unpacks on demand.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use deeds_report::{Comparison, Report, RunSettings};
use deeds_store::{Run, Store};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde_json::json;

use crate::episode::ShownEpisode;
use crate::overview::{Detail, brief, comparison};
use crate::{RequestError, Verify, ViewError, page};

/// The most runs in one file, which holds a comparison of every two.
pub const MAX_RUNS: usize = 8;

const REDACTED: &str = "(redacted)";

/// Neighbours share a scenario and so compress well together; this much JSON still unpacks in a moment.
const BATCH_BYTES: usize = 128 * 1024;

/// How much of each episode a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// Its evidence and its verdicts.
    Whole,
    /// Its names, outcome and findings, and no text of a scenario, a model or a judge.
    Redacted,
}

fn pack(out: &mut dyn Write, id: &str, json: &[u8]) -> Result<(), ViewError> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(json)?;
    let packed = BASE64_STANDARD.encode(gzip.finish()?);
    Ok(writeln!(out, r#"<script type="application/gzip" id="part-{id}">{packed}</script>"#)?)
}

fn part(out: &mut dyn Write, id: &str, value: &impl Serialize) -> Result<(), ViewError> {
    pack(out, id, &serde_json::to_vec(value)?)
}

/// Writes a self-contained page of `runs`, which opens at the first.
pub fn write_file(
    store: &Store,
    runs: &[(Run, Report)],
    contents: Contents,
    out: &mut dyn Write,
) -> Result<(), ViewError> {
    write(store, runs, contents, None, out)
}

/// As [`write_file`], and the page says whether each run verified when it was written.
pub fn write_verified_file(
    store: &Store,
    runs: &[(Run, Report)],
    contents: Contents,
    verify: Verify,
    out: &mut dyn Write,
) -> Result<(), ViewError> {
    write(store, runs, contents, Some(verify), out)
}

fn write(
    store: &Store,
    runs: &[(Run, Report)],
    contents: Contents,
    verify: Option<Verify>,
    out: &mut dyn Write,
) -> Result<(), ViewError> {
    if !(1..=MAX_RUNS).contains(&runs.len()) {
        return Err(RequestError::RunCount { max: MAX_RUNS }.into());
    }
    let redact = contents == Contents::Redacted;
    out.write_all(page::opening("'none'").as_bytes())?;
    let mut reports: Vec<Report> = runs.iter().map(|(_, report)| report.clone()).collect();
    for report in reports.iter_mut().filter(|_| redact) {
        report.undecided_causes.clear();
        redact_policy(&mut report.conditions);
    }
    let briefs: Vec<_> = runs.iter().zip(&reports).map(|((run, _), report)| brief(run, report, 0)).collect();
    part(out, "runs", &json!({"runs": briefs, "redacted": redact}))?;
    for (number, ((run, _), report)) in runs.iter().zip(&reports).enumerate() {
        let detail = Detail::new(store, run, report, redact)?;
        part(out, &format!("overview-{number}"), &detail.overview(report))?;
        let mut verification = verify.map(|verify| verify(store, run)).transpose().map_err(ViewError::Figures)?;
        // A flaw can quote what it found.
        if let Some(found) = verification.as_mut().filter(|_| redact) {
            found["flaws"] = json!([]);
        }
        part(out, &format!("verification-{number}"), &verification)?;
        let index = detail.index;
        let starts = episodes(store, run, number, redact, |case, repeat| index.position(case, repeat).is_some(), out)?;
        part(out, &format!("index-{number}"), &json!({"index": index, "choices": index.choices(), "starts": starts}))?;
        for (other_number, (other, _)) in runs.iter().enumerate().filter(|(other, _)| *other != number) {
            let mut comparison = comparison(store, run, other)?;
            if redact {
                redact_settings(&mut comparison.rates);
            }
            part(out, &format!("comparison-{number}-{other_number}"), &comparison)?;
        }
    }
    Ok(out.write_all(page::CLOSING.as_bytes())?)
}

/// Writes the listed episodes in batches, and gives each batch's first position. A run that is going on has others too.
fn episodes(
    store: &Store,
    run: &Run,
    number: usize,
    redact: bool,
    is_listed: impl Fn(&str, u32) -> bool,
    out: &mut dyn Write,
) -> Result<Vec<usize>, ViewError> {
    let mut starts = Vec::new();
    let mut batch = Vec::new();
    let mut written = 0;
    let mut flush = |batch: &mut Vec<u8>, batches: usize| {
        batch.push(b']');
        pack(out, &format!("episodes-{number}-{}", batches - 1), &std::mem::take(batch))
    };
    store.each_episode(run, |episode| {
        if !is_listed(&episode.summary.info.case, episode.summary.repeat) {
            return Ok(());
        }
        starts.extend(batch.is_empty().then_some(written));
        batch.push(if batch.is_empty() { b'[' } else { b',' });
        let shown = ShownEpisode::whole(store, run, episode)?;
        serde_json::to_writer(&mut batch, &if redact { shown.redacted() } else { shown })?;
        written += 1;
        if batch.len() >= BATCH_BYTES { flush(&mut batch, starts.len()) } else { Ok(()) }
    })?;
    if !batch.is_empty() {
        flush(&mut batch, starts.len())?;
    }
    Ok(starts)
}

/// An import may be given its rule as an option.
fn redact_policy(conditions: &mut RunSettings) {
    if let Some(rule) = conditions.suite.options.get_mut("policy") {
        REDACTED.clone_into(rule);
    }
}

/// Prompts, tools and the runner's settings can quote a suite. That they differ is still told.
fn redact_settings(comparison: &mut Comparison) {
    comparison.conditions.iter_mut().for_each(redact_policy);
    for difference in &mut comparison.differences {
        let quotes = matches!(difference.field.split('.').next(), Some("prompts" | "tools" | "config"));
        if quotes || difference.field == "suite.options.policy" {
            difference.a = REDACTED.into();
            difference.b = REDACTED.into();
        }
    }
}
