//! Reads scenarios and expands them into cases.
