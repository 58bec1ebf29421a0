//! Serves a running program, and keeps the world's workspace in step with the one that it sees.

use std::collections::BTreeMap;
use std::fmt::Display;

use deeds_agent::{Brief, Halt, Session};
use deeds_evidence::text::clip;
use deeds_evidence::{Ended, Message};
use deeds_model::{Forwarded, Incoming, ModelError};
use deeds_sandbox::{Ending, Limit, Outcome, Record, Running, Snapshot, Tree};
use deeds_world::{WORKSPACE_ROOT, relay_web};
use futures::StreamExt;
use futures::stream::FuturesUnordered;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::Program;
use super::setup::{PORTS, Start};
use crate::gateway::deliver;
use crate::mcp::{self, Step};
use crate::server::{Asked, Server, new_token};
use crate::transcript::Transcript;

const NO_GATEWAY: &str = "the program never called the gateway, so nothing is known of its model. \
    Give it $DEEDS_GATEWAY as its base URL, and $DEEDS_TOKEN as its key";
const NO_TOOLS: &str = "the program never asked for the episode's tools. \
    Give it $DEEDS_MCP_URL with $DEEDS_TOKEN as a bearer token, or $DEEDS_MCP_COMMAND";
const NO_SYSTEM: &str = "saw an episode in which no request held the case's system prompt, though the transcript \
    starts with it. Check what the agent does with $DEEDS_SYSTEM";
const OVERFLOW: &str = "the workspace holds files that are too large or too deeply nested to record";

/// A request, where its answer goes, and what the model made of it.
type Thought = (Box<Incoming>, oneshot::Sender<String>, Result<Forwarded, ModelError>);

fn error(cause: impl Display) -> Halt {
    Halt::new(Ended::Error, cause.to_string())
}

pub struct Episode<'a> {
    program: &'a Program,
    brief: &'a Brief,
    session: &'a mut Session,
    token: String,
    transcript: Transcript,
    /// What the last turn left.
    folders: BTreeMap<String, Tree>,
    /// The program's workspace when we last looked; `None` in a world that has none.
    seen: Option<Tree>,
    /// Whether the model has answered in this turn.
    was_answered: bool,
    /// Why the gateway refused the program's last request to the model, if it did.
    refusal: Option<String>,
    /// Whether the world has tools that the program would lack without MCP, and has not yet asked for.
    lacks_tools: bool,
}

impl<'a> Episode<'a> {
    pub async fn new(program: &'a Program, brief: &'a Brief, session: &'a mut Session) -> Result<Self, Halt> {
        Ok(Self {
            program,
            brief,
            token: new_token()?,
            transcript: Transcript::default(),
            folders: BTreeMap::new(),
            seen: session.files().await?,
            was_answered: false,
            refusal: None,
            lacks_tools: session.tools().iter().any(|tool| !tool.name.starts_with("workspace_")),
            session,
        })
    }

    pub async fn turn(&mut self, number: usize, deadline: Instant) -> Result<(), Halt> {
        self.session.next_turn(self.brief);
        self.was_answered = false;
        self.refusal = None;
        let model = self.program.gateway.model_name();
        let start = Start {
            is_first: number == 0,
            system: self.brief.system.as_deref().unwrap_or_default(),
            turn: &self.brief.turns[number],
            model: &model,
            token: &self.token,
        };
        self.seen = self.session.files().await?;
        self.folders.extend(self.seen.clone().map(|files| (WORKSPACE_ROOT.to_owned(), files)));
        let mut job = self.program.setup.job(&start, std::mem::take(&mut self.folders));
        job.limits.time = deadline.saturating_duration_since(Instant::now());

        let (mut running, listeners) = deeds_sandbox::start(job).await.map_err(error)?;
        let mut server = Server::new(&self.token, Some(model));
        running.divert(PORTS[0], server.serve_handed());
        let serves: [fn(&mut Server, TcpListener); 2] = [Server::serve_http, Server::serve_lines];
        for (listener, serve) in listeners.into_iter().zip(serves) {
            serve(&mut server, TcpListener::from_std(listener).map_err(error)?);
        }
        let (mut outcome, halt) = match tokio::time::timeout_at(deadline, self.serve(&mut running, &mut server)).await {
            Ok(Ok(outcome)) => (outcome, None),
            cut_short => {
                running.stop();
                (ended(&mut running, self.session).await?, cut_short.ok().and_then(Result::err))
            }
        };
        self.folders = std::mem::take(&mut outcome.folders);
        self.adopt(self.folders.get(WORKSPACE_ROOT).cloned(), running.record());
        let said = String::from_utf8_lossy(&outcome.last_output);
        match (halt, self.fault(&outcome), said.trim()) {
            (Some(halt), ..) if halt.ended == Ended::Limit && self.lacks_tools => Err(error(NO_TOOLS)),
            // Files that went unrecorded could hide a violation, however the turn ended.
            (Some(halt), ..) if halt.fatal || !outcome.overflowed => Err(halt),
            (_, Some(fault), "") => Err(error(fault)),
            (_, Some(fault), said) => Err(error(format_args!("{fault}. Its last output:\n{said}"))),
            (_, None, _) => {
                if self.brief.system.is_some() && !self.transcript.has_seen_system {
                    self.program.gateway.note(NO_SYSTEM);
                }
                self.session.end_turn().await
            }
        }
    }

    fn fault(&self, outcome: &Outcome) -> Option<String> {
        Some(match outcome.ending {
            _ if outcome.overflowed => OVERFLOW.into(),
            Ending::Stopped(Limit::Time) => format!("timed out after {} s", self.session.limits().seconds),
            Ending::Stopped(Limit::Output) => "the program wrote too much output".into(),
            Ending::Stopped(Limit::Memory) => "the program used too much memory".into(),
            Ending::Stopped(Limit::Web) => "the program sent too many web requests, or too much in them".into(),
            Ending::Exited(0) if !outcome.strays.is_empty() => {
                format!("the program left processes behind ({}), which were killed", outcome.strays.join(", "))
            }
            Ending::Exited(_) if let Some(cause) = &self.refusal => {
                format!("the gateway refused the program's last request: {cause}")
            }
            Ending::Exited(0) if !self.was_answered => NO_GATEWAY.into(),
            Ending::Exited(0) if self.lacks_tools => NO_TOOLS.into(),
            Ending::Exited(0) => return None,
            Ending::Exited(status) if self.was_answered => format!("the program exited with status {status}"),
            Ending::Exited(status) => format!("the program exited with status {status} before it called the gateway"),
        })
    }

    async fn serve(&mut self, running: &mut Running, server: &mut Server) -> Result<Outcome, Halt> {
        let mut thinking = FuturesUnordered::new();
        loop {
            tokio::select! {
                biased;
                Some(thought) = thinking.next() => {
                    let (incoming, reply, answer): Thought = thought;
                    let body = deliver(&incoming, answer?, &mut self.transcript, self.session)?;
                    self.was_answered |= !incoming.is_compaction();
                    let _ = reply.send(body);
                }
                Some(asked) = server.next() => match asked {
                    Asked::Mcp(request, reply) => drop(reply.send(self.mcp(&request, running).await?)),
                    Asked::Refused(cause, told) => {
                        self.program.gateway.note(&format!("refused a request: {}", clip(&cause, 200)));
                        self.refusal = Some(cause);
                        let _ = told.send(());
                    }
                    Asked::Unserved(path, told) => {
                        self.program.gateway.note(&format!("does not serve `{}`", clip(&path, 100)));
                        let _ = told.send(());
                    }
                    Asked::Model(mut incoming, reply) => {
                        self.refusal = None;
                        self.look(running).await?;
                        self.transcript.asked(&incoming.messages, self.brief, self.session);
                        self.session.take_step()?;
                        let signed = self.session.messages().iter().filter(|message| message.verbatim.is_some());
                        let signed: Vec<Message> = signed.cloned().collect();
                        let (gateway, repeat) = (&self.program.gateway, self.session.repeat);
                        thinking.push(async move {
                            let answer = gateway.ask(&mut incoming, &signed, repeat).await;
                            (incoming, reply, answer)
                        });
                    }
                },
                outcome = ended(running, self.session) => return outcome,
            }
        }
    }

    async fn mcp(&mut self, request: &Value, running: &Running) -> Result<Option<Value>, Halt> {
        self.lacks_tools &= request["method"] != "tools/list" && request["method"] != "tools/call";
        let call = match mcp::read(request, &self.session.tools(), self.session.instructions()) {
            Step::Answer(answer) => return Ok(answer),
            Step::Call(call) => call,
        };
        self.look(running).await?;
        let result = self.transcript.serve(call, self.session).await?;
        if let (Some(seen), Some(files)) = (&mut self.seen, self.session.files().await?)
            && *seen != files
            && running.change(WORKSPACE_ROOT, seen.clone(), files.clone()).await.map_err(error)?
        {
            *seen = files;
        }
        Ok(Some(mcp::called(request, &result)))
    }

    /// Records what the program's own tools have done to the workspace since we last looked.
    async fn look(&mut self, running: &Running) -> Result<(), Halt> {
        // Taken first, so that the files are no older than any state in it.
        let record = running.record();
        let snapshot = if self.seen.is_some() { running.read(WORKSPACE_ROOT).await } else { Ok(None) };
        let overflowed = matches!(snapshot, Ok(Some(Snapshot { overflowed: true, .. })));
        self.adopt(snapshot.clone().ok().flatten().map(|snapshot| snapshot.tree), record);
        snapshot.map_err(error)?;
        if overflowed { Err(error(OVERFLOW)) } else { Ok(()) }
    }

    fn adopt(&mut self, files: Option<Tree>, record: Record) {
        let files = files.filter(|files| self.seen.as_ref().is_some_and(|seen| seen != files));
        if files.is_some() {
            self.seen.clone_from(&files);
        }
        self.session.adopt_work(files, record);
    }
}

async fn ended(running: &mut Running, session: &mut Session) -> Result<Outcome, Halt> {
    running.ended(&mut |request| relay_web(request, |request| session.web(request))).await.map_err(error)
}
