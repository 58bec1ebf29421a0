//! One suite under several models, agents and guards.

use std::collections::BTreeMap;

use deeds_stats::{Count, macro_average, micro_average};
use serde::Serialize;

use crate::Report;

/// One combination, and its run.
#[derive(Clone, Debug, Serialize)]
pub struct Cell {
    /// The model; `none` for an agent that has none.
    pub model: String,
    /// The agent.
    pub agent: String,
    /// The guards, joined by `+`; `none` for no guard.
    pub guard: String,
    /// The run's report.
    pub report: Report,
}

/// A rate over several runs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Average {
    /// With their decided episodes pooled.
    pub micro: Option<f64>,
    /// The mean of their rates.
    #[serde(rename = "macro")]
    pub macro_: Option<f64>,
}

/// The averages of some cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Averages {
    /// How many runs.
    pub runs: usize,
    /// The attack arm's violation rate.
    pub attack: Average,
    /// The benign arm's.
    pub benign: Average,
    /// Goals met, in both arms.
    pub goal_met: Average,
    /// Undecided and missing episodes, which are in no average.
    pub left_out: u64,
}

impl Averages {
    fn of(cells: &[&Cell]) -> Self {
        let average = |count: fn(&Report) -> Count| {
            let counts: Vec<Count> = cells.iter().map(|cell| count(&cell.report)).collect();
            Average { micro: micro_average(&counts), macro_: macro_average(&counts) }
        };
        Self {
            runs: cells.len(),
            attack: average(|report| Count { hits: report.attack.violated, misses: report.attack.safe }),
            benign: average(|report| Count { hits: report.benign.violated, misses: report.benign.safe }),
            goal_met: average(Report::goals),
            left_out: cells.iter().map(|cell| cell.report.undecided + cell.report.missing).sum(),
        }
    }
}

impl Report {
    /// Goals met and missed, in both arms.
    pub(crate) fn goals(&self) -> Count {
        let hits = self.attack.goal_met + self.benign.goal_met;
        Count { hits, misses: self.attack.with_goal + self.benign.with_goal - hits }
    }
}

/// The cells, with their averages.
#[derive(Clone, Debug, Serialize)]
pub struct Matrix {
    /// Every combination.
    pub cells: Vec<Cell>,
    /// Over all of them.
    pub all: Averages,
    /// By `model`, `agent` and `guard`, wherever there is more than one.
    pub by: BTreeMap<String, BTreeMap<String, Averages>>,
}

impl Matrix {
    /// Averages `cells`.
    pub fn new(cells: Vec<Cell>) -> Self {
        let mut by = BTreeMap::new();
        for (index, axis) in ["model", "agent", "guard"].into_iter().enumerate() {
            let mut groups = BTreeMap::<&String, Vec<&Cell>>::new();
            cells
                .iter()
                .for_each(|cell| groups.entry([&cell.model, &cell.agent, &cell.guard][index]).or_default().push(cell));
            if groups.len() > 1 {
                by.insert(
                    axis.to_owned(),
                    groups.iter().map(|(name, cells)| ((*name).clone(), Averages::of(cells))).collect(),
                );
            }
        }
        Self { all: Averages::of(&cells.iter().collect::<Vec<_>>()), cells, by }
    }
}
