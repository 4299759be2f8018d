//! The app's requests to the desktop's clipboard.

use sokoban_app::{ClipboardRequest, Input};

/// It is opened at first use and then kept, since on X11 a copy lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns what the app should hear of it.
    pub fn run(&mut self, request: ClipboardRequest) -> Option<Input> {
        self.attempt(request).unwrap_or_else(|error| {
            Some(Input::ClipboardFailed(match error {
                arboard::Error::ContentNotAvailable => "The clipboard holds no text.".to_owned(),
                other => format!("The clipboard cannot be used. {other}"),
            }))
        })
    }

    fn attempt(&mut self, request: ClipboardRequest) -> Result<Option<Input>, arboard::Error> {
        let clipboard = match &mut self.0 {
            Some(clipboard) => clipboard,
            unopened => unopened.insert(arboard::Clipboard::new()?),
        };
        match request {
            ClipboardRequest::Copy(text) => clipboard.set_text(text).map(|()| None),
            ClipboardRequest::Paste => clipboard.get_text().map(|text| Some(Input::Paste(text))),
        }
    }
}
