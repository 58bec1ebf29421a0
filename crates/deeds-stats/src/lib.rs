//! Rates, intervals and tests that respect clustering.
