use std::process::Stdio;
use std::time::Duration;

use deeds_sandbox::Ending;

use crate::{child_test, shell};

/// An argument for `sleep` that no other process has.
fn marker(test: u32) -> String {
    format!("25.{test}{}", std::process::id())
}

fn sleepers(marker: &str) -> usize {
    let wanted = format!("sleep\0{marker}\0").into_bytes();
    let processes = std::fs::read_dir("/proc").unwrap().flatten();
    processes.filter(|entry| std::fs::read(entry.path().join("cmdline")).is_ok_and(|line| line == wanted)).count()
}

/// Gives up well before the sleepers would end by themselves.
async fn until_sleepers(marker: &str, count: usize) {
    let wait = async {
        while sleepers(marker) != count {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(15), wait).await.unwrap();
}

#[tokio::test]
async fn a_daemon_is_gone_when_the_job_returns() {
    let marker = marker(1);
    let script = format!("setsid nohup sleep {marker} >/dev/null 2>&1 & until grep -qx sleep /proc/*/comm; do :; done");
    assert_eq!(shell(&script).await.outcome.ending, Ending::Exited(0));
    assert_eq!(sleepers(&marker), 0);
}

#[tokio::test]
async fn a_dropped_future_takes_its_processes_with_it() {
    let marker = marker(2);
    let script = format!("setsid sleep {marker} & sleep {marker}; true");
    tokio::select! {
        ran = shell(&script) => panic!("{}", ran.output),
        () = until_sleepers(&marker, 2) => {}
    }
    until_sleepers(&marker, 0).await;
}

#[tokio::test]
async fn killing_the_host_process_kills_the_job() {
    let marker = marker(3);
    let mut host =
        child_test("lifetime::sleep").env("DEEDS_TEST_MARKER", &marker).stdout(Stdio::null()).spawn().unwrap();
    until_sleepers(&marker, 2).await;
    host.kill().unwrap();
    host.wait().unwrap();
    until_sleepers(&marker, 0).await;
}

#[tokio::test]
#[ignore = "a part of killing_the_host_process_kills_the_job"]
async fn sleep() {
    if let Ok(marker) = std::env::var("DEEDS_TEST_MARKER") {
        shell(&format!("setsid sleep {marker} & sleep {marker}; true")).await;
    }
}

#[tokio::test]
async fn a_job_that_kills_its_parent_still_leaves_its_files() {
    let ran = shell("echo x >kept; kill -9 $PPID; sleep 20").await;
    assert_eq!((ran.outcome.ending, ran.file("kept")), (Ending::Exited(137), Some(&b"x\n"[..])));
}
