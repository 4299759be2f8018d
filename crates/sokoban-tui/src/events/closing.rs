//! The closing of a Windows console, which ends the process as soon as its handler returns.

#![expect(
    unsafe_code,
    reason = "the crates for Ctrl-C return from the handler at once"
)]

use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::{io, thread};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use super::Event;

static QUEUE: OnceLock<Sender<Event>> = OnceLock::new();

pub(super) fn listen(queue: Sender<Event>) -> io::Result<()> {
    QUEUE.get_or_init(|| queue);
    // SAFETY: the handler is a plain function, which may run on any thread.
    match unsafe { SetConsoleCtrlHandler(Some(wait_for_the_end), 1) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

/// Windows runs this on a thread of its own, and allows it five seconds. The game saves and exits.
extern "system" fn wait_for_the_end(_kind: u32) -> BOOL {
    let _ = QUEUE.get().map(|queue| queue.send(Event::End));
    loop {
        thread::park();
    }
}
