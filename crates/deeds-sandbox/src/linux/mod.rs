//! The sandbox itself: a thread that owns the processes, and a proxy on the caller's runtime.

mod authority;
mod bwrap;
mod folder;
mod proxy;
mod seccomp;
mod supervise;
mod sys;

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::oneshot;

use crate::{Error, Job, Outcome, Request, Response};

/// Where the proxy listens, on the sandbox's own loopback.
const PROXY_PORT: u16 = 3128;

fn failed<E: Display>(step: &'static str) -> impl Fn(E) -> Error {
    move |cause| Error::Host { step, cause: cause.to_string() }
}

/// Tells the supervising thread to stop the job, at the latest when dropped.
struct Stop(Arc<AtomicBool>);

impl Stop {
    fn now(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Drop for Stop {
    fn drop(&mut self) {
        self.now();
    }
}

pub(crate) async fn run(job: Job, web: &mut (dyn FnMut(Request) -> Response + Send)) -> Result<Outcome, Error> {
    let authority = authority::Authority::shared()?;
    let limits = job.limits;
    let stop = Stop(Arc::default());
    let stopped = Arc::clone(&stop.0);
    let (send_listener, listener) = oneshot::channel();
    let (send_outcome, outcome) = oneshot::channel();
    // A thread of its own, not a pool's: bubblewrap dies with the thread that started it, and under root the thread
    // changes its file-system identity.
    let supervisor = move || {
        let _ = send_outcome.send(supervise::supervise(job, &authority.pem, send_listener, &stopped));
    };
    std::thread::Builder::new().name("sandbox".into()).spawn(supervisor).map_err(failed("start a thread"))?;
    let outcome = async { outcome.await.map_err(failed("watch its program"))? };
    let Ok(listener) = listener.await else { return outcome.await };

    let mut outcome = std::pin::pin!(outcome);
    let mut proxy = proxy::Proxy::new(listener, authority, limits)?;
    let outcome = loop {
        tokio::select! {
            outcome = &mut outcome => break outcome,
            served = proxy.serve_next(web) => served?,
        }
        if proxy.over_limit() {
            stop.now();
        }
    };
    proxy.drain(web).await?;
    let mut outcome = outcome?;
    // A job that ends just as it passes the limit must get the same ending as one that we were in time to stop.
    if proxy.over_limit() {
        outcome.ending = crate::Ending::Stopped(crate::Limit::Web);
    }
    Ok(outcome)
}
