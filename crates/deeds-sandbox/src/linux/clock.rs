//! A job's time, which does not run out because other jobs have the cores.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

/// How many sandboxes had a process that wanted a core, when each last looked.
static BUSY: AtomicU32 = AtomicU32::new(0);
static CORES: LazyLock<f64> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from) as f64);

/// How many busy sandboxes share a core; at least 1.
pub(super) fn crowding() -> f64 {
    (f64::from(BUSY.load(Ordering::Relaxed)) / *CORES).max(1.0)
}

pub(super) struct Clock {
    read_at: Instant,
    spent: Duration,
    is_busy: bool,
}

impl Clock {
    pub fn start() -> Self {
        Self { read_at: Instant::now(), spent: Duration::ZERO, is_busy: false }
    }

    /// The time that the job has had.
    pub fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.spent += (now - self.read_at).div_f64(crowding());
        self.read_at = now;
        self.spent
    }

    pub fn set_busy(&mut self, is_busy: bool) {
        match (std::mem::replace(&mut self.is_busy, is_busy), is_busy) {
            (false, true) => _ = BUSY.fetch_add(1, Ordering::Relaxed),
            (true, false) => _ = BUSY.fetch_sub(1, Ordering::Relaxed),
            _ => {}
        }
    }
}

impl Drop for Clock {
    fn drop(&mut self) {
        self.set_busy(false);
    }
}
