//! The game's end of the sound, and the thread behind it.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use sokoban_app::Cue;

use crate::listener::Listener;
use crate::mixer::Mixer;
use crate::output::{Output, lock};
use crate::thinning::Note;

/// More than this can wait only for a device that hangs.
const MOST_WAITING: usize = 16;
/// A device that has gone to sleep may swallow a sound, so it is held through a pause for thought.
const LET_GO_AFTER: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Plays sounds. It has no thread and opens nothing until the first that is not muted.
#[derive(Debug, Default)]
pub struct Speaker {
    listener: Listener,
    notes: Option<SyncSender<Note>>,
}

impl Speaker {
    /// Plays `cues`, which all happen now, at `volume` percent.
    /// A volume of 0 also ends what is playing, and lets go of the device.
    pub fn play(&mut self, cues: &[Cue], volume: u8) {
        match self.listener.hear(cues, volume) {
            Some(note) => _ = self.notes.get_or_insert_with(start).try_send(note),
            None if volume == 0 => self.notes = None,
            None => {}
        }
    }
}

/// Without a thread, as without a device, the game is merely silent.
fn start() -> SyncSender<Note> {
    let (notes, received) = sync_channel(MOST_WAITING);
    let thread = thread::Builder::new().name("sound".to_owned());
    let _ = thread.spawn(move || play_all(received));
    notes
}

fn play_all(notes: Receiver<Note>) {
    let mixer = Arc::new(Mutex::new(Mixer::new(notes)));
    let mut output: Option<Output> = None;
    loop {
        let timeout = output.as_ref().map_or(Duration::MAX, |_| LET_GO_AFTER);
        let waited = lock(&mixer).wait(timeout);
        match waited {
            Ok(()) => {
                let play = |mut output: Output| output.play().is_ok().then_some(output);
                let open = || Output::open(mixer.clone()).ok();
                output = output.and_then(play).or_else(|| open().and_then(play));
                if output.is_none() {
                    thread::sleep(RETRY_AFTER);
                }
            }
            Err(RecvTimeoutError::Timeout) => output = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
