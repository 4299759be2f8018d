//! Where the server is. The crate's own search misses places that `pactl` finds.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::os::unix::net::UnixStream;
use std::time::Duration;

const USUAL_PORT: u16 = 4713;
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";

pub trait Socket: Read + Write {}

impl<T: Read + Write> Socket for T {}

#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Local(String),
    Network { host: String, port: u16 },
}

/// The addresses to try, in order. `variable` reads the environment.
pub fn all(variable: impl Fn(&str) -> Option<String>) -> Vec<Address> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(list) = variable("PULSE_SERVER") {
        return list.split_whitespace().map(Address::new).collect();
    }
    let folder = variable("PULSE_RUNTIME_PATH");
    let folder = folder.or_else(|| Some(variable("XDG_RUNTIME_DIR")? + "/pulse"));
    let own = folder.map(|folder| folder + "/native").into_iter();
    own.chain([SYSTEM_SOCKET.to_owned()])
        .map(Address::Local)
        .collect()
}

impl Address {
    fn new(text: &str) -> Self {
        // Braces name the machine on which it holds. On any other it merely fails.
        let machine = text.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let text = machine.map_or(text, |(_, rest)| rest);
        let text = match text.split_once(':') {
            Some(("unix", path)) => return Self::Local(path.to_owned()),
            Some(("tcp" | "tcp4" | "tcp6", rest)) => rest,
            _ if text.starts_with('/') => return Self::Local(text.to_owned()),
            _ => text,
        };
        let split = text.rsplit_once(':');
        let split = split.and_then(|(host, port)| Some((host, port.parse().ok()?)));
        let (host, port) = split.unwrap_or((text, USUAL_PORT));
        let host = host.trim_matches(['[', ']']).to_owned();
        Self::Network { host, port }
    }

    /// `timeout` is for each read and write.
    pub fn connect(&self, timeout: Duration) -> io::Result<Box<dyn Socket>> {
        match self {
            Self::Local(path) => {
                let socket = UnixStream::connect(path)?;
                // Else the server learns our user only if it is ready before our first word.
                #[cfg(target_os = "linux")]
                rustix::net::sockopt::set_socket_passcred(&socket, true)?;
                socket.set_read_timeout(Some(timeout))?;
                socket.set_write_timeout(Some(timeout))?;
                Ok(Box::new(socket))
            }
            Self::Network { host, port } => {
                let socket = TcpStream::connect((&**host, *port))?;
                socket.set_nodelay(true)?;
                socket.set_read_timeout(Some(timeout))?;
                socket.set_write_timeout(Some(timeout))?;
                Ok(Box::new(socket))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pulse_server_is_a_list_of_paths_and_hosts() {
        let list = "/a unix:/b {cafe}unix:/c den tcp:den:9 tcp6:[::1]";
        let local = |path: &str| Address::Local(path.to_owned());
        let network = |host: &str, port| Address::Network {
            host: host.to_owned(),
            port,
        };
        let found = all(|_| Some(list.to_owned()));
        assert_eq!(found[..3], ["/a", "/b", "/c"].map(local));
        let hosts = [("den", 4713), ("den", 9), ("::1", 4713)];
        assert_eq!(found[3..], hosts.map(|(host, port)| network(host, port)));
    }
}
