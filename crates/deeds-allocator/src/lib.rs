//! The global allocator of the `deeds` command. It is here to be optimised, which the command's own code is not.

/// With the system's allocator, a quarter of an episode's time goes to allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
