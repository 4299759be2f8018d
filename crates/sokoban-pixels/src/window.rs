//! The window itself, and the only module that knows minifb.
//!
//! What minifb leaves undone is in one `Desktop` for each system.

#[cfg_attr(windows, path = "window/windows.rs")]
#[cfg_attr(target_os = "macos", path = "window/macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "window/x11.rs")]
mod desktop;
mod frames;
mod screen;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use minifb::{InputCallback, Key as Scan, MouseButton, MouseMode, ScaleMode, WindowOptions};
use sokoban_app::{Action, Code, Key, Point};
use sokoban_store::WindowSize;

use self::desktop::Desktop;
use self::frames::Frames;
use crate::Picture;
use crate::keyboard::{Keyboard, Modifier, Physical, System};
use crate::mouse::{Buttons, Mouse, Sample};

const AWAY: Point = Point::new(-1, -1);

pub enum Event {
    Key(Key),
    Mouse(Action, Point),
    Dropped(PathBuf),
    /// The focus came or went, so the window may have been uncovered.
    Focus,
}

pub struct Window {
    /// It is dropped first, since it points into `frames`.
    inner: minifb::Window,
    desktop: Desktop,
    frames: Frames,
    chosen_size: Option<WindowSize>,
    is_full_screen: bool,
    keyboard: Rc<RefCell<Keyboard>>,
    mouse: Mouse,
    has_focus: bool,
    /// Not just the lack of focus, which a desktop with no window manager never gives.
    has_lost_focus: bool,
    events: Vec<Event>,
}

/// Starts the program again if `XMODIFIERS` names an input method, and then does not return.
///
/// minifb crashes when it cannot reach that method. Changing the variable in place would be unsafe.
pub fn avoid_input_methods() -> std::io::Result<()> {
    #[cfg(all(unix, not(target_os = "macos")))]
    {
        use std::env;
        use std::os::unix::process::CommandExt;

        const VARIABLE: &str = "XMODIFIERS";
        if env::var_os(VARIABLE).is_some() {
            let mut again = std::process::Command::new(env::current_exe()?);
            return Err(again
                .args(env::args_os().skip(1))
                .env_remove(VARIABLE)
                .exec());
        }
    }
    Ok(())
}

impl Window {
    pub fn open(title: &str, remembered: Option<WindowSize>) -> minifb::Result<Self> {
        let size = desktop::screen().first_size(remembered);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut inner = minifb::Window::new(title, size.width.into(), size.height.into(), options)?;
        // The event loop does its own waiting.
        inner.set_target_fps(0);
        let keyboard = Rc::new(RefCell::new(Keyboard::new(System::THIS)));
        inner.set_input_callback(Box::new(Listener(Rc::clone(&keyboard))));
        Ok(Self {
            desktop: Desktop::adopt(&mut inner),
            inner,
            frames: Frames::new(size),
            chosen_size: None,
            is_full_screen: false,
            keyboard,
            mouse: Mouse::default(),
            has_focus: false,
            has_lost_focus: false,
            events: Vec::new(),
        })
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open()
    }

    /// What [`Self::show`] shows.
    pub fn picture(&mut self) -> &mut Picture {
        self.frames.current()
    }

    /// Makes the picture as large as the window. Returns whether it is a new one.
    pub fn fit_picture(&mut self) -> bool {
        let sides = <[usize; 2]>::from(self.inner.get_size());
        let [width, height] = sides.map(|side| side.try_into().unwrap_or(u16::MAX));
        let size = WindowSize { width, height };
        let is_new = self.frames.resize(size);
        if is_new && !self.is_full_screen {
            self.chosen_size = Some(size);
        }
        is_new
    }

    /// The size that the window was last given, other than for full screen.
    pub fn chosen_size(&self) -> Option<WindowSize> {
        self.chosen_size
    }

    pub fn set_full_screen(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_full_screen, is_wanted) != is_wanted {
            self.desktop.set_full_screen(is_wanted);
        }
    }

    pub fn set_title(&mut self, title: &str) {
        self.inner.set_title(title);
    }

    /// Collects events. A click that begins and ends between two calls is lost.
    pub fn listen(&mut self) {
        self.inner.update();
        self.collect();
    }

    /// Shows the picture, and collects events too.
    pub fn show(&mut self) -> minifb::Result<()> {
        self.frames.lend(|picture| {
            let (width, height) = (picture.width().into(), picture.height().into());
            (self.inner).update_with_buffer(picture.pixels(), width, height)
        })?;
        self.collect();
        Ok(())
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn collect(&mut self) {
        self.events.extend(
            self.keyboard
                .borrow_mut()
                .take_typed()
                .into_iter()
                .map(Event::Key),
        );
        let dropped = self.desktop.take_dropped();
        self.events.extend(dropped.map(Event::Dropped));
        let first = self.sample();
        if first.buttons == self.mouse.buttons() {
            self.note(first);
        } else {
            // The place is read before the buttons, so it may be from before the mouse got there.
            self.inner.update();
            let second = self.sample();
            self.note(Sample {
                at: second.at,
                ..first
            });
            self.note(second);
        }
        if self.has_focus != self.desktop.has_focus(&self.inner) {
            self.has_focus = !self.has_focus;
            self.has_lost_focus = !self.has_focus;
            if self.has_lost_focus {
                self.keyboard.borrow_mut().release_all();
            }
            self.events.push(Event::Focus);
        }
    }

    fn sample(&self) -> Sample {
        let buttons = Buttons {
            main: self.inner.get_mouse_down(MouseButton::Left),
            other: self.inner.get_mouse_down(MouseButton::Right),
        };
        // A drag is followed anywhere, but a mouse at work in other windows is left alone.
        let place = if buttons.main || self.mouse.buttons().main {
            self.inner.get_unscaled_mouse_pos(MouseMode::Pass)
        } else {
            let inside = self.inner.get_unscaled_mouse_pos(MouseMode::Discard);
            inside.filter(|_| !self.has_lost_focus)
        };
        Sample {
            at: place.map_or(AWAY, |(x, y)| Point::new(x as i32, y as i32)),
            buttons,
            wheel: self.inner.get_scroll_wheel().map_or(0.0, |(_, turn)| turn),
            ctrl: self.keyboard.borrow().is_ctrl_down(),
        }
    }

    fn note(&mut self, sample: Sample) {
        let actions = self.mouse.actions(sample).into_iter();
        self.events
            .extend(actions.map(|action| Event::Mouse(action, sample.at)));
    }
}

struct Listener(Rc<RefCell<Keyboard>>);

impl InputCallback for Listener {
    fn add_char(&mut self, code_point: u32) {
        self.0.borrow_mut().text(code_point);
    }

    fn set_key_state(&mut self, key: Scan, is_down: bool) {
        self.0.borrow_mut().change(physical(key), is_down);
    }
}

fn physical(key: Scan) -> Physical {
    Physical::Named(match key {
        Scan::Left => Code::Left,
        Scan::Up => Code::Up,
        Scan::Right => Code::Right,
        Scan::Down => Code::Down,
        Scan::Enter | Scan::NumPadEnter => Code::Enter,
        Scan::Escape => Code::Escape,
        Scan::Tab => Code::Tab,
        Scan::Backspace => Code::Backspace,
        Scan::Insert => Code::Insert,
        Scan::Delete => Code::Delete,
        Scan::Home => Code::Home,
        Scan::End => Code::End,
        Scan::PageUp => Code::PageUp,
        Scan::PageDown => Code::PageDown,
        _ if (Scan::F1..=Scan::F12).contains(&key) => {
            Code::Function(key as u8 - Scan::F1 as u8 + 1)
        }
        Scan::LeftCtrl => return Physical::Modifier(Modifier::LeftCtrl),
        Scan::RightCtrl => return Physical::Modifier(Modifier::RightCtrl),
        Scan::LeftAlt => return Physical::Modifier(Modifier::LeftAlt),
        Scan::RightAlt => return Physical::Modifier(Modifier::RightAlt),
        Scan::LeftSuper => return Physical::Modifier(Modifier::LeftSuper),
        Scan::RightSuper => return Physical::Modifier(Modifier::RightSuper),
        _ => return Physical::Other,
    })
}
