//! What minifb leaves undone on macOS.

#![expect(unsafe_code, reason = "minifb gives its window as a bare pointer")]

use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::{MainThreadOnly, sel};
use objc2_app_kit::{NSApplication, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};

use super::screen::Screen;

/// The system scales a window, and keeps it on the screen.
pub fn screen() -> Screen {
    Screen::default()
}

pub struct Desktop(Option<Retained<NSWindow>>);

impl Desktop {
    pub fn adopt(window: &mut minifb::Window) -> Self {
        // SAFETY: the handle is a living `NSWindow`, made on this thread.
        let window = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) };
        if let Some(window) = &window {
            window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
            make_quit_close(window);
        }
        Self(window)
    }

    pub fn set_full_screen(&mut self, is_wanted: bool) {
        if let Some(window) = &self.0
            && window.styleMask().contains(NSWindowStyleMask::FullScreen) != is_wanted
        {
            window.toggleFullScreen(None);
        }
    }

    /// minifb's own answer is inverted, and then sticks.
    pub fn has_focus(&self, _: &minifb::Window) -> bool {
        self.0.as_ref().is_none_or(|window| window.isKeyWindow())
    }

    pub fn take_dropped(&mut self) -> Option<PathBuf> {
        None
    }
}

/// Cmd+Q would end the process at once. Closing the window lets the game save first.
fn make_quit_close(window: &NSWindow) -> Option<()> {
    let bar = NSApplication::sharedApplication(window.mtm()).mainMenu()?;
    let menu = bar.itemAtIndex(0)?.submenu()?;
    let quit = (0..menu.numberOfItems())
        .filter_map(|index| menu.itemAtIndex(index))
        .find(|item| item.action() == Some(sel!(terminate:)))?;
    // SAFETY: a window answers `performClose:`, and the item refers to its target weakly.
    unsafe {
        quit.setTarget(Some(window));
        quit.setAction(Some(sel!(performClose:)));
    }
    Some(())
}
