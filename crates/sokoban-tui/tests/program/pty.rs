//! The real program in a pseudo-terminal, with its screen read back.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sokoban-tui");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub parser: vt100::Parser,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

/// A command with no colour and everything of the player's in `home`, which is also its folder.
pub fn command(program: &str, home: &Path, arguments: &[&str]) -> CommandBuilder {
    fs::create_dir_all(home).unwrap();
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd(home);
    command.env("SOKOBAN_HOME", home);
    command.env("PULSE_SERVER", "unix:/nonexistent");
    command.env("LANGUAGE", "en");
    command.env("TERM", "xterm");
    command.env("NO_COLOR", "1");
    // As over SSH, so that the clipboard of whoever runs the tests is left alone.
    command.env("SSH_CONNECTION", "test");
    command.env_remove("DISPLAY");
    command
}

impl Pty {
    /// Starts the game, and waits for its first frame.
    pub fn game(home: &Path, arguments: &[&str]) -> Self {
        let mut pty = Self::spawn(command(PROGRAM, home, arguments));
        pty.expect("Tab Levels");
        pty
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = channel();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            parser: vt100::Parser::default(),
            output: Vec::new(),
            chunks,
        }
    }

    pub fn send(&mut self, text: &str) {
        self.keyboard.write_all(text.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap() as i32);
        kill_process(pid.unwrap(), signal).unwrap();
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn expect(&mut self, text: &str) {
        self.wait_until(text, |pty| pty.screen().contains(text));
    }

    pub fn wait_until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            assert!(
                Instant::now() < deadline,
                "no {what:?} in:\n{}",
                self.screen()
            );
            if !self.read(Duration::from_millis(20)) {
                thread::yield_now();
            }
        }
    }

    /// Waits for the program to end and its output to be read, and gives its exit status.
    pub fn status(&mut self) -> u32 {
        self.wait_until("exit", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read(PATIENCE) {}
        self.child.wait().unwrap().exit_code()
    }

    fn read(&mut self, patience: Duration) -> bool {
        let chunk = self.chunks.recv_timeout(patience).unwrap_or_default();
        self.parser.process(&chunk);
        self.output.extend(&chunk);
        !chunk.is_empty()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
