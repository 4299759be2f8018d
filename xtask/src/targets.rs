//! Building for other kinds of machine, and the libraries there.

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell, cmd};

/// A Cortex-M0, which has no operating system and no atomics.
const BARE_METAL: &str = "thumbv6m-none-eabi";
pub const WEB: &str = "wasm32-unknown-unknown";
pub const WINDOWS: &str = "x86_64-pc-windows-gnu";

pub fn run(shell: &Shell) -> Result<()> {
    let libraries = ["--package", "sokoban-core", "--package", "sokoban-path"];
    for features in [None, Some("--all-features")] {
        let check = cmd!(
            shell,
            "cargo check --profile cross {libraries...} {features...}"
        );
        for_target(shell, check, BARE_METAL, "core,alloc").run()?;
    }

    // The site's own profile, so that both are built from the same libraries.
    let build = cmd!(
        shell,
        "cargo build --profile wasm --package sokoban-examples --example web"
    );
    for_web(shell, build).run()?;
    let built = crate::target_folder(shell).join(WEB).join("wasm/examples");
    (Bindgen::new()
        .input_path(built.join("web.wasm"))
        .nodejs(true)?)
    .generate(&built)?;
    Ok(cmd!(
        shell,
        "node crates/sokoban-examples/examples/web.mjs {built}/web.js"
    )
    .run()?)
}

/// Every browser that has the rest of what the site needs can work on four pixels at once.
pub fn for_web<'a>(shell: &Shell, cargo: Cmd<'a>) -> Cmd<'a> {
    let simd = format!("--config=target.{WEB}.rustflags=['-Ctarget-feature=+simd128']");
    for_target(shell, cargo.arg(simd), WEB, "std,panic_abort")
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
