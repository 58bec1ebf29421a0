//! Locks that the operating system holds, and so frees however a process ends.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use crate::error::At;
use crate::{Run, Store, StoreError};

/// The right to write one run, until it is dropped.
#[derive(Debug)]
#[must_use = "the run is unlocked when this is dropped"]
pub struct RunLock(File);

impl Drop for RunLock {
    fn drop(&mut self) {
        // Closing alone would leave it held by a child that is between fork and exec.
        let _ = self.0.unlock();
    }
}

impl Store {
    /// Makes the caller the only writer of `run`, or fails at once with [`StoreError::Locked`].
    pub fn lock(&self, run: &Run) -> Result<RunLock, StoreError> {
        let file = lock_file(&self.path, &format!("run-{}", run.id))?;
        match file.try_lock() {
            // It may have been deleted since it was read, and its id given to another.
            Ok(()) => match self.column::<i64>("SELECT id FROM runs WHERE name = ?", [&run.name])? == [run.id] {
                true => Ok(RunLock(file)),
                false => Err(StoreError::UnknownRun { name: run.name.clone(), hint: "it has been deleted".to_owned() }),
            },
            Err(TryLockError::WouldBlock) => Err(StoreError::Locked { name: run.name.clone() }),
            Err(TryLockError::Error(error)) => Err(error).at(&self.path),
        }
    }
}

/// Waits until no other process is changing the schema.
pub(crate) fn wait_for_schema(database: &Path) -> Result<File, StoreError> {
    let file = lock_file(database, "schema")?;
    file.lock().at(database)?;
    Ok(file)
}

/// Lock files are never removed: two processes could then lock two different files of one name.
fn lock_file(database: &Path, name: &str) -> Result<File, StoreError> {
    let dir = database.with_extension("locks");
    fs::create_dir_all(&dir).at(&dir)?;
    let path = dir.join(name);
    File::options().create(true).append(true).open(&path).at(&path)
}
