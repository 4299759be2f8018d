//! The Windows programs, run under Wine.

mod machine;

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use xshell::{Shell, cmd};

use self::machine::{Machine, run_silently};
use crate::targets::for_windows;

const TESTED: [&str; 3] = ["sokoban-store", "sokoban-format", "sokoban-cli"];
/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
const LEVEL: &str = "#######\n#@    #\n#  $ .#\n#######\n";
const LEVEL_FILE: &str = "Мои уровни.xsb";

/// Plays `zip`, and runs the tests that touch files.
pub fn run(shell: &Shell, zip: &Path) -> Result<()> {
    let machine = Machine::start(shell)?;
    try_package(&machine, zip)?;
    let packages = TESTED.iter().flat_map(|name| ["--package", name]);
    let test = cmd!(
        machine.shell,
        "cargo test --locked --no-fail-fast --tests {packages...}"
    );
    let runner = "CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER";
    Ok(for_windows(shell, test).env(runner, "wine").run()?)
}

fn try_package(machine: &Machine, zip: &Path) -> Result<()> {
    let (shell, folder) = (&machine.shell.clone(), machine.drive().join("Sokoban"));
    zip::ZipArchive::new(File::open(zip)?)?.extract(&folder)?;
    shell.change_dir(folder);
    // The player's files go where Windows keeps them.
    shell.set_var("SOKOBAN_HOME", "");
    // Windows are found by their English titles.
    shell.set_var("LC_ALL", "C.UTF-8");
    shell.write_file(LEVEL_FILE, LEVEL)?;

    let headers = cmd!(shell, "x86_64-w64-mingw32-objdump -p sokoban-pixels.exe").read()?;
    ensure!(
        headers.contains("(Windows GUI)"),
        "the window's program opens a console"
    );
    ensure!(
        headers.contains(".rsrc Resource Directory"),
        "the window's program has no icon"
    );
    let version = cmd!(shell, "wine sokoban-tui.exe --version").read()?;
    ensure!(
        version.starts_with("sokoban-tui "),
        "the terminal game says {version:?}"
    );

    win_a_level(shell)?;
    cmd!(shell, "wine sokoban-cli.exe export {LEVEL_FILE} -o won.sok").run()?;
    let saved = shell.read_file("won.sok")?;
    ensure!(
        saved.contains("drRR"),
        "the solution was not saved:\n{saved}"
    );

    // As from Explorer, with no standard error.
    run_silently(cmd!(shell, "wine start sokoban-pixels.exe missing.xsb"))?;
    window_called(shell, "^Sokoban$")?;
    println!("Under Wine a level was won and saved, and a missing file was reported in a box.");
    Ok(())
}

fn win_a_level(shell: &Shell) -> Result<()> {
    // Explorer gives a file that is dropped on a program as its argument.
    let mut game: Child =
        Command::from(cmd!(shell, "wine sokoban-pixels.exe {LEVEL_FILE}")).spawn()?;
    let window = window_called(shell, " - Sokoban$")?;
    cmd!(shell, "xdotool windowfocus --sync {window}").run()?;
    // The wrong step is taken back by a click whose press and release come together.
    cmd!(
        shell,
        "xdotool key Down d Up mousemove --window {window} 500 350 click 3"
    )
    .run()?;
    cmd!(shell, "xdotool key Right ctrl+z ctrl+y Right").run()?;
    window_called(shell, "^Solved! - Sokoban$")?;
    cmd!(shell, "xdotool key alt+F4").run()?;
    let status = wait_for("Alt+F4 to end the game", || game.try_wait().ok()?)?;
    ensure!(status.success(), "the game ended with {status}");
    Ok(())
}

fn window_called(shell: &Shell, pattern: &str) -> Result<String> {
    let search = cmd!(
        shell,
        "xdotool search --onlyvisible --limit 1 --name {pattern}"
    );
    wait_for(&format!("a window called {pattern}"), || search.read().ok())
}

fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> Result<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = look() {
            return Ok(found);
        }
        sleep(Duration::from_millis(200));
    }
    bail!("waited in vain for {what}")
}
