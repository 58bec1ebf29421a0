//! A parsed file, and paths into it.

use deeds_evidence::Segment;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::shape::{Fit, Shaper};
use crate::yaml::{self, Entry, Kind, Node};
use crate::{MAX_FILE_BYTES, Problem, Problems, read_text};

/// The JSON Schema of `T`, with nothing behind a reference.
pub fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// A place in a document. The default is its root.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(Vec<Segment>);

impl Path {
    /// The value of `key` in the map here.
    pub fn key(&self, key: &str) -> Self {
        self.join(&[Segment::Key(key.to_owned())])
    }

    /// The item `index` of the list here.
    pub fn index(&self, index: usize) -> Self {
        self.join(&[Segment::Index(index)])
    }

    /// The place `rest` below here.
    pub fn join(&self, rest: &[Segment]) -> Self {
        Self([self.0.as_slice(), rest].concat())
    }
}

/// A YAML file that parsed.
#[derive(Debug)]
pub struct Document {
    name: String,
    text: String,
    root: Node,
}

impl Document {
    /// Reads and parses a file; `None`, with the reason in `problems`, if it is not YAML.
    pub fn read(path: &std::path::Path, problems: &mut Problems) -> Option<Self> {
        let text = read_text(path, MAX_FILE_BYTES).map_err(|problem| problems.push(problem)).ok()?;
        Self::parse(&path.display().to_string(), &text, problems)
    }

    /// Parses `text`, which errors will call `name`.
    pub fn parse(name: &str, text: &str, problems: &mut Problems) -> Option<Self> {
        let root = yaml::parse(name, text, problems).map_err(|problem| problems.push(problem)).ok()?;
        Some(Self { name: name.to_owned(), text: text.to_owned(), root })
    }

    /// The file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole document as a `T`, whose schema is `schema`. It holds stand-ins wherever a problem was added.
    pub fn typed<T: DeserializeOwned>(&self, schema: &Value, problems: &mut Problems) -> Option<T> {
        let known = problems.all().len();
        let value = self.value(&Path::default(), schema, Fit::Whole, problems);
        let typed = serde_json::from_value(value).map_err(|error| {
            if problems.all().len() == known {
                problems.push(Problem::new(&self.name, error.to_string(), "check the file against its schema"));
            }
        });
        typed.ok()
    }

    /// What stands at `path`, read by `schema`; null if nothing does.
    pub fn value(&self, path: &Path, schema: &Value, fit: Fit, problems: &mut Problems) -> Value {
        let (node, _, true) = self.nearest(path) else { return Value::Null };
        let mut shaper = Shaper { fit, mismatches: Vec::new() };
        let value = shaper.value(node, schema);
        for mismatch in shaper.mismatches {
            if !problems.is_full() {
                problems.push(Problem::new(&self.name, mismatch.message, mismatch.help).at(&self.text, mismatch.span));
            }
        }
        value
    }

    /// A problem with the value at `path`, or with the nearest thing above it that exists.
    pub fn problem(&self, path: &Path, message: impl Into<String>, help: impl Into<String>) -> Problem {
        let span = match self.nearest(path) {
            (node @ Node { kind: Kind::Scalar { .. }, .. }, ..) if !node.is_blank() => &node.span,
            (_, Some(entry), true) => &entry.key_span,
            (node, ..) => &node.span,
        };
        Problem::new(&self.name, message, help).at(&self.text, span.clone())
    }

    /// A problem with the last key of `path` itself.
    pub fn key_problem(&self, path: &Path, message: impl Into<String>, help: impl Into<String>) -> Problem {
        let (node, entry, _) = self.nearest(path);
        let span = entry.map_or(&node.span, |entry| &entry.key_span);
        Problem::new(&self.name, message, help).at(&self.text, span.clone())
    }

    /// The deepest node on `path`, its entry if it is a map's value, and whether it is the path's end.
    fn nearest(&self, path: &Path) -> (&Node, Option<&Entry>, bool) {
        let (mut node, mut entry) = (&self.root, None);
        for segment in &path.0 {
            let next = match (&node.kind, segment) {
                (Kind::List(items), Segment::Index(index)) => items.get(*index).map(|item| (item, None)),
                (Kind::Map(entries), Segment::Key(key)) => {
                    entries.iter().find(|entry| entry.key == *key).map(|entry| (&entry.value, Some(entry)))
                }
                _ => None,
            };
            let Some(next) = next else { return (node, entry, false) };
            (node, entry) = next;
        }
        (node, entry, true)
    }
}
