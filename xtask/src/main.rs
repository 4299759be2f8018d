//! The project's chores. This crate is internal, and is never published.

#![expect(clippy::print_stdout, reason = "a chore reports what it did")]

mod compatibility;
mod dist;
mod monkey;
mod release;
mod targets;
mod web;
mod wine;

use std::path::{Path, PathBuf};

use clap::Parser;
use xshell::Shell;

/// The project's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Check that the libraries still offer all that was released
    Compatibility,
    /// Build the packages in target/dist: the web site, and on Linux a .tar.gz, a .deb and the Windows zip
    Dist {
        /// Build these alone
        #[arg(long)]
        only: Option<dist::Only>,
    },
    /// Build the packages and try each, the Windows zip under Wine, and check the crates' archives
    Release,
    /// Check core and path for bare metal, and run the WebAssembly example under Node
    Targets,
    /// Build the game for a browser, as a static site in target/web
    Web {
        /// Then serve it on this machine, at this port
        #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8000")]
        serve: Option<u16>,
    },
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
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    shell.change_dir(workspace.canonicalize()?);
    match Chore::parse() {
        Chore::Compatibility => compatibility::run(&shell)?,
        Chore::Dist { only } => {
            for file in dist::run(&shell, only)? {
                println!("{}", file.display());
            }
        }
        Chore::Release => release::run(&shell)?,
        Chore::Targets => targets::run(&shell)?,
        Chore::Web { serve } => match (web::build(&shell)?, serve) {
            (site, Some(port)) => web::serve(&site, port)?,
            (_, None) => println!("{}", web::folder(&shell).display()),
        },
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
