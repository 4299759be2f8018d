//! The release packages for the host.

mod contents;
mod deb;
mod tarball;

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

pub const PROGRAMS: [&str; 3] = ["sokoban-tui", "sokoban-pixels", "sokoban-cli"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The files that were built.
pub struct Packages {
    pub archive: PathBuf,
    pub deb: Option<PathBuf>,
    checksums: PathBuf,
}

impl Packages {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.archive]
            .into_iter()
            .chain(&self.deb)
            .chain([&self.checksums])
    }
}

pub fn build(shell: &Shell) -> Result<Packages> {
    let packages = PROGRAMS.iter().flat_map(|program| ["--package", program]);
    cmd!(shell, "cargo build --locked --release {packages...}").run()?;
    let target = crate::target_folder(shell);
    let files = contents::gather(shell, &target.join("release"))?;

    let (out, mut checksums) = (target.join("dist"), String::new());
    let mut write = |name: String, bytes: Vec<u8>| -> Result<PathBuf> {
        let digest: String = Sha256::digest(&bytes)
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        checksums += &format!("{digest}  {name}\n");
        shell.write_file(out.join(&name), bytes)?;
        Ok(out.join(name))
    };
    let name = format!("sokoban-{VERSION}-{ARCH}-{OS}");
    let archive = write(
        format!("{name}.tar.gz"),
        tarball::pack(Path::new(&name), &files)?,
    )?;
    let deb = match OS {
        "linux" => Some(write(deb::file_name(), deb::pack(shell, &files)?)?),
        _ => None,
    };
    shell.write_file(out.join("SHA256SUMS"), checksums)?;
    Ok(Packages {
        archive,
        deb,
        checksums: out.join("SHA256SUMS"),
    })
}
