//! Joins the shards of a run.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use deeds_evidence::{Manifest, Verdict};
use deeds_store::{Run, Store};

use crate::execute::learn;
use crate::runner::terms;
use crate::{Error, Runner, Shard};

/// Which shard `run` is, if it is one.
pub fn shard_of(run: &Run) -> Option<Shard> {
    Runner::config_of(run).ok()?.shard
}

/// Copies `shards`, each with the folder of its store, into a new run in the store at `into`.
///
/// The run plans every episode, so what the shards lack is missing from it, and `resume` can finish it.
pub fn merge(shards: &[(PathBuf, Run)], into: &std::path::Path, name: &str) -> Result<(Store, Run), Error> {
    let manifest = joined(shards)?;
    let mut store = Store::create(into)?;
    let run = store.begin_run(name, &manifest)?;
    for (folder, shard) in shards {
        copy(&Store::open(folder)?, shard, &mut store, &run)?;
    }
    Ok((store, run))
}

/// The manifest of the whole run. Refuses shards that are not parts of one.
fn joined(shards: &[(PathBuf, Run)]) -> Result<Manifest, Error> {
    let named = |(folder, run): &(PathBuf, Run)| format!("`{}` in {}", run.name, folder.display());
    let part = |source: &(PathBuf, Run)| {
        shard_of(&source.1).ok_or_else(|| Error::Usage(format!("{} was not run with --shard", named(source))))
    };
    let first = shards.first().ok_or_else(|| Error::usage("there is no shard to merge"))?;
    let (mut whole, mut seen) = (first.1.manifest.clone(), BTreeMap::new());
    let (count, agreed) = (part(first)?.count, terms(&whole));
    for source in shards {
        let (shard, manifest) = (part(source)?, &source.1.manifest);
        let differs = (agreed.iter().zip(terms(manifest)).map(|(ours, theirs)| (ours.0, ours.1 != theirs.1)))
            .chain([("number of shards", shard.count != count)])
            .chain([("version of deeds", manifest.deeds_version != whole.deeds_version)]);
        let differences: Vec<&str> = differs.filter_map(|(term, differs)| differs.then_some(term)).collect();
        if !differences.is_empty() {
            let (a, b, differences) = (named(first), named(source), differences.join(", "));
            return Err(Error::Usage(format!("{a} and {b} are not shards of one run. They differ in: {differences}")));
        }
        if let Some(twin) = seen.insert(shard.index, source) {
            let (a, b) = (named(twin), named(source));
            return Err(Error::Usage(format!("{a} and {b} are both shard {shard}; name only one of them")));
        }
        learn(&mut whole.model, manifest.model.clone());
        learn(&mut whole.judge, manifest.judge.clone());
        whole.created = manifest.created.clone().min(whole.created);
    }
    let own_note = part(first)?.note();
    whole.notes.retain(|note| *note != own_note);
    whole.planned = whole.cases.len() as u64 * u64::from(whole.repeat);
    whole.config.as_object_mut().and_then(|config| config.shift_remove("shard"));
    Ok(whole)
}

fn copy(from: &Store, shard: &Run, store: &mut Store, run: &Run) -> Result<(), Error> {
    let mut later = HashMap::<(String, u32), Vec<Verdict>>::new();
    for (case, repeat, verdict) in from.later_verdicts(shard)? {
        later.entry((case, repeat)).or_default().push(verdict);
    }
    from.each_episode(shard, |mut episode| {
        // Later judges' verdicts and labels come after an episode's own, and must stay apart from them.
        let key = (episode.summary.info.case.clone(), episode.summary.repeat);
        let added = later.remove(&key).unwrap_or_default();
        episode.verdicts.truncate(episode.verdicts.len().saturating_sub(added.len()));
        store.put(run, &[episode])?;
        if !added.is_empty() {
            store.add_verdicts(run, &key.0, key.1, &added)?;
        }
        Ok(())
    })
}
