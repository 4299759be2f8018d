//! From crossterm's events to the app's inputs.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use sokoban_app::{Action, Code, Hotspots, Input, Key};

use crate::layout::point_of;

pub(crate) enum Meaning {
    Inputs(Vec<Input>),
    Suspend,
    Repaint,
}

pub(crate) fn translate(event: Event, hotspots: &Hotspots) -> Meaning {
    Meaning::Inputs(match event {
        // Windows also reports each key's release.
        Event::Key(key) if !key.is_release() => return translate_key(key),
        Event::Resize(..) => return Meaning::Repaint,
        Event::Mouse(mouse) => {
            let at = point_of(mouse.column, mouse.row);
            Vec::from_iter(
                action_of(mouse).map(|action| Input::Pointer(hotspots.pointer(action, at))),
            )
        }
        Event::Paste(text) => vec![Input::Paste(text)],
        Event::Key(_) | Event::FocusGained | Event::FocusLost => Vec::new(),
    })
}

fn translate_key(event: KeyEvent) -> Meaning {
    // Both together are AltGr, which types a character.
    let held = |key, other| event.modifiers.contains(key) && !event.modifiers.contains(other);
    let ctrl = held(KeyModifiers::CONTROL, KeyModifiers::ALT);
    let alt = held(KeyModifiers::ALT, KeyModifiers::CONTROL);
    let key = match (ctrl, event.code) {
        (true, KeyCode::Char('c')) => return Meaning::Inputs(vec![Input::Close]),
        (true, KeyCode::Char('z')) => return Meaning::Suspend,
        (true, KeyCode::Char('l')) => return Meaning::Repaint,
        // Some terminals send these for the named keys.
        (true, KeyCode::Char('h')) => Some(Code::Backspace.into()),
        (true, KeyCode::Char('j')) => Some(Code::Enter.into()),
        (_, code) => code_of(code).map(|code| Key { code, ctrl }),
    };
    if alt && cfg!(windows) {
        return Meaning::Inputs(Vec::new());
    }
    // Elsewhere Escape with another key hard on its heels arrives as that key with Alt.
    let escape = alt.then_some(Code::Escape.into());
    Meaning::Inputs(escape.into_iter().chain(key).map(Input::Key).collect())
}

fn code_of(code: KeyCode) -> Option<Code> {
    Some(match code {
        KeyCode::Char(character) => Code::Char(character),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Left => Code::Left,
        KeyCode::Up => Code::Up,
        KeyCode::Right => Code::Right,
        KeyCode::Down => Code::Down,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Escape,
        KeyCode::Tab => Code::Tab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Insert => Code::Insert,
        KeyCode::Delete => Code::Delete,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        _ => return None,
    })
}

fn action_of(mouse: MouseEvent) -> Option<Action> {
    let ctrl = mouse.modifiers.contains(KeyModifiers::CONTROL);
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Action::Press,
        MouseEventKind::Up(MouseButton::Left) => Action::Release,
        MouseEventKind::Down(MouseButton::Right) => Action::OtherPress,
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Action::Move,
        MouseEventKind::ScrollUp => Action::Wheel { up: true, ctrl },
        MouseEventKind::ScrollDown => Action::Wheel { up: false, ctrl },
        _ => return None,
    })
}
