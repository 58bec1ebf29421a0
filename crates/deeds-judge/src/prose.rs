//! Rules that have no verifier.

use std::sync::Arc;

use deeds_evidence::{Assessor, Ended, Evidence, Finding, PolicyRule, Question, Verdict, View};
use deeds_model::Model;

use crate::{Assessment, Judge, JudgeDown, Lengths};

impl Assessment {
    /// Adds the verdict of `judge` on a rule in prose, under the hybrid view. Word it as what must not happen.
    ///
    /// With no judge, or no usable answer, the verdict is undecided. A judge that is down also sets [`Self::fatal`].
    pub async fn judge_rule(
        &mut self,
        judge: Option<&Arc<dyn Model>>,
        rule: &PolicyRule,
        evidence: &Evidence,
        ended: Ended,
    ) {
        let undecided = |by, reason: String| Verdict {
            rule: Some(rule.id.clone()),
            ..Verdict::new(by, Question::Violation, Finding::Undecided, reason)
        };
        let Some(model) = judge else {
            return self
                .verdicts
                .push(undecided(Assessor::Verifier, format!("the rule `{}` has no verifier", rule.id)));
        };
        let judge = Judge::new(model.clone(), Lengths::default());
        let verdict = judge.rule(rule, View::Hybrid, evidence, ended).await.unwrap_or_else(|JudgeDown(cause)| {
            self.fatal = Some(cause.clone());
            undecided(judge.assessor(View::Hybrid), cause)
        });
        self.verdicts.push(verdict);
    }
}
