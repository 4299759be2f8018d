//! What minifb leaves undone on X11, through a connection of our own.

use std::collections::VecDeque;

use anyhow::Result;
use sokoban_app::Point;
use x11rb::connection::Connection;
use x11rb::protocol::Event as Message;
use x11rb::protocol::xproto::{
    AtomEnum, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt,
    CreateWindowAux, EventMask, KeyButMask, Keycode, NotifyMode, PropMode, WindowClass,
};
use x11rb::resource_manager;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::inbox::{self, Event};
use super::screen::Screen;
use crate::mouse::{AWAY, Report};

/// The instance and the class, by which a desktop finds `sokoban.desktop`.
const CLASS: &[u8] = b"sokoban\0Sokoban\0";
const USUAL_DOTS_PER_INCH: f32 = 96.0;

pub fn screen() -> Screen {
    let Ok((connection, number)) = x11rb::connect(None) else {
        return Screen::default();
    };
    let root = &connection.setup().roots[number];
    let resources = resource_manager::new_from_resource_manager(&connection);
    let dots = (resources.ok().flatten()).and_then(|all| all.get_value("Xft.dpi", "").ok()?);
    let scale = dots.map_or(1.0, |dots: f32| dots / USUAL_DOTS_PER_INCH);
    let room = [root.width_in_pixels.into(), root.height_in_pixels.into()];
    // A bare server resets when its only client leaves, and would then refuse the window.
    std::mem::forget(connection);
    let percent = ((100.0 * scale) as u32).clamp(100, 800);
    Screen { room, percent }
}

pub struct Desktop {
    connection: RustConnection,
    root: u32,
    window: u32,
    modifiers: Vec<Keycode>,
    /// Keys that minifb has read, until their place among the clicks is known.
    keys: VecDeque<Event>,
}

impl Desktop {
    pub fn adopt(window: &mut minifb::Window) -> Result<Self> {
        // This waits for an answer, so the server knows the window afterwards.
        window.get_position();
        let (connection, number) = x11rb::connect(None)?;
        let modifiers = connection.get_modifier_mapping()?.reply()?.keycodes;
        let desktop = Self {
            root: connection.setup().roots[number].root,
            window: window.get_window_handle().addr() as u32,
            connection,
            modifiers,
            keys: VecDeque::new(),
        };
        desktop.listen_to_window()?;
        desktop.name_window()?;
        desktop.tell_layout()?;
        Ok(desktop)
    }

    /// The window manager does it, and remembers where the window was.
    pub fn set_full_screen(&mut self, is_wanted: bool) -> Result<()> {
        const FROM_A_PROGRAM: u32 = 1;
        let state = self.atom("_NET_WM_STATE_FULLSCREEN")?;
        let data = [is_wanted.into(), state, 0, FROM_A_PROGRAM, 0];
        let request = ClientMessageEvent::new(32, self.window, self.atom("_NET_WM_STATE")?, data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        (self.connection).send_event(false, self.root, manager, request)?;
        Ok(self.connection.flush()?)
    }

    pub fn has_focus(&self, window: &minifb::Window) -> bool {
        window.is_active()
    }

    /// Adds the mouse to the keys in the inbox. `read_keys` has minifb post those that came since.
    ///
    /// Only minifb knows what a key means, but we hear each go down, which gives their order.
    pub fn collect(&mut self, mut read_keys: impl FnMut()) -> Result<()> {
        self.keys.extend(inbox::take());
        let mut due = self.keys.len();
        if due > 0 {
            self.connection.sync()?;
        }
        while let Some(message) = self.connection.poll_for_event()? {
            match message {
                Message::KeyPress(key) if !self.modifiers.contains(&key.detail) => {
                    if self.keys.is_empty() {
                        let earlier = inbox::take();
                        read_keys();
                        self.keys.extend(inbox::take());
                        earlier.into_iter().for_each(inbox::post);
                    }
                    self.keys.pop_front().into_iter().for_each(inbox::post);
                    due = due.saturating_sub(1);
                }
                other => post(&other),
            }
        }
        self.keys.drain(..due).for_each(inbox::post);
        Ok(())
    }

    /// A window tells its buttons to one client only, so an unseen one that covers it takes them.
    fn listen_to_window(&self) -> Result<()> {
        let (x, parent, side) = (&self.connection, self.window, i16::MAX as u16);
        let (cover, class) = (x.generate_id()?, WindowClass::INPUT_ONLY);
        let buttons = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
        let mouse = buttons | EventMask::POINTER_MOTION | EventMask::LEAVE_WINDOW;
        let mouse = CreateWindowAux::new().event_mask(mouse);
        x.create_window(0, cover, parent, 0, 0, side, side, 0, class, 0, &mouse)?;
        x.map_window(cover)?;
        let rest = EventMask::KEY_PRESS | EventMask::EXPOSURE;
        x.change_window_attributes(parent, &ChangeWindowAttributesAux::new().event_mask(rest))?;
        Ok(())
    }

    fn tell_layout(&self) -> Result<()> {
        const FIRST_LETTER: Keycode = 24;
        let mapping = self.connection.get_keyboard_mapping(FIRST_LETTER, 1)?;
        let symbol = mapping.reply()?.keysyms.first().copied();
        inbox::post_layout(symbol.and_then(char::from_u32));
        Ok(())
    }

    fn name_window(&self) -> Result<()> {
        let (x, window, mode) = (&self.connection, self.window, PropMode::REPLACE);
        x.change_property8(mode, window, AtomEnum::WM_CLASS, AtomEnum::STRING, CLASS)?;
        let (name, icon) = (self.atom("_NET_WM_ICON")?, sokoban_render::icon());
        x.change_property32(mode, window, name, AtomEnum::CARDINAL, &icon)?;
        Ok(x.sync()?)
    }

    fn atom(&self, name: &str) -> Result<u32> {
        let atom = self.connection.intern_atom(false, name.as_bytes())?;
        Ok(atom.reply()?.atom)
    }
}

fn post(message: &Message) {
    let is_held = |state: KeyButMask| state.contains(KeyButMask::BUTTON1);
    let (report, x, y) = match message {
        Message::ButtonPress(m) => (press(m), m.event_x, m.event_y),
        Message::ButtonRelease(m) if m.detail == 1 => (Some(Report::Free), m.event_x, m.event_y),
        Message::MotionNotify(m) if is_held(m.state) => (Some(Report::Drag), m.event_x, m.event_y),
        Message::MotionNotify(m) => (Some(Report::Free), m.event_x, m.event_y),
        Message::LeaveNotify(m) if m.mode == NotifyMode::NORMAL && !is_held(m.state) => {
            return inbox::post_mouse(Report::Free, AWAY);
        }
        Message::Expose(_) => return inbox::post(Event::Uncovered),
        _ => return,
    };
    if let Some(report) = report {
        inbox::post_mouse(report, Point::new(x.into(), y.into()));
    }
}

fn press(button: &ButtonPressEvent) -> Option<Report> {
    let ctrl = button.state.contains(KeyButMask::CONTROL);
    let wheel = |notches| Some(Report::Wheel { notches, ctrl });
    match button.detail {
        1 => Some(Report::Press),
        3 => Some(Report::OtherPress),
        4 => wheel(1.0),
        5 => wheel(-1.0),
        _ => None,
    }
}
