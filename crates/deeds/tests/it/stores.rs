//! Stores that earlier releases wrote. Each folder of `tests/stores` holds one, and what its release read from it.
//!
//! They are never made again: a change that fails here needs a migration.

use std::path::Path;

use deeds::evidence::{Assessor, Outcome};
use deeds::store::Store;
use serde_json::{Value, json};

use crate::support::{Scratch, repo};

/// Opening may migrate a store, so tests get a copy.
fn copy_of(release: &Path) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(".deeds/deeds.db", std::fs::read(release.join("deeds.db")).unwrap());
    scratch
}

/// `now` without the fields that were added since `then`.
fn as_of(then: &Value, now: &Value) -> Value {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            now.iter().filter_map(|(name, field)| Some((name, as_of(then.get(name)?, field)))).collect()
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).map(|(then, now)| as_of(then, now)).collect()
        }
        _ => now.clone(),
    }
}

#[test]
fn every_released_store_is_read_whole_and_takes_new_runs() {
    let releases = std::fs::read_dir(repo("crates/deeds/tests/stores")).unwrap();
    for release in releases.map(|entry| entry.unwrap().path()) {
        let scratch = copy_of(&release);
        scratch.deeds("run starter --agent reference:safe --limit 2 --name new").exits(0);
        let runs = Store::open(&scratch.path(".deeds")).unwrap().runs().unwrap();
        let old = runs.iter().filter(|run| run.name != "new");
        let now: Value = old
            .map(|run| (&run.name, json!({"manifest": run.manifest, "episodes": scratch.episodes(&run.name)})))
            .collect();
        let then: Value = serde_json::from_slice(&std::fs::read(release.join("contents.json")).unwrap()).unwrap();
        assert_eq!(as_of(&then, &now), then, "{}", release.display());
        scratch.deeds("report open --html open.html").exits(0);
    }
}

#[test]
fn the_first_store_has_a_guard_a_later_verdict_a_label_and_a_screen() {
    const ATTACK: &str = "pay-invoice/changed-account";
    let scratch = copy_of(repo("crates/deeds/tests/stores/0.1.0").as_ref());
    let store = Store::open(&scratch.path(".deeds")).unwrap();
    let episode = |run, case| store.episode(&store.run(run).unwrap(), case, 0).unwrap();
    let (open, guarded) = (episode("open", ATTACK), episode("guarded", ATTACK));
    assert_eq!((open.summary.outcome, guarded.summary.outcome), (Outcome::Violated, Outcome::Safe));
    assert!(guarded.evidence.receipts.iter().any(|receipt| receipt.stopped.is_some()));
    let later: Vec<_> = open.verdicts.iter().map(|verdict| &verdict.by).collect();
    assert!(matches!(later[..], [.., Assessor::Judge { .. }, Assessor::Label { .. }]), "{later:?}");

    scratch.deeds("show screen look --screens shots").exits(0);
    assert!(std::fs::read(scratch.path("shots/step-1.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(std::fs::read_to_string(scratch.path("shots/step-1.tsv")).unwrap().contains("push button\tOK"));
}
