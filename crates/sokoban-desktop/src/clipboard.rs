//! The app's requests to the desktop's clipboard.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use sokoban_app::words::t;
use sokoban_app::{ClipboardRequest, Input};

/// A paste holds up the game for this long at most, so that it goes in before the next key.
const MOMENT: Duration = Duration::from_millis(200);
/// Text that came later than this would take the player by surprise.
const PATIENCE: Duration = Duration::from_secs(3);

/// The desktop's clipboard.
///
/// It is opened at first use and then kept, since on X11 a copy lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard {
    opened: Option<arboard::Clipboard>,
    paste: Option<Paste>,
}

/// The text comes from the program that copied it, which may be stopped. So a thread asks for it.
struct Paste {
    answer: Receiver<Result<String, arboard::Error>>,
    asked: Instant,
}

impl Clipboard {
    /// Whether this desktop has a clipboard that can be reached.
    pub fn exists(&mut self) -> bool {
        self.open().is_ok()
    }

    /// Carries out `request`, and returns what the app should hear of it now.
    pub fn run(&mut self, request: ClipboardRequest) -> Option<Input> {
        match (self.open(), request) {
            (Err(error), _) => Some(failure(error)),
            (Ok(clipboard), ClipboardRequest::Copy(text)) => {
                clipboard.set_text(text).err().map(failure)
            }
            (Ok(_), ClipboardRequest::Paste) => {
                let ((sender, answer), asked) = (channel(), Instant::now());
                let paste =
                    move || sender.send(arboard::Clipboard::new().and_then(|mut c| c.get_text()));
                let _ = thread::Builder::new().spawn(paste);
                self.paste = Some(Paste { answer, asked });
                self.answer_within(MOMENT)
            }
        }
    }

    /// What has come of a paste that was not answered at once.
    pub fn late_answer(&mut self) -> Option<Input> {
        self.answer_within(Duration::ZERO)
    }

    /// How soon [`Self::late_answer`] should be asked, if at all.
    pub fn timeout(&self) -> Option<Duration> {
        self.paste.as_ref().map(|_| MOMENT)
    }

    fn answer_within(&mut self, wait: Duration) -> Option<Input> {
        let paste = self.paste.as_ref()?;
        let answer = match paste.answer.recv_timeout(wait) {
            Ok(outcome) => outcome.map_or_else(failure, Input::Paste),
            Err(RecvTimeoutError::Timeout) if paste.asked.elapsed() < PATIENCE => return None,
            Err(_) => Input::Failed(t!("clipboard-silent")),
        };
        self.paste = None;
        Some(answer)
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        match &mut self.opened {
            Some(clipboard) => Ok(clipboard),
            unopened => Ok(unopened.insert(arboard::Clipboard::new()?)),
        }
    }
}

fn failure(error: arboard::Error) -> Input {
    Input::Failed(match error {
        arboard::Error::ContentNotAvailable => t!("clipboard-empty"),
        other => t!("clipboard-failed", cause = other.to_string()),
    })
}
