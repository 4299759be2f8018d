//! All that happens to the window, in order.
//!
//! The systems call back from within minifb, with no way to pass them a place for it.

use std::cell::RefCell;

use sokoban_app::{Action, Input, Point};

use crate::mouse::{Mouse, Report};

pub enum Event {
    Input(Input),
    Mouse(Action, Point),
    /// What the window showed may be gone.
    Uncovered,
}

thread_local! {
    static EVENTS: RefCell<Vec<Event>> = RefCell::default();
    static MOUSE: RefCell<Mouse> = RefCell::default();
}

pub fn post(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

pub fn post_mouse(report: Report, at: Point) {
    let (was_held, actions) =
        MOUSE.with_borrow_mut(|mouse| (mouse.is_held(), mouse.actions(report, at)));
    EVENTS.with_borrow_mut(|events| {
        // The way that a drag takes matters, but of hovering only the end does.
        if !was_held && actions == [Action::Move] {
            events.pop_if(|last| matches!(last, Event::Mouse(Action::Move, _)));
        }
        events.extend(actions.into_iter().map(|action| Event::Mouse(action, at)));
    });
}

pub fn take() -> Vec<Event> {
    EVENTS.take()
}

/// Tells which keyboard this is, by the letter on the key to the right of Tab.
#[cfg(not(target_os = "macos"))]
pub fn post_layout(first_letter: Option<char>) {
    use sokoban_store::Layout;
    post(Event::Input(Input::Keyboard(match first_letter {
        Some('a' | 'A') => Layout::Azerty,
        _ => Layout::Qwerty,
    })));
}
