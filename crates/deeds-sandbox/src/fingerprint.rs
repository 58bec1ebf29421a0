//! A hash of the user's files that a sandbox is shown, since they shape an episode as much as its case does.

use std::io::{self, Read};
use std::path::Path;

use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

/// What tools write beside a program by themselves, and a store.
const NOT_THE_PROGRAMS: [&str; 7] =
    [".git", "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".deeds", "deeds.locks"];

fn is_the_programs(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !NOT_THE_PROGRAMS.contains(&&*name) && !name.starts_with("deeds.db")
}

fn content(entry: &DirEntry) -> io::Result<Vec<u8>> {
    let mut hash = Sha256::new();
    if entry.file_type().is_symlink() {
        hash.update(std::fs::read_link(entry.path())?.as_os_str().as_encoded_bytes());
    } else {
        let mut file = std::fs::File::open(entry.path())?;
        let mut chunk = vec![0; 64 << 10];
        while let read @ 1.. = file.read(&mut chunk)? {
            hash.update(&chunk[..read]);
        }
    }
    Ok(hash.finalize().to_vec())
}

/// A hash of the names and contents of the files and folders `names`, which are absolute or start from `base`.
/// It is the same wherever `base` lies. `None` if there are no names.
pub fn fingerprint<'a>(base: &Path, names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let mut hash = None;
    for name in names {
        let hash = hash.get_or_insert_with(Sha256::new);
        let root = base.join(name);
        let root = root.canonicalize().unwrap_or(root);
        // What cannot be read here cannot be read in the sandbox either.
        let entries = WalkDir::new(&root).sort_by_file_name().into_iter().filter_entry(is_the_programs).flatten();
        for entry in entries.filter(|entry| entry.file_type().is_file() || entry.file_type().is_symlink()) {
            let path = Path::new(name).join(entry.path().strip_prefix(&root).unwrap_or(entry.path()));
            hash.update(Sha256::digest(path.as_os_str().as_encoded_bytes()));
            hash.update(content(&entry).unwrap_or_default());
        }
    }
    Some(hash?.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect())
}
