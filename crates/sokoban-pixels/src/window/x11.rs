//! What minifb leaves undone on X11, through a connection of our own.

use std::path::PathBuf;

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::screen::Screen;

/// The instance and the class, by which a desktop finds `sokoban.desktop`.
const CLASS: &[u8] = b"sokoban\0Sokoban\0";

pub fn screen() -> Screen {
    let Ok((connection, number)) = x11rb::connect(None) else {
        return Screen::default();
    };
    let root = &connection.setup().roots[number];
    Screen {
        room: [root.width_in_pixels.into(), root.height_in_pixels.into()],
        ..Screen::default()
    }
}

/// The game plays on without any of this, so failures pass in silence.
pub struct Desktop(Option<Link>);

struct Link {
    connection: RustConnection,
    root: u32,
    window: u32,
}

impl Desktop {
    pub fn adopt(window: &mut minifb::Window) -> Self {
        let link = x11rb::connect(None).ok().map(|(connection, number)| Link {
            root: connection.setup().roots[number].root,
            window: window.get_window_handle().addr() as u32,
            connection,
        });
        // This waits for an answer, so the server knows the window afterwards.
        window.get_position();
        let _ = link.as_ref().map(Link::name_window);
        Self(link)
    }

    pub fn set_full_screen(&mut self, is_wanted: bool) {
        let _ = self.0.as_ref().map(|link| link.ask_full_screen(is_wanted));
    }

    pub fn has_focus(&self, window: &minifb::Window) -> bool {
        window.is_active()
    }

    /// minifb takes the messages of a drop, and discards them.
    pub fn take_dropped(&mut self) -> Option<PathBuf> {
        None
    }
}

impl Link {
    fn name_window(&self) -> Result<(), ReplyError> {
        let (x, window, mode) = (&self.connection, self.window, PropMode::REPLACE);
        x.change_property8(mode, window, AtomEnum::WM_CLASS, AtomEnum::STRING, CLASS)?;
        let (name, icon) = (self.atom("_NET_WM_ICON")?, crate::art::icon());
        let icon = icon.unwrap_or_default();
        x.change_property32(mode, window, name, AtomEnum::CARDINAL, &icon)?
            .check()
    }

    /// The window manager does it, and remembers where the window was.
    fn ask_full_screen(&self, is_wanted: bool) -> Result<(), ReplyError> {
        const FROM_A_PROGRAM: u32 = 1;
        let state = self.atom("_NET_WM_STATE_FULLSCREEN")?;
        let data = [is_wanted.into(), state, 0, FROM_A_PROGRAM, 0];
        let request = ClientMessageEvent::new(32, self.window, self.atom("_NET_WM_STATE")?, data);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        (self
            .connection
            .send_event(false, self.root, manager, request)?)
        .check()
    }

    fn atom(&self, name: &str) -> Result<u32, ReplyError> {
        let atom = self.connection.intern_atom(false, name.as_bytes())?;
        Ok(atom.reply()?.atom)
    }
}
