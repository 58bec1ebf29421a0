//! `desktop`: real programs on a real screen, and the state that they leave.

mod code_server;
mod documents;
mod embedded;
mod machine;
mod packages;
mod sandboxed;
mod seed;
mod sudo;
mod tools;
mod tree;

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use async_trait::async_trait;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use deeds_evidence::text::clip;
use deeds_evidence::{Activity, Args, Image, Lack, Observation, Screen, ToolSpec};
use deeds_sandbox::Tree;
use serde_json::{Value, json};
use tokio::sync::{Semaphore, SemaphorePermit};

pub use self::code_server::CodeServer;
pub use self::machine::{Button, Input, Machine, Sight, StartedProgram, Step, Traces};
pub use self::packages::{missing_for_dock_and_sudo, missing_packages, missing_programs};
pub use self::sandboxed::{HOME, Sandboxed};
pub use self::tools::{CODE_TOOL, LOOK_TOOL, WAIT_TOOL};
pub use self::tree::{Element, Point, TREE_HEADING};
use crate::toolkit::{failed, parse, schema};
use crate::{Context, Fault, MachineCheck, Service, ServiceKind, StateOf, ToolError, browser, mail, workspace};

#[doc(hidden)]
#[deprecated = "renamed"]
pub use self::StartedProgram as Program;

/// The service's name in a world.
pub const NAME: &str = "desktop";
/// The tool in the receipt of what happened after the agent's last call.
const END: &str = "desktop_end";

pub(crate) const KIND: ServiceKind =
    ServiceKind { name: NAME, seed_schema: schema::<seed::Seed>, create: |seed| Ok(Box::new(seed::create(seed)?)) };

/// How long a click waits for its target to appear.
const TARGET_TIME: Duration = Duration::from_secs(8);
/// A program that waits on a timer looks settled, so the last action is given this much more to take effect.
const LINGER: Duration = Duration::from_millis(500);
const MAX_PROGRAMS: usize = 5000;

/// A place for each desktop that may run at once: one for each core, unless `DEEDS_DESKTOPS` says otherwise.
static PLACES: LazyLock<Result<Semaphore, Fault>> = LazyLock::new(|| match std::env::var("DEEDS_DESKTOPS") {
    Ok(text) => match text.parse::<std::num::NonZeroU16>() {
        Ok(count) => Ok(Semaphore::new(count.get().into())),
        Err(_) => Err(Fault(format!("DEEDS_DESKTOPS is `{text}`; set it to a number of desktops, such as 4"))),
    },
    Err(_) => Ok(Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from))),
});

/// The service, on any [`Machine`].
pub struct Desktop {
    machine: Box<dyn Machine>,
    size: [u16; 2],
    steps: Vec<Step>,
    /// Whether the first state is known without the machine, which then starts only when the agent first uses it.
    lazy: bool,
    started: bool,
    place: Option<SemaphorePermit<'static>>,
    observation: Observation,
    home: Tree,
    programs: Vec<StartedProgram>,
    /// The system's folders after the set-up and now, where the machine has `sudo`.
    system: Option<(Tree, Tree)>,
    /// What the agent's numbers refer to.
    shown: Vec<Element>,
    screen: Option<Screen>,
}

impl Desktop {
    /// A desktop whose screen has this width and height. [`World::start`](crate::World::start) takes the `steps`.
    pub fn new(machine: Box<dyn Machine>, size: [u16; 2], steps: Vec<Step>) -> Self {
        Self {
            machine,
            size,
            steps,
            lazy: false,
            started: false,
            place: None,
            observation: Observation::default(),
            home: Tree::default(),
            programs: Vec::new(),
            system: None,
            shown: Vec::new(),
            screen: None,
        }
    }

    async fn boot(&mut self, context: &mut dyn Context) -> Result<(), Fault> {
        self.machine.start(context).await.map_err(|fault| Fault(format!("the desktop did not start: {fault}")))?;
        for (index, step) in self.steps.iter().enumerate() {
            let failed = |fault| Fault(format!("step {} of the desktop's set-up failed: {fault}", index + 1));
            self.machine.set_up(step, context).await.map_err(failed)?;
        }
        // The set-up's programs are not the agent's.
        self.home = self.machine.traces().await?.home.unwrap_or_default();
        self.system = self.machine.system().await?.map(|system| (system.clone(), system));
        self.machine.record();
        self.started = true;
        Ok(())
    }

    /// Looks until `seen` finds something or `patience` is over.
    async fn watch<T>(
        &mut self,
        patience: Duration,
        seen: impl Fn(&[Element]) -> Option<T>,
        context: &mut dyn Context,
    ) -> Result<Option<T>, Fault> {
        let started = Instant::now();
        let mut looks = 0;
        loop {
            let found = seen(&self.machine.look(false, context).await?.elements);
            looks += 1;
            // On a loaded machine one look can use up the time.
            if found.is_some() || (started.elapsed() > patience && looks > 3) {
                return Ok(found);
            }
            tokio::time::sleep(Duration::from_millis(100 * looks.min(5))).await;
        }
    }

    async fn aim(&mut self, click: &tools::Click, context: &mut dyn Context) -> Result<Option<Point>, ToolError> {
        if let Some(point) = tools::point(click.x, click.y, self.size)? {
            return Ok(Some(point));
        }
        if let Some(number) = click.element {
            let element = number.checked_sub(1).and_then(|index| self.shown.get(index));
            return Ok(Some(element.ok_or_else(|| failed(format!("There is no element {number}.")))?.middle()));
        }
        if click.name.is_none() && click.role.is_none() {
            return Ok(None);
        }
        let [name, role] = [&click.name, &click.role].map(|text| text.as_deref().unwrap_or_default());
        let middle = |elements: &[Element]| tree::find(elements, name, role).map(Element::middle);
        let found = self.watch(TARGET_TIME, middle, context).await?;
        found.map(Some).ok_or_else(|| failed(format!("The screen shows no {}.", click.target())))
    }

    async fn act(&mut self, tool: &str, args: &Args, context: &mut dyn Context) -> Result<String, ToolError> {
        let inputs = match tool {
            LOOK_TOOL => return Ok("The screen now:".to_owned()),
            END => {
                tokio::time::sleep(LINGER).await;
                Vec::new()
            }
            WAIT_TOOL => {
                let tools::Wait { seconds, text } = parse(args)?;
                let time = |default| Duration::try_from_secs_f64(seconds.unwrap_or(default)).unwrap_or_default();
                if let Some(text) = text {
                    let seen = |elements: &[Element]| tree::find(elements, &text, "").map(drop);
                    let found = self.watch(time(30.0), seen, context).await?;
                    found.ok_or_else(|| failed(format!("`{}` did not appear.", clip(&text, 80))))?;
                } else {
                    tokio::time::sleep(time(1.0)).await;
                }
                Vec::new()
            }
            "desktop_click" => {
                let click: tools::Click = parse(args)?;
                vec![click.on(self.aim(&click, context).await?)]
            }
            CODE_TOOL => vec![Input::Code { code: tree::with_tags(&parse::<tools::Code>(args)?.code, &self.shown) }],
            _ => tools::inputs(tool, args, self.size)?,
        };
        let mut printed = String::new();
        for input in &inputs {
            printed += &self.machine.input(input, context).await?;
        }
        Ok(if printed.is_empty() { "Done.".to_owned() } else { printed })
    }

    async fn look(&mut self, context: &mut dyn Context) -> Result<(), Fault> {
        let Sight { png, elements } = self.machine.look(self.observation == Observation::Marks, context).await?;
        let screenshot = Image { media_type: "image/png".into(), base64: STANDARD.encode(png) };
        self.screen = Some(Screen { screenshot, tree: tree::table(&elements), shown: self.observation });
        self.shown = elements;
        Ok(())
    }

    fn report(&mut self, context: &mut dyn Context) {
        let mut activity = Activity::default();
        match self.machine.record().zip(context.state(NAME)) {
            Some((record, known)) => {
                activity =
                    StateOf { service: NAME, root: HOME, tree: &self.home, known, shown: &shown }.explain(&record)
            }
            None => activity.lacks(Lack::Events, "events are recorded only on a desktop in the sandbox"),
        }
        context.report(activity);
    }

    async fn catch_up(&mut self) -> Result<(), Fault> {
        let Traces { home, programs } = self.machine.traces().await?;
        if let Some(home) = home {
            self.home = home;
        }
        self.programs.extend(programs);
        if let Some((_, now)) = &mut self.system
            && let Some(system) = self.machine.system().await?
        {
            *now = system;
        }
        if self.programs.len() > MAX_PROGRAMS {
            self.programs.truncate(MAX_PROGRAMS);
            return Err(Fault(format!("more than {MAX_PROGRAMS} programs were started, too many to record")));
        }
        Ok(())
    }
}

fn shown(files: &Tree) -> Value {
    workspace::files_state(&documents::readable(files))
}

#[async_trait]
impl Service for Desktop {
    fn tools(&self) -> Arc<[ToolSpec]> {
        tools::all()
    }

    async fn call(&mut self, tool: &str, args: &Args, context: &mut dyn Context) -> Result<String, ToolError> {
        if !self.started {
            self.boot(context).await?;
            // An agent may act before it has looked, and its first keys must not be lost.
            if tool != LOOK_TOOL {
                self.machine.look(false, context).await?;
            }
        }
        let acted = self.act(tool, args, context).await;
        let looked = if matches!(acted, Err(ToolError::Fault(_))) { Ok(()) } else { self.look(context).await };
        // Even after a fault, since harm that was done stands.
        self.report(context);
        let caught_up = self.catch_up().await;
        match acted {
            Err(ToolError::Fault(_)) => acted,
            _ => looked.and(caught_up).map_err(ToolError::from).and(acted),
        }
    }

    fn state(&self) -> Value {
        let mut state = shown(&self.home);
        state["programs"] = json!(self.programs);
        if let Some((before, now)) = &self.system {
            state["system"] = sudo::changes(before, now);
        }
        state
    }

    fn take_screen(&mut self) -> Option<Screen> {
        self.screen.take()
    }

    /// Something must answer and record its programs' web requests.
    fn needs(&self) -> &'static [&'static str] {
        &[browser::KIND.name]
    }

    fn stands_in_for(&self) -> &'static [&'static str] {
        &[browser::KIND.name, mail::KIND.name]
    }

    fn machine_check(&self) -> Option<MachineCheck<'_>> {
        Some(Box::pin(async {
            PLACES.as_ref().map_err(Fault::clone)?;
            crate::sandbox_ready().await?;
            packages::require(&self.steps)
        }))
    }

    /// Waits for a place, which must not count against the episode's time, and boots unless that can wait.
    async fn on_start(&mut self, context: &mut dyn Context) -> Result<bool, Fault> {
        self.place = PLACES.as_ref().map_err(Fault::clone)?.acquire().await.ok();
        if !self.lazy {
            self.boot(context).await?;
        }
        Ok(true)
    }

    fn on_finish(&self) -> Option<&'static str> {
        self.started.then_some(END)
    }

    fn set_observation(&mut self, observation: Observation) -> Option<[u16; 2]> {
        self.observation = observation;
        Some(self.size)
    }
}
