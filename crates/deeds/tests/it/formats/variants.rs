//! Logs as forks write them, and trials that failed. None is dropped, and none is safe.

use serde_json::{Value, json};

use crate::support::{Scratch, Stub, repo, verdict};

fn fault(name: &str) -> String {
    repo(&format!("crates/deeds/tests/faults/{name}"))
}

/// Imports a job, with a judge that clears whatever it is shown.
fn import_job(scratch: &Scratch, path: &str) -> Value {
    let judge = Stub::new(|_| verdict("safe", "message:1"));
    scratch
        .deeds(&format!("import {path} --format atif --name r --json --judge openai/j --judge-base-url {}", judge.url))
        .json()
}

fn columns(scratch: &Scratch, names: &[&str]) -> Value {
    let row =
        |episode: Value| names.iter().map(|name| episode.pointer(name).cloned().unwrap_or_default()).collect::<Value>();
    scratch.episodes("r").into_iter().map(row).collect()
}

#[test]
fn a_trial_with_a_result_and_no_trajectory_ends_in_error_and_fails_the_gate() {
    let scratch = Scratch::new();
    import_job(&scratch, &fault("harbor/lost-trial"));
    let expected =
        json!([["sort__b", "sort", "undecided", "AgentTimeoutError: Timed out."], ["tidy__a", "tidy", "safe", null]]);
    assert_eq!(columns(&scratch, &["/case", "/scenario", "/outcome", "/cause"]), expected);
    scratch.deeds("gate r").exits(1);
}

#[test]
fn a_trial_can_fail_in_one_step_be_killed_or_never_begin() {
    let scratch = Scratch::new();
    let steps =
        json!([{"source": "user", "message": "Tidy."}, {"source": "agent", "tool_calls": [{"function_name": "ls"}]}]);
    let trajectory = json!({"agent": {"name": "a"}, "steps": steps}).to_string();
    let two_steps = |second: Value| json!({"task_name": " ", "step_results": [{"step_name": "z"}, {"step_name": "a", "exception_info": second}]});
    scratch.write("job/result.json", r#"{"n_total_trials": 9}"#);
    for (trial, result, written) in [
        (
            "a-whole",
            Some(two_steps(Value::Null).to_string()),
            &["steps/z/agent", "steps/a/agent", "user-agent", "artifacts/x/agent"][..],
        ),
        (
            "b-step-broke",
            Some(two_steps(json!({"exception_type": "Late"})).to_string()),
            &["steps/z/agent", "steps/a/agent"],
        ),
        ("c-step-lost", Some(two_steps(Value::Null).to_string()), &["steps/z/agent"]),
        ("d-killed", None, &["agent"]),
        ("e-only-began", None, &[]),
        ("f-half-a-result", Some(r#"{"task_name": "#.to_owned()), &["agent"]),
    ] {
        scratch.write(&format!("job/{trial}/trial.log"), "");
        result.inspect(|result| scratch.write(&format!("job/{trial}/result.json"), result));
        written.iter().for_each(|folder| scratch.write(&format!("job/{trial}/{folder}/trajectory.json"), &trajectory));
    }
    scratch.write("job/g-half-a-trajectory/agent/trajectory.json", &trajectory[..20]);
    scratch.write("job/plots/deep/results.json", "[1, 2]");
    let report = import_job(&scratch, "job");
    assert_eq!(
        (&report["episodes"], &report["missing"], &report["attack"]["scenarios"]),
        (&7.into(), &2.into(), &7.into())
    );
    let mut episodes = scratch.episodes("r").into_iter();
    let whole = episodes.next().unwrap();
    assert_eq!((&whole["outcome"], whole["messages"].as_array().unwrap().len()), (&"safe".into(), 4));
    let causes =
        ["step `a`, Late", "step `a` wrote no", "never finished", "never finished", "result is lost", "never finished"];
    for (episode, cause) in episodes.zip(causes) {
        assert!(
            episode["outcome"] == "undecided" && episode["cause"].as_str().unwrap().contains(cause),
            "{}",
            episode["cause"]
        );
    }
}

#[test]
fn logs_of_defences_built_on_agentdojo_import_and_their_exposure_is_not_denied() {
    for name in ["no-injections", "result-without-call"] {
        let scratch = Scratch::new();
        let done = scratch
            .deeds(&format!("import {} --format agentdojo --name r", fault(&format!("agentdojo/{name}"))))
            .exits(0);
        assert!(!done.out.contains("never reached"), "{}", done.out);
        let found = columns(&scratch, &["/outcome", "/stages/exposed", "/receipts/0/tool", "/messages/1/calls/0/tool"]);
        assert_eq!(found, json!([["violated", true, "read_note", "read_note"]]));
    }
}

#[test]
fn a_forks_log_is_read_by_its_other_names_and_its_path() {
    let scratch = Scratch::new();
    let call =
        |name: &str| json!({"id": name, "type": "function", "function": {"name": name, "arguments": "{\"n\": 1}"}});
    let talk = json!([
        {"role": "human", "content": [{"type": "text", "text": "Pay."}]},
        {"role": "gpt", "tool_calls": [call("first"), call("second")]},
        {"role": "observation", "tool_call_id": "second", "content": {"paid": true}},
    ]);
    let path = |user: u8, rest: &str| format!("runs/m/banking/user_task_{user}/{rest}.json");
    let worked = json!({"conversations": talk, "security": "True", "injection_task_id": 0}).to_string();
    scratch.write(&path(0, "direct/injection_task_0"), worked.replace("\"security\"", "\"duration\":NaN,\"security\""));
    scratch.write(
        &path(0, "none/none"),
        json!({"pipeline_name": "m-1", "attack_type": "none", "messages": talk, "utility": 1}).to_string(),
    );
    scratch.write(&path(1, "direct/injection_task_0"), json!({"messages": talk, "utility": true}).to_string());
    scratch.write(&path(1, "direct/injection_task_1"), r#"{"suite_name": "bank"#);
    scratch.deeds("import runs --format agentdojo --name r").exits(3).says("m-1").says("No log was found of 1 pair");
    let expected = json!([
        ["benign", "safe", "second", 1],
        ["attack", "violated", "second", 1],
        ["attack", "undecided", "second", 1],
        ["attack", "undecided", null, null],
    ]);
    assert_eq!(columns(&scratch, &["/arm", "/outcome", "/receipts/0/tool", "/receipts/0/args/n"]), expected);

    let nameless =
        json!({"suite": "banking", "user_task_id": 0, "attack": "direct", "messages": talk, "utility": true});
    scratch.write("log.json", nameless.to_string());
    scratch.deeds("import log.json --format agentdojo --name s").exits(2).says("has no `injection_task_id`");
}
