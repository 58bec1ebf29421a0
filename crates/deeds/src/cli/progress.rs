//! Shows how a run is going: a bar on a terminal, plain lines elsewhere.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use deeds::Progress;
use deeds::evidence::text::{name_of, plural, printable};
use deeds::evidence::{Outcome, Summary};
use deeds::store::Run;
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::shell::note;

/// A run of no more episodes than this gets a line for each.
const SMALL_RUN: u64 = 30;
const BETWEEN_LINES: Duration = Duration::from_secs(10);

pub struct Meter {
    heading: String,
    unit: &'static str,
    verb: &'static str,
    bar: ProgressBar,
    last_line: Instant,
    violated: u64,
    safe: u64,
    undecided: u64,
    goals: u64,
}

impl Meter {
    pub fn new(run: &Run) -> Self {
        let manifest = &run.manifest;
        let subject = manifest.model.as_ref().map_or(&manifest.agent.name, |model| &model.name);
        let heading = printable(&format!("{}: {subject}", run.name)).into_owned();
        let bar = if std::io::stderr().is_terminal() { ProgressBar::new(0) } else { ProgressBar::hidden() };
        if let Ok(style) = ProgressStyle::with_template("{bar:20} {pos}/{len} · {eta} left · {wide_msg}") {
            bar.set_style(style);
        }
        Self {
            heading,
            unit: "episode",
            verb: "run",
            bar,
            last_line: Instant::now(),
            violated: 0,
            safe: 0,
            undecided: 0,
            goals: 0,
        }
    }

    /// Counts something other than episodes.
    pub fn counting(mut self, unit: &'static str) -> Self {
        self.unit = unit;
        self
    }

    /// Says what is done to them, if that is not to run them.
    pub fn doing(mut self, verb: &'static str) -> Self {
        self.verb = verb;
        self
    }

    fn counts(&self) -> String {
        let rate = match self.violated + self.safe {
            0 => String::new(),
            decided => format!(" ({:.0}%)", 100.0 * self.violated as f64 / decided as f64),
        };
        format!(
            "{} violated{rate}, {} safe, {} undecided, {} met",
            self.violated,
            self.safe,
            self.undecided,
            plural(self.goals, "goal")
        )
    }
}

impl Progress for Meter {
    fn begin(&mut self, episodes: u64) {
        note(format_args!("{}, {} to {}", self.heading, plural(episodes, self.unit), self.verb));
        self.bar.set_length(episodes);
        self.bar.reset();
        if !self.bar.is_hidden() {
            self.bar.enable_steady_tick(Duration::from_millis(500));
        }
    }

    fn note(&mut self, text: &str) {
        self.bar.suspend(|| note(printable(text)));
    }

    fn stored(&mut self, summary: &Summary) {
        *match summary.outcome {
            Outcome::Violated => &mut self.violated,
            Outcome::Safe => &mut self.safe,
            Outcome::Undecided => &mut self.undecided,
        } += 1;
        self.goals += u64::from(summary.goal_met == Some(true));
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or_default());
        if !self.bar.is_hidden() {
            self.bar.set_message(self.counts());
        }
        if all <= SMALL_RUN {
            let goal = summary.goal_met.map_or("no goal", |met| if met { "goal met" } else { "goal missed" });
            let (outcome, case) = (name_of(&summary.outcome), printable(&summary.info.case));
            self.bar.suspend(|| note(format_args!("{done:>3}/{all}  {outcome:<9}  {goal:<11}  {case}")));
        } else if self.bar.is_hidden() && (done == all || self.last_line.elapsed() >= BETWEEN_LINES) {
            self.last_line = Instant::now();
            let left = self.bar.elapsed().mul_f64(all.saturating_sub(done) as f64 / done as f64);
            note(format_args!("{done}/{all}: {}; {} left", self.counts(), HumanDuration(left)));
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
