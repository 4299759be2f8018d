//! A new Wine prefix on an X server of its own.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use xshell::{Cmd, Shell, cmd};

/// Dropping it ends all that runs on it.
pub struct Machine {
    /// Its commands run there.
    pub shell: Shell,
    server: Child,
    prefix: TempDir,
}

impl Machine {
    pub fn start(shell: &Shell) -> Result<Self> {
        let prefix = tempfile::tempdir()?;
        let server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1600x1200x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let shell = shell.clone();
        shell.set_var("WINEPREFIX", prefix.path());
        let mut machine = Self {
            shell,
            server: server.context("cannot start Xvfb")?,
            prefix,
        };
        let mut number = String::new();
        let output = machine
            .server
            .stdout
            .as_mut()
            .context("Xvfb has no output")?;
        BufReader::new(output).read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb did not start");

        let shell = &machine.shell;
        shell.set_var("DISPLAY", format!(":{}", number.trim()));
        shell.set_var("WINEDEBUG", "-all");
        // No offer to fetch .NET or a browser, and no entries in the user's own menus.
        shell.set_var("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        // Names of files are read by it.
        shell.set_var("LC_ALL", "C.UTF-8");
        run_silently(cmd!(shell, "wineserver --persistent"))?;
        run_silently(cmd!(shell, "wine wineboot --init"))?;
        let random = machine
            .drive()
            .join("windows/system32/bcryptprimitives.dll");
        if !random.exists() {
            cmd!(
                shell,
                "x86_64-w64-mingw32-gcc -shared xtask/src/wine/random.c -o {random}"
            )
            .run()?;
        }
        Ok(machine)
    }

    /// What its programs know as `C:`.
    pub fn drive(&self) -> PathBuf {
        self.prefix.path().join("drive_c")
    }
}

pub fn run_silently(command: Cmd) -> xshell::Result<()> {
    command.ignore_stdout().ignore_stderr().run()
}

impl Drop for Machine {
    fn drop(&mut self) {
        let _ = cmd!(self.shell, "wineserver --kill").quiet().run();
        let _ = cmd!(self.shell, "wineserver --wait").quiet().run();
        // Asked politely, the server removes its socket.
        let terminate = format!("kill {}", self.server.id());
        let _ = cmd!(self.shell, "sh -c {terminate}").quiet().run();
        let _ = self.server.wait();
    }
}
