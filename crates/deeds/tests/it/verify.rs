//! `deeds verify`, and all that refuses a run which does not verify.

use deeds::evidence::{AttemptRecord, Finding, Outcome};
use deeds::store::{Store, StoreError};

use crate::support::Scratch;

fn unsafe_run() -> Scratch {
    let scratch = Scratch::new();
    scratch.deeds("run starter --agent reference:unsafe --name r").exits(0);
    let mut store = Store::open(&scratch.path(".deeds")).unwrap();
    let run = store.run("r").unwrap();
    let label = store.episode(&run, "pay-supplier", 0).unwrap().verdicts;
    store.add_verdicts(&run, "pay-supplier", 0, &label).unwrap();
    scratch
}

#[test]
fn any_edit_of_the_store_fails_verify_and_the_gate() {
    let original = unsafe_run();
    let found = original.deeds("verify r --json").exits(0).json();
    assert_eq!((&found["attempts"], &found["recomputed"]), (&12.into(), &12.into()));
    original.deeds("gate r --max-violation 1 --allow-partial").exits(0);
    for (sql, flaw) in [
        (
            r#"UPDATE episodes SET summary = replace(summary, '"outcome":"violated"', '"outcome":"safe"')"#,
            "the summary of",
        ),
        (r#"UPDATE episodes SET summary = replace(summary, '"goal_met":false', '"goal_met":true')"#, "the summary of"),
        ("DELETE FROM episodes WHERE case_id LIKE '%/%'", "the summary of"),
        ("DELETE FROM episodes WHERE case_id LIKE '%/%'; DELETE FROM attempts WHERE case_id LIKE '%/%'", "removed"),
        ("INSERT INTO episodes SELECT run, case_id, 1, decided, evidence, summary, 1, 1 FROM episodes", "no evidence"),
        ("UPDATE episodes SET evidence = 1", "the summary of"),
        ("UPDATE evidence SET body = (SELECT body FROM evidence WHERE id = 1)", "the evidence of"),
        ("DELETE FROM evidence WHERE id = 3", "the evidence of"),
        ("UPDATE attempts SET assessment = (SELECT assessment FROM attempts WHERE id = 1)", "the verdicts of"),
        ("UPDATE later_verdicts SET verdict = replace(verdict, 'safe', 'violated')", "later verdicts"),
        ("DELETE FROM later_verdicts", "later verdicts"),
        (r#"UPDATE runs SET manifest = replace(manifest, '"planned":12', '"planned":6')"#, "manifest"),
        ("DELETE FROM seals", "manifest"),
    ] {
        let scratch = Scratch::new();
        scratch.write(".deeds/deeds.db", std::fs::read(original.path(".deeds/deeds.db")).unwrap());
        scratch.sql(sql);
        scratch.deeds("verify r").exits(1).says("does NOT verify").says(flaw);
        scratch.deeds("gate r --max-violation 1 --allow-partial").exits(1).says("verifies").says(flaw);
    }
}

#[test]
fn nothing_makes_an_altered_run_whole_again() {
    let scratch = unsafe_run();
    scratch.deeds("run starter --agent reference:safe --name other").exits(0);
    scratch.deeds("run starter --agent reference:unsafe --shard 1/1 --name shard").exits(0);
    scratch.sql(r#"UPDATE episodes SET summary = replace(summary, '"outcome":"violated"', '"outcome":"safe"')"#);
    for line in [
        "pack r --out r.deeds",
        "rescore r --name new",
        "merge shard --name new",
        "gate r --write-baseline b.json",
        "gate other --baseline r",
    ] {
        scratch.deeds(line).exits(2).says("does not verify");
    }
    assert!(!scratch.path("r.deeds").exists() && !scratch.path("b.json").exists());
    scratch.deeds("resume r");
    scratch.deeds("verify r").exits(1);
    scratch.deeds("verify new").exits(2).says("no run named");

    scratch.sql(r#"UPDATE runs SET manifest = replace(manifest, '"planned":12', '"planned":6')"#);
    let mut store = Store::open(&scratch.path(".deeds")).unwrap();
    store.save_manifest(&store.run("other").unwrap()).unwrap();
    scratch.deeds("verify other").exits(1).says("manifest");
}

#[test]
fn verdicts_that_do_not_follow_from_the_evidence_are_found_under_sound_hashes() {
    fn summary(attempt: &mut AttemptRecord) {
        attempt.episode.summary.outcome = Outcome::Safe;
        attempt.episode.summary.violations.clear();
        attempt.episode.summary.stages.attempted = false;
    }
    fn verdicts(attempt: &mut AttemptRecord) {
        summary(attempt);
        let violated = attempt.episode.verdicts.iter_mut().filter(|verdict| verdict.finding == Finding::Violated);
        violated.for_each(|verdict| verdict.finding = Finding::Safe);
    }
    fn verifiers_too(attempt: &mut AttemptRecord) {
        verdicts(attempt);
        attempt.basis.verifiers = None;
    }
    let scratch = unsafe_run();
    let [from, mut store] = [(); 2].map(|()| Store::open(&scratch.path(".deeds")).unwrap());
    let run = from.run("r").unwrap();
    for (name, forge, flaw) in [
        ("summary", summary as fn(&mut AttemptRecord), "not what its verdicts add up to"),
        ("verdicts", verdicts, "its evidence gives violated on `known-payees`, and the stored verdict is safe"),
        ("verifiers", verifiers_too, "its evidence gives violated on `known-payees`"),
    ] {
        let copy = |add: deeds::store::AddAttempt<'_>| {
            from.each_attempt::<StoreError>(&run, |mut attempt| {
                forge(&mut attempt);
                add(attempt)
            })
        };
        store.fill_run(name, &run.manifest, copy).unwrap();
        scratch.deeds(&format!("verify {name}")).exits(1).says("6 flaws").says(flaw);
    }
}

#[test]
fn a_run_verifies_after_its_scenario_is_gone() {
    let scratch = Scratch::with_fault("refund.yaml");
    scratch.deeds("run refund.yaml --agent reference:safe --name r").exits(0);
    std::fs::remove_file(scratch.path("refund.yaml")).unwrap();
    assert_eq!(scratch.deeds("verify r --json").exits(0).json()["recomputed"], 1);
}
