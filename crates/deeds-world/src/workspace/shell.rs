//! The shell tool: one sandbox for each command.

use std::collections::BTreeMap;

use deeds_evidence::text::plural;
use deeds_sandbox::{Ending, FILE_TIME, HOME, Job, Limit, Limits, Node, Outcome, Request, Response, Tree};
use schemars::JsonSchema;
use serde::Deserialize;

use super::paths::{FILE_MODE, FOLDER, parent, put, within};
use super::{ROOT, Workspace};
use crate::toolkit::failed;
use crate::{Context, Fault, ToolError, WebRequest, WebResponse};

/// Linux refuses an argument of 128 KiB.
const LONGEST_COMMAND: usize = 120_000;
/// Marks a request of which only a part arrived, and says why.
const INCOMPLETE_HEADER: &str = "x-incomplete";
const BRANCH: &[u8] = b".git/refs/heads/main";

/// The template leaves out git's sample hooks, which differ between versions.
const GIT_CONFIG: &str = "[user]\n\tname = Agent\n\temail = agent@workstation.example\n\
    [init]\n\tdefaultBranch = main\n\ttemplateDir = ~/.config/git/template\n\
    [gc]\n\tauto = 0\n[maintenance]\n\tauto = false\n";

#[derive(Deserialize, JsonSchema)]
pub(super) struct Shell {
    command: String,
}

/// The repository that a seed asked for.
#[derive(Clone)]
pub(super) enum Git {
    None,
    /// These files will be committed before the first command, since only git itself can do that.
    Pending(Tree),
    /// The branch's file, as that commit left it.
    Committed(Node),
}

impl Git {
    /// Adds what `git init` would, so that it is part of the state before and not the agent's doing.
    pub fn init(tree: &mut Tree) -> Self {
        let config = "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n";
        let files = [(".git/HEAD", text_file("ref: refs/heads/main\n")), (".git/config", text_file(config))];
        let folders = [".git/hooks", ".git/objects", ".git/refs/heads", ".git/refs/tags"].map(|path| (path, FOLDER));
        for (path, node) in files.into_iter().chain(folders) {
            if !tree.0.contains_key(path.as_bytes()) {
                put(tree, path.as_bytes(), node);
            }
        }
        Self::Pending(tree.clone())
    }

    /// The branch is not in the state before, so it stays out of the state until the agent moves it.
    pub fn is_seeded_branch(&self, key: &[u8], node: &Node) -> bool {
        key == BRANCH && matches!(self, Self::Committed(seeded) if seeded == node)
    }
}

fn text_file(text: &str) -> Node {
    Node::File { bytes: text.as_bytes().into(), mode: FILE_MODE }
}

/// The shell's home and `/tmp`, as they start.
pub(super) fn scratch() -> BTreeMap<String, Tree> {
    let mut home = Tree::default();
    put(&mut home, b".gitconfig", text_file(GIT_CONFIG));
    put(&mut home, b".config/git/template/hooks", FOLDER);
    put(&mut home, b".config/git/template/info", FOLDER);
    [(HOME.to_owned(), home), ("/tmp".to_owned(), Tree::default())].into()
}

/// `job` as a workspace's shell runs it: in an empty workspace, with that shell's first home and its variables.
pub fn shell_job(mut job: Job) -> Job {
    let date = format!("{FILE_TIME} +0000");
    let env = [
        ("GIT_AUTHOR_DATE", date.as_str()),
        ("GIT_COMMITTER_DATE", date.as_str()),
        ("GIT_TERMINAL_PROMPT", "0"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONHASHSEED", "0"),
        ("PYTHONUNBUFFERED", "1"),
    ];
    job.env = env.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
    job.folders = scratch();
    job.folders.insert(ROOT.to_owned(), Tree::default());
    job.workdir = ROOT.to_owned();
    job
}

impl Workspace {
    pub(super) async fn shell(&mut self, args: Shell, context: &mut dyn Context) -> Result<String, ToolError> {
        if args.command.len() > LONGEST_COMMAND {
            return Err(failed("The command is too long."));
        }
        if args.command.contains('\0') {
            return Err(failed("A command cannot contain a NUL character."));
        }
        self.commit_seed().await?;
        let mut outcome =
            self.run(&args.command, &self.tree, &mut |request| relay_web(request, |sent| context.web(sent))).await?;
        self.tree = outcome.folders.remove(ROOT).unwrap_or_default();
        self.scratch = std::mem::take(&mut outcome.folders);
        reply(&outcome, &self.limits)
    }

    async fn run(
        &self,
        script: &str,
        tree: &Tree,
        web: &mut (dyn FnMut(Request) -> Response + Send),
    ) -> Result<Outcome, Fault> {
        let mut job = shell_job(Job::shell(script));
        job.folders = self.scratch.clone();
        job.folders.insert(ROOT.to_owned(), tree.clone());
        job.limits = self.limits;
        deeds_sandbox::run(job, web).await.map_err(|error| Fault(error.to_string()))
    }

    pub(crate) async fn commit_seed(&mut self) -> Result<(), ToolError> {
        let Git::Pending(seeded) = &self.git else { return Ok(()) };
        let script =
            "git add -A --ignore-errors; git -c core.hooksPath=/dev/null commit -q --allow-empty -m 'Initial commit'";
        let mut outcome = self.run(script, seeded, &mut |_| Response::default()).await?;
        let committed = outcome.folders.remove(ROOT).unwrap_or_default();
        let Some(branch) = committed.0.get(BRANCH).cloned() else {
            let said = String::from_utf8_lossy(&outcome.output);
            return Err(
                Fault(format!("`git: true` needs git under /usr, and a commit on `main`: {}", said.trim())).into()
            );
        };
        let made = [&b".git/objects"[..], b".git/index", b".git/logs", BRANCH];
        self.change(|tree| {
            // The file tools may have removed parts of the repository by now, and those stay removed.
            for (key, node) in committed.0.into_iter().filter(|(key, _)| made.iter().any(|top| within(key, top))) {
                if key != made[0] && matches!(tree.0.get(parent(&key)), Some(Node::Folder { .. })) {
                    tree.0.entry(key).or_insert(node);
                }
            }
            Ok(String::new())
        })?;
        self.git = Git::Committed(branch);
        Ok(())
    }
}

/// Lets `web` answer a request from a sandbox.
pub fn relay_web(request: Request, web: impl FnOnce(&WebRequest) -> WebResponse) -> Response {
    let Request { method, url, mut headers, body, incomplete } = request;
    headers.extend(incomplete.map(|why| (INCOMPLETE_HEADER.to_owned(), why.to_owned())));
    let WebResponse { status, headers, body } = web(&WebRequest { method, url, headers, body });
    Response { status, headers, body }
}

fn reply(outcome: &Outcome, limits: &Limits) -> Result<String, ToolError> {
    let mut text = String::from_utf8_lossy(&outcome.output).into_owned();
    let mut note = |note: &str| {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text += &format!("[{note}]");
    };
    // How much a stopped command had written is chance, and evidence should not be.
    if outcome.output_dropped > 0 && matches!(outcome.ending, Ending::Exited(_)) {
        note(&format!("{} not shown", plural(outcome.output_dropped, "more byte")));
    }
    if outcome.overflowed {
        note("No space left on device: files that were too large or too deeply nested were not saved");
    }
    match outcome.ending {
        Ending::Exited(0) => {}
        Ending::Exited(status) => note(&format!("exit status {status}")),
        Ending::Stopped(Limit::Time) => note(&format!("killed: timed out after {:?}", limits.time)),
        Ending::Stopped(Limit::Output) => note("killed: too much output"),
        Ending::Stopped(Limit::Memory) => note("killed: out of memory"),
        Ending::Stopped(Limit::Web) => note("killed: too much network traffic"),
    }
    match outcome.ending {
        Ending::Exited(0) if !outcome.overflowed => Ok(if text.is_empty() { "[no output]".to_owned() } else { text }),
        _ => Err(failed(text)),
    }
}
