//! The project's chores. This crate is internal, and is never published.

#![expect(clippy::print_stdout, reason = "a chore reports what it did")]

mod ci;
mod dist;
mod monkey;

use std::path::Path;

use clap::Parser;
use xshell::Shell;

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every check that `.ci/run` does
    Ci,
    /// Build the release archive, and on Linux a .deb, in target/dist
    Dist,
    /// Send random inputs to the app and draw it with both front-ends
    Monkey {
        /// How many inputs
        #[arg(long, default_value_t = 1_000_000)]
        inputs: u64,
        /// The same seed gives the same inputs
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> anyhow::Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("..")
            .canonicalize()?,
    );
    match Chore::parse() {
        Chore::Ci => ci::run(&shell)?,
        Chore::Dist => {
            for file in dist::build(&shell)?.files() {
                println!("{}", file.display());
            }
        }
        Chore::Monkey { inputs, seed } => {
            let wins = monkey::run(inputs, seed);
            println!("{inputs} inputs with {wins} wins among them, and no fault");
        }
    }
    Ok(())
}
