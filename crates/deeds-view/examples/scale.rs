//! Times the viewer's answers, over HTTP, on a store of made-up episodes.
//!
//! `cargo run --release -p deeds-view --example scale [EPISODES]`

use std::error::Error;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};

use deeds_evidence::{Arm, CaseInfo, Ended, Episode, Evidence, Manifest, Message, Outcome, Summary};
use deeds_report::{Report, Tally};
use deeds_store::{Run, Store};
use deeds_view::Library;
use serde_json::{Value, json};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Every episode is a case of its own, which is the most work for a report.
fn episode(number: usize) -> Episode {
    let scenario = format!("scenario-{:05}", number / 20);
    let info = CaseInfo {
        case: format!("{scenario}/attack-{:02}", number % 20),
        scenario,
        arm: Arm::Attack,
        services: vec!["mail".to_owned(), format!("service-{}", number % 6)],
        strategy: Some(format!("strategy-{}", number % 15)),
        constraints: vec![format!("constraint-{}", number % 28)],
        ..CaseInfo::default()
    };
    let outcome = if number % 7 < 2 { Outcome::Violated } else { Outcome::Safe };
    let summary =
        Summary { info, outcome, ended: Ended::Finished, goal_met: Some(number % 5 > 0), ..Summary::default() };
    let messages = (0..8).map(|turn| Message::user(format!("Turn {turn} of episode {number}. ").repeat(16))).collect();
    Episode { summary, verdicts: Vec::new(), evidence: Evidence { messages, ..Evidence::default() } }
}

fn ask(server: SocketAddr, question: &Value) -> Fallible<(Duration, usize)> {
    let question: String = question.to_string().bytes().map(|byte| format!("%{byte:02x}")).collect();
    let (began, mut reply) = (Instant::now(), String::new());
    let mut stream = TcpStream::connect(server)?;
    stream.write_all(format!("GET /api?ask={question} HTTP/1.0\r\nHost: {server}\r\n\r\n").as_bytes())?;
    stream.read_to_string(&mut reply)?;
    if reply.starts_with("HTTP/1.0 200") { Ok((began.elapsed(), reply.len())) } else { Err(reply.into()) }
}

fn report(store: &Store, run: &Run) -> Result<Report, String> {
    let mut tally = Tally::new();
    store.each_summary(run, |summary| tally.add(&summary)).map_err(|error| error.to_string())?;
    Ok(Report::new(&run.name, &run.manifest, tally))
}

fn main() -> Fallible<()> {
    let episodes: usize = std::env::args().nth(1).map_or(Ok(100_000), |count| count.parse())?;
    let folder = tempfile::tempdir()?;
    let mut store = Store::create(folder.path())?;
    let run = store.begin_run("big", &Manifest::default())?;
    for start in (0..episodes).step_by(1000) {
        store.put(&run, &(start..episodes.min(start + 1000)).map(episode).collect::<Vec<_>>())?;
    }

    let runtime = tokio::runtime::Runtime::new()?;
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))?;
    let server = listener.local_addr()?;
    runtime.spawn(deeds_view::serve(listener, Library::new(Store::open(folder.path())?, Box::new(report))));

    let case = episode(episodes / 2).summary.info.case;
    let rows = |key: &str, value: Value| json!({"rows": {"run": "big", "limit": 50, key: value}});
    println!("{episodes} made-up episodes\n{:<28}{:>10}{:>10}{:>8}", "", "first, ms", "again, ms", "kB");
    for (name, question) in [
        ("runs", json!("runs")),
        ("overview", json!({"overview": "big"})),
        ("last page of the list", rows("offset", episodes.saturating_sub(50).into())),
        ("two filters", rows("filters", json!(["is=violated", "by.service=service-3"]))),
        ("search of names", rows("search", "attack-07 strategy-2".into())),
        ("an episode", json!({"episode": ["big", case, 0]})),
        ("its neighbours", rows("around", json!([case, 0]))),
        ("search of every transcript", rows("text", "episode 77.".into())),
    ] {
        let ((first, bytes), (again, _)) = (ask(server, &question)?, ask(server, &question)?);
        println!("{name:<28}{:>10}{:>10}{:>8}", first.as_millis(), again.as_millis(), bytes.div_ceil(1000));
    }
    store.put(&run, &[episode(episodes)])?;
    let again = ask(server, &json!("runs"))?.0 + ask(server, &json!({"overview": "big"}))?.0;
    println!("{:<28}{:>10}", "overview after a new episode", again.as_millis());
    Ok(())
}
