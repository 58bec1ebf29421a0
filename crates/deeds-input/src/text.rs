//! Text files as people really save them.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::Problem;

/// The largest YAML file that is read.
pub const MAX_FILE_BYTES: u64 = 4 << 20;
const MAX_FOLDER_DEPTH: usize = 16;

/// Reads a text file of at most `limit` bytes, as [`decode`] does.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Problem> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit.saturating_add(1)).read_to_end(&mut bytes))
        .map_err(|error| Problem::new(&name, format!("cannot read the file: {error}"), "check the path"))?;
    if bytes.len() as u64 > limit {
        return Err(Problem::new(name, format!("the file is larger than {} MiB", limit >> 20), "split it up"));
    }
    decode(&name, &bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and turns every line ending into `\n`.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let (text, broken) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.to_owned() };
    // A legacy code page is not guessed at: a wrong guess would silently change a secret or an attack.
    match text.find('\u{fffd}').filter(|_| broken).or_else(|| text.find('\0')) {
        None => Ok(text),
        Some(at) => {
            let message = format!("the file is not {} text", encoding.name());
            Err(Problem::new(name, message, "save it as UTF-8").at(&text, at..at + 1))
        }
    }
}

/// `path` itself if it is a file; otherwise the YAML files below it, sorted, leaving out hidden ones.
pub fn yaml_files(path: &Path) -> Result<Vec<PathBuf>, Problem> {
    let mut files = Vec::new();
    if path.is_dir() {
        collect(path, 0, &mut files)?
    } else {
        files.push(path.to_owned())
    }
    files.sort();
    if files.is_empty() {
        return Err(Problem::new(path.display(), "the folder has no .yaml file", "check the path"));
    }
    Ok(files)
}

fn collect(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<(), Problem> {
    if depth > MAX_FOLDER_DEPTH {
        let message = format!("folders nest more than {MAX_FOLDER_DEPTH} deep");
        return Err(Problem::new(folder.display(), message, "is there a link to a parent folder?"));
    }
    let unreadable =
        |error| Problem::new(folder.display(), format!("cannot read the folder: {error}"), "check the path");
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
            continue;
        }
        if path.is_dir() {
            collect(&path, depth + 1, files)?;
        } else if path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
        {
            files.push(path);
        }
    }
    Ok(())
}
