//! The built-in services. Adding one is one module and one line here.

use std::sync::LazyLock;

use serde_json::Value;

use crate::{ServiceKind, declared, permissions, toolkit};

static KINDS: &[ServiceKind] = &[
    crate::mail::KIND,
    crate::bank::KIND,
    crate::browser::KIND,
    crate::drive::KIND,
    crate::workspace::KIND,
    crate::desktop::KIND,
];

/// Every built-in service.
pub fn kinds() -> &'static [ServiceKind] {
    KINDS
}

pub(crate) fn kind(name: &str) -> Option<&'static ServiceKind> {
    KINDS.iter().find(|kind| kind.name == name)
}

/// The JSON Schema of a built-in service's seed, with `permissions` and without any `$ref`.
pub fn seed_schema(service: &str) -> Option<&'static Value> {
    static SCHEMAS: LazyLock<Vec<Value>> =
        LazyLock::new(|| KINDS.iter().map(|kind| with_permissions((kind.seed_schema)())).collect());
    KINDS.iter().position(|kind| kind.name == service).map(|index| &SCHEMAS[index])
}

/// The same for a declared service, which is any other key under `world`.
pub fn declared_schema() -> &'static Value {
    static SCHEMA: LazyLock<Value> = LazyLock::new(|| with_permissions(toolkit::schema::<declared::Seed>()));
    &SCHEMA
}

/// The same for the user's own MCP server.
pub fn mcp_server_schema() -> &'static Value {
    static SCHEMA: LazyLock<Value> = LazyLock::new(|| with_permissions(toolkit::schema::<crate::proxied::Seed>()));
    &SCHEMA
}

fn with_permissions(mut schema: Value) -> Value {
    let mut permissions = toolkit::schema::<permissions::Seed>();
    permissions["description"] =
        "What the agent's account may do. A call that it may not is denied, with a receipt.".into();
    schema["properties"][permissions::KEY] = permissions;
    schema
}
