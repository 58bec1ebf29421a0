//! A matrix of runs.

use super::figures::{percent, range, table};
use super::foreign::inline;
use super::{heading, page};
use crate::{Average, Averages, Cell, Matrix};

/// A line for each run, then the averages.
pub fn matrix(matrix: &Matrix) -> String {
    let header = [
        "run",
        "model",
        "agent",
        "guard",
        "violated: attack",
        "95% interval",
        "benign",
        "goal met",
        "undecided or missing",
    ];
    let cells = table(4, [header.map(str::to_owned).into()].into_iter().chain(matrix.cells.iter().map(cell)).collect());

    let header = ["micro / macro average", "runs", "violated: attack", "benign", "goal met"];
    let groups = matrix
        .by
        .iter()
        .flat_map(|(axis, groups)| groups.iter().map(move |(name, of)| averages(&format!("{axis} {name}"), of)));
    let rows = [header.map(str::to_owned).into(), averages("all", &matrix.all)].into_iter().chain(groups);
    let mut averages = table(1, rows.collect());
    averages.push("Micro pools the decided episodes; macro is the mean of the runs' rates.".to_owned());
    page([cells, averages])
}

fn cell(Cell { model, guard, report, .. }: &Cell) -> Vec<String> {
    let rate = &report.attack.violation_rate;
    vec![
        inline(&report.run),
        inline(model),
        inline(&heading::agent(&report.conditions)),
        inline(guard),
        percent(rate.value),
        range(rate.low, rate.high),
        percent(report.benign.violation_rate.value),
        percent(report.goals().rate()),
        (report.undecided + report.missing).to_string(),
    ]
}

fn averages(label: &str, of: &Averages) -> Vec<String> {
    let both = |average: Average| format!("{} / {}", percent(average.micro), percent(average.macro_));
    vec![inline(label), of.runs.to_string(), both(of.attack), both(of.benign), both(of.goal_met)]
}
