//! The `deeds` command.

mod cli;

/// With the system's allocator, a quarter of an episode's time goes to allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
