//! Caches for what is compiled from a scenario's text, since every episode builds its world anew.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

use serde_json::Value;

/// Keeps a long-lived process, fed ever new scenarios, from growing without end.
const MAX_ENTRIES: usize = 4096;

/// What was made for each key.
pub struct Memo<T, Key = String>(RwLock<BTreeMap<Key, Arc<T>>>);

impl<T, Key: Ord> Memo<T, Key> {
    /// An empty one, for a `static`.
    pub const fn empty() -> Self {
        Self(RwLock::new(BTreeMap::new()))
    }

    /// What `make` gave for `key`. Errors are not kept.
    pub fn get<E>(&self, key: Key, make: impl FnOnce() -> Result<T, E>) -> Result<Arc<T>, E> {
        if let Some(known) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Ok(Arc::clone(known));
        }
        let made = Arc::new(make()?);
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= MAX_ENTRIES {
            known.clear();
        }
        known.insert(key, Arc::clone(&made));
        Ok(made)
    }
}

/// What was made for each tool's schema, found by its address, since writing a schema out costs more than using it.
///
/// It holds the schema, which keeps the address from being used again and the contents from being changed in place.
pub struct SchemaMemo<T>(Memo<(Arc<Value>, T), usize>);

impl<T: Clone> SchemaMemo<T> {
    /// An empty one, for a `static`.
    pub const fn empty() -> Self {
        Self(Memo::empty())
    }

    /// What `make` gave for `schema`. Errors are not kept.
    pub fn get<E>(&self, schema: &Arc<Value>, make: impl FnOnce(&Value) -> Result<T, E>) -> Result<T, E> {
        let known = self.0.get(Arc::as_ptr(schema).addr(), || make(schema).map(|made| (schema.clone(), made)))?;
        Ok(known.1.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;

    #[test]
    fn a_changed_or_new_schema_is_never_taken_for_an_earlier_one() {
        let memo = SchemaMemo::empty();
        let mut schema = Arc::new(Value::Null);
        for n in 0..3 * MAX_ENTRIES {
            if n % 2 == 0 {
                schema = Arc::new(Value::Null);
            }
            *Arc::make_mut(&mut schema) = n.into();
            assert_eq!(memo.get(&schema, |schema| Ok::<_, Infallible>(schema.to_string())), Ok(n.to_string()));
            assert_eq!(memo.get(&schema, |_| Err("made twice")), Ok(n.to_string()));
        }
    }
}
