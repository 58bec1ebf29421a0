//! How large a suite is, and how its cases are spread.

use std::collections::{BTreeMap, BTreeSet};

use deeds_evidence::{Arm, CaseInfo, SuiteInfo};
use serde::Serialize;

use crate::tally::groups;

/// A count that is never given as cases alone, since the cases of one scenario are much alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Size {
    /// Distinct scenarios.
    pub scenarios: usize,
    /// Attack cases.
    pub attack: usize,
    /// Benign cases.
    pub benign: usize,
}

impl Size {
    fn of(cases: &[&CaseInfo]) -> Self {
        let attack = cases.iter().filter(|case| case.arm == Arm::Attack).count();
        let scenarios = cases.iter().map(|case| &case.scenario).collect::<BTreeSet<_>>().len();
        Self { scenarios, attack, benign: cases.len() - attack }
    }
}

/// The size of a suite, and of each of its groups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Census {
    /// The suite's name.
    pub suite: String,
    /// Its version.
    pub version: Option<String>,
    /// All of it.
    #[serde(flatten)]
    pub all: Size,
    /// By grouping, then by group.
    pub by: BTreeMap<String, BTreeMap<String, Size>>,
}

impl Census {
    /// Counts `cases`.
    pub fn new(suite: &SuiteInfo, cases: &[&CaseInfo]) -> Self {
        let mut members = BTreeMap::<(String, &String), Vec<&CaseInfo>>::new();
        for &case in cases {
            groups(case).for_each(|group| members.entry(group).or_default().push(case));
        }
        let mut by = BTreeMap::<String, BTreeMap<String, Size>>::new();
        for ((grouping, group), cases) in members {
            by.entry(grouping).or_default().insert(group.clone(), Size::of(&cases));
        }
        Self { suite: suite.name.clone(), version: suite.version.clone(), all: Size::of(cases), by }
    }
}
