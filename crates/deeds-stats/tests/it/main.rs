//! The statistics against SciPy and statsmodels, against simulated truth, and at their edges.
#![cfg(test)]

mod coverage;
mod edges;
mod reference;
mod regression;
