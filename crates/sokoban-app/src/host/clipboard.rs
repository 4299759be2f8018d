//! The app's requests to the desktop's clipboard.

use crate::context::ClipboardRequest;
use crate::input::Input;

/// The desktop's clipboard.
///
/// It is opened at first use and then kept, since on X11 a copy lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Whether this desktop has a clipboard that can be reached.
    pub fn exists(&mut self) -> bool {
        self.open().is_ok()
    }

    /// Carries out `request`, and returns what the app should hear of it.
    pub fn run(&mut self, request: ClipboardRequest) -> Option<Input> {
        let outcome = self.open().and_then(|clipboard| match request {
            ClipboardRequest::Copy(text) => clipboard.set_text(text).map(|()| None),
            ClipboardRequest::Paste => clipboard.get_text().map(|text| Some(Input::Paste(text))),
        });
        outcome.unwrap_or_else(|error| {
            Some(Input::ClipboardFailed(match error {
                arboard::Error::ContentNotAvailable => "The clipboard holds no text.".to_owned(),
                other => format!("The clipboard cannot be used. {other}"),
            }))
        })
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        match &mut self.0 {
            Some(clipboard) => Ok(clipboard),
            unopened => Ok(unopened.insert(arboard::Clipboard::new()?)),
        }
    }
}
