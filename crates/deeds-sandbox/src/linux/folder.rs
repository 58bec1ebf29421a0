//! Lays a tree into a sandbox's folder, and reads it back. No process of the job runs during either.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;

use rustix::fs::{self, AtFlags, Dir, FileType, Mode, OFlags, ResolveFlags, Timespec, Timestamps};

use crate::tree::whole_pages;
use crate::{FILE_TIME, Limits, MAX_PATH, Node, Tree};

const TIME: Timespec = Timespec { tv_sec: FILE_TIME, tv_nsec: 0 };
pub(super) const TIMES: Timestamps = Timestamps { last_access: TIME, last_modification: TIME };

/// Opens `path` below `root`, through no link.
fn open(root: &OwnedFd, path: &[u8], flags: OFlags) -> io::Result<OwnedFd> {
    let mode = if flags.contains(OFlags::CREATE) { Mode::RWXU } else { Mode::empty() };
    Ok(fs::openat2(root, path, flags | OFlags::CLOEXEC, mode, ResolveFlags::BENEATH | ResolveFlags::NO_SYMLINKS)?)
}

pub(super) fn lay(root: &OwnedFd, tree: &Tree) -> io::Result<()> {
    for (path, node) in &tree.0 {
        // A path that leads through a link, or out, would be resolved on the host.
        let (parent, name) = match path.iter().rposition(|&byte| byte == b'/') {
            Some(slash) => (&path[..slash], &path[slash + 1..]),
            None => (&b"."[..], &path[..]),
        };
        let parent = open(root, parent, OFlags::PATH | OFlags::DIRECTORY)?;
        match node {
            Node::File { bytes, .. } => {
                File::from(open(&parent, name, OFlags::WRONLY | OFlags::CREATE | OFlags::EXCL)?).write_all(bytes)?;
            }
            Node::Folder { .. } => fs::mkdirat(&parent, name, Mode::RWXU)?,
            Node::Link { target } => fs::symlinkat(&target[..], &parent, name)?,
            Node::Pipe { .. } => fs::mknodat(&parent, name, FileType::Fifo, Mode::RWXU, 0)?,
        }
    }
    // Children first: a folder's mode may shut us out.
    for (path, node) in tree.0.iter().rev() {
        fs::utimensat(root, &path[..], &TIMES, AtFlags::SYMLINK_NOFOLLOW)?;
        if let Node::File { mode, .. } | Node::Folder { mode } | Node::Pipe { mode } = node {
            fs::chmodat(root, &path[..], Mode::from_raw_mode(*mode), AtFlags::empty())?;
        }
    }
    Ok(fs::futimens(root, &TIMES)?)
}

/// The names in an open folder.
pub(super) fn names(folder: &OwnedFd) -> io::Result<Vec<Vec<u8>>> {
    let names = Dir::read_from(folder)?.map(|entry| Ok(entry?.file_name().to_bytes().to_vec()));
    names.filter(|name| !matches!(name.as_deref(), Ok(b"." | b".."))).collect()
}

/// What `root` holds, and whether any of it did not fit. Modes are loosened on the way, since the folder is spent.
pub(super) fn read(root: &OwnedFd, limits: &Limits) -> io::Result<(Tree, bool)> {
    let mut tree = Tree::default();
    let mut overflowed = false;
    let mut files = Vec::new();
    let mut folders = vec![Vec::new()];
    fs::fchmod(root, Mode::RWXU)?;
    while let Some(prefix) = folders.pop() {
        for name in names(&open(root, &[&prefix[..], b"."].concat(), OFlags::RDONLY | OFlags::DIRECTORY)?)? {
            let path = [&prefix[..], &name].concat();
            if path.len() > MAX_PATH {
                overflowed = true;
                continue;
            }
            let stat = fs::statat(root, &path[..], AtFlags::SYMLINK_NOFOLLOW)?;
            let mode = stat.st_mode & 0o7777;
            let node = match FileType::from_raw_mode(stat.st_mode) {
                FileType::RegularFile => {
                    let room = whole_pages(stat.st_size as u64);
                    let expands = stat.st_nlink > 1 || room > stat.st_blocks as u64 * 512;
                    files.push((expands, room, path, mode));
                    continue;
                }
                FileType::Directory => {
                    fs::chmodat(root, &path[..], Mode::RWXU, AtFlags::empty())?;
                    folders.push([&path[..], b"/"].concat());
                    Node::Folder { mode }
                }
                FileType::Symlink => Node::Link { target: fs::readlinkat(root, &path[..], Vec::new())?.into_bytes() },
                FileType::Fifo => Node::Pipe { mode },
                // A socket means nothing once its process is gone.
                _ => continue,
            };
            tree.0.insert(path, node);
        }
    }
    // Plain files always fit, so they go first: a sparse one must not crowd them out.
    files.sort();
    let mut left = limits.disk.saturating_sub(tree.0.values().map(Node::room).sum());
    for (_, room, path, mode) in files {
        let mut bytes = Vec::new();
        if room <= left {
            left -= room;
            fs::chmodat(root, &path[..], Mode::RUSR, AtFlags::empty())?;
            File::from(open(root, &path, OFlags::RDONLY)?).read_to_end(&mut bytes)?;
        } else {
            overflowed = true;
        }
        tree.0.insert(path, Node::File { bytes: bytes.into(), mode });
    }
    Ok((tree, overflowed))
}
