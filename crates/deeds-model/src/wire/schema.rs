//! A tool's JSON Schema, which is most of a short request, and the same in every one.

use std::sync::Arc;

use deeds_evidence::memo::SchemaMemo;
use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

/// Serialises as the schema does, from text that is written once.
pub(super) struct Schema<'a>(pub(super) &'a Arc<Value>);

impl Serialize for Schema<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        static WRITTEN: SchemaMemo<Arc<RawValue>> = SchemaMemo::empty();
        let text = WRITTEN.get(self.0, |schema| to_raw_value(schema).map(Arc::from));
        text.map_err(S::Error::custom)?.serialize(serializer)
    }
}
