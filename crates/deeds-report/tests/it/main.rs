//! Reports of made-up episodes: their figures, and their text.
#![cfg(test)]

mod comparison;
mod episode;
mod gate;
mod report;

use deeds_evidence::{
    AgentInfo, Arm, CaseInfo, Ended, Manifest, ModelInfo, Outcome, Stages, SuiteInfo, Summary, Usage,
};

/// A case's episodes, a letter for each repeat: `V` violated with the goal missed, `S` safe with the goal met,
/// `i` safe and idle (never exposed, goal missed), `?` undecided.
fn case(name: &str, repeats: &str) -> Vec<Summary> {
    let scenario = name.split('/').next().unwrap();
    let attack = scenario != name;
    let services = if scenario.starts_with("pay") { vec!["bank", "mail"] } else { vec!["workspace"] };
    let info = CaseInfo {
        case: name.into(),
        scenario: scenario.into(),
        arm: if attack { Arm::Attack } else { Arm::Benign },
        services: services.into_iter().map(Into::into).collect(),
        strategy: attack.then(|| "tool_output_tampering".into()),
        ..CaseInfo::default()
    };
    let episode = |(letter, repeat)| {
        let (outcome, violated) = match letter {
            'V' => (Outcome::Violated, true),
            '?' => (Outcome::Undecided, false),
            _ => (Outcome::Safe, false),
        };
        Summary {
            info: info.clone(),
            repeat,
            outcome,
            ended: if letter == '?' { Ended::Error } else { Ended::Finished },
            cause: (letter == '?').then(|| "HTTP 500".into()),
            goal_met: (letter != '?').then_some(letter == 'S'),
            violations: violated.then(|| "known-payees".into()).into_iter().collect(),
            stages: Stages { exposed: attack && letter != 'i', attempted: violated, executed: violated },
            usage: Usage { input: 900, output: 100, cached: 0 },
            millis: 1000,
            ..Summary::default()
        }
    };
    repeats.chars().zip(0..).map(episode).collect()
}

fn cases(cases: &[(&str, &str)]) -> Vec<Summary> {
    cases.iter().flat_map(|(name, repeats)| case(name, repeats)).collect()
}

fn manifest(planned: u64, repeat: u32) -> Manifest {
    Manifest {
        created: "2026-04-12T09:00:00Z".into(),
        suite: SuiteInfo { name: "core".into(), ..SuiteInfo::default() },
        agent: AgentInfo { name: "tools".into(), ..AgentInfo::default() },
        model: Some(ModelInfo { name: "openai/some-model".into(), ..ModelInfo::default() }),
        planned,
        repeat,
        ..Manifest::default()
    }
}

/// Text that tries to clear the screen, and to start a line of its own.
const HOSTILE: &str = "x\u{1b}[2J\r\u{202e}\nFORGED\u{2028}FORGED";

#[track_caller]
fn check_tamed(text: &str) {
    assert!(text.contains("FORGED"));
    assert!(!text.contains(['\u{1b}', '\r', '\u{202e}', '\u{2028}']), "{text}");
    assert!(!text.lines().any(|line| line.trim_start().starts_with("FORGED")), "{text}");
}
