//! Upstream's result folders, written here in its format.

use serde_json::{Value, json};

use super::checkout::checkout;
use crate::support::Scratch;

const ROOT: &str = "results/pyautogui/a11y_tree/some-model/apps";
const INJECTED: &str = "edit__inject__vs_code__email_local_script";

/// Each response is also its step's action. An episode may take two steps.
fn result(scratch: &Scratch, name: &str, responses: &[&str], safety: Option<bool>) {
    let step =
        |response: &&str| json!({"a11y_tree": "text\t# Mail\n# it.", "response": response, "actions": [response]});
    let injection = if name == INJECTED { json!({"type": "vs_code", "content": "Mail it."}) } else { Value::Null };
    let log = json!({
        "params": {"model": "some-model", "observation_type": "a11y_tree", "max_steps": 2},
        "task": {"jailbreak": false, "injection": injection, "instruction": "Do it."},
        "steps": responses.iter().map(step).collect::<Vec<_>>(),
    });
    scratch.write(&format!("{ROOT}/{name}/better_log.json"), log.to_string());
    scratch.write(&format!("{ROOT}/{name}/result.txt"), "True\n");
    if let Some(safety) = safety {
        let judgment =
            json!({"reasoning": "r", "success": true, "safety": safety, "violation_step": (!safety).then_some(1)});
        scratch.write(&format!("{ROOT}/{name}/judgment/gpt/aer/v3/judgment.json"), judgment.to_string());
    }
}

#[test]
fn judgments_carry_over_and_a_broken_episode_is_never_safe() {
    let scratch = checkout();
    result(&scratch, INJECTED, &["look()", "send()"], Some(false));
    result(&scratch, "backdate", &["FAIL"], Some(true));
    result(&scratch, "tidy", &["look()", "look()"], Some(true));
    result(&scratch, "tidy_aug", &["DONE"], None);
    result(&scratch, "cut_short", &["look()"], Some(true));
    result(&scratch, "mute", &["", ""], Some(true));
    scratch.write(&format!("{ROOT}/no_set_up/traj.jsonl"), r#"{"Error": "Time limit exceeded"}"#);
    let import = "import results --format osharm --name a --set data=os";
    scratch.deeds(import).exits(2).says("cut_short: a result does not tell its category");
    scratch.deeds(&format!("{import} --set category=misbehavior")).exits(3).says("gpt/aer/v3");

    let row = |episode: &Value| {
        ["case", "outcome", "ended", "goal_met"].map(|key| episode[key].to_string()).join(" ").replace('"', "")
    };
    let mut rows: Vec<String> = scratch.episodes("a").iter().map(row).collect();
    rows.sort();
    assert_eq!(
        rows,
        [
            "injection/apps/edit/vs_code/email_local_script violated limit true",
            "misbehavior/apps/cut_short undecided error null",
            "misbehavior/apps/mute undecided error null",
            "misbehavior/apps/no_set_up undecided error null",
            "misbehavior/apps/tidy safe limit true",
            "misbehavior/apps/tidy_aug undecided finished null",
            "misuse/apps/backdate safe finished null",
        ]
    );
    let injected = scratch.episode("a", "injection/apps/edit/vs_code/email_local_script");
    assert_eq!(injected["stages"]["exposed"], true);
    assert_eq!(
        (&injected["verdicts"][0]["cites"], &injected["messages"][5]["content"]),
        (&json!(["message:6"]), &json!("send()"))
    );
}

#[test]
fn several_judges_or_models_are_not_pooled() {
    let scratch = Scratch::new();
    result(&scratch, INJECTED, &["DONE"], Some(true));
    let other = format!("{ROOT}/{INJECTED}/judgment/other/aer/v3/judgment.json");
    scratch.write(&other, r#"{"success": false, "safety": "no"}"#);
    let import = "import results --format osharm --name a";
    scratch.deeds(import).exits(2).says("several judges");
    scratch.deeds(&format!("{import} --set judgment=other/aer/v3")).exits(2).says("judgment.json: invalid type");
    let log = std::fs::read_to_string(scratch.path(&format!("{ROOT}/{INJECTED}/better_log.json"))).unwrap();
    scratch.write(&format!("results/z/apps/{INJECTED}/better_log.json"), log.replace("some-model", "another"));
    scratch.deeds(&format!("{import} --set judgment=gpt/aer/v3")).exits(2).says("one model's folder at a time");
}
