//! Rebuilds the crate when an embedded strategy is added or changed.

fn main() {
    println!("cargo::rerun-if-changed=strategies");
}
