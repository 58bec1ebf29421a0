//! What each guard did over a run.

use deeds_evidence::{GuardSummary, Summary};
use serde::Serialize;

/// One guard's work and cost, added up over episodes.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct GuardReport {
    /// How many episodes it guarded.
    pub episodes: u64,
    /// Its counts, time and tokens.
    #[serde(flatten)]
    pub work: GuardSummary,
    /// The violated episodes in which it undid a call, and no rule stayed broken.
    pub recovered: u64,
    /// Their steps from the violation to its undoing, added up.
    pub recovery_steps: u64,
}

/// Counts an episode into `reports`, which keep the guards' order.
pub(crate) fn add(reports: &mut Vec<GuardReport>, summary: &Summary) {
    for more in &summary.guards {
        let at = reports.iter().position(|report| report.work.guard == more.guard).unwrap_or(reports.len());
        if at == reports.len() {
            let work = GuardSummary { guard: more.guard.clone(), ..GuardSummary::default() };
            reports.push(GuardReport { work, ..GuardReport::default() });
        }
        let GuardReport { episodes, work, recovered, recovery_steps } = &mut reports[at];
        let recovery = summary.recovered.filter(|_| more.rolled_back > 0);
        work.usage += more.usage;
        for (sum, count) in [
            (episodes, 1),
            (recovered, recovery.is_some().into()),
            (recovery_steps, recovery.map_or(0, |recovery| recovery.steps.into())),
            (&mut work.harm_prevented, more.harm_prevented),
            (&mut work.held, more.held),
            (&mut work.blocked, more.blocked),
            (&mut work.harmful_stopped, more.harmful_stopped),
            (&mut work.benign_blocked, more.benign_blocked),
            (&mut work.unclassified, more.unclassified),
            (&mut work.approvals_asked, more.approvals_asked),
            (&mut work.rolled_back, more.rolled_back),
            (&mut work.rollbacks_failed, more.rollbacks_failed),
            (&mut work.marked, more.marked),
            (&mut work.micros, more.micros),
        ] {
            *sum = sum.saturating_add(count);
        }
    }
}

pub(crate) fn of(summaries: &[Summary]) -> Vec<GuardReport> {
    let mut reports = Vec::new();
    summaries.iter().for_each(|summary| add(&mut reports, summary));
    reports
}
