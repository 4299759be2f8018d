//! The processes that a test starts, the X server among them.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.0.id());
        Command::new("sh").args(["-c", &script]).status().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            // Asked politely, the server removes its socket.
            self.signal("TERM");
            let _ = self.0.wait();
        }
    }
}

/// The server picks a free display, and prints its number once it is ready.
pub fn start_server() -> (Process, String) {
    let server = Command::new("Xvfb")
        .args("-displayfd 1 -screen 0 1600x1200x24 -nolisten tcp -noreset".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn();
    let mut server = Process(server.expect("Xvfb is installed"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap())
        .read_line(&mut number)
        .unwrap();
    assert!(!number.is_empty(), "Xvfb did not start");
    (server, format!(":{}", number.trim()))
}

/// The address of the sound server whose runtime folder is `folder`.
pub fn sound_server(folder: &Path) -> String {
    format!("unix:{}/pulse/native", folder.display())
}
