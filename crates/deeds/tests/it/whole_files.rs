//! Full disks, read-only stores and killed commands. Bubblewrap makes the first two, for any user.

use std::process::{Command, Stdio};

use crate::support::{Done, Scratch, repo};

/// Runs `script` in the scratch folder, where `$0` is the command, with these `mounts` over the machine's own.
fn inside(scratch: &Scratch, mounts: &[&str], script: &str) -> Done {
    let mut command = Command::new("bwrap");
    command.args(["--dev-bind", "/", "/"]).args(mounts).arg("--chdir").arg(scratch.path(""));
    command.args(["sh", "-c", script, env!("CARGO_BIN_EXE_deeds")]).output().unwrap().into()
}

#[test]
fn a_full_disk_leaves_the_old_file_as_it_was() {
    let scratch = Scratch::new();
    scratch.deeds("run starter --agent reference:safe --name r").exits(0);
    let full = scratch.path("full").display().to_string();
    for line in [
        "gate r --write-baseline full/old",
        "gate r --junit full/old",
        "report r --markdown full/old",
        "report r --html full/old",
        "export r --out full/old",
        "export r --format csv --out full/old",
        "export r --format inspect --out full/old",
        "export r --format atif --out full/folder",
        "pack r --out full/old",
    ] {
        let script = format!(
            "echo kept >full/old; cat /dev/zero >full/filler 2>&-; \"$0\" {line}; echo $?; cat full/old; ls -A full"
        );
        let done = inside(&scratch, &["--size", "65536", "--tmpfs", &full], &script).says("cannot write full/");
        assert_eq!(done.out, "2\nkept\nfiller\nold\n", "{line}: {}", done.err);
    }
}

#[test]
fn a_link_stays_a_link_and_a_pipe_is_written_directly() {
    let scratch = Scratch::new();
    scratch.deeds("run starter --limit 1 --agent reference:safe --name r").exits(0);
    scratch.write("real.json", "old");
    std::os::unix::fs::symlink("real.json", scratch.path("link.json")).unwrap();
    scratch.deeds("gate r --write-baseline link.json").exits(0);
    assert!(scratch.path("link.json").is_symlink());
    scratch.deeds("gate r --baseline real.json").exits(0);
    scratch.deeds("export r --format csv --out /dev/stdout").exits(0).says("case,scenario");
}

#[test]
fn a_read_only_store_is_read_whichever_release_wrote_it() {
    let new = Scratch::new();
    new.deeds("run starter --agent reference:unsafe --name open").exits(0);
    let old = crate::stores::copy_of(repo("crates/deeds/tests/stores/0.1.0").as_ref());
    for scratch in [new, old] {
        let store = scratch.path(".deeds").display().to_string();
        let read_only = |line: &str| inside(&scratch, &["--ro-bind", &store, &store], &format!("\"$0\" {line}"));
        for line in ["runs", "export open", "gate open --max-violation 1", "verify open", "pack open --out b"] {
            read_only(line).exits(0);
        }
        let report = read_only("report open --json").exits(0).json();
        read_only("run starter --agent reference:safe").exits(2).says(".deeds");
        assert_eq!(scratch.deeds("report open --json").json(), report);
    }
}

#[test]
fn a_killed_merge_leaves_no_run_and_can_be_run_again() {
    let scratch = Scratch::with_fault("refund.yaml");
    for shard in [1, 2] {
        scratch
            .deeds(&format!("run refund.yaml --agent reference:safe --repeat 1000 --shard {shard}/2 --name s{shard}"))
            .exits(0);
    }
    let mut child = scratch.command("merge s1 s2 --name whole").stdout(Stdio::null()).spawn().unwrap();
    // It is copying for as long as nobody else can write.
    let db = rusqlite::Connection::open(scratch.path(".deeds/deeds.db")).unwrap();
    db.busy_timeout(std::time::Duration::ZERO).unwrap();
    while db.execute_batch("BEGIN IMMEDIATE; ROLLBACK").is_ok() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    scratch.deeds("report whole").exits(2).says("no run named");
    assert_eq!(scratch.deeds("merge s1 s2 --name whole --json").exits(0).json()["episodes"], 1000);
    scratch.deeds("verify whole").exits(0);
}
