//! A Debian package, built without Debian's tools.

use std::env::consts::ARCH;
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::contents::File;
use super::{VERSION, tarball};

pub fn file_name() -> String {
    format!("sokoban_{VERSION}_{}.deb", architecture())
}

pub fn pack(shell: &Shell, files: &[File]) -> Result<Vec<u8>> {
    let files: Vec<File> = files.iter().map(by_policy).collect::<Result<_>>()?;
    let control = [File::new("control", control(shell, &files)?)];
    let members = [
        ("debian-binary", b"2.0\n".to_vec()),
        ("control.tar.gz", tarball::pack(Path::new("."), &control)?),
        ("data.tar.gz", tarball::pack(Path::new("usr"), &files)?),
    ];
    let mut deb = ar::Builder::new(Vec::new());
    for (name, bytes) in members {
        let mut header = ar::Header::new(name.into(), bytes.len() as u64);
        header.set_mode(0o100_644);
        header.set_mtime(tarball::TIME);
        deb.append(&header, &bytes[..])?;
    }
    Ok(deb.into_inner()?)
}

/// Debian compresses manual pages, and has its own name for the licence.
fn by_policy(file: &File) -> Result<File> {
    Ok(if file.path.starts_with("share/man") {
        File::new(
            file.path.with_added_extension("gz"),
            tarball::gzip(&file.bytes)?,
        )
    } else if file.path.ends_with("LICENSE") {
        File::new(file.path.with_file_name("copyright"), file.bytes.clone())
    } else {
        file.clone()
    })
}

/// The window's libraries are loaded only when it opens, so they are merely recommended.
fn control(shell: &Shell, files: &[File]) -> Result<String> {
    let glibc = cmd!(shell, "getconf GNU_LIBC_VERSION")
        .read()?
        .replace("glibc ", "");
    let kibibytes: usize = files
        .iter()
        .map(|file| file.bytes.len().div_ceil(1024))
        .sum();
    Ok(format!(
        "Package: sokoban
Version: {VERSION}
Architecture: {}
Maintainer: The Sokoban maintainers
Installed-Size: {kibibytes}
Depends: libc6 (>= {glibc}), libgcc-s1
Recommends: libx11-6, libxcursor1, libxkbcommon0
Section: games
Priority: optional
Description: the box-pushing puzzle, in a terminal or a pixel window
 It has its own levels, a coach that tells whether a position can still be
 won, and tools that check, convert, solve and generate level files.
",
        architecture()
    ))
}

fn architecture() -> &'static str {
    match ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "i386",
        "arm" => "armhf",
        other => other,
    }
}
