//! A folder held in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Limits;

/// The longest path in a [`Tree`], in bytes.
pub const MAX_PATH: usize = 1024;
/// When every file that is laid into a sandbox was last changed: 2025-01-06 09:00 UTC.
pub const FILE_TIME: i64 = 1_736_154_000;

/// Entries by relative path, such as `logs/a.log`. Paths are bytes, since a program can make any name. Each entry's
/// parent must be a [`Node::Folder`] of the tree. A clone shares the files' contents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree(pub BTreeMap<Vec<u8>, Node>);

/// One entry of a [`Tree`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    /// A regular file.
    File {
        /// Its contents.
        bytes: Arc<[u8]>,
        /// Its permission bits.
        mode: u32,
    },
    /// A folder.
    Folder {
        /// Its permission bits.
        mode: u32,
    },
    /// A symbolic link.
    Link {
        /// Where it points, as written.
        target: Vec<u8>,
    },
    /// A named pipe.
    Pipe {
        /// Its permission bits.
        mode: u32,
    },
}

impl Node {
    /// The room that it takes in a sandbox.
    pub(crate) fn room(&self) -> u64 {
        match self {
            Self::File { bytes, .. } => whole_pages(bytes.len() as u64),
            // tmpfs keeps a shorter target in the inode.
            Self::Link { target } if target.len() >= 128 => whole_pages(1),
            _ => 0,
        }
    }
}

pub(crate) fn whole_pages(bytes: u64) -> u64 {
    bytes.next_multiple_of(4096)
}

impl Tree {
    /// Puts a file at `path`, with the folders that lead to it.
    pub fn put_file(&mut self, path: &[u8], bytes: impl Into<Arc<[u8]>>, mode: u32) {
        for (slash, _) in path.iter().enumerate().filter(|(_, byte)| **byte == b'/') {
            self.0.entry(path[..slash].to_vec()).or_insert(Node::Folder { mode: 0o755 });
        }
        self.0.insert(path.to_vec(), Node::File { bytes: bytes.into(), mode });
    }

    /// Whether it can be laid into a sandbox with these limits.
    pub fn fits(&self, limits: &Limits) -> bool {
        self.0.len() as u64 <= limits.files && self.0.values().map(Node::room).sum::<u64>() <= limits.disk
    }
}
