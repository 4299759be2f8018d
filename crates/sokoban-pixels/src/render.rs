//! Drawing the app's view: a pure function from it to pixels.

mod board;

mod buttons;
mod confetti;
mod editor;
mod level;
mod lists;
mod message;
mod painter;
mod panel;
mod thumbnail;
mod tile;

use sokoban_app::view::{Page, PanelKind};
use sokoban_app::{Hotspots, View};

pub use self::board::{Mood, draw as draw_board};
use self::painter::Painter;
use crate::Picture;
use crate::area::Area;
use crate::art::Art;
use crate::layout::Layout;

/// Draws `view` over the whole of `picture`, and returns where its targets are.
///
/// The app should have been given the [`viewport`](crate::viewport) of the picture's size.
pub fn render(view: &View, picture: &mut Picture) -> Hotspots {
    let layout = Layout::new(picture.area(), view.settings.scale);
    let mut painter = Painter::new(
        picture.canvas(),
        Art::of(view.settings.theme),
        layout.scale,
        view.hovered,
    );
    painter.canvas.fill(layout.window, painter.palette.void);

    let win = view
        .panel
        .as_ref()
        .filter(|panel| panel.kind == PanelKind::Win);
    let mut message_strip = layout.message;
    match &view.page {
        Page::Level(level) => {
            let mood = if win.is_some() {
                Mood::Cheering
            } else {
                Mood::Working
            };
            level::draw(&mut painter, &layout, level, mood);
        }
        Page::Editor(editor) => {
            editor::draw(&mut painter, &layout, editor);
            message_strip = message_strip.moved(0, layout.history.height);
        }
        Page::Lists(lists) => {
            lists::draw(&mut painter, &layout, lists);
            message_strip = message_strip.moved(0, layout.history.height);
        }
    }
    buttons::draw_strip(&mut painter, layout.buttons, &view.buttons);

    match (&view.panel, win) {
        (_, Some(win)) => {
            let banner = panel::draw_win(&mut painter, &layout, win, view);
            message_strip = message_strip.moved(0, banner.y - message_strip.bottom());
        }
        (Some(dialog), None) => {
            panel::draw_dialog(
                &mut painter,
                layout.window,
                dialog,
                &dialog.fit(view.viewport),
            );
            message_strip = message_strip.moved(0, layout.window.bottom() - message_strip.bottom());
        }
        (None, None) => {}
    }
    if let Some(message) = &view.message {
        message::draw(&mut painter, message_strip, message);
    }
    painter.hotspots
}
