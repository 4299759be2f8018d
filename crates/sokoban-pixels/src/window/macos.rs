//! What minifb leaves undone on macOS.

#![expect(unsafe_code, reason = "minifb gives its window as a bare pointer")]

use std::ptr::NonNull;

use anyhow::{Context, Result};
use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{MainThreadOnly, sel};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSWindow,
    NSWindowCollectionBehavior, NSWindowStyleMask,
};
use sokoban_app::Point;

use super::inbox;
use super::screen::Screen;
use crate::mouse::Report;

/// The system scales a window, and keeps it on the screen.
pub fn screen() -> Screen {
    Screen::default()
}

pub struct Desktop {
    window: Retained<NSWindow>,
    _monitor: Option<Retained<AnyObject>>,
}

impl Desktop {
    pub fn adopt(window: &mut minifb::Window) -> Result<Self> {
        // SAFETY: the handle is a living `NSWindow`, made on this thread.
        let window = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) };
        let window = window.context("the window has no handle")?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        make_quit_close(&window);
        let watched = window.clone();
        let watch = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: the event lives for as long as this call.
            post_mouse(unsafe { event.as_ref() }, &watched);
            event.as_ptr()
        });
        // SAFETY: the block returns the event that it is given.
        let _monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &watch)
        };
        Ok(Self { window, _monitor })
    }

    pub fn set_full_screen(&mut self, is_wanted: bool) -> Result<()> {
        let style = self.window.styleMask();
        if style.contains(NSWindowStyleMask::FullScreen) != is_wanted {
            self.window.toggleFullScreen(None);
        }
        Ok(())
    }

    /// minifb's own answer is inverted, and then sticks.
    pub fn has_focus(&self, _: &minifb::Window) -> bool {
        self.window.isKeyWindow()
    }

    /// Each event was posted as it came.
    pub fn collect(&mut self, _: impl FnMut()) -> Result<()> {
        Ok(())
    }
}

fn post_mouse(event: &NSEvent, window: &NSWindow) {
    let report = match event.r#type() {
        NSEventType::LeftMouseDown => Report::Press,
        NSEventType::LeftMouseDragged => Report::Drag,
        NSEventType::LeftMouseUp | NSEventType::MouseMoved | NSEventType::MouseExited => {
            Report::Free
        }
        NSEventType::RightMouseDown => Report::OtherPress,
        NSEventType::ScrollWheel => {
            let ctrl = NSEventModifierFlags::Command | NSEventModifierFlags::Control;
            let ctrl = event.modifierFlags().intersects(ctrl);
            let notches = event.deltaY() as f32;
            Report::Wheel { notches, ctrl }
        }
        _ => return,
    };
    // minifb would take off a title bar even in full screen, where there is none.
    let (place, room) = (event.locationInWindow(), window.contentLayoutRect().size);
    let [x, y] = [place.x, room.height - place.y].map(|length| length.floor() as i32);
    let is_on_title = y < 0 && matches!(report, Report::Press | Report::OtherPress);
    if event.windowNumber() == window.windowNumber() && !is_on_title {
        inbox::post_mouse(report, Point::new(x, y));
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
