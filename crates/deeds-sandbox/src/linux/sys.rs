//! The system calls that have no safe wrapper.
#![expect(unsafe_code, reason = "joining a namespace takes a process of its own, which std cannot start without exec")]

use std::ffi::{CStr, CString, c_int, c_long, c_void};
use std::io;
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::ptr::{null, null_mut};

use rustix::fs::{AtFlags, CWD, Mode, OFlags};
use rustix::io::FdFlags;
use rustix::net::{AddressFamily, SocketFlags, SocketType};
use rustix::process::{Pid, Resource, Rlimit, WaitOptions};

use super::PROXY_PORT;
use super::folder::TIMES;
use crate::Job;

fn check(result: impl Into<c_long>) -> io::Result<()> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Under root, makes this thread use files as `nobody`, and returns that id for the sandbox to run as: the kernel
/// holds real root to no process limit, and lets it write to much of /proc even without capabilities.
pub(super) fn leave_root() -> Option<u32> {
    const NOBODY: u32 = 65534;
    if !rustix::process::geteuid().is_root() {
        return None;
    }
    // SAFETY: these take no pointers, and change only the calling thread.
    let now = unsafe {
        libc::setfsgid(NOBODY);
        libc::setfsuid(NOBODY);
        libc::setfsuid(NOBODY)
    };
    // The id is unmapped where "root" is an ordinary user in a namespace, whom the limits bind anyway.
    (now == NOBODY as c_int).then_some(NOBODY)
}

/// Lets the program inherit `descriptors` and its standard streams, and nothing that this process was handed.
pub(super) fn inherit_only(command: &mut Command, descriptors: Vec<OwnedFd>) {
    let prepare = move || {
        // SAFETY: it takes no pointers, and closes nothing before exec.
        check(unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) })?;
        Ok(descriptors.iter().try_for_each(|descriptor| rustix::io::fcntl_setfd(descriptor, FdFlags::empty()))?)
    };
    // SAFETY: the closure only makes system calls.
    unsafe { command.pre_exec(prepare) };
}

/// Waits up to `milliseconds`, and says which of `descriptors` can be read.
pub(super) fn readable<const N: usize>(descriptors: [BorrowedFd<'_>; N], milliseconds: c_int) -> [bool; N] {
    let mut polled = descriptors.map(|fd| libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLIN, revents: 0 });
    // SAFETY: the array has N entries. After an error none is marked, and the caller asks again.
    unsafe { libc::poll(polled.as_mut_ptr(), N as libc::nfds_t, milliseconds) };
    polled.map(|entry| entry.revents != 0)
}

/// Runs `work` in a child process that shares our memory and descriptors, while this thread waits. A process with
/// threads may not join a user namespace; such a child may, and what it opens is ours. `work` must not panic or lock.
fn in_child(mut work: &mut dyn FnMut()) -> io::Result<()> {
    extern "C" fn start(work: *mut c_void) -> c_int {
        // SAFETY: this is the pointer given to `clone` below, whose thread is suspended until we return.
        unsafe { (*work.cast::<&mut dyn FnMut()>())() };
        0
    }
    let mut stack = Vec::<u128>::with_capacity(16 << 10);
    let top = stack.spare_capacity_mut().as_mut_ptr_range().end;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::CLONE_FILES | libc::SIGCHLD;
    // SAFETY: the stack is aligned and outlives the child, as `work` does. Signals are blocked so that none of our
    // handlers runs in the child.
    let child = unsafe {
        let (mut all, mut before) = (std::mem::zeroed(), std::mem::zeroed());
        libc::sigfillset(&raw mut all);
        libc::pthread_sigmask(libc::SIG_SETMASK, &raw const all, &raw mut before);
        let child = libc::clone(start, top.cast(), flags, (&raw mut work).cast());
        libc::pthread_sigmask(libc::SIG_SETMASK, &raw const before, null_mut());
        child
    };
    check(child)?;
    rustix::io::retry_on_intr(|| rustix::process::waitpid(Pid::from_raw(child), WaitOptions::empty()))?;
    Ok(())
}

/// The host's handles on a sandbox.
pub(super) struct Handles {
    /// On its loopback.
    pub listener: TcpListener,
    /// One for each of the job's ports.
    pub ports: Vec<TcpListener>,
    /// Its `/proc`.
    pub processes: OwnedFd,
    /// The folders asked for, in order. They stay readable after the sandbox is gone.
    pub folders: Vec<OwnedFd>,
}

/// Sets the limits that bubblewrap has no option for on the sandbox whose waiting process is `gate`, and opens it from
/// outside. Only bubblewrap creates namespaces, since AppArmor may allow no other program to; we join them.
pub(super) fn enter(gate: Pid, user: Option<u32>, folders: &[&str], job: &Job) -> io::Result<Handles> {
    let process = CString::new(format!("/proc/{}", gate.as_raw_nonzero()))?;
    let paths = folders.iter().map(|path| CString::new(*path)).collect::<Result<Vec<_>, _>>()?;
    let file_limit = CString::new(format!("nr_inodes={}", job.limits.files + 1))?;
    let mut ports = Vec::with_capacity(job.ports.len());
    let mut folders = Vec::with_capacity(paths.len());
    let mut inside = || {
        if let Some(user) = user {
            // SAFETY: no pointers. The raw calls change only the child; libc's would signal all our threads.
            check(unsafe { libc::syscall(libc::SYS_setresgid, user, user, user) })?;
            check(unsafe { libc::syscall(libc::SYS_setresuid, user, user, user) })?;
        }
        restrict(gate, job)?;
        join(&open_folder(&process)?)?;
        rustix::fs::utimensat(CWD, c"/", &TIMES, AtFlags::empty())?;
        remount(c"/", libc::MS_BIND | libc::MS_RDONLY, c"")?;
        for path in &paths {
            remount(path, 0, &file_limit)?;
            folders.push(open_folder(path)?);
        }
        for port in &job.ports {
            ports.push(listen(*port)?);
        }
        Ok((listen(PROXY_PORT)?, open_folder(c"/proc")?))
    };
    let mut result = Err(io::ErrorKind::Interrupted.into());
    in_child(&mut || result = inside())?;
    result.map(|(listener, processes)| Handles { listener, ports, processes, folders })
}

/// Set after the user namespace was made, the process limit counts this sandbox alone, not all of the user's processes.
fn restrict(gate: Pid, job: &Job) -> io::Result<()> {
    let limits = &job.limits;
    let all = [
        // bubblewrap's first process and the gate count too.
        (Resource::Nproc, limits.processes + 2),
        (Resource::Data, limits.memory),
        (Resource::Fsize, job.sizes.values().copied().fold(limits.disk, u64::max)),
        (Resource::Nofile, 1024),
        (Resource::Core, 0),
    ];
    for (resource, most) in all {
        let most = Some(rustix::process::getrlimit(resource).maximum.map_or(most, |ours| ours.min(most)));
        rustix::process::prlimit(Some(gate), resource, Rlimit { current: most, maximum: most })?;
    }
    Ok(())
}

fn join(process: &OwnedFd) -> io::Result<()> {
    const NS_GET_USERNS: u32 = 0xb701;
    let open = |name: &CStr| rustix::fs::openat(process, name, OFlags::RDONLY | OFlags::CLOEXEC, Mode::empty());
    let (network, mounts) = (open(c"ns/net")?, open(c"ns/mnt")?);
    // The gate itself is in a nested user namespace, with no power over these two.
    // SAFETY: the request takes no argument, and returns a new descriptor that nobody else owns.
    let owner = unsafe {
        let owner = libc::ioctl(network.as_raw_fd(), NS_GET_USERNS as _);
        check(owner)?;
        OwnedFd::from_raw_fd(owner)
    };
    // SAFETY: no pointers.
    [owner, network, mounts].iter().try_for_each(|namespace| check(unsafe { libc::setns(namespace.as_raw_fd(), 0) }))
}

fn remount(path: &CStr, flags: libc::c_ulong, options: &CStr) -> io::Result<()> {
    let flags = flags | libc::MS_REMOUNT | libc::MS_NOSUID | libc::MS_NODEV;
    // SAFETY: both strings end in NUL, and a remount reads no source or type.
    check(unsafe { libc::mount(null(), path.as_ptr(), null(), flags, options.as_ptr().cast()) })
}

fn open_folder(path: &CStr) -> io::Result<OwnedFd> {
    Ok(rustix::fs::open(path, OFlags::RDONLY | OFlags::DIRECTORY | OFlags::CLOEXEC, Mode::empty())?)
}

fn listen(port: u16) -> io::Result<TcpListener> {
    let flags = SocketFlags::CLOEXEC | SocketFlags::NONBLOCK;
    let socket = rustix::net::socket_with(AddressFamily::INET, SocketType::STREAM, flags, None)?;
    rustix::net::bind(&socket, &SocketAddrV4::new(Ipv4Addr::LOCALHOST, port))?;
    rustix::net::listen(&socket, 128)?;
    Ok(socket.into())
}
