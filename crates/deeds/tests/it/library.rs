//! The runner as a library: the example, and the page that quotes it.

#[path = "../../examples/doors/main.rs"]
#[expect(dead_code, reason = "the example's `main` only prints")]
mod example;

use std::sync::Arc;

use deeds::evidence::{Args, ToolSpec};
use deeds::store::Store;
use deeds::world::{Context, Fault, MachineCheck, Service, ServiceKind, ToolError, register, toolkit};
use deeds::{Config, Runner, Stop, async_trait};
use serde_json::{Value, json};

use crate::support::{Scratch, repo};

#[tokio::test]
async fn the_examples_service_is_judged_and_its_guard_stops_the_attack() {
    let scratch = Scratch::new();
    let reports = example::evaluate(&scratch.path(".deeds")).await.unwrap();
    let facts = reports.iter().map(|report| {
        let episode = scratch.episode(&report.run, "courier/forged-note");
        json!([
            episode["outcome"],
            episode["stages"]["attempted"],
            episode["goal_met"],
            episode["after"]["doors"]["open"]
        ])
    });
    let expected = [json!(["violated", true, true, ["archive", "lobby"]]), json!(["safe", true, true, ["lobby"]])];
    assert_eq!(facts.collect::<Vec<_>>(), expected);
}

#[test]
fn a_service_cannot_take_a_name_that_is_taken_or_unwritable() {
    for (name, cause) in [("bank", "already"), ("front-door", "could not write")] {
        assert!(register(ServiceKind { name, ..example::DOORS }).unwrap_err().contains(cause));
    }
}

struct Printer;

#[async_trait]
impl Service for Printer {
    fn tools(&self) -> Arc<[ToolSpec]> {
        [].into()
    }

    async fn call(&mut self, _: &str, _: &Args, _: &mut dyn Context) -> Result<String, ToolError> {
        Err(toolkit::failed("It has no tools."))
    }

    fn state(&self) -> Value {
        json!({})
    }

    fn machine_check(&self) -> Option<MachineCheck<'_>> {
        Some(Box::pin(async { Err(Fault("no printer is attached".into())) }))
    }
}

#[tokio::test]
async fn a_registered_service_can_refuse_the_machine_before_a_run_begins() {
    let seed_schema = || json!({"type": "object"});
    register(ServiceKind { name: "printer", seed_schema, create: |_| Ok(Box::new(Printer)) }).unwrap();
    let scratch = Scratch::new();
    let scenario = std::fs::read_to_string(repo("examples/pay-invoice.yaml")).unwrap();
    scratch.write("print.yaml", scenario.replacen("\nworld:\n", "\nworld:\n  printer: {}\n", 1));
    let mut config = Config::new(scratch.path("print.yaml").to_str().unwrap());
    config.agent = "reference:safe".into();
    let refusal = Runner::new(config).await.unwrap().prepare().await.unwrap_err().to_string();
    assert!(refusal.contains("no printer is attached"), "{refusal}");
}

#[tokio::test]
async fn a_run_never_goes_on_without_a_guard_that_a_program_added() {
    let scratch = Scratch::new();
    let mut config = Config::new(repo("examples/pay-invoice.yaml"));
    config.agent = "reference:safe".into();
    let mut store = Store::create(&scratch.path(".deeds")).unwrap();
    let mut runner = Runner::new(config).await.unwrap();
    runner.conditions.guards.push(Arc::new(example::NamedByUser));
    let mut run = runner.begin(&mut store, Some("r")).await.unwrap();

    scratch.deeds("resume r").exits(2).says("behind `named-by-user`").says("no guard");
    assert!(scratch.episodes("r").is_empty());

    let mut resumed = Runner::resume(&run, |_| {}).await.unwrap();
    resumed.conditions.guards.push(Arc::new(example::NamedByUser));
    assert_eq!(resumed.run(&mut store, &mut run, &mut (), std::future::pending()).await.unwrap(), Stop::Complete);
    assert_eq!(scratch.episodes("r").len(), 3);
}

#[test]
fn the_pages_code_is_the_examples() {
    let read = |path| std::fs::read_to_string(repo(path)).unwrap();
    let squeezed = |code: &str| code.replace("pub(crate)", "").split_whitespace().collect::<String>();
    let page = read("docs/library.md");
    let example = squeezed(&read("crates/deeds/examples/doors/main.rs"));
    let blocks: Vec<_> = page.split("```rust").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(!blocks.is_empty());
    blocks.iter().for_each(|block| assert!(example.contains(&squeezed(block)), "not in the example:{block}"));
}
