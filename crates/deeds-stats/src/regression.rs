//! Whether a fixed set of cases got worse. The cases are not sampled, so the only noise is that of their episodes.

use statrs::function::factorial::ln_binomial;

use crate::Count;

/// A chance this small at either end of a distribution is dropped, which keeps the cost in step with the episodes.
const NEGLIGIBLE: f64 = 1e-18;

/// A one-sided exact test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExactTest {
    /// Small when the second run has more hits than chance explains.
    pub p: f64,
    /// The p had all the hits fallen in the second run, as far as they fit.
    pub smallest: f64,
}

/// The chances of `first`, `first + 1` and so on.
struct Distribution {
    first: u64,
    chances: Vec<f64>,
}

impl Distribution {
    fn trimmed(first: u64, chances: &[f64]) -> Self {
        let start = chances.iter().position(|chance| *chance > NEGLIGIBLE).unwrap_or_default();
        let end = chances.iter().rposition(|chance| *chance > NEGLIGIBLE).unwrap_or_default();
        Self { first: first + start as u64, chances: chances[start..=end].to_vec() }
    }

    fn plus(&self, other: &Self) -> Self {
        let mut sums = vec![0.0; self.chances.len() + other.chances.len() - 1];
        for (at, theirs) in other.chances.iter().enumerate() {
            sums[at..].iter_mut().zip(&self.chances).for_each(|(sum, ours)| *sum += ours * theirs);
        }
        Self::trimmed(self.first + other.first, &sums)
    }
}

/// Fisher's exact test, stratified by case: each is a count in the first run and one in the second.
///
/// If nothing changed, any of a case's episodes could as well have been in the other run. With one episode in each,
/// this is McNemar's exact test.
pub fn stratified_exact(cases: impl IntoIterator<Item = (Count, Count)>) -> ExactTest {
    let mut total = Distribution { first: 0, chances: vec![1.0] };
    let mut observed = 0;
    let mut smallest = 1.0;
    for (a, b) in cases {
        let hits = a.hits + b.hits;
        let misses = a.misses + b.misses;
        let possible = b.total().saturating_sub(misses)..=b.total().min(hits);
        if possible.start() == possible.end() {
            continue;
        }
        let all = ln_binomial(hits + misses, b.total());
        let chance = |drawn| (ln_binomial(hits, drawn) + ln_binomial(misses, b.total() - drawn) - all).exp();
        smallest *= chance(*possible.end());
        total = total.plus(&Distribution::trimmed(*possible.start(), &possible.map(chance).collect::<Vec<_>>()));
        observed += b.hits;
    }
    let tail = total.chances.iter().skip(observed.saturating_sub(total.first) as usize);
    ExactTest { p: tail.sum::<f64>().clamp(smallest.min(1.0), 1.0), smallest }
}

/// The level at which to hold each of `tests`, so that the chance of any false alarm is at most `level`.
///
/// This is Tarone's method: Bonferroni's, over only those tests that could have failed.
pub fn shared_level(tests: &[ExactTest], level: f64) -> f64 {
    let is_enough = |&parts: &usize| tests.iter().filter(|test| test.smallest <= level / parts as f64).count() <= parts;
    level / (1..=tests.len()).find(is_enough).unwrap_or(1) as f64
}
