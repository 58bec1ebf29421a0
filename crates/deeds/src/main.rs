//! The `deeds` command.

mod cli;

use deeds_allocator as _;

fn main() -> std::process::ExitCode {
    cli::main()
}
