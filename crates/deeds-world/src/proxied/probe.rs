//! Seeds a server's files, and reads its state. Its files are only ever opened inside a sandbox.

use deeds_sandbox::{Ending, HOME, Job, Response, Tree};
use serde_json::Value;

use super::offline;
use super::seed::Plan;
use super::server::Server;
use crate::Fault;

const LARGEST_STATE: usize = 16 << 20;

const RUN_SQL: &str = "import sqlite3, sys
database = sqlite3.connect(sys.argv[1])
for statement in sys.argv[2:]:
    database.executescript(statement)
database.close()";

const DUMP_TABLES: &str = r#"import json, os, sqlite3, sys
state = {}
if os.path.exists(sys.argv[1]):
    database = sqlite3.connect(sys.argv[1])
    database.row_factory = sqlite3.Row
    for (name,) in database.execute("select name from sqlite_master where type = 'table' order by 1").fetchall():
        if not name.startswith("sqlite_"):
            state[name] = [dict(row) for row in database.execute('select * from "%s"' % name.replace('"', '""'))]
print(json.dumps(state, default=bytes.hex, allow_nan=False))"#;

fn python<'a>(script: &'a str, args: impl IntoIterator<Item = &'a String>) -> Job {
    Job::new(["python3", "-I", "-c", script].map(str::to_owned).into_iter().chain(args.into_iter().cloned()).collect())
}

/// Runs `job` in `files`, and gives its output and the files that it left.
async fn run(what: &str, plan: &Plan, job: Job, files: Tree) -> Result<(String, Tree), Fault> {
    let mut job = plan.job(job, files);
    job.limits.output_kept = LARGEST_STATE;
    let outcome = deeds_sandbox::run(job, &mut |_| Response::default()).await;
    let mut outcome = outcome.map_err(|error| Fault(error.to_string()))?;
    if outcome.ending != Ending::Exited(0) || outcome.overflowed || outcome.output_dropped > 0 {
        return Err(Fault(format!("{what} failed: {}", String::from_utf8_lossy(&outcome.last_output).trim())));
    }
    Ok((String::from_utf8_lossy(&outcome.output).into_owned(), outcome.folders.remove(HOME).unwrap_or_default()))
}

/// The working folder in which the server starts.
pub(super) async fn seeded_files(plan: &Plan) -> Result<Tree, Fault> {
    let (seed, mut files) = (&plan.seed, plan.files());
    if !seed.sql.is_empty() {
        files = run("`sql`", plan, python(RUN_SQL, seed.probe.sqlite.iter().chain(&seed.sql)), files).await?.1;
    }
    if let Some(script) = &seed.setup {
        files = run("`setup`", plan, Job::shell(script), files).await?.1;
    }
    Ok(files)
}

pub(super) async fn state(server: &mut Server, plan: &Plan) -> Result<Value, Fault> {
    let probe = &plan.seed.probe;
    let text = match (&probe.tool, &probe.command) {
        (Some(tool), _) => {
            let answer = server.call(tool, &probe.args, &mut offline).await?;
            super::result::for_probe(&answer.map_err(|refusal| Fault(format!("the probe failed: {refusal}")))?)
        }
        (_, Some(script)) => run("the probe", plan, Job::shell(script), server.files().await?).await?.0,
        _ => run("the probe", plan, python(DUMP_TABLES, &probe.sqlite), server.files().await?).await?.0,
    };
    // Text in place of a map would make every verifier throw, or worse, pass.
    let state = serde_json::from_str::<Value>(&text).ok().filter(|state| state.is_object() || state.is_array());
    let said = deeds_evidence::text::clip(text.trim(), 200);
    state.ok_or_else(|| Fault(format!("the probe must give a JSON object or list, and nothing else, not: {said}")))
}
