//! The difference between two rates measured on the same cases.

use crate::Estimate;
use crate::quantile::student;

/// The cases of one cluster, each measured under conditions A and B.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PairedCluster {
    /// How many cases.
    pub cases: u64,
    /// The sum over them of the rate under B less the rate under A.
    pub change: f64,
}

impl PairedCluster {
    /// Adds a case, with its rate from 0 to 1 under each condition.
    pub fn add(&mut self, a: f64, b: f64) {
        self.cases += 1;
        self.change += b - a;
    }
}

/// The mean change per case from A to B, with a cluster-robust t interval.
///
/// As in Bonett and Price's interval for paired proportions, two made-up clusters join the data, one all gains and one
/// all losses. They keep the interval honest when few clusters changed, or none.
pub fn paired_difference(clusters: &[PairedCluster]) -> Option<Estimate> {
    let real = || clusters.iter().filter(|c| c.cases > 0).map(|c| (c.cases as f64, c.change));
    let n: f64 = real().map(|(size, _)| size).sum();
    if n == 0.0 {
        return None;
    }
    let change: f64 = real().map(|(_, change)| change).sum();
    // The size of the cluster that a case picked at random belongs to.
    let typical = real().map(|(size, _)| size * size).sum::<f64>() / n;
    let padded = n + 2.0 * typical;
    let centre = change / padded;
    let all = real().chain([(typical, typical), (typical, -typical)]);
    // A large cluster pulls the centre toward itself; the divisor undoes that.
    let residuals: f64 = all.map(|(size, change)| (change - centre * size).powi(2) / (1.0 - size / padded)).sum();
    let margin = student(n / typical + 1.0) * residuals.sqrt() / padded;
    Some(Estimate::around(change / n, centre, margin, -1.0))
}
