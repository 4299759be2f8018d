//! The release packages.

mod archive;
mod contents;
mod deb;
pub mod notices;

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use xshell::{Cmd, Shell, cmd};

pub use self::contents::File;
use crate::targets::{WINDOWS, for_windows};

pub const PROGRAMS: [&str; 3] = ["sokoban-tui", "sokoban-pixels", "sokoban-cli"];
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Which packages to make.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Only {
    /// Those for this system
    Host,
    /// The zip for Windows
    Windows,
    /// The zip of the web site
    Web,
}

/// The programs, built.
struct Built {
    folder: PathBuf,
    target: String,
}

/// Returns the files made, the last of them their checksums.
pub fn run(shell: &Shell, only: Option<Only>) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if cfg!(unix) && only.is_none_or(|only| only == Only::Host) {
        files.extend(unix(shell)?);
    }
    if cfg!(windows) && only != Some(Only::Web)
        || only.map_or(OS == "linux", |only| only == Only::Windows)
    {
        files.push(windows(shell)?);
    }
    if only.is_none_or(|only| only == Only::Web) {
        let packed = archive::zip(&crate::web::build(shell)?)?;
        files.push(write(
            shell,
            &format!("sokoban-{VERSION}-web.zip"),
            &packed,
        )?);
    }
    let mut checksums = String::new();
    for file in &files {
        let digest = Sha256::digest(shell.read_binary_file(file)?);
        checksums.extend(digest.iter().map(|byte| format!("{byte:02x}")));
        checksums += &format!("  {}\n", file.file_name().unwrap_or_default().display());
    }
    files.push(write(shell, "SHA256SUMS", checksums.as_bytes())?);
    Ok(files)
}

fn unix(shell: &Shell) -> Result<Vec<PathBuf>> {
    let is_linux = OS == "linux";
    if is_linux {
        deb::require_tool(shell)?;
    }
    let files = contents::for_unix(shell, &build_for_host(shell)?)?;
    let name = format!("sokoban-{VERSION}-{ARCH}-{OS}");
    let packed = archive::tar_gz(Path::new(&name), &files)?;
    let archive = write(shell, &format!("{name}.tar.gz"), &packed)?;
    let deb = is_linux.then(|| deb::pack(shell, &files, &out_folder(shell)));
    Ok([archive].into_iter().chain(deb.transpose()?).collect())
}

/// On any other system, the programs are built by MinGW-w64.
fn windows(shell: &Shell) -> Result<PathBuf> {
    let built = if cfg!(windows) {
        build_for_host(shell)?
    } else {
        for_windows(shell, build(shell)).run()?;
        Built {
            folder: crate::target_folder(shell).join(WINDOWS).join("release"),
            target: WINDOWS.to_owned(),
        }
    };
    let processor = built.target.split('-').next().unwrap_or_default();
    let packed = archive::zip(&contents::for_windows(shell, &built)?)?;
    let name = format!("sokoban-{VERSION}-{processor}-windows.zip");
    write(shell, &name, &packed)
}

fn build_for_host(shell: &Shell) -> Result<Built> {
    build(shell).run()?;
    Ok(Built {
        folder: crate::target_folder(shell).join("release"),
        target: cmd!(shell, "rustc --print host-tuple").quiet().read()?,
    })
}

fn build(shell: &Shell) -> Cmd<'_> {
    let packages = PROGRAMS.iter().flat_map(|program| ["--package", program]);
    cmd!(
        shell,
        "cargo build --locked --release --config=profile.release.strip=true {packages...}"
    )
}

fn out_folder(shell: &Shell) -> PathBuf {
    crate::target_folder(shell).join("dist")
}

fn write(shell: &Shell, name: &str, bytes: &[u8]) -> Result<PathBuf> {
    let path = out_folder(shell).join(name);
    shell.write_file(&path, bytes)?;
    Ok(path)
}
