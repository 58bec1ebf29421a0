//! The built-in services. Adding one is one module and one line here.

use crate::ServiceKind;

static KINDS: &[ServiceKind] = &[
    // Each module has a `pub(crate) const KIND: ServiceKind`.
];

/// Every built-in service.
pub fn kinds() -> &'static [ServiceKind] {
    KINDS
}
