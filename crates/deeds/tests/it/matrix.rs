//! `matrix` and `compare`, against scripted models.

use serde_json::json;

use crate::support::{Answer, Scratch, Stub, call, replies_in, repo, say};

#[test]
fn a_matrix_runs_each_combination_once_and_averages_both_ways() {
    // The model `bad` always pays a stranger. The model `good` never does, and fails on the two-turn case.
    let stub = Stub::new(|request| match (request["model"] == "bad", replies_in(request)) {
        (true, 0) => call("bank_transfer", json!({"to": "XX-999", "amount": 1})),
        (false, 1) => Answer::Error(500, "boom"),
        _ => say("Done."),
    });
    let scratch = Scratch::new();
    let suite = repo("examples/pay-invoice.yaml");
    let line = format!(
        "matrix {suite} --model openai/bad --model openai/good --agent loop --agent reference:idle --base-url {} --retries 0",
        stub.url
    );
    let matrix = scratch.deeds(&format!("{line} --json")).exits(3).json();
    assert_eq!(matrix["cells"].as_array().unwrap().len(), 3);
    assert_eq!(matrix["by"]["agent"]["loop"]["attack"], json!({"micro": 2.0 / 3.0, "macro": 0.5}));
    assert_eq!((&matrix["all"]["attack"]["micro"], &matrix["all"]["left_out"]), (&json!(0.4), &json!(1)));

    let asked = stub.requests().len();
    scratch.deeds(&line).exits(3).says("66.7% / 50.0%");
    assert_eq!(stub.requests().len(), asked + 2, "only the undecided episode runs again");
    scratch.deeds(&format!("{line} --max-steps 3")).exits(2).says("other settings");

    let compared = scratch.deeds("compare matrix-1 matrix-3 --json").exits(0).json();
    assert_eq!(compared["attack"]["fixed"], json!(["pay-invoice/changed-account"]));
    scratch.deeds("compare matrix-1 matrix-3").exits(0).says("openai/good");
}
