//! Help, a topic at a time.

use crate::shell::App;
use crate::words::{list, t};

pub(super) fn on(topic: &str, app: &App) -> String {
    match topic {
        "moves" => t!("plain-help-moves"),
        "questions" => t!("plain-help-questions"),
        "lists" => t!("plain-help-lists"),
        "commands" => t!(
            "say-commands",
            commands = list(app.commands().map(|command| command.0))
        ),
        _ => t!("plain-help"),
    }
}
