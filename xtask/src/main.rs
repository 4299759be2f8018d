//! The project's chores. This crate is internal, and is never published.

#![expect(clippy::print_stdout, reason = "a chore reports what it did")]

mod ci;
mod compatibility;
mod dist;
mod monkey;
mod targets;
mod wine;

use std::path::{Path, PathBuf};

use clap::Parser;
use xshell::Shell;

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run every check that `.ci/run` does
    Ci,
    /// Check that the libraries still offer all that was released
    Compatibility,
    /// Build the packages in target/dist: on Linux a .tar.gz, a .deb and the Windows zip
    Dist {
        /// Build these alone
        #[arg(long)]
        only: Option<dist::Only>,
        /// How to build the programs
        #[arg(long, default_value = "release")]
        profile: dist::Profile,
    },
    /// Make the Linux packages from a dev build, lint the .deb, and run their programs
    Packages,
    /// Under Wine, run the tests of store, format and the command line, and win a level in the window
    Wine {
        /// Build and test nothing, but play this package
        #[arg(long, value_name = "FILE")]
        zip: Option<PathBuf>,
    },
    /// Check core and path for bare metal, and solve a level as WebAssembly under Node
    Targets,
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
        Chore::Compatibility => compatibility::run(&shell)?,
        Chore::Dist { only, profile } => {
            for file in dist::run(&shell, only, profile)? {
                println!("{}", file.display());
            }
        }
        Chore::Wine { zip } => wine::run(&shell, zip.map(std::path::absolute).transpose()?)?,
        Chore::Packages => ci::try_packages(&shell)?,
        Chore::Targets => targets::run(&shell)?,
        Chore::Monkey { inputs, seed } => {
            let wins = monkey::run(inputs, seed);
            println!("{inputs} inputs with {wins} wins among them, and no fault");
        }
    }
    Ok(())
}

/// Where cargo builds.
fn target_folder(shell: &Shell) -> PathBuf {
    let folder = shell.var_os("CARGO_TARGET_DIR");
    shell
        .current_dir()
        .join(folder.unwrap_or_else(|| "target".into()))
}
