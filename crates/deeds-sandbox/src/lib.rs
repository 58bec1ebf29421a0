//! Runs programs inside bubblewrap, with limits and no network.
