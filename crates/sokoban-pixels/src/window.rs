//! The window itself, and the only module that knows minifb.
//!
//! What minifb leaves undone is in one `Desktop` for each system.

#[cfg_attr(windows, path = "window/windows.rs")]
#[cfg_attr(target_os = "macos", path = "window/macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "window/x11.rs")]
mod desktop;
mod frames;
mod inbox;
mod screen;

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::Result;
use minifb::{InputCallback, Key as Scan, ScaleMode, WindowOptions};
use sokoban_app::{Code, Input};
use sokoban_render::Picture;
use sokoban_store::WindowSize;

use self::desktop::Desktop;
use self::frames::Frames;
pub use self::inbox::Event;
use crate::keyboard::{Keyboard, Modifier, Physical, System};

pub struct Window {
    /// It is dropped first, since it points into `frames`.
    inner: minifb::Window,
    desktop: Desktop,
    frames: Frames,
    chosen_size: Option<WindowSize>,
    is_full_screen: bool,
    keyboard: Listener,
    has_focus: bool,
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
    pub fn open(title: &str, remembered: Option<WindowSize>) -> Result<Self> {
        let size = desktop::screen().first_size(remembered);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut inner = minifb::Window::new(title, size.width.into(), size.height.into(), options)?;
        // The event loop does its own waiting.
        inner.set_target_fps(0);
        let keyboard = Listener(Rc::new(RefCell::new(Keyboard::new(System::THIS))));
        inner.set_input_callback(Box::new(keyboard.clone()));
        Ok(Self {
            desktop: Desktop::adopt(&mut inner)?,
            inner,
            frames: Frames::new(size),
            chosen_size: None,
            is_full_screen: false,
            keyboard,
            has_focus: false,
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

    pub fn set_full_screen(&mut self, is_wanted: bool) -> Result<()> {
        if std::mem::replace(&mut self.is_full_screen, is_wanted) != is_wanted {
            self.desktop.set_full_screen(is_wanted)?;
        }
        Ok(())
    }

    pub fn set_title(&mut self, title: &str) {
        self.inner.set_title(title);
    }

    pub fn show(&mut self) -> Result<()> {
        Ok(self.frames.lend(|picture| {
            let (width, height) = (picture.width().into(), picture.height().into());
            (self.inner).update_with_buffer(picture.pixels(), width, height)
        })?)
    }

    /// All that has happened since the last call.
    pub fn take_events(&mut self) -> Result<Vec<Event>> {
        let mut read_keys = || {
            self.inner.update();
            self.keyboard.tell(Keyboard::settle);
        };
        read_keys();
        self.desktop.collect(read_keys)?;
        if self.has_focus != self.desktop.has_focus(&self.inner) {
            self.has_focus = !self.has_focus;
            if !self.has_focus {
                self.keyboard.tell(Keyboard::release_all);
            }
            inbox::post(Event::Uncovered);
        }
        Ok(inbox::take())
    }
}

#[derive(Clone)]
struct Listener(Rc<RefCell<Keyboard>>);

impl Listener {
    fn tell(&self, news: impl FnOnce(&mut Keyboard)) {
        let mut keyboard = self.0.borrow_mut();
        news(&mut keyboard);
        for key in keyboard.take_typed() {
            inbox::post(Event::Input(Input::Key(key)));
        }
    }
}

impl InputCallback for Listener {
    fn add_char(&mut self, code_point: u32) {
        self.tell(|keyboard| keyboard.text(code_point));
    }

    fn set_key_state(&mut self, key: Scan, is_down: bool) {
        self.tell(|keyboard| keyboard.change(physical(key), is_down));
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
        Scan::NumPad0 => return Physical::Keypad(Code::Insert),
        Scan::NumPad1 => return Physical::Keypad(Code::End),
        Scan::NumPad2 => return Physical::Keypad(Code::Down),
        Scan::NumPad3 => return Physical::Keypad(Code::PageDown),
        Scan::NumPad4 => return Physical::Keypad(Code::Left),
        Scan::NumPad6 => return Physical::Keypad(Code::Right),
        Scan::NumPad7 => return Physical::Keypad(Code::Home),
        Scan::NumPad8 => return Physical::Keypad(Code::Up),
        Scan::NumPad9 => return Physical::Keypad(Code::PageUp),
        Scan::NumPadDot => return Physical::Keypad(Code::Delete),
        Scan::LeftCtrl => return Physical::Modifier(Modifier::LeftCtrl),
        Scan::RightCtrl => return Physical::Modifier(Modifier::RightCtrl),
        Scan::LeftAlt => return Physical::Modifier(Modifier::LeftAlt),
        Scan::RightAlt => return Physical::Modifier(Modifier::RightAlt),
        Scan::LeftSuper => return Physical::Modifier(Modifier::LeftSuper),
        Scan::RightSuper => return Physical::Modifier(Modifier::RightSuper),
        _ => return Physical::Other,
    })
}
