//! Reads the files that people type, and says exactly what is wrong with them.
