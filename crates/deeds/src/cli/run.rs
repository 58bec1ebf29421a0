//! `deeds run` and `deeds resume`.

use clap::Args;
use deeds::evidence::text::printable;
use deeds::fleet::Coordinator;
use deeds::report::Report;
use deeds::store::{self, Store};
use deeds::{Config, Error, Runner, Shard, Stop};

use super::fleet::Fleet;
use super::options::{EpisodeArgs, ServerArgs, SubjectArgs, SuiteArgs, config};
use super::progress::Meter;
use super::shell::{Exit, Shell, interrupted, note};
use super::spending::{DryRun, Spending};

#[derive(Args)]
pub struct RunArgs {
    /// What to call the run [default: the suite's name and the time]
    #[arg(long, value_name = "RUN")]
    name: Option<String>,
    /// Run only the Ith of N parts of the episodes, counting from 1; `deeds merge` joins them
    #[arg(long, value_name = "I/N", help_heading = "Many machines")]
    shard: Option<Shard>,
    #[command(flatten)]
    suite: SuiteArgs,
    #[command(flatten)]
    spending: Spending,
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    setting: EpisodeArgs,
    #[command(flatten)]
    fleet: Fleet,
}

impl RunArgs {
    pub async fn execute(self, shell: &Shell) -> Result<Exit, Error> {
        let mut config = config(self.suite, self.subject, self.setting)?;
        config.shard = self.shard;
        self.spending.apply(&mut config, shell)?;
        if self.spending.dry_run {
            return shell.print(&DryRun::new(config, shell).await?, DryRun::text).map(|()| Exit::Done);
        }
        self.fleet.apply(&mut config);
        let runner = Runner::new(config).await?;
        let coordinator = self.fleet.coordinator(&runner).await?;
        runner.lacks_judge().into_iter().for_each(note);
        let (mut store, mut run) = runner.begin_in(&shell.store, self.name.as_deref()).await?;
        finish_on(coordinator, &runner, &mut store, &mut run, shell).await
    }
}

#[derive(Args)]
pub struct ResumeArgs {
    /// The run's name
    run: String,
    #[command(flatten)]
    transport: ServerArgs,
    #[command(flatten)]
    fleet: Fleet,
}

impl ResumeArgs {
    pub async fn execute(self, shell: &Shell) -> Result<Exit, Error> {
        let (mut store, mut run) = shell.open(&self.run)?;
        let transport = self.transport.adjustment()?;
        let adjust = |config: &mut Config| {
            transport(config);
            self.fleet.apply(config);
        };
        let runner = Runner::resume(&run, adjust).await?;
        runner.prepare().await?;
        finish_on(self.fleet.coordinator(&runner).await?, &runner, &mut store, &mut run, shell).await
    }
}

/// As [`finish`], on workers if there is a coordinator.
async fn finish_on(
    coordinator: Option<Coordinator<'_>>,
    runner: &Runner,
    store: &mut Store,
    run: &mut store::Run,
    shell: &Shell,
) -> Result<Exit, Error> {
    let Some(coordinator) = coordinator else { return finish(runner, store, run, shell).await };
    let stop = coordinator.run(store, run, &mut Meter::new(run).spending(run, shell), interrupted()).await?;
    let report = shell.report(store, run)?;
    let exit = exit_after(stop, Exit::of(&report));
    shell.print_report(store, run, &report, &[])?;
    Ok(exit)
}

/// Plays what `run` lacks, and prints its report.
pub async fn finish(runner: &Runner, store: &mut Store, run: &mut store::Run, shell: &Shell) -> Result<Exit, Error> {
    let (report, exit) = play(runner, store, run, shell).await?;
    shell.print_report(store, run, &report, &[])?;
    Ok(exit)
}

/// Plays what `run` lacks, with progress on stderr.
pub async fn play(
    runner: &Runner,
    store: &mut Store,
    run: &mut store::Run,
    shell: &Shell,
) -> Result<(Report, Exit), Error> {
    let stop = runner.run(store, run, &mut Meter::new(run).spending(run, shell), interrupted()).await?;
    let report = shell.report(store, run)?;
    let exit = exit_after(stop, Exit::of(&report));
    Ok((report, exit))
}

/// Says why a run stopped early, if it did. `otherwise` is the exit that its episodes call for.
pub fn exit_after(stop: Stop, otherwise: Exit) -> Exit {
    match stop {
        Stop::Complete => otherwise,
        Stop::BudgetSpent => {
            note("The token budget is spent.");
            otherwise
        }
        Stop::Interrupted => {
            note("Interrupted. The evidence so far is stored.");
            Exit::Interrupted
        }
        Stop::Fatal(cause) => {
            note(format_args!("error: the run has stopped: {}", printable(&cause)));
            Exit::BadInput
        }
    }
}
