//! Verifiers and judges: from evidence to verdicts.
