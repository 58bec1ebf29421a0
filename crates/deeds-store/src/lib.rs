//! Keeps runs and episodes in SQLite; imports and exports them.
