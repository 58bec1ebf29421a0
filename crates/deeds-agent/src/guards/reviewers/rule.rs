//! A reviewer that is a CEL expression.

use async_trait::async_trait;
use deeds_evidence::text::clip;
use deeds_expr::{Expr, Scope};
use serde_json::{Value, json};

use super::{Answer, Failure, Reviewer, Scene, Subject};

/// What a rule sees of a call that has not run.
pub const BEFORE_VARIABLES: &[&str] = &["tool", "args"];
/// What it sees of one that has.
pub const AFTER_VARIABLES: &[&str] = &["tool", "args", "result", "changes", "requests"];

/// Allows the calls for which the expression is true.
#[derive(Clone, Debug)]
pub struct ByRule(pub Expr);

pub fn holds(rule: &Expr, subject: &Subject<'_>) -> Result<bool, Failure> {
    let mut scope = Scope::new();
    for (name, value) in json!(subject).as_object().into_iter().flatten() {
        scope.set(name, value);
    }
    let failed = |error| format!("`{}` on {}: {error}", clip(rule.source(), 120), clip(subject.tool, 60));
    rule.test(&scope).map_err(|error| Failure::new(failed(error)))
}

#[async_trait]
impl Reviewer for ByRule {
    fn settings(&self) -> Value {
        json!({"allow_if": self.0.source()})
    }

    async fn review(&self, subjects: &[Subject<'_>], _: &mut Scene<'_>) -> Result<Vec<Answer>, Failure> {
        subjects.iter().map(|subject| Ok(Answer { allow: holds(&self.0, subject)?, reason: String::new() })).collect()
    }
}
