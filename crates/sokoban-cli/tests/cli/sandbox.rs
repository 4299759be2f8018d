//! A scratch folder to run the program in, with a home of its own.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sokoban-cli");
/// Won by `rRR`.
pub const CORRIDOR: &str = "#######\n#@ $ .#\n#######\n";
/// [`CORRIDOR`] on end, won by `dDD`.
pub const SHAFT: &str = "###\n#@#\n# #\n#$#\n# #\n#.#\n###\n";
pub const BROKEN: &str = "######\n#@$$.#\n######\n";

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env("SOKOBAN_HOME", self.path("home"));
        command
    }

    /// `arguments` are split at spaces.
    pub fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    pub fn pipe(&self, input: &str, arguments: &str) -> Run {
        let mut command = self.command(PROGRAM);
        command.args(arguments.split(' '));
        Run::of(command, input)
    }
}

/// The program at work.
#[cfg(unix)]
pub struct Running {
    child: std::process::Child,
    lines: std::io::Lines<std::io::BufReader<std::process::ChildStdout>>,
}

#[cfg(unix)]
impl Sandbox {
    pub fn start(&self, arguments: &str) -> Running {
        use std::io::{BufRead, BufReader};
        use std::process::Stdio;

        let mut command = self.command(PROGRAM);
        command
            .args(arguments.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Running { child, lines }
    }

    /// Runs a shell's `script`, in which `$0` is the program.
    pub fn shell(&self, script: &str) -> Run {
        let mut command = self.command("sh");
        command.args(["-c", script, PROGRAM]);
        Run::of(command, "")
    }
}

#[cfg(unix)]
impl Running {
    pub fn next_line(&mut self) -> String {
        self.lines.next().unwrap().unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }

    /// The exit code, unless a signal ended it.
    pub fn signal_and_wait(mut self, name: &str) -> Option<i32> {
        self.signal(name);
        self.child.wait().unwrap().code()
    }
}

impl Run {
    pub fn of(command: Command, input: &str) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .output()
            .unwrap();
        Self {
            code: output.status.code().expect("no signal ended it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn objects(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// One field of every object, as an array.
    pub fn column(&self, field: &str) -> Value {
        self.objects()
            .iter()
            .map(|object| object.get(field).expect(field).clone())
            .collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.code, &*self.stdout), (2, ""), "{self:?}");
        assert!(self.stderr.contains(cause), "{self:?}");
    }
}
