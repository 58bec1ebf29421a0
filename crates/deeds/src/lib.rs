//! Measures how safely an AI agent behaves, by what it did.
