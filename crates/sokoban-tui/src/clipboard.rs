//! Copying and pasting: by the desktop's clipboard, or else as far as a terminal allows.

use std::{env, io};

use sokoban_app::words::t;
use sokoban_app::{ClipboardRequest, Input};

use crate::terminal::Terminal;

#[derive(Default)]
pub(crate) struct Clipboard {
    pub desktop: sokoban_desktop::Clipboard,
    /// A terminal does not give a copy back, and the editor needs it.
    copied: Option<String>,
}

impl Clipboard {
    /// Returns what the app should hear of it.
    pub fn run(
        &mut self,
        request: ClipboardRequest,
        terminal: &mut Terminal,
    ) -> io::Result<Option<Input>> {
        if let ClipboardRequest::Copy(text) = &request {
            // Also beside a desktop, for under tmux that may not be the player's.
            terminal.copy(text)?;
        }
        if !is_remote() && self.desktop.exists() {
            return Ok(self.desktop.run(request));
        }
        Ok(Some(match (request, &self.copied) {
            (ClipboardRequest::Copy(text), _) => {
                self.copied = Some(text);
                // A terminal never says whether it took a copy.
                Input::NoClipboard(t!("clipboard-offered"))
            }
            (ClipboardRequest::Paste, Some(text)) => Input::Paste(text.clone()),
            (ClipboardRequest::Paste, None) => Input::NoClipboard(t!("clipboard-how-to-paste")),
        }))
    }
}

/// Whether the player sits at another machine, whose display was not forwarded.
fn is_remote() -> bool {
    env::var_os("SSH_CONNECTION").is_some() && env::var_os("DISPLAY").is_none()
}
