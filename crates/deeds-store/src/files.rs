//! Files that the user asks for are written whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// A draft beside `path`, which gets the permissions that a new file or folder would.
pub(crate) fn draft_builder(mode: u32) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".deeds-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder
}

/// The folder that holds `path`, made if need be.
pub(crate) fn folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder)
}

/// Has `write` fill a new file, which then takes the place of `path`. If anything fails, what was there stays.
///
/// The outer error is the file's, and the inner one is that of `write`. A pipe or a device is written directly.
pub fn write_whole<E>(path: &Path, write: impl FnOnce(&mut File) -> Result<(), E>) -> io::Result<Result<(), E>> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) || path.starts_with("/dev/fd") || path == "/dev/stdout" {
        return Ok(write(&mut File::create(path)?));
    }
    // A link stays a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut draft = draft_builder(0o666).tempfile_in(folder_of(&path)?)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    if let Err(error) = write(draft.as_file_mut()) {
        return Ok(Err(error));
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(Ok(()))
}
