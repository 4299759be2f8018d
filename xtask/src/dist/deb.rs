//! A Debian package, by cargo-deb.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::contents::{DOCUMENTS, File};
use super::{PROGRAMS, VERSION};

pub fn require_tool(shell: &Shell) -> Result<()> {
    let version = cmd!(shell, "cargo deb --version").quiet().ignore_stderr();
    let found = version.read().map(drop);
    found.context("the .deb needs `cargo install cargo-deb`")
}

/// Returns the package, which is in `out`.
pub fn pack(shell: &Shell, files: &[File], out: &Path) -> Result<PathBuf> {
    let maintainer = maintainer(shell)?;
    let last_commit = |format| cmd!(shell, "git log -1 --format={format}").quiet().read();
    let (date, seconds) = (last_commit("%cD")?, last_commit("%ct")?);
    let commit = last_commit("%h")?;
    let changelog = format!(
        "sokoban ({VERSION}-1) unstable; urgency=medium\n\n  \
         * Release {VERSION}, built from commit {commit}.\n\n -- {maintainer}  {date}\n"
    );
    let manifest = shell.read_file("xtask/packaging/deb.toml")?;

    let folder = tempfile::tempdir()?;
    let _there = shell.push_dir(folder.path());
    for file in files {
        shell.write_file(&file.path, &file.bytes)?;
    }
    shell.write_file("Cargo.toml", manifest)?;
    shell.write_file("changelog", changelog)?;
    let licence = Path::new(DOCUMENTS).join("LICENSE");
    shell.write_file("copyright", copyright(&shell.read_file(&licence)?))?;
    shell.remove_path(licence)?;
    let programs = PROGRAMS.map(|program| format!("bin/{program}"));
    cmd!(shell, "strip --remove-section=.comment {programs...}").run()?;

    let pack = cmd!(
        shell,
        "cargo deb --no-build --no-strip --deb-version {VERSION}-1 --maintainer {maintainer} --output {out}/"
    );
    Ok(pack.env("SOURCE_DATE_EPOCH", seconds).read()?.into())
}

/// Whoever builds it, by Debian's variables. Failing those, the author of the last commit.
fn maintainer(shell: &Shell) -> Result<String> {
    Ok(match (shell.var("DEBFULLNAME"), shell.var("DEBEMAIL")) {
        (Ok(name), Ok(address)) => format!("{name} <{address}>"),
        _ => cmd!(shell, "git log -1 '--format=%an <%ae>'")
            .quiet()
            .read()?,
    })
}

/// Our licence in Debian's form, and the way to the others.
fn copyright(licence: &str) -> String {
    let mut lines = licence.lines();
    let holder = lines.find_map(|line| line.strip_prefix("Copyright (c) "));
    let terms = lines.skip(1).map(|line| match line {
        "" => " .\n".to_owned(),
        line => format!(" {line}\n"),
    });
    format!(
        "Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: sokoban
Comment: The notices of the libraries and fonts that are linked in are in
 /usr/{DOCUMENTS}/notices.

Files: *
Copyright: {}
License: MIT
{}",
        holder.unwrap_or_default(),
        terms.collect::<String>()
    )
}
