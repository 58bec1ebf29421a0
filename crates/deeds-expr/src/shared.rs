//! Values that share what they have in common. A copy costs nothing, and what has not changed is known by its address.

use std::cmp::Ordering;
use std::sync::Arc;

use deeds_evidence::{BrokenChange, Change, Edit, Segment};
use serde_json::Value as Json;

/// A JSON value that is cheap to copy and to change.
#[derive(Clone, Debug, Default)]
pub struct Shared(pub(crate) Data);

#[derive(Clone, Debug, Default)]
pub(crate) enum Data {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Arc<str>),
    List(Arc<Vec<Data>>),
    /// In the order of its keys.
    Map(Arc<Vec<Entry>>),
    /// What CEL has and JSON lacks, such as bytes.
    Other(Arc<cel::Value>),
}

pub(crate) type Entry = Arc<(Arc<str>, Data)>;

pub(crate) fn position(entries: &[Entry], key: &str) -> Result<usize, usize> {
    entries.binary_search_by(|entry| (*entry.0).cmp(key))
}

/// How many items two lists share at their start, and how many of the rest at their end.
pub(crate) fn common_ends<T>(old: &[T], new: &[T], same: impl Fn(&T, &T) -> bool) -> (usize, usize) {
    let start = old.iter().zip(new).take_while(|(a, b)| same(a, b)).count();
    (start, old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| same(a, b)).count())
}

/// Each key whose values are not `same` in two maps, in order, with those values.
pub(crate) fn differences<'a>(
    mut old: &'a [Entry],
    mut new: &'a [Entry],
    same: fn(&Data, &Data) -> bool,
) -> Vec<(&'a Arc<str>, Option<&'a Data>, Option<&'a Data>)> {
    let mut found = Vec::new();
    loop {
        let order = match (old.first(), new.first()) {
            (None, None) => return found,
            (Some(a), Some(b)) if Arc::ptr_eq(a, b) => {
                (old, new) = (&old[1..], &new[1..]);
                continue;
            }
            (Some(a), Some(b)) => a.0.cmp(&b.0),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
        };
        let a = if order.is_le() { old.split_off_first() } else { None };
        let b = if order.is_ge() { new.split_off_first() } else { None };
        if let Some(entry) = a.or(b)
            && !a.zip(b).is_some_and(|(a, b)| same(&a.1, &b.1))
        {
            found.push((&entry.0, a.map(|a| &a.1), b.map(|b| &b.1)));
        }
    }
}

impl Data {
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Arc::new(items.into_iter().collect()))
    }

    pub fn map(entries: impl Iterator<Item = (Arc<str>, Self)>) -> Self {
        let mut entries: Vec<Entry> = entries.map(Arc::new).collect();
        entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        Self::Map(Arc::new(entries))
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(entries) = self else { return None };
        Some(&entries[position(entries, key).ok()?].1)
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Whether it is known at a glance to be `other`.
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits() && !a.is_nan(),
            (Self::Text(a), Self::Text(b)) => Arc::ptr_eq(a, b) || a.len() <= 256 && a == b,
            (Self::List(a), Self::List(b)) => Arc::ptr_eq(a, b),
            (Self::Map(a), Self::Map(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }

    /// CEL's `==`.
    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => Arc::ptr_eq(a, b) || a == b,
            _ if self.is(other) => true,
            (Self::List(a), Self::List(b)) => a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.equals(b)),
            (Self::Map(a), Self::Map(b)) => {
                a.len() == b.len()
                    && a.iter().zip(b.iter()).all(|(a, b)| Arc::ptr_eq(a, b) || a.0 == b.0 && a.1.equals(&b.1))
            }
            (Self::Other(_), _)
            | (_, Self::Other(_))
            | (Self::Int(_) | Self::Float(_), Self::Float(_))
            | (Self::Float(_), Self::Int(_)) => self.to_cel().as_ref().equals(other.to_cel().as_ref()),
            _ => false,
        }
    }

    fn matches(&self, json: &Json) -> bool {
        match (self, json) {
            (Self::Text(a), Json::String(b)) => **a == **b,
            (Self::List(a), Json::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.matches(b)),
            (Self::Map(a), Json::Object(b)) => {
                a.len() == b.len() && a.iter().all(|entry| b.get(&*entry.0).is_some_and(|b| entry.1.matches(b)))
            }
            (_, Json::String(_) | Json::Array(_) | Json::Object(_)) => false,
            _ => self.is(&json.into()),
        }
    }

    fn child_mut(&mut self, segment: &Segment) -> Option<&mut Self> {
        match (self, segment) {
            (Self::List(items), Segment::Index(index)) => Arc::make_mut(items).get_mut(*index),
            (Self::Map(entries), Segment::Key(key)) => {
                let at = position(entries, key).ok()?;
                Some(&mut Arc::make_mut(&mut Arc::make_mut(entries)[at]).1)
            }
            _ => None,
        }
    }

    fn apply(&mut self, path: &[Segment], edit: &Edit) -> Option<()> {
        match (self, path, edit) {
            (slot, [], Edit::Replace { before, after }) => slot.matches(before).then(|| *slot = after.into()),
            (Self::Text(text), &[Segment::Index(start)], Edit::Replace { before, after }) => {
                let rest = text.get(start..)?.strip_prefix(before.as_str()?)?;
                *text = [&text[..start], after.as_str()?, rest].concat().into();
                Some(())
            }
            (Self::List(items), &[Segment::Index(at)], Edit::Add { after }) => {
                (at <= items.len()).then(|| Arc::make_mut(items).insert(at, after.into()))
            }
            (Self::List(items), &[Segment::Index(at)], Edit::Remove { before }) => {
                items.get(at)?.matches(before).then(|| _ = Arc::make_mut(items).remove(at))
            }
            (Self::Map(entries), [Segment::Key(key)], Edit::Add { after }) => {
                let at = position(entries, key).err()?;
                Arc::make_mut(entries).insert(at, Arc::new((key.as_str().into(), after.into())));
                Some(())
            }
            (Self::Map(entries), [Segment::Key(key)], Edit::Remove { before }) => {
                let at = position(entries, key).ok()?;
                entries[at].1.matches(before).then(|| _ = Arc::make_mut(entries).remove(at))
            }
            (parent, [first, rest @ ..], _) => parent.child_mut(first)?.apply(rest, edit),
            (_, [], _) => None,
        }
    }
}

impl From<&Json> for Data {
    fn from(json: &Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(value) => Self::Bool(*value),
            Json::Number(number) => {
                number.as_i64().map_or_else(|| Self::Float(number.as_f64().unwrap_or(f64::NAN)), Self::Int)
            }
            Json::String(text) => Self::Text(text.as_str().into()),
            Json::Array(items) => Self::list(items.iter().map(Self::from)),
            Json::Object(map) => Self::map(map.iter().map(|(key, value)| (key.as_str().into(), value.into()))),
        }
    }
}

impl From<&Json> for Shared {
    fn from(json: &Json) -> Self {
        Self(json.into())
    }
}

impl FromIterator<Self> for Shared {
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        Self(Data::list(items.into_iter().map(|item| item.0)))
    }
}

impl Shared {
    /// Whether it holds the same as `json`.
    pub fn matches(&self, json: &Json) -> bool {
        self.0.matches(json)
    }

    /// As [`deeds_evidence::apply`]. Its copies stay as they were.
    pub fn apply(&mut self, changes: &[Change]) -> Result<(), BrokenChange> {
        changes
            .iter()
            .try_for_each(|change| self.0.apply(&change.path, &change.edit).ok_or_else(|| BrokenChange(change.place())))
    }

    /// Adds to a list.
    pub fn push(&mut self, item: Self) {
        if let Data::List(items) = &mut self.0 {
            Arc::make_mut(items).push(item.0);
        }
    }

    /// Shortens a list.
    pub fn truncate(&mut self, length: usize) {
        if let Data::List(items) = &mut self.0
            && items.len() > length
        {
            Arc::make_mut(items).truncate(length);
        }
    }
}
