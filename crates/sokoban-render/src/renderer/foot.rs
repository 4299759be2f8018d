//! The foot of a page that has a deck of buttons, and over those the result of a win.

use sokoban_app::view::{Page, Panel, PanelKind, Tone, Widget};
use sokoban_app::{Rect, Target, View};

use super::deck::Deck;
use super::painter::{Align, Painter};
use crate::area::Area;
use crate::font::Font;
use crate::layout::{Layout, Scale, Shape};

pub struct Foot<'a> {
    deck: Deck<'a>,
    win: Option<&'a Panel<'a>>,
}

impl<'a> Foot<'a> {
    pub fn new(layout: &Layout, view: &'a View<'a>) -> Self {
        let win = view
            .panel
            .as_ref()
            .filter(|panel| panel.kind == PanelKind::Win);
        let own = view
            .buttons
            .iter()
            .filter(|button| button.enabled || win.is_none());
        let buttons = own.chain(win.into_iter().flat_map(|win| &win.buttons));
        // The app has placed a board already.
        let is_flexible = win.is_some() || matches!(view.page, Page::Lists(_) | Page::Map(_));
        let most_rows = layout.most_button_rows(is_flexible);
        Self {
            deck: Deck::new(layout.scale, buttons, layout.buttons.width, most_rows),
            win,
        }
    }

    /// The layout that leaves it room. A win takes all that the board leaves.
    pub fn fit(&self, layout: &Layout, page: &Page) -> Option<Layout> {
        let (scale, deck) = (layout.scale, self.deck.height(layout.scale));
        let height = match (self.win, page, layout.shape) {
            (Some(_), _, Shape::Sideways) => layout.window.height,
            (Some(win), Page::Level(_) | Page::Scene(_), _) => (deck
                + words_height(scale, win, layout.buttons.width))
            .max(layout.window.bottom() - layout.board.bottom()),
            (Some(win), ..) => deck + words_height(scale, win, layout.buttons.width),
            (None, Page::Level(_) | Page::Editor(_), Shape::Upright | Shape::Wide) => return None,
            (None, ..) if scale.finger.is_none() => return None,
            (None, ..) => deck,
        };
        Some(layout.with_buttons(height))
    }

    pub fn draw(&self, painter: &mut Painter, layout: &Layout) {
        let (scale, palette, mut area) = (painter.scale, painter.palette, layout.buttons);
        let (ground, edge, thickness) = match self.win {
            Some(_) => (palette.triumph, palette.good, 2 * scale.hair),
            None => (palette.surface, palette.line, scale.hair),
        };
        if self.win.is_some() {
            painter.target(area, Target::Panel);
        }
        painter.canvas.fill(area, ground);
        let rule = match layout.shape {
            Shape::Sideways => { area }.cut_left(thickness),
            _ => { area }.cut_top(thickness),
        };
        painter.canvas.fill(rule, edge);
        self.deck.draw(painter, area);
        area.cut_bottom(self.deck.height(scale));
        if let Some(win) = self.win {
            draw_words(painter, area, win);
        }
    }
}

/// The rail's ground, which the header and the history bar share with the buttons.
pub fn draw_rail(painter: &mut Painter, layout: &Layout) {
    let mut rail = Rect {
        y: 0,
        height: layout.window.height,
        ..layout.buttons
    };
    painter
        .canvas
        .fill(rail.cut_left(painter.scale.hair), painter.palette.line);
    painter.canvas.fill(rail, painter.palette.surface);
}

fn lines<'a>(font: Font, win: &'a Panel, width: i32) -> impl Iterator<Item = (&'a str, Tone)> {
    let spans = win.widgets.iter().filter_map(|widget| match widget {
        Widget::Text(span) => Some(span),
        _ => None,
    });
    spans.flat_map(move |span| {
        font.wrap(&span.text, width)
            .into_iter()
            .map(|line| (line, span.tone))
    })
}

fn title_height(scale: Scale) -> i32 {
    2 * scale.small.line() + scale.gap
}

fn words_height(scale: Scale, win: &Panel, width: i32) -> i32 {
    let lines = lines(scale.text, win, width - 3 * scale.gap).count() as i32;
    title_height(scale) + lines * scale.text.line() + scale.gap
}

fn draw_words(painter: &mut Painter, area: Rect, win: &Panel) {
    let (scale, palette) = (painter.scale, painter.palette);
    let wanted = words_height(scale, win, area.width);
    let font = if wanted > area.height {
        scale.small
    } else {
        scale.text
    };
    let mut room = area.centred(area.width - 3 * scale.gap, wanted.min(area.height));
    room.cut_top(scale.gap / 2);

    let (row, trophy) = (room.cut_top(title_height(scale)), title_height(scale));
    let fits = |font: &Font| trophy + scale.gap + font.width(&win.title) <= row.width;
    let heading = Some(scale.heading).filter(fits).unwrap_or(scale.small);
    let mut row = row.centred(
        (trophy + scale.gap + heading.width(&win.title)).min(row.width),
        row.height,
    );
    painter.badge(row.cut_left(trophy), painter.art.trophy());
    row.cut_left(scale.gap);
    painter.write_wrapped(row, &win.title, heading, palette.good, Align::Left);

    for (line, tone) in lines(font, win, room.width).take((room.height / font.line()) as usize) {
        painter.write_centred(room.cut_top(font.line()), line, font, palette.tone(tone));
    }
}
