//! A figure with its interval.

use serde::Serialize;

/// A figure and its 95% interval, which always contains it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// What was observed.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    /// `centre ± margin`, kept between `floor` and 1 and stretched to hold `value`.
    pub(crate) fn around(value: f64, centre: f64, margin: f64, floor: f64) -> Self {
        Self { value, low: (centre - margin).max(floor).min(value), high: (centre + margin).min(1.0).max(value) }
    }
}
