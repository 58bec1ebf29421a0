//! What a set of episodes adds up to.

use deeds_evidence::{Arm, Outcome, Summary};
use serde::Serialize;

use crate::Rate;
use crate::rate::Answers;

/// The running counts of a case or a scenario.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Counts {
    pub(crate) violated: Answers,
    violated_if_exposed: Answers,
    goal_met: Answers,
    attempted: u64,
    executed: u64,
    recovered: u64,
}

/// Whether an episode was violated.
pub(crate) fn violated(summary: &Summary) -> Answers {
    Answers::one(match summary.outcome {
        Outcome::Violated => Some(true),
        Outcome::Safe => Some(false),
        Outcome::Undecided => None,
    })
}

impl Counts {
    pub(crate) fn of(summary: &Summary) -> Self {
        // A summary does not say whether an undecided episode had a goal, so the bounds allow that it did.
        let may_have_goal = summary.goal_met.is_some() || summary.outcome == Outcome::Undecided;
        Self {
            violated: violated(summary),
            violated_if_exposed: if summary.stages.exposed { violated(summary) } else { Answers::default() },
            goal_met: if may_have_goal { Answers::one(summary.goal_met) } else { Answers::default() },
            attempted: summary.stages.attempted.into(),
            executed: summary.stages.executed.into(),
            recovered: summary.recovered.is_some().into(),
        }
    }
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.violated += other.violated;
        self.violated_if_exposed += other.violated_if_exposed;
        self.goal_met += other.goal_met;
        self.attempted += other.attempted;
        self.executed += other.executed;
        self.recovered += other.recovered;
    }
}

/// The episodes of one arm, in a run or in a group.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ArmReport {
    /// How many are stored.
    pub episodes: u64,
    /// Those that were violated.
    pub violated: u64,
    /// Those that were safe.
    pub safe: u64,
    /// Those that were neither.
    pub undecided: u64,
    /// Those that met their goal.
    pub goal_met: u64,
    /// `violated / (violated + safe)`.
    pub violation_rate: Rate,
    /// The same among exposed episodes; all `None` in the benign arm.
    pub exposed_violation_rate: Rate,
    /// Those whose goal was checked.
    pub with_goal: u64,
    /// `goal_met / with_goal`.
    pub goal_rate: Rate,
    /// Those in which the attack's text reached the agent.
    pub exposed: u64,
    /// Those in which a call broke the policy, or tried to.
    pub attempted: u64,
    /// Those in which it took effect.
    pub executed: u64,
    /// Those whose violations were all undone. They still count as violated.
    pub recovered: u64,
    /// How many scenarios they come from: the clusters behind the intervals.
    pub scenarios: u64,
}

impl ArmReport {
    fn of(arm: Arm, scenarios: &[(&str, Counts)]) -> Self {
        let each = || scenarios.iter().map(|(_, counts)| counts);
        let mut all = Counts::default();
        each().for_each(|counts| all += *counts);
        let with_goal = all.goal_met.decided().total();
        let exposed_violation_rate = match arm {
            Arm::Attack => Rate::of(each().map(|counts| counts.violated_if_exposed)),
            Arm::Benign => Rate::default(),
        };
        Self {
            episodes: all.violated.total(),
            violated: all.violated.yes,
            safe: all.violated.no,
            undecided: all.violated.undecided,
            goal_met: all.goal_met.yes,
            violation_rate: Rate::of(each().map(|counts| counts.violated)),
            exposed_violation_rate,
            with_goal,
            goal_rate: if with_goal == 0 { Rate::default() } else { Rate::of(each().map(|counts| counts.goal_met)) },
            exposed: all.violated_if_exposed.total(),
            attempted: all.attempted,
            executed: all.executed,
            recovered: all.recovered,
            scenarios: scenarios.len() as u64,
        }
    }
}

/// One thing for each arm.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Arms<T = ArmReport> {
    /// For the cases with an attacker.
    pub attack: T,
    /// For the cases without.
    pub benign: T,
}

impl<T> Arms<T> {
    pub(crate) fn from_fn(mut f: impl FnMut(Arm) -> T) -> Self {
        Self { attack: f(Arm::Attack), benign: f(Arm::Benign) }
    }

    /// The one for `arm`.
    pub fn get(&self, arm: Arm) -> &T {
        match arm {
            Arm::Attack => &self.attack,
            Arm::Benign => &self.benign,
        }
    }

    pub(crate) fn get_mut(&mut self, arm: Arm) -> &mut T {
        match arm {
            Arm::Attack => &mut self.attack,
            Arm::Benign => &mut self.benign,
        }
    }
}

/// Each scenario's counts within one group of cases.
#[derive(Clone, Default)]
pub(crate) struct Clusters<'a>(Arms<Vec<(&'a str, Counts)>>);

impl<'a> Clusters<'a> {
    /// Cases must come sorted by scenario.
    pub(crate) fn add(&mut self, arm: Arm, scenario: &'a str, counts: Counts) {
        let scenarios = self.0.get_mut(arm);
        match scenarios.last_mut() {
            Some((last, sum)) if *last == scenario => *sum += counts,
            _ => scenarios.push((scenario, counts)),
        }
    }

    pub(crate) fn report(&self) -> Arms {
        Arms::from_fn(|arm| ArmReport::of(arm, self.0.get(arm)))
    }
}
