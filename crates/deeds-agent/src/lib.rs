//! The agents under test, and the guards between them and the world.
