//! CEL expressions with limits and the helpers that verifiers need.
