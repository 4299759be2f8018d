//! Every kind of screen, and what must be legible on it.

use sokoban_app::View;
use sokoban_app::view::{PanelKind, Widget};

/// The keys that lead to each from a level that three steps to the right win.
#[rustfmt::skip]
pub const SCREENS: [&str; 25] = [
    "", "right right up", "right right right", "f8", "right right f7", "right right right space",
    "right right right f10", "right i", "tab", "ctrl+g", "e", "o", "f2", "f3", "?", "f6 #", "f6 l",
    "f6 a", "f6 f2", "ctrl+k", "right right right t", "right right right c", "right right right ctrl+p",
    "right left right right left right right ctrl+a", "right left right right left right right ctrl+a b",
];

/// The words without which a player could not go on: of a panel its title, its first paragraph
/// and its first button, or else the message and the menu's button.
pub fn essentials(view: &View<'_>) -> Vec<String> {
    let message = view.message.iter().map(|message| message.text.to_string());
    let Some(panel) = &view.panel else {
        return message.chain([view.buttons[0].label.to_string()]).collect();
    };
    let prose = panel.widgets.iter().filter_map(|widget| match widget {
        Widget::Text(span) => Some(span.text.to_string()),
        _ => None,
    });
    // A list comes before the words that explain it.
    let has_list = panel
        .widgets
        .iter()
        .any(|widget| matches!(widget, Widget::List(_)));
    let prose = prose.take(if panel.kind == PanelKind::Win {
        usize::MAX
    } else {
        usize::from(!has_list)
    });
    let button = panel.buttons.first().map(|button| button.label.to_string());
    [panel.title.to_string()]
        .into_iter()
        .chain(prose)
        .chain(button)
        .collect()
}
