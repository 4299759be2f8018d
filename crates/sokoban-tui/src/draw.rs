//! Drawing: a pure function from the app's view to cells.

mod board;
mod buttons;
mod editor;
mod halves;
mod level;
mod lists;
mod map;
mod panel;
mod review;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};
use sokoban_app::view::{self, Row, Tone, shorten, wrap};
use sokoban_app::words::t;
use sokoban_app::{Hotspots, Target, View};

use crate::Palette;
use crate::layout::{LEAST_COLUMNS, LEAST_ROWS, Strips, halves_of};
use crate::palette::{Ink, Scenery};

/// Draws `view` over the whole of `buffer`, and returns what can be clicked.
pub fn draw(view: &View<'_>, palette: Palette, buffer: &mut Buffer) -> Hotspots {
    let screen = buffer.area;
    let look = view.page.board().map(|board| board.look);
    let void = Scenery::of(look.unwrap_or_default()).void;
    buffer.set_style(screen, palette.ground(void).patch(palette.pen(Ink::TEXT)));
    let mut page = Page {
        buffer,
        palette,
        void,
        hotspots: Hotspots::default(),
        hovered: view.hovered,
    };

    if screen.width < LEAST_COLUMNS || screen.height < LEAST_ROWS {
        let plea = t!(
            "terminal-too-small",
            columns = LEAST_COLUMNS,
            rows = LEAST_ROWS
        );
        let middle = screen.centered_vertically(Constraint::Length(3));
        page.centred(&plea, Tone::Plain, middle);
        return page.hotspots;
    }

    let mut strips = Strips::of(screen);
    match &view.page {
        view::Page::Level(level) => level::draw(&mut page, level, &strips),
        view::Page::Editor(editor) => editor::draw(&mut page, editor, &strips),
        view::Page::Map(map) => map::draw(&mut page, map, &strips),
        view::Page::Review(review) => review::draw(&mut page, review, &strips, view.viewport),
        view::Page::Scene(scene) => board::draw_sunrise(&mut page, scene),
        view::Page::Lists(lists) => lists::draw(&mut page, lists, &strips),
    }
    buttons::draw(&mut page, &view.buttons, strips.buttons);
    if let Some(message) = &view.message {
        // One that is too long for its strip grows upwards.
        let lines = wrap(&message.text, strips.message.width.into()).len() as u16;
        let more = (lines.saturating_sub(strips.message.height)).min(strips.body.height);
        (strips.message.y, strips.message.height) =
            (strips.message.y - more, strips.message.height + more);
        page.put(Clear, strips.message);
        page.buffer.set_style(strips.message, palette.ground(void));
        page.centred(&message.text, message.tone, strips.message);
    }
    if let Some(panel) = &view.panel {
        let floor = match (&view.message, panel.kind) {
            (Some(_), _) => strips.message.y,
            (None, view::PanelKind::Win) => strips.buttons.y,
            (None, _) => strips.history.y,
        };
        panel::draw(&mut page, panel, &panel.fit(view.viewport), floor);
    }
    // The game's own words in another script would be cut down to initials.
    if palette.ascii && sokoban_app::words::spoken().is_latin() {
        transliterate(page.buffer);
    }
    page.hotspots
}

/// The frame being drawn.
struct Page<'a> {
    buffer: &'a mut Buffer,
    palette: Palette,
    /// What lies behind everything.
    void: Ink,
    hotspots: Hotspots,
    hovered: Option<Target>,
}

impl Page<'_> {
    fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    fn span<'s>(&self, span: &'s view::Span) -> Span<'s> {
        Span::styled(&*span.text, self.palette.tone(span.tone))
    }

    /// A fitted row, with its caret.
    fn row(&mut self, row: &Row, alignment: Alignment, area: Rect) {
        let line = Line::from_iter(row.spans.iter().map(|span| self.span(span)));
        self.put(line.alignment(alignment), area);
        if let Some(caret) = row.caret
            && let Some(cell) = self.buffer.cell_mut((area.x + caret as u16, area.y))
        {
            match caret < row.width() {
                true => cell.set_style(Modifier::REVERSED),
                false => cell
                    .set_char('_')
                    .set_style(self.palette.tone(Tone::Accent)),
            };
        }
    }

    /// One line, with `right` whole and as much of `left` as there is then room for.
    fn both_ends(&mut self, left: Vec<Span<'_>>, right: Line<'_>, area: Rect) {
        let gap = if right.width() > 0 { 1 } else { 0 };
        let mut room = usize::from(area.width).saturating_sub(right.width() + gap);
        let fitted = left.into_iter().map(|span| {
            let fitted = Span::styled(shorten(&span.content, room).into_owned(), span.style);
            room -= fitted.width().min(room);
            fitted
        });
        self.put(Line::from_iter(fitted), area);
        self.put(right.right_aligned(), area);
    }

    /// Wrapped text. If it is too long its middle goes, for the cause of an error comes last.
    fn centred(&mut self, text: &str, tone: Tone, area: Rect) {
        let mut lines = wrap(text, area.width.into());
        if let Some(excess) = lines
            .len()
            .checked_sub(area.height.into())
            .filter(|_| lines.len() > 1)
        {
            lines.drain(1..(1 + excess).min(lines.len()));
        }
        self.put(
            Text::from_iter(lines)
                .style(self.palette.tone(tone))
                .centered(),
            area,
        );
    }

    /// Makes `area` clickable, and returns whether the mouse is over it.
    fn target(&mut self, area: Rect, target: Target) -> bool {
        self.hotspots.add(halves_of(area), target);
        self.hovered == Some(target)
    }

    /// A row of a list, marked if it is the chosen one.
    fn list_row(&mut self, area: Rect, target: Target, selected: bool) {
        let is_hovered = self.target(area, target);
        if selected {
            self.buffer.set_style(area, self.palette.selection());
            self.put(Span::styled(">", self.palette.tone(Tone::Accent)), area);
        } else if is_hovered {
            self.buffer.set_style(area, self.palette.ground(Ink::TINT));
        }
    }
}

/// Titles can hold any letter. Each gets its nearest ASCII one, so that nothing moves.
fn transliterate(buffer: &mut Buffer) {
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii())
    {
        let nearest = deunicode::deunicode(cell.symbol());
        cell.set_char(nearest.chars().find(char::is_ascii_graphic).unwrap_or('?'));
    }
}
