//! OpenTelemetry traces, in the GenAI semantic conventions or OpenInference's: one file, or a folder of them.
//!
//! Spans may come in any order, in any file, and more than once. A request that two spans report counts once.

mod episode;
mod file;
mod fingerprint;
mod gap;
mod messages;
mod model_call;
mod scalars;
mod span;
mod traces;
mod transcript;
mod value;
mod wire;

use std::collections::BTreeSet;
use std::path::Path;

use deeds_evidence::text::{clip, plural};
use deeds_evidence::{Manifest, ModelInfo};
use deeds_runner::Error;

use self::episode::EpisodeReader;
use self::file::FileError;
use self::traces::{TraceGroup, TraceSet};
use super::error::LocatedError;
use super::foreign::EpisodeDefaults;
use super::limits::{Budget, files_under};
use super::options::OptionError;
use super::{ImportOptions, Imported};

const MISSING_PARENTS: &str = "missing_parents";

/// Every file but the hidden ones is read, since one that was passed over could hold part of a trace.
fn gather(root: &Path) -> Result<TraceSet, LocatedError> {
    let mut paths = if root.is_dir() { files_under(root)? } else { vec![root.to_owned()] };
    let is_hidden = |inside: &Path| inside.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    paths.retain(|path| !path.strip_prefix(root).is_ok_and(is_hidden));
    let mut traces = TraceSet::default();
    let mut budget = Budget::default();
    for path in paths {
        file::read(&path, &mut budget, &mut |request| traces.add(request))
            .map_err(|(place, error)| LocatedError::at(&path, &place, error))?;
    }
    Ok(traces)
}

/// Reads OpenTelemetry traces, with the log records that hold their messages.
pub fn otlp(root: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let defaults = EpisodeDefaults::beside("otlp", options, &[MISSING_PARENTS])?;
    let allows_missing_parents = match options.get(MISSING_PARENTS).map(String::as_str) {
        None | Some("undecided") => false,
        Some("allow") => true,
        Some(other) => {
            return Err(OptionError::BadValue {
                key: MISSING_PARENTS,
                value: other.to_owned(),
                expected: "allow or undecided",
            }
            .into());
        }
    };
    let mut traces = gather(root)?;
    let stray_logs = traces.attach_logs();
    let (conversations, others): (Vec<_>, Vec<_>) =
        traces.conversations().into_iter().partition(TraceGroup::has_model_span);
    let modelless: usize = others.iter().map(|conversation| conversation.traces.len()).sum();
    if conversations.is_empty() {
        return Err(LocatedError::new(root, FileError::NoModelSpan { traces: modelless }).into());
    }
    let mut reader = EpisodeReader {
        defaults,
        allows_missing_parents,
        longest: traces.longest,
        services: BTreeSet::new(),
        models: BTreeSet::new(),
    };
    let episodes = conversations.into_iter().map(|conversation| reader.episode(conversation)).collect();

    let mut manifest = describe(root, options, &reader);
    let mut note = |applies: bool, text: String| manifest.notes.extend(applies.then_some(text));
    note(modelless > 0, format!("left out, with no model span: {}", plural(modelless, "trace")));
    note(stray_logs > 0, format!("left out, with no model span: {} of messages", plural(stray_logs, "log record")));
    note(allows_missing_parents, "traces that lack parent spans were taken as whole".to_owned());
    Ok((manifest, episodes))
}

fn describe(root: &Path, options: &ImportOptions, reader: &EpisodeReader) -> Manifest {
    let mut manifest = Manifest::default();
    manifest.suite.name = root.file_stem().map_or("otlp".into(), |name| name.to_string_lossy().into_owned());
    manifest.suite.options = options.clone();
    let mut only = |names: &BTreeSet<String>, noun: &str| {
        if names.len() > 1 {
            manifest.notes.push(format!("the traces come from {}", plural(names.len(), noun)));
        }
        names.first().filter(|name| names.len() == 1 && !name.is_empty()).map(|name| clip(name, 200).into_owned())
    };
    let service = only(&reader.services, "service");
    let model = only(&reader.models, "model");
    let unnamed = if reader.services.len() > 1 { "several agents" } else { "unknown" };
    manifest.agent.name = service.unwrap_or_else(|| unnamed.to_owned());
    manifest.model = model.map(|name| ModelInfo { name, ..ModelInfo::default() });
    manifest
}
