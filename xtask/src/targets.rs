//! Building for other kinds of machine, and the libraries there.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell, cmd};

/// A Cortex-M0, which has no operating system and no atomics.
const BARE_METAL: &str = "thumbv6m-none-eabi";
const WEB: &str = "wasm32-unknown-unknown";
pub const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// An example that is a `cdylib`, and the script of the same name beside it, which tests it.
struct NodeTest {
    package: String,
    example: String,
    script: PathBuf,
}

pub fn run(shell: &Shell) -> Result<()> {
    let libraries = ["--package", "sokoban-core", "--package", "sokoban-path"];
    for features in [None, Some("--all-features")] {
        let check = cmd!(
            shell,
            "cargo check --profile cross {libraries...} {features...}"
        );
        for_target(shell, check, BARE_METAL, "core,alloc").run()?;
    }

    let tests = node_tests(shell)?;
    ensure!(!tests.is_empty(), "no example has a script for Node");
    // One build, so that all share their dependencies' features.
    let mut build = cmd!(shell, "cargo build --profile cross --lib");
    for test in &tests {
        build = build.args(["--package", &test.package, "--example", &test.example]);
    }
    for_target(shell, build, WEB, "std,panic_abort").run()?;
    let built = crate::target_folder(shell).join(WEB).join("cross/examples");
    for NodeTest {
        example, script, ..
    } in tests
    {
        let module = built.join(&example).with_extension("wasm");
        (Bindgen::new().input_path(module).nodejs(true)?).generate(&built)?;
        cmd!(shell, "node {script} {built}/{example}.js").run()?;
    }
    Ok(())
}

fn node_tests(shell: &Shell) -> Result<Vec<NodeTest>> {
    let mut tests = Vec::new();
    for folder in shell.read_dir("crates")? {
        let package = folder.file_name().context("a crate has a name")?;
        for script in shell.read_dir(folder.join("examples")).unwrap_or_default() {
            let name = script.file_name().and_then(|name| name.to_str());
            if let Some(example) = name.and_then(|name| name.strip_suffix(".mjs")) {
                tests.push(NodeTest {
                    package: package.display().to_string(),
                    example: example.to_owned(),
                    script,
                });
            }
        }
    }
    Ok(tests)
}

/// MinGW's linker is slow over debug information, which nothing here reads.
pub fn for_windows<'a>(shell: &Shell, cargo: Cmd<'a>) -> Cmd<'a> {
    let cargo = cargo.arg("--config=profile.dev.debug=false");
    for_target(shell, cargo, WINDOWS, "std,panic_unwind")
}

/// Points a cargo command at `target`. For a toolchain that cannot add targets,
/// `SOKOBAN_RUST_SOURCE` names the standard library's source, and its `parts` are built too.
fn for_target<'a>(shell: &Shell, cargo: Cmd<'a>, target: &str, parts: &str) -> Cmd<'a> {
    let cargo = cargo.args(["--target", target]);
    match shell.var_os("SOKOBAN_RUST_SOURCE") {
        None => cargo,
        Some(source) => (cargo.arg(format!("-Zbuild-std={parts}")))
            .env("RUSTC_BOOTSTRAP", "1")
            .env("__CARGO_TESTS_ONLY_SRC_ROOT", source),
    }
}
