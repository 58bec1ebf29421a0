//! Turns episodes into reports.
