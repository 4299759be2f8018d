//! Making the packages, and all that is checked only before a release.

use std::env;
use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{dist, wine};

/// Each program, and how to get it on Debian.
const NEEDS: [(&str, &str); 7] = [
    ("cargo-deb", "cargo install cargo-deb"),
    ("dpkg-shlibdeps", "apt install dpkg-dev"),
    ("lintian", "apt install lintian"),
    (
        "x86_64-w64-mingw32-gcc",
        "apt install gcc-mingw-w64-x86-64-win32",
    ),
    ("wine", "apt install wine wine64 wine64-preloader"),
    ("Xvfb", "apt install xvfb"),
    ("xdotool", "apt install xdotool"),
];
const UNPUBLISHED: [&str; 6] = [
    "sokoban-unpack",
    "sokoban-worker",
    "xtask",
    "sokoban-examples",
    "sokoban-testing",
    "sokoban-web",
];

pub fn run(shell: &Shell) -> Result<()> {
    let path = shell.var_os("PATH").unwrap_or_default();
    let missing: String = (NEEDS.iter())
        .filter(|(program, _)| !env::split_paths(&path).any(|at| at.join(program).is_file()))
        .map(|(program, remedy)| format!("\n  {program}: {remedy}"))
        .collect();
    ensure!(
        missing.is_empty(),
        "a release needs these, which .ci/release installs:{missing}"
    );

    let docs = cmd!(shell, "cargo doc --workspace --no-deps --lib");
    docs.env("RUSTDOCFLAGS", "-D warnings").run()?;
    for package in dist::run(shell, None)? {
        try_package(shell, &package)?;
    }
    package_crates(shell)
}

/// Unpacks it outside the checkout, and has the programs use their levels and art.
fn try_package(shell: &Shell, package: &Path) -> Result<()> {
    let (folder, away) = (tempfile::tempdir()?, shell.clone());
    away.change_dir(folder.path());
    away.set_var("SOKOBAN_HOME", folder.path().join("home"));
    match package.extension().and_then(|end| end.to_str()) {
        Some("gz") => {
            cmd!(away, "tar --extract --file {package} --strip-components 1").run()?;
            try_programs(&away, &folder.path().join("bin"))
        }
        Some("deb") => {
            cmd!(away, "lintian --fail-on error {package}").run()?;
            cmd!(away, "dpkg-deb --extract {package} root").run()?;
            try_programs(&away, &folder.path().join("root/usr/games"))
        }
        _ if package.to_string_lossy().ends_with("-windows.zip") => wine::run(shell, package),
        _ => Ok(()),
    }
}

fn try_programs(shell: &Shell, bin: &Path) -> Result<()> {
    let [tui, pixels, cli] = dist::PROGRAMS.map(|program| bin.join(program));
    cmd!(shell, "{tui} --version").run()?;
    cmd!(shell, "{cli} verify --level 120").run()?;
    cmd!(shell, "{pixels} --level 120 --export level.png").run()?;
    let picture = shell.read_binary_file("level.png")?;
    ensure!(picture.starts_with(b"\x89PNG"), "the export is no PNG");
    Ok(())
}

/// Cargo takes a packaged crate of the same version to be unchanged since the last run, and
/// would check the others against that. A new folder makes it look again.
fn package_crates(shell: &Shell) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let left_out = UNPUBLISHED.iter().flat_map(|name| ["--exclude", name]);
    let package = cmd!(
        shell,
        "cargo package --workspace {left_out...} --allow-dirty"
    );
    let package = package.env("CARGO_PROFILE_DEV_DEBUG", "false");
    Ok(package.env("CARGO_TARGET_DIR", folder.path()).run()?)
}
