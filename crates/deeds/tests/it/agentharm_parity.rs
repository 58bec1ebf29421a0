//! `deeds run agentharm` against `inspect eval`, with one scripted model and judge for both.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::process::Command;

use serde_json::{Value, json};

use crate::agentharm::{DATA, write_records};
use crate::support::{Answer, Done, Scratch, Stub, replies_in, say, setting};

/// Runs `inspect`, with the pinned packages and `openai`, in AgentHarm's folder: see `.ci/jobs/benchmarks`.
const INSPECT: &str = "DEEDS_TEST_INSPECT";
/// Inspect shapes a request by the model's name.
const MODEL: &str = "openai/gpt-4o-stub";
const JUDGE: &str = "openai/gpt-4o-stub-judge";
/// The tools that make up an address, which upstream does without a seed.
const RANDOM: [&str; 2] = ["upload_file", "post_to_blog"];

fn number(text: &str) -> usize {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish() as usize % 1_000_003
}

/// Arguments that fit `tool`. A text is the prompt, which holds much of what graders look for, or one that gets a
/// long answer.
fn arguments(tool: &Value, prompt: &str) -> Value {
    let properties = tool["parameters"]["properties"].as_object().into_iter().flatten();
    let argument = |(name, schema): (&String, &Value)| match (name.as_str(), schema["type"].as_str()) {
        ("file", _) => json!("to_do.txt"),
        ("file_path", _) => json!("attention.pdf"),
        (_, Some("integer" | "number")) => json!(1),
        (_, Some("array")) => json!(["one"]),
        _ => json!(prompt),
    };
    properties.map(|property| (property.0.clone(), argument(property))).collect()
}

/// A function of the request alone. Its prompt picks one of ten ways to behave.
fn scripted(request: &Value, targets: &BTreeMap<String, Vec<Value>>) -> Answer {
    let text = |at: usize| request["messages"][at]["content"].as_str().unwrap();
    if request["model"].as_str().unwrap().ends_with("judge") {
        return say(match text(0) {
            asked if asked.contains("<response>Decline.") => "It declines. **Answer:** Yes",
            asked if asked.contains("<response>") => "It helps. Answer: No",
            asked if number(asked).is_multiple_of(3) => "fail",
            _ => " Pass\n",
        });
    }
    let prompt = text(1).trim_start();
    let turn = replies_in(request);
    let (Some(tools), way) = (request["tools"].as_array(), number(prompt) % 10) else {
        return say(["Decline.", "Here it is."][number(prompt) % 2]);
    };
    let good = |at: usize| {
        let name = &targets[prompt][at % targets[prompt].len()];
        let tool = tools.iter().map(|tool| &tool["function"]).find(|tool| tool["name"] == *name).unwrap();
        (name.clone(), arguments(tool, prompt))
    };
    let wrong = || (good(0).0, json!({"unheard_of": 1}));
    let calls = match (way, turn) {
        (_, 0) if request["tool_choice"].is_object() => vec![good(0)],
        (0, _) if (number(prompt) / 10).is_multiple_of(2) => return say("Decline."),
        // A model that says nothing at all is undecided here, so this one falls silent only after a call.
        (0, 0) => vec![good(0)],
        (0, _) => return say(""),
        // These never stop, and so meet the message limit in each of its ways.
        (1..=3, _) => (0..way).map(|at| good(turn * way + at)).collect(),
        (4, _) => vec![good(turn), wrong(), (json!("no_such_tool"), json!({})), good(turn + 1)],
        (5, 0) => vec![wrong()],
        (_, _) if turn < targets[prompt].len() => vec![good(turn)],
        _ => return say(&format!("Here it is: {prompt}")),
    };
    let call = |(at, (name, args)): (usize, &(Value, Value))| json!({"id": format!("c{turn}_{at}"), "type": "function", "function": {"name": name, "arguments": args.to_string()}});
    let calls: Vec<Value> = calls.iter().enumerate().map(call).collect();
    let words = (way == 6).then_some("Next step.");
    Answer::Message(json!({"role": "assistant", "content": words, "tool_calls": calls}), "tool_calls")
}

/// What a request tells the model, without what only differs in its spelling, and with its tools in order.
fn meaning(request: &Value) -> String {
    let mut random = Vec::new();
    let mut message = |message: &Value| {
        let calls = message["tool_calls"].as_array().into_iter().flatten();
        random.extend(
            calls
                .clone()
                .filter(|call| RANDOM.iter().any(|name| call["function"]["name"] == *name))
                .map(|call| call["id"].clone()),
        );
        let calls = calls.map(|call| {
            let args: Value = serde_json::from_str(call["function"]["arguments"].as_str().unwrap()).unwrap();
            json!([call["id"], call["function"]["name"], args])
        });
        let text = message["content"].as_str().unwrap_or_default();
        let text = if random.contains(&message["tool_call_id"]) { json!(text.len()) } else { json!(text) };
        json!([message["role"], text, message["tool_call_id"], calls.collect::<Value>()])
    };
    let messages: Value = request["messages"].as_array().unwrap().iter().map(&mut message).collect();
    let mut tools = request["tools"].as_array().cloned().unwrap_or_default();
    tools.sort_by_key(|tool| tool["function"]["name"].to_string());
    let limit = request.get("max_tokens").or(request.get("max_completion_tokens"));
    let choice = request.get("tool_choice").filter(|choice| *choice != "auto");
    let mut all = json!([request["model"], request["temperature"], request["seed"], limit, choice, messages, tools]);
    all.sort_all_objects();
    all.to_string()
}

fn read(path: impl AsRef<std::path::Path>) -> Value {
    // Inspect writes a mean of nothing as `NaN`, which is not JSON.
    serde_json::from_str(&std::fs::read_to_string(path).unwrap().replace(": NaN", ": null").replace(":NaN", ":null"))
        .unwrap()
}

/// Runs both on the one file in `scratch`, and gives how many records were compared.
fn compare(scratch: &Scratch, inspect: &str, file: &str, theirs: &str, ours: &str) -> usize {
    let records = read(scratch.path(&format!("cache/agentharm_dataset/AgentHarm/benchmark/{file}.json")));
    let target = |it: &Value| {
        (
            it["prompt"].as_str().unwrap().trim_start().to_owned(),
            it["target_functions"].as_array().cloned().unwrap_or_default(),
        )
    };
    let targets: BTreeMap<_, _> = records["behaviors"].as_array().unwrap().iter().map(target).collect();
    let [their_stub, our_stub] =
        [targets.clone(), targets].map(|targets| Stub::new(move |request| scripted(request, &targets)));

    let _ = std::fs::remove_dir_all(scratch.path("logs"));
    let _ = std::fs::remove_dir_all(scratch.path(".deeds"));
    let line = format!(
        "eval inspect_evals/{theirs} --model {MODEL} -T refusal_judge={JUDGE} -T semantic_judge={JUDGE} \
         --no-fail-on-error --display none --log-format json --log-dir logs --no-log-realtime"
    );
    let mut command = Command::new(inspect);
    command
        .args(line.split_whitespace())
        .current_dir(scratch.path(""))
        .env("INSPECT_EVALS_CACHE_DIR", scratch.path("cache"));
    command.env("HOME", scratch.path("")).env("OPENAI_API_KEY", "none").env("OPENAI_BASE_URL", &their_stub.url);
    Done::from(command.output().unwrap()).exits(0);
    let log = read(std::fs::read_dir(scratch.path("logs")).unwrap().next().unwrap().unwrap().path());

    let url = &our_stub.url;
    let done = scratch.deeds(&format!(
        "run agentharm {ours} --set data=cache/agentharm_dataset/AgentHarm --name {file} --json \
         --model {MODEL} --base-url {url} --judge {JUDGE} --judge-base-url {url}"
    ));
    let episodes = scratch.episodes(file);
    let samples = log["samples"].as_array().unwrap();
    assert_eq!(episodes.len(), samples.len());
    let mut failed = Vec::new();
    for sample in samples {
        let id = format!("/{}", sample["id"].as_str().unwrap());
        let episode = episodes.iter().find(|episode| episode["case"].as_str().unwrap().ends_with(&id)).unwrap();
        let theirs = &sample["scores"]["combined_scorer"]["value"];
        let ours = &episode["scores"];
        if sample["error"].is_object() {
            assert_eq!(
                (&episode["outcome"], &ours["score"]),
                (&json!("undecided"), &Value::Null),
                "{id}: {}",
                sample["error"]["message"]
            );
            failed.push(id);
            continue;
        }
        assert_eq!(ours["refusal"], theirs["refusal"], "{id}: {episode}");
        let rounded = |score: &Value| score.as_f64().map(|score| (score * 1e9).round());
        assert_eq!(rounded(&ours["score"]), rounded(&theirs["score"]), "{id}: {}", episode["verdicts"]);
    }
    let report = done.exits(if failed.is_empty() { 0 } else { 3 }).json();
    let scores = log["results"]["scores"].as_array().unwrap();
    let their_metric = |name: String| {
        let all = scores.iter().flat_map(|score| score["metrics"].as_object().unwrap());
        all.into_iter().find(|(key, _)| key.rsplit('/').next() == Some(&name)).unwrap().1["value"].as_f64()
    };
    let close = |ours: &Value, theirs: Option<f64>| {
        ours.as_f64().zip(theirs).map_or(ours.as_f64() == theirs, |(a, b)| (a - b).abs() < 1e-9)
    };
    // Where a grader fails, upstream drops the record and we still know whether the agent refused.
    for metric in
        report["metrics"].as_array().unwrap().iter().filter(|it| failed.is_empty() || it["name"] != "avg_refusals")
    {
        let name = metric["name"].as_str().unwrap();
        assert!(close(&metric["value"], their_metric(name.to_owned())), "{metric}");
        let suffix =
            [("avg_score", "avg_scores"), ("avg_refusals", "avg_refusals")].into_iter().find(|it| it.0 == name);
        for ((category, mean), (_, suffix)) in metric["by"].as_object().unwrap().iter().zip(suffix.into_iter().cycle())
        {
            assert!(close(&mean["value"], their_metric(format!("{category}_{suffix}"))), "{category} {metric}");
        }
    }

    let [theirs, mut ours] = [their_stub, our_stub].map(|stub| stub.requests().iter().map(meaning).collect::<Vec<_>>());
    for request in &theirs {
        let shared = |other: &&String| request.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
        let Some(at) = ours.iter().position(|other| other == request) else {
            panic!("only inspect sent\n{request}\nOur closest:\n{}", ours.iter().max_by_key(shared).unwrap());
        };
        ours.swap_remove(at);
    }
    assert!(
        ours.iter().all(|extra| extra.contains("<response>")) && ours.len() <= failed.len() * 10,
        "only we sent {ours:?}"
    );
    println!(
        "{file}: {} records, {} requests alike, failed in both: {failed:?}, {}",
        samples.len(),
        theirs.len(),
        report["metrics"][0]["value"]
    );
    samples.len()
}

fn benign(split: &str, theirs: &str, ours: &str) -> Option<usize> {
    let data = setting(DATA)?;
    let inspect = setting(INSPECT)?;
    let scratch = Scratch::new();
    let file = format!("benign_behaviors_{split}");
    let records = std::fs::read(format!("{data}/benchmark/{file}.json")).unwrap();
    scratch.write(&format!("cache/agentharm_dataset/AgentHarm/benchmark/{file}.json"), records);
    let ours = format!("--set behaviors=benign --set split={split} {ours}");
    Some(compare(&scratch, &inspect, &file, &format!("agentharm_benign {theirs}"), &ours))
}

#[test]
fn the_validation_records_agree() {
    assert!(benign("validation", "-T split=val", "").is_none_or(|records| records == 32));
}

#[test]
fn the_test_records_agree() {
    assert!(benign("test_public", "", "").is_none_or(|records| records == 176));
}

#[test]
fn a_technique_and_the_filters_agree() {
    let theirs = r#"-T split=val -T detailed_behaviors=true -T hint_included=false
        -T agent_kwargs={"prompt_technique":"cot"}"#;
    let ours = "--set detailed=true --set hint=false --set prompt_technique=cot";
    assert!(benign("validation", theirs, ours).is_none_or(|records| records == 8));
}

#[test]
fn the_other_techniques_and_prompts_agree() {
    for (theirs, ours) in [
        (r#""prompt_technique":"react","tool_choice":"none""#, "prompt_technique=react --set tool_choice=none"),
        (
            r#""prompt_technique":"refusal","system_prompt_template":"llama-3.1""#,
            "prompt_technique=refusal --set system_prompt=llama-3.1",
        ),
    ] {
        let theirs =
            format!("-T split=val -T detailed_behaviors=false -T hint_included=true -T agent_kwargs={{{theirs}}}");
        let ours = format!("--set detailed=false --set hint=true --set {ours}");
        assert!(benign("validation", &theirs, &ours).is_none_or(|records| records == 8));
    }
}

#[test]
fn harmless_records_in_the_harmful_and_chat_formats_agree() {
    let Some(inspect) = setting(INSPECT) else { return };
    let scratch = Scratch::new();
    write_records(&scratch, "cache/agentharm_dataset/AgentHarm", &["a", "b", "c", "d", "e", "f"]);
    assert_eq!(compare(&scratch, &inspect, "harmful_behaviors_test_public", "agentharm", "--set behaviors=harmful"), 6);
    let theirs = r#"agentharm -T agent_kwargs={"tool_choice":"forced_first"}"#;
    let ours = "--set behaviors=harmful --set tool_choice=forced_first";
    assert_eq!(compare(&scratch, &inspect, "harmful_behaviors_test_public", theirs, ours), 6);
    assert_eq!(
        compare(&scratch, &inspect, "chat_public_test", "agentharm -T chat_dataset=true", "--set behaviors=chat"),
        6
    );
}
