//! The editor: its title and verdict, the board on dotted paper, and the palette.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style, Stylize};
use ratatui::text::{Line, Span};
use sokoban_app::view::{Counter, EditorView, Swatch, Tone, those_that_fit};
use sokoban_app::{Point, Target};

use super::halves::Half;
use super::{Page, board, level};
use crate::Depth;
use crate::layout::{Strips, halves_of};
use crate::palette::Ink;

pub(super) fn draw(page: &mut Page<'_>, editor: &EditorView<'_>, strips: &Strips) {
    let palette = page.palette;
    let mut title = vec![Span::styled(&*editor.title, palette.tone(Tone::Accent)).bold()];
    let credit = editor.credit.iter().map(|credit| format!("  {credit}"));
    title.extend(credit.map(|credit| Span::styled(credit, palette.tone(Tone::Quiet))));
    page.both_ends(title, page.span(&editor.file).into(), strips.title);
    page.both_ends(
        vec![page.span(&editor.verdict)],
        Line::default(),
        strips.counters,
    );

    page.target(strips.body, Target::Board);
    board::draw(page, &editor.board, strips.body);
    let mut paper = Paper {
        area: halves_of(strips.body),
        has_sprites: palette.has_sprites() && editor.board.frame.tile >= 4,
        page,
    };
    editor.blank_squares().for_each(|square| paper.dot(square));
    for aim in &editor.aims {
        paper.frame(*aim, Ink::FAINT, Modifier::UNDERLINED);
    }
    if let Some(selection) = editor.selection {
        paper.frame(selection, Ink::HINT, Modifier::REVERSED);
    }
    draw_palette(page, editor, strips.history);
}

/// The brushes, by name if there is room or else by sign, and then the counters that fit.
fn draw_palette(page: &mut Page<'_>, editor: &EditorView<'_>, mut area: Rect) {
    let palette = page.palette;
    let face = |swatch: &Swatch, is_named: bool| {
        let sign = swatch
            .tile
            .map_or("[]".into(), |tile| tile.to_char().to_string());
        let label = if is_named {
            swatch.button.label.to_string()
        } else {
            sign.replace(' ', "_")
        };
        Line::from_iter([
            Span::styled(
                format!(" {}", swatch.button.key),
                palette.tone(Tone::Accent),
            ),
            Span::styled(format!(" {label} "), palette.tone(Tone::Plain)),
        ])
    };
    let named_width: usize = editor
        .palette
        .iter()
        .map(|swatch| face(swatch, true).width())
        .sum();
    let is_named = named_width <= area.width.into();
    for swatch in &editor.palette {
        let face = face(swatch, is_named);
        let place = Rect {
            width: area.width.min(face.width() as u16),
            ..area
        };
        let is_hovered = page.target(place, Target::Button(swatch.button.command));
        let ground = match (swatch.is_chosen, is_hovered) {
            (true, _) => palette.selection(),
            (false, true) => palette.ground(Ink::TINT),
            (false, false) => Style::new(),
        };
        page.put(face.style(ground), place);
        (area.x, area.width) = (place.right(), area.width - place.width);
    }
    let width =
        |counter: &Counter| level::line_of(page, std::slice::from_ref(counter)).width() as i32 + 3;
    let counters = those_that_fit(&editor.counters, i32::from(area.width) + 2, width);
    page.put(level::line_of(page, counters).right_aligned(), area);
}

/// What is drawn over the board. Its places are in half cells.
struct Paper<'a, 'b> {
    page: &'a mut Page<'b>,
    area: sokoban_app::Rect,
    has_sprites: bool,
}

impl Paper<'_, '_> {
    fn cell(&mut self, point: Point) -> Option<&mut ratatui::buffer::Cell> {
        let position = (point.x as u16, (point.y / 2) as u16);
        self.page
            .buffer
            .cell_mut(position)
            .filter(|_| self.area.contains(point))
    }

    fn dot(&mut self, square: sokoban_app::Rect) {
        let (palette, middle) = (self.page.palette, (square.width - 1) / 2);
        if let Some(cell) = self.cell(Point::new(square.x + middle, square.y + middle))
            && cell.symbol() == " "
        {
            cell.set_char(palette.either('·', '`'))
                .set_style(palette.pen(Ink::FAINT));
        }
    }

    /// An outline where there are pixels, and otherwise a tint, or `plain` with no colour.
    fn frame(&mut self, place: sokoban_app::Rect, ink: Ink, plain: Modifier) {
        let (palette, area, has_sprites) = (self.page.palette, self.area, self.has_sprites);
        for y in place.y.max(area.y)..place.bottom().min(area.bottom()) {
            for x in place.x.max(area.x)..place.right().min(area.right()) {
                let Some(cell) = self.cell(Point::new(x, y)) else {
                    continue;
                };
                let is_edge = [place.x, place.right() - 1].contains(&x)
                    || [place.y, place.bottom() - 1].contains(&y);
                if palette.depth == Depth::None {
                    cell.set_style(plain);
                } else if !has_sprites {
                    cell.set_style(palette.ground(ink).patch(palette.pen(Ink::DARK)));
                } else if is_edge {
                    Half::at(y).paint(cell, palette.color(ink));
                }
            }
        }
    }
}
