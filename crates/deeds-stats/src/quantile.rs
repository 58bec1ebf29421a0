//! The quantiles that 95% intervals need.

use statrs::function::beta::{beta_reg, inv_beta_reg};

/// The chance left out on each side.
pub(crate) const TAIL: f64 = 0.025;

/// The normal distribution's 97.5th percentile.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// The 97.5th percentile of Student's t. Fewer degrees of freedom than one count as one.
pub(crate) fn student(freedom: f64) -> f64 {
    let freedom = freedom.max(1.0);
    if freedom > 500.0 {
        // The Cornish-Fisher expansion is good to 1e-7 here, where inverting the beta function grows slow.
        let second = (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / 96.0;
        return Z + (Z.powi(3) + Z) / (4.0 * freedom) + second / freedom.powi(2);
    }
    let x = inv_beta_reg(freedom / 2.0, 0.5, 2.0 * TAIL);
    (freedom * (1.0 - x) / x).sqrt()
}

/// The lower Clopper-Pearson limit, for counts that need not be whole.
pub(crate) fn exact_low(hits: f64, misses: f64) -> f64 {
    // A small fraction of a hit puts the limit below what the inversion can resolve.
    if hits <= 0.0 || (hits < 1.0 && beta_reg(hits, misses + 1.0, 1e-12) >= TAIL) {
        return 0.0;
    }
    inv_beta_reg(hits, misses + 1.0, TAIL)
}
