//! The literal pattern of a `matches`. Building each one as it was read took a third of a suite's loading.

use std::sync::OnceLock;

use regex::Regex;
use regex_syntax::hir::{Class, Hir, HirKind};

/// A pattern of so many parts stays within the size limit of [`Regex`], since none takes more than about 2 kB.
const SURELY_FITS: usize = 4000;

/// Is built when it is first used.
#[derive(Debug)]
pub(crate) struct Pattern {
    source: String,
    built: OnceLock<Option<Regex>>,
}

impl Pattern {
    pub(crate) fn new(source: &str) -> Self {
        Self { source: source.to_owned(), built: OnceLock::new() }
    }

    /// `None` if it cannot be built.
    pub(crate) fn is_match(&self, text: &str) -> Option<bool> {
        self.built.get_or_init(|| Regex::new(&self.source).ok()).as_ref().map(|regex| regex.is_match(text))
    }
}

/// Refuses what [`Regex`] would, but builds only a pattern that is broken or may be too large.
pub(crate) fn check(source: &str) -> Result<(), regex::Error> {
    match regex_syntax::parse(source) {
        Ok(tree) if parts(&tree) <= SURELY_FITS => Ok(()),
        _ => Regex::new(source).map(drop),
    }
}

/// Its nodes, bytes and ranges of characters, with each repetition written out.
fn parts(tree: &Hir) -> usize {
    let inside = tree.kind().subs().iter().map(parts).fold(0, usize::saturating_add);
    let own = match tree.kind() {
        HirKind::Literal(bytes) => bytes.0.len(),
        HirKind::Class(Class::Unicode(class)) => class.ranges().len(),
        HirKind::Class(Class::Bytes(class)) => class.ranges().len(),
        HirKind::Repetition(repeated) => inside.saturating_mul(repeated.max.unwrap_or(repeated.min).max(1) as usize),
        _ => inside,
    };
    own.saturating_add(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_patterns_that_pass_unbuilt_can_be_built() {
        for atom in [r"[\x01-\x{10FFFE}]", r"[\x{81}-\x{10FFBE}]", ".", r"\w", r"(?i:k)", r"(a|\b)?", r"\pL+", "()"] {
            let each = parts(&regex_syntax::parse(atom).unwrap());
            let source = format!("(?:{atom}){{0,{}}}", (SURELY_FITS - 1) / each);
            assert!(parts(&regex_syntax::parse(&source).unwrap()) <= SURELY_FITS, "{source}");
            assert!(Regex::new(&source).is_ok(), "{source}");
        }
    }
}
