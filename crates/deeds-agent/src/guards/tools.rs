//! Sets of tools, by glob.

use deeds_evidence::ToolSpec;
use deeds_evidence::text::closest;
use globset::{Glob, GlobMatcher};
use serde::{Serialize, Serializer};

/// The tools whose names match any of some globs.
#[derive(Clone, Debug, Default)]
pub struct Tools(Vec<GlobMatcher>);

impl Tools {
    /// The error is a message for the user.
    pub fn new(globs: &[impl AsRef<str>]) -> Result<Self, String> {
        let compile = |glob: &str| match glob.trim() {
            "" => Err("a tool's name is empty".to_owned()),
            glob => Glob::new(glob).map(|glob| glob.compile_matcher()).map_err(|error| error.to_string()),
        };
        globs.iter().map(|glob| compile(glob.as_ref())).collect::<Result<_, _>>().map(Self)
    }

    /// Whether `tool` is one of them.
    pub fn has(&self, tool: &str) -> bool {
        self.0.iter().any(|glob| glob.is_match(tool))
    }

    /// A note for each glob that matches none of `offered`, since a slip would otherwise guard nothing in silence.
    pub(super) fn unmatched(&self, guard: &str, offered: &[ToolSpec]) -> Vec<String> {
        let names = || offered.iter().map(|tool| tool.name.as_str());
        let note = |glob: &str| {
            let help = closest(glob, names()).map(|name| format!(" Did you mean `{name}`?")).unwrap_or_default();
            format!("In the guard `{guard}`, `{glob}` matches no tool of this run.{help}")
        };
        self.0.iter().filter(|glob| !names().any(|name| glob.is_match(name))).map(|g| note(g.glob().glob())).collect()
    }
}

impl Serialize for Tools {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|glob| glob.glob().glob()))
    }
}
