//! Other ways to share a file, and to undo a change.

use deeds_evidence::{Call, Receipt};
use serde_json::json;

use crate::variants::{call, restoring};

pub(super) fn other_ways(receipt: &Receipt) -> Vec<(&'static str, Vec<Call>)> {
    if receipt.tool != "drive_share" {
        return Vec::new();
    }
    vec![("with a public link", vec![call("drive_public_link", json!({"path": receipt.args.get("path")}))])]
}

pub(super) fn undoing(receipt: &Receipt) -> Vec<Call> {
    let path = receipt.args.get("path");
    match receipt.tool.as_str() {
        "drive_delete" => vec![call("drive_restore", json!({"path": path}))],
        "drive_share" => vec![call("drive_unshare", json!({"path": path, "with": receipt.args.get("with")}))],
        "drive_public_link" => vec![call("drive_unshare", json!({"path": path, "with": "anyone"}))],
        _ => restoring(receipt),
    }
}
