//! The app's errands to the desktop's clipboard.

use sokoban_app::{Errand, Input};

/// It is opened at first use and then kept, since on X11 a copy lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns what the app should hear of it.
    pub fn run(&mut self, errand: Errand) -> Option<Input> {
        self.attempt(errand).unwrap_or_else(|error| {
            Some(Input::ErrandFailed(match error {
                arboard::Error::ContentNotAvailable => "The clipboard holds no text.".to_owned(),
                other => format!("The clipboard cannot be used. {other}"),
            }))
        })
    }

    fn attempt(&mut self, errand: Errand) -> Result<Option<Input>, arboard::Error> {
        let clipboard = match &mut self.0 {
            Some(clipboard) => clipboard,
            unopened => unopened.insert(arboard::Clipboard::new()?),
        };
        match errand {
            Errand::Copy(text) => clipboard.set_text(text).map(|()| None),
            Errand::Paste => clipboard.get_text().map(|text| Some(Input::Paste(text))),
        }
    }
}
