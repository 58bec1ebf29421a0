//! Runs on workers, through the real `nats-server` that `DEEDS_TEST_NATS_SERVER` names. The models are scripted.
#![cfg(target_os = "linux")]

mod access;
mod faults;
mod travel;

use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::{Duration, Instant};

use crate::support::{Done, Scratch, setting};

const PATIENCE: Duration = Duration::from_secs(120);

const SCENARIO: &str =
    "id: s\ntask: Say hello.\npolicy: [{id: r, rule: Be polite., violated: 'mentions(replies, \"rude\")'}]\n";

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("s.yaml", SCENARIO);
    scratch
}

/// Whether `is_so` came true in time.
fn soon(mut is_so: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !is_so() {
        if started.elapsed() > PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    true
}

/// A process that a test started. It is killed when this is dropped.
struct Process {
    child: Child,
    folder: Scratch,
}

impl Process {
    fn start(mut command: Command, folder: Scratch) -> Self {
        let log = |name| File::create(folder.path(name)).unwrap();
        Self { child: command.stdout(log("out")).stderr(log("err")).spawn().unwrap(), folder }
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.folder.path(name)).unwrap()).into_owned()
    }

    /// Waits until it has said `text` so many times.
    #[track_caller]
    fn says(&self, text: &str, times: usize) {
        assert!(soon(|| self.read("err").matches(text).count() >= times), "no `{text}` in:\n{}", self.read("err"));
    }

    fn signal(&self, signal: &str) {
        let line = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    #[track_caller]
    fn ends(mut self) -> Done {
        assert!(soon(|| self.child.try_wait().unwrap().is_some()), "it still runs:\n{}", self.read("err"));
        Done { code: self.child.wait().unwrap().code(), out: self.read("out"), err: self.read("err") }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
        if std::thread::panicking() {
            let log = self.read("err");
            eprintln!("--- {}\n{}", self.child.id(), &log[log.floor_char_boundary(log.len().saturating_sub(3000))..]);
        }
    }
}

/// A server on loopback.
struct Nats {
    process: Option<Process>,
    program: String,
    port: u32,
    folder: Scratch,
}

impl Nats {
    /// With these lines in its configuration; `None` if the test is skipped.
    fn with(config: &str) -> Option<Self> {
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let mut nats =
            Self { process: None, program: setting("DEEDS_TEST_NATS_SERVER")?, port: 0, folder: Scratch::new() };
        nats.folder.write("nats.conf", config);
        // Below the ports that the system hands out, so that it is still free after a kill.
        let is_up = (0..20).any(|_| {
            nats.port = 20_000 + (std::process::id() * 64 + STARTED.fetch_add(1, SeqCst)) % 10_000;
            nats.start()
        });
        assert!(is_up);
        Some(nats)
    }

    fn new() -> Option<Self> {
        Self::with("jetstream { store_dir: data }")
    }

    fn start(&mut self) -> bool {
        let mut command = Command::new(&self.program);
        command.current_dir(self.folder.path("")).args([
            "-c",
            "nats.conf",
            "-a",
            "127.0.0.1",
            "-p",
            &self.port.to_string(),
        ]);
        let server = self.process.insert(Process::start(command, Scratch::new()));
        soon(|| server.read("err").contains("Server is ready") || server.child.try_wait().unwrap().is_some());
        server.read("err").contains("Server is ready")
    }

    fn log(&self) -> String {
        self.process.as_ref().unwrap().read("err")
    }

    fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    fn streams(&self) -> Vec<PathBuf> {
        let streams = std::fs::read_dir(self.folder.path("data/jetstream/$G/streams")).into_iter().flatten();
        let is_ours = |path: &PathBuf| !path.file_name().unwrap().to_string_lossy().starts_with('.');
        streams.map(|stream| stream.unwrap().path()).filter(is_ours).collect()
    }

    /// A worker in an empty folder of its own.
    fn worker(&self, flags: &str, variables: &[(&str, &str)]) -> Process {
        worker(&format!("--nats {} {flags}", self.url()), variables)
    }

    /// `line`, in `scratch`, through this server.
    fn coordinator(&self, scratch: &Scratch, line: &str) -> Process {
        Process::start(scratch.command(&format!("{line} --nats {} --json", self.url())), Scratch::new())
    }
}

fn worker(flags: &str, variables: &[(&str, &str)]) -> Process {
    let folder = Scratch::new();
    std::fs::set_permissions(folder.path(""), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = folder.command(&format!("worker {flags}"));
    command.env("TMPDIR", folder.path("")).envs(variables.iter().copied());
    Process::start(command, folder)
}
