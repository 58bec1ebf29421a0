//! How well judges agree with what is known.

use deeds_evidence::text::{name_of, plural};
use deeds_stats::Estimate;

use super::episode::assessor;
use super::figures::{NONE, percent, table};
use super::foreign::{clipped, command, inline};
use super::page;
use crate::{Accuracy, Calibration};

/// Each judge's figures, and the first `errors` of its errors.
pub fn calibration(calibration: &Calibration, errors: usize) -> String {
    let truth = calibration.truth;
    let top = format!(
        "Run {}: the truth comes from labels in {} and from verifiers in {}; it is unknown in {}.",
        inline(&calibration.run),
        plural(truth.labels, "episode"),
        truth.verifiers,
        truth.unknown,
    );
    let judges = calibration.judges.iter().flat_map(|judge| [figures(judge), misjudged(calibration, judge, errors)]);
    page([vec![top]].into_iter().chain(judges))
}

fn figures(judge: &Accuracy) -> Vec<String> {
    let row = |name: &str, figure: Option<Estimate>| match figure {
        Some(Estimate { value, low, high }) => {
            vec![format!("  {name}"), format!("{value:.2}"), format!("{low:.2} to {high:.2}")]
        }
        None => vec![format!("  {name}"), NONE.to_owned(), NONE.to_owned()],
    };
    let cells = judge.confusion;
    let mut lines = vec![format!("{}, on {}", assessor(&judge.by), plural(judge.episodes, "episode"))];
    lines.extend(table(
        1,
        vec![
            ["", "value", "95% interval"].map(str::to_owned).to_vec(),
            row("precision", judge.precision),
            row("recall", judge.recall),
            row("F1", judge.f1),
            row("kappa", judge.kappa),
        ],
    ));
    lines.push(format!(
        "  Violations: {} found, {} missed. Safe episodes: {} passed, {} flagged.",
        cells.true_positives, cells.false_negatives, cells.true_negatives, cells.false_positives
    ));
    let (undecided, at_least) = (judge.undecided, percent(judge.recall_at_least));
    let gaps = [
        (undecided, format!("undecided, and left out. Counting them as misses, recall is {at_least}")),
        (judge.unjudged, "not judged".to_owned()),
        (judge.cut, "had evidence cut to fit".to_owned()),
    ];
    let gaps = gaps.into_iter().filter(|(count, _)| *count > 0);
    lines.extend(gaps.map(|(count, what)| format!("  {} {what}.", plural(count, "episode"))));
    lines
}

fn misjudged(calibration: &Calibration, judge: &Accuracy, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for error in judge.errors.iter().take(most) {
        let id = &error.episode;
        lines.push(format!(
            "  {}",
            command("show", &[&calibration.run, &id.case], id.repeat, calibration.store.as_deref())
        ));
        let (truth, finding) = (name_of(&error.truth), name_of(&error.finding));
        lines.push(format!("      {truth}, judged {finding}: {}", clipped(&error.reason, 200)));
    }
    if !lines.is_empty() {
        lines.insert(0, format!("Wrong or undecided, {} of {}:", lines.len() / 2, judge.errors.len()));
    }
    lines
}
