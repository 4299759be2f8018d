//! Every check, the quickest first.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{compatibility, dist, targets, wine};

/// The ignored tests of these crates read the folder that `SOKOBAN_SHARED` names.
const NEED_SHARED: [&str; 3] = ["sokoban-format", "sokoban-levels", "sokoban-solver"];

pub fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --check").run()?;
    cmd!(
        shell,
        "cargo clippy --locked --workspace --all-targets -- -D warnings"
    )
    .run()?;
    cmd!(shell, "cargo test --workspace")
        .env_remove("DISPLAY")
        .run()?;

    let has_shared = shell.var_os("SOKOBAN_SHARED").is_some();
    let left_out = NEED_SHARED
        .iter()
        .filter(|_| !has_shared)
        .flat_map(|name| ["--exclude", name]);
    cmd!(
        shell,
        "cargo test --workspace {left_out...} --tests -- --ignored"
    )
    .run()?;

    cmd!(
        shell,
        "cargo run --package sokoban-core --example breadth_first"
    )
    .run()?;
    cmd!(
        shell,
        "cargo run --package sokoban-examples --example handheld"
    )
    .run()?;
    targets::run(shell)?;
    compatibility::run(shell)?;
    let docs = cmd!(shell, "cargo doc --workspace --no-deps --lib");
    docs.env("RUSTDOCFLAGS", "-D warnings").run()?;
    package_crates(shell)?;
    try_packages(shell)?;
    wine::run(shell, None)
}

/// Cargo takes a packaged crate of the same version to be unchanged since the last run, and
/// would check the others against that. A new folder makes it look again.
fn package_crates(shell: &Shell) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let package = cmd!(
        shell,
        "cargo package --workspace --exclude xtask --exclude sokoban-examples --allow-dirty"
    );
    let package = package.env("CARGO_PROFILE_DEV_DEBUG", "false");
    Ok(package.env("CARGO_TARGET_DIR", folder.path()).run()?)
}

/// Unpacks each package outside the checkout, and has the programs use their levels and art.
pub fn try_packages(shell: &Shell) -> Result<()> {
    let packages = dist::unix(shell, dist::Profile::Dev)?;
    let folder = tempfile::tempdir()?;
    let _away = shell.push_dir(folder.path());
    let _home = shell.push_env("SOKOBAN_HOME", folder.path().join("home"));

    let archive = &packages.archive;
    cmd!(shell, "tar --extract --file {archive} --strip-components 1").run()?;
    try_programs(shell, &folder.path().join("bin"))?;
    if let Some(deb) = &packages.deb {
        cmd!(shell, "lintian --fail-on error {deb}").run()?;
        cmd!(shell, "dpkg-deb --extract {deb} root").run()?;
        try_programs(shell, &folder.path().join("root/usr/games"))?;
    }
    Ok(())
}

fn try_programs(shell: &Shell, bin: &Path) -> Result<()> {
    let [tui, pixels, cli] = dist::PROGRAMS.map(|program| bin.join(program));
    cmd!(shell, "{tui} --version").run()?;
    cmd!(shell, "{cli} verify --level 120").run()?;
    cmd!(shell, "{pixels} --level 120 --export level.png").run()?;
    ensure!(
        shell.read_binary_file("level.png")?.starts_with(b"\x89PNG"),
        "the export is no PNG"
    );
    Ok(shell.remove_path("level.png")?)
}
