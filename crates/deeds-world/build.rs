//! Rebuilds the crate when an embedded file is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=src/desktop/guest");
    println!("cargo::rerun-if-changed=src/desktop/session");
}
