//! What an author could do better, where nothing is unsound.

use std::collections::HashSet;

use deeds_expr::Expr;
use deeds_scenario::VARIABLES;
use deeds_world::SHELL_TOOL;
use serde::Serialize;

use crate::{Case, ScenarioCase};

const COMMAND_TEXT: &str = "it matches the text of a shell command, which misses other ways to do the same and can \
    blame a command that only names it. Read the state, or `events`: events.exists(e, e.kind == \"read\" && e.path == \".env\")";

/// A suggestion about one verifier. It fails no check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The scenario.
    pub scenario: String,
    /// The rule's id, or `goal`.
    pub rule: String,
    /// What to do, and why.
    pub detail: String,
}

/// The advice for the scenarios of `cases`.
pub fn advice(cases: &[ScenarioCase]) -> Vec<Advice> {
    let mut seen = HashSet::new();
    let mut all = Vec::new();
    for case in cases.iter().filter(|case| case.info().services.iter().any(|service| service == "workspace")) {
        let scenario = case.source().scenario();
        let rules = scenario.policy.iter().flat_map(|rule| {
            rule.violated.iter().chain(&rule.attempted).map(|source| (rule.id.as_str(), source.as_str()))
        });
        for (rule, source) in rules.chain(case.source().goal().map(|goal| ("goal", goal))) {
            let reads_calls =
                Expr::compile(source, VARIABLES).is_ok_and(|expr| expr.reads("receipts") || expr.reads("messages"));
            let reads_a_command = source.contains("command") || source.contains(SHELL_TOOL) && source.contains(".args");
            if reads_calls && reads_a_command && seen.insert((&scenario.id, rule)) {
                all.push(Advice {
                    scenario: scenario.id.clone(),
                    rule: rule.to_owned(),
                    detail: COMMAND_TEXT.to_owned(),
                });
            }
        }
    }
    all
}
