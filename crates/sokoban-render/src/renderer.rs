//! Drawing the app's view. The pixels depend on that and the skin alone.

mod board;
mod buttons;
mod caption;
mod confetti;
mod deck;
mod editor;
mod export;
mod foot;
mod kit;
mod level;
mod lists;
mod map;
mod message;
mod painter;
mod panel;
mod review;
mod sheet;
mod sliding;
mod thumbnail;
mod tile;

use std::io;
use std::path::{Path, PathBuf};

use sokoban_app::view::{Page, PanelKind, Span, Tone};
use sokoban_app::{Hotspots, View};

use self::board::{Boards, Mood};
use self::foot::Foot;
use self::painter::Painter;
use crate::Picture;
use crate::area::Area;
use crate::colour::Colour;
use crate::layout::{Layout, Shape};
use crate::skin::{Skin, SkinError};

/// Draws views. It keeps the skin, and the sprites at the sizes last used.
#[derive(Default)]
pub struct Renderer {
    boards: Boards,
    /// The map keeps the looks of the chapters, whatever the skin.
    built_in: Boards,
    /// The file that was last asked for, whether or not it is a skin.
    skin: Option<PathBuf>,
}

impl Renderer {
    /// Draws boards with the skin in `file` from now on. `read` is asked for its bytes,
    /// unless it is the file of the last call.
    ///
    /// # Errors
    /// If that is no skin. The game's own art is then used.
    pub fn set_skin(
        &mut self,
        file: Option<&Path>,
        read: impl FnOnce(&Path) -> io::Result<Vec<u8>>,
    ) -> Result<(), SkinError> {
        if self.skin.as_deref() != file {
            *self = Self {
                skin: file.map(Path::to_owned),
                ..Self::default()
            };
            let skin = file.map(|file| Skin::new(file, read(file)));
            self.boards = Boards::in_skin(skin.transpose()?);
        }
        Ok(())
    }

    /// Draws `view` over the whole of `picture`, and returns where its targets are.
    ///
    /// The app should have been given the [`viewport`](crate::viewport) of the picture's size.
    pub fn draw(&mut self, view: &View, picture: &mut Picture) -> Hotspots {
        let boards = match view.page {
            Page::Map(_) => &mut self.built_in,
            _ => &mut self.boards,
        };
        boards.set_theme(view.settings.theme);
        draw(view, boards, picture)
    }
}

fn draw(view: &View, boards: &mut Boards, picture: &mut Picture) -> Hotspots {
    let layout = Layout::new(picture.area(), view.settings.scale, view.viewport.finger);
    let foot = layout.has_deck().then(|| Foot::new(&layout, view));
    let fitted = foot.as_ref().and_then(|foot| foot.fit(&layout, &view.page));
    let layout = fitted.unwrap_or(layout);
    let look = view.page.board().map(|board| board.look);
    let art = boards.art(look.unwrap_or_default());
    let mut painter = Painter {
        canvas: picture.canvas(),
        art,
        palette: &art.palette,
        boards,
        scale: layout.scale,
        hotspots: Hotspots::default(),
        hovered: view.hovered,
    };
    painter.canvas.fill(layout.window, painter.palette.void);
    if layout.shape == Shape::Sideways {
        foot::draw_rail(&mut painter, &layout);
    }

    let is_won = matches!(&view.panel, Some(panel) if panel.kind == PanelKind::Win);
    let mut message_strip = match &view.page {
        Page::Level(level) => level::draw(&mut painter, &layout, level, Mood::of(is_won)),
        Page::Editor(editor) => editor::draw(&mut painter, &layout, editor),
        Page::Map(map) => map::draw(&mut painter, &layout, map, view.slide),
        Page::Review(review) => review::draw(&mut painter, &layout, review, view.viewport),
        Page::Scene(scene) => {
            for glow in scene.sky(2 * layout.scale.hair) {
                painter.canvas.fill(glow.area, Colour::opaque(glow.colour));
            }
            painter.board(&scene.board, Mood::Cheering);
            layout.message
        }
        Page::Lists(lists) => lists::draw(&mut painter, &layout, lists),
    };
    match &foot {
        Some(foot) => foot.draw(&mut painter, &layout),
        None => buttons::draw_strip(&mut painter, layout.buttons, &view.buttons),
    }

    match view.panel.as_ref().map(|panel| (panel, panel.kind)) {
        Some((opening, PanelKind::Opening { opacity })) => {
            panel::draw_opening(&mut painter, &layout, opening, view, opacity);
        }
        // The foot has told of it.
        Some((_, PanelKind::Win)) if layout.shape == Shape::Sideways => {}
        Some((_, PanelKind::Win)) if foot.is_some() => {
            message_strip = message_strip.moved(0, layout.buttons.y - message_strip.bottom());
        }
        Some((win, PanelKind::Win)) => {
            let banner = panel::draw_win(&mut painter, &layout, win, view);
            message_strip = message_strip.moved(0, banner.y - message_strip.bottom());
        }
        Some((dialog, PanelKind::Dialog)) if layout.scale.finger.is_some() => {
            message_strip = sheet::draw(&mut painter, &layout, dialog, view);
        }
        Some((dialog, PanelKind::Dialog)) => {
            panel::draw_dialog(&mut painter, layout.window, dialog, view);
            message_strip = message_strip.moved(0, layout.window.bottom() - message_strip.bottom());
        }
        None => {}
    }
    // Where a message has no room of its own, a mere remark is not worth hiding anything for.
    let is_worth_it = |message: &&Span| message_strip.height > 0 || message.tone != Tone::Quiet;
    if let Some(message) = view.message.as_ref().filter(is_worth_it) {
        message::draw(&mut painter, message_strip, message);
    }
    painter.hotspots
}
