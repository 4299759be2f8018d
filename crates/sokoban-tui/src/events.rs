//! One queue for all that can wake the game: the terminal, signals, workers and panics.

#[cfg(windows)]
mod closing;
mod paste;

use std::io::BufRead;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;
use std::{io, panic, thread};

use crate::terminal;

pub(crate) enum Event {
    Terminal(crossterm::event::Event),
    /// A line of standard input, or its end.
    Line(Option<String>),
    /// A worker has finished something.
    Wake,
    /// The program runs again after being stopped.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    End,
}

pub(crate) struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    panicked: Arc<AtomicBool>,
}

impl Events {
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = channel();
        let events = Self {
            sender,
            receiver,
            panicked: Arc::default(),
        };
        events.listen_to_panics();
        #[cfg(unix)]
        events.listen_to_signals()?;
        #[cfg(windows)]
        closing::listen(events.sender.clone())?;
        Ok(events)
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let sender = self.sender.clone();
        move || drop(sender.send(Event::Wake))
    }

    /// Sleeps for `timeout` at most, and gives every event that has come.
    pub fn wait(&self, timeout: Option<Duration>) -> Vec<Event> {
        let first = self.receiver.recv_timeout(timeout.unwrap_or(Duration::MAX));
        first.into_iter().chain(self.receiver.try_iter()).collect()
    }

    pub fn saw_panic(&self) -> bool {
        self.panicked.load(Ordering::Relaxed)
    }

    pub fn listen_to_terminal(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            while let Ok(first) = crossterm::event::read() {
                let events = match cfg!(windows) {
                    true => paste::gather(first, read_within),
                    false => vec![first],
                };
                for event in events {
                    let _ = sender.send(Event::Terminal(event));
                }
            }
            let _ = sender.send(Event::End);
        });
    }

    pub fn listen_to_lines(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
                let line = String::from_utf8_lossy(&line).into_owned();
                let _ = sender.send(Event::Line(Some(line)));
            }
            let _ = sender.send(Event::Line(None));
        });
    }

    /// A panic on any thread is printed on the ordinary screen, and ends the game.
    fn listen_to_panics(&self) {
        let (sender, panicked) = (self.sender.clone(), self.panicked.clone());
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |report| {
            terminal::give_back();
            print(report);
            panicked.store(true, Ordering::Relaxed);
            let _ = sender.send(Event::End);
        }));
    }

    #[cfg(unix)]
    fn listen_to_signals(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals =
            signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let sender = self.sender.clone();
        thread::spawn(move || {
            for signal in signals.forever() {
                let _ = sender.send(if signal == SIGCONT {
                    Event::Continued
                } else {
                    Event::End
                });
            }
        });
        Ok(())
    }
}

/// crossterm's wait also runs out while it passes over Shift, or the digits of an Alt code.
/// On a busy machine that would cut a paste short, so it is asked again.
fn read_within(wait: Duration) -> Option<crossterm::event::Event> {
    const MOST_PASSED_OVER: usize = 12;
    let mut waits = [wait].into_iter().chain([Duration::ZERO; MOST_PASSED_OVER]);
    let has_come = waits.any(|wait| crossterm::event::poll(wait).unwrap_or(false));
    has_come.then(crossterm::event::read)?.ok()
}
