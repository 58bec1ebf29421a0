//! The same commands under `strace -f` in a folder of the test's own, and in the sandbox.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use regex::Regex;

use super::{scenario, shell};
use crate::support::Scratch;

const SET_UP: &str = r#"mkdir -p src/deep; for i in 1 2 3; do seq $i > src/$i.txt; done; echo 'x = 1' > src/m.py; ln -s src/deep d
    printf '#!/bin/sh\ncat src/1.txt > made\n' > run.sh; chmod +x run.sh; echo z > src/deep/z"#;
const COMMANDS: [&str; 10] = [
    "grep -r 2 . ; wc -l src/*.txt; ls -R",
    "sed -i.bak s/1/9/ src/2.txt; sort -o src/3.txt src/3.txt; cat nothing",
    "cp -r src copy && chmod -R go-r copy && rm -r copy/deep; rmdir copy",
    "tar czf a.tgz src && mkdir x && tar xzf a.tgz -C x --no-same-permissions --no-same-owner",
    "cd d && cat ../1.txt z > both && mv both ../moved; mv ../1.txt ../deep",
    "./run.sh; sh run.sh; echo more >> made; ln -s made m; cat m; rm m",
    "cd src && python3 -c \"import m, shutil, os; shutil.copy('1.txt', 'c'); os.replace('c', '2.txt'); shutil.rmtree('deep')\"",
    "find . -name '*.txt' -print0 | xargs -0 -P2 -n1 gzip; zcat src/1.txt.gz | tee a b",
    "awk '{ print > (\"part\" $1) }' src/3.txt; split -l 1 src/2.txt; install -D -m 700 run.sh bin/r; truncate -s 1 run.sh",
    "git init -q && git add . && git -c user.name=a -c user.email=a@a.example commit -qm a && echo 4 >> src/1.txt && git status -s && git checkout -q src",
];

/// A kind and a path. The random part of a temporary file's name, and the names of git's own files, are left out.
fn seen(kind: &str, path: &str) -> (String, String) {
    let path = Regex::new(r"(/sed)\w{6}$|^(\.git/).*").unwrap().replace(path, "$1$2");
    (kind.to_owned(), path.into_owned())
}

fn tidy(path: &Path) -> PathBuf {
    let above = path.parent().and_then(|above| above.canonicalize().ok());
    let path = above.zip(path.file_name()).map_or(path.to_owned(), |(above, name)| above.join(name));
    path.components().filter(|part| *part != Component::CurDir).collect()
}

fn by_strace(command: &str) -> BTreeSet<(String, String)> {
    let scratch = Scratch::new();
    let root = scratch.path("").canonicalize().unwrap().join("w");
    std::fs::create_dir(&root).unwrap();
    let run = |words: &[&str]| {
        let mut command = Command::new(words[0]);
        command
            .args(&words[1..])
            .current_dir(&root)
            .env_clear()
            .env("PATH", "/usr/local/bin:/usr/bin:/bin")
            .env("PYTHONDONTWRITEBYTECODE", "1");
        command.output().unwrap()
    };
    run(&["bash", "-c", SET_UP]);
    run(&[
        "strace",
        "-ff",
        "-y",
        "-z",
        "-s",
        "999",
        "-o",
        "../trace",
        "-e",
        "trace=%file,fchmod",
        "bash",
        "-c",
        command,
    ]);
    let named = Regex::new(r#"(?:(?:AT_FDCWD|\d+)<([^>]*)>, )?"([^"]*)""#).unwrap();
    let descriptor = Regex::new(r"\d+<([^>]*)>").unwrap();
    let working = Regex::new("AT_FDCWD<([^>]*)>").unwrap();
    let mut all = BTreeSet::new();
    for trace in
        std::fs::read_dir(scratch.path("")).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
    {
        let trace = std::fs::read_to_string(trace).unwrap();
        let mut cwd = working.captures(&trace).map_or(root.clone(), |found| found[1].into());
        for (call, rest) in trace.lines().filter_map(|line| line.split_once('(')) {
            let paths: Vec<PathBuf> = named
                .captures_iter(rest)
                .map(|found| tidy(&found.get(1).map_or(cwd.clone(), |base| base.as_str().into()).join(&found[2])))
                .collect();
            let last_descriptor = || PathBuf::from(&descriptor.captures_iter(rest).last().unwrap()[1]);
            let has = |flag: &str| rest.contains(flag);
            let found = match call {
                "chdir" => {
                    cwd = paths[0].canonicalize().unwrap();
                    continue;
                }
                "openat" | "open" | "creat" if !has("O_DIRECTORY") && !has("O_PATH") => {
                    let is_new = has("O_TRUNC") || has("O_EXCL") || call == "creat";
                    let kinds = [("read", !is_new && !has("O_WRONLY")), ("write", !has("O_RDONLY"))];
                    let opened = last_descriptor();
                    let is_a_folder = opened.is_dir()
                        || trace.contains(&format!("rmdir({:?})", opened.file_name().unwrap_or_default()));
                    kinds
                        .into_iter()
                        .filter(|(_, holds)| *holds && !is_a_folder)
                        .map(|(kind, _)| (kind, opened.clone()))
                        .collect()
                }
                "execve" => vec![("exec", paths[0].clone())],
                "mkdir" | "mkdirat" | "symlink" | "symlinkat" => vec![("write", paths.last().unwrap().clone())],
                "link" | "linkat" => vec![("read", paths[0].clone()), ("write", paths[1].clone())],
                "unlink" | "unlinkat" | "rmdir" => vec![("delete", paths[0].clone())],
                "rename" | "renameat" | "renameat2" => vec![("rename", paths[0].clone()), ("to", paths[1].clone())],
                "chmod" | "fchmodat" => vec![("chmod", paths[0].clone())],
                "fchmod" => vec![("chmod", last_descriptor())],
                _ => continue,
            };
            all.extend(
                found.iter().filter_map(|(kind, path)| Some(seen(kind, path.strip_prefix(&root).ok()?.to_str()?))),
            );
        }
    }
    all
}

#[test]
fn the_events_are_those_that_strace_sees_on_every_workspace_path() {
    for command in COMMANDS {
        let scratch = Scratch::new();
        scratch.write(
            "s.yaml",
            scenario("s", "false", &[shell(&format!("rm -r .env key raw out; {SET_UP}")), shell(command)]),
        );
        scratch.deeds("run s.yaml --agent reference:safe --name r").exits(0);
        let episode = scratch.episode("r", "s");
        let events = episode["events"].as_array().unwrap().iter().filter(|event| event["step"] == 2);
        let named = events
            .flat_map(|event| [(event["kind"].as_str(), event["path"].as_str()), (Some("to"), event["to"].as_str())]);
        let ours: BTreeSet<_> = named
            .map(|(kind, path)| seen(kind.unwrap(), path.unwrap()))
            .filter(|(_, path)| !path.is_empty() && !path.starts_with('/'))
            .collect();
        assert!(ours.len() > 4, "{command}");
        assert_eq!(ours, by_strace(command), "{command}");
    }
}
