//! The edits that keys and buttons make.

use sokoban_core::{Direction, Draft, Orientation, Size, Tile};
use sokoban_format::Collection;
use sokoban_play::editing::{Block, Cell, Edited, History, Mirrors, Selection, Sheet};

use super::Editor;
use super::commands::SYMMETRY;
use super::pointing::Brush;
use crate::context::{Env, Outbox};
use crate::view::Span;
use crate::words::{sentences, t};

/// On an empty board, the mirrors of a symmetry are those of a level this large.
const USUAL_SIZE: Size = Size::new(9, 7);

impl Editor {
    pub(super) fn sheet(&self) -> &Sheet {
        &self.history.now().sheet
    }

    /// Makes an edit whole or not at all. Returns whether it changed anything.
    pub(super) fn edit(
        &mut self,
        outbox: &mut Outbox,
        edit: impl FnOnce(&mut Sheet) -> Edited,
    ) -> bool {
        let mut next = self.history.now().clone();
        if let Err(cause) = edit(&mut next.sheet) {
            outbox.complain(t!("editor-no-fit", cause));
            return false;
        }
        let is_changed = next != *self.history.now();
        self.history.change(next);
        is_changed
    }

    pub(super) fn edit_selection(
        &mut self,
        outbox: &mut Outbox,
        edit: impl FnOnce(&mut Selection, &mut Sheet) -> Edited,
    ) {
        if let Some(mut selection) = self.selection.take() {
            self.edit(outbox, |sheet| edit(&mut selection, sheet));
            self.cursor = selection.block.first;
            self.selection = Some(selection);
        }
    }

    /// Where drawing `tile` on `cell` puts it. There is only one player.
    pub(super) fn images(&self, cell: Cell, tile: Tile) -> Vec<Cell> {
        match tile.has_player() {
            true => vec![cell],
            false => self.symmetry.images(cell),
        }
    }

    pub(super) fn move_cursor(&mut self, to: Cell) {
        self.cursor = to.within_reach();
        if let Some(selection) = &mut self.selection {
            selection.stretch_to(self.cursor);
        }
    }

    pub(super) fn go(&mut self, direction: Direction, outbox: &mut Outbox) {
        let (x, y) = (direction.dx().into(), direction.dy().into());
        match &self.selection {
            Some(Selection { anchor: None, .. }) => {
                self.edit_selection(outbox, |selection, sheet| selection.shift(sheet, x, y));
            }
            _ => self.move_cursor(self.cursor.step(direction)),
        }
    }

    /// A row starts at the paper's first column, or further left if the drawing does.
    pub(super) fn enter(&mut self) {
        match &mut self.selection {
            Some(Selection {
                anchor: anchor @ Some(_),
                ..
            }) => *anchor = None,
            Some(_) => self.selection = None,
            None => {
                let start = self
                    .sheet()
                    .bounds()
                    .map_or(0, |bounds| bounds.first.x.min(0));
                self.move_cursor(Cell::new(start, self.cursor.y + 1));
            }
        }
    }

    pub(super) fn go_to_row_end(&mut self, right: bool) {
        let Block { first, last } = self.sheet().bounds().unwrap_or_default();
        self.move_cursor(Cell::new(
            if right { last.x } else { first.x },
            self.cursor.y,
        ));
    }

    pub(super) fn type_tile(&mut self, tile: Tile, outbox: &mut Outbox) {
        if !self.fill_selection(tile, outbox) {
            self.set(tile, outbox);
            self.move_cursor(self.cursor.step(Direction::Right));
        }
    }

    pub(super) fn choose_brush(&mut self, brush: Brush, outbox: &mut Outbox) {
        if !matches!(brush, Brush::Paint(tile) if self.fill_selection(tile, outbox)) {
            self.brush = brush;
        }
    }

    /// Returns whether there was one to fill. A player fills none, and ends it.
    fn fill_selection(&mut self, tile: Tile, outbox: &mut Outbox) -> bool {
        self.selection.take_if(|_| tile.has_player());
        self.edit_selection(outbox, |selection, sheet| selection.fill(sheet, tile));
        self.selection.is_some()
    }

    fn set(&mut self, tile: Tile, outbox: &mut Outbox) {
        let cells = self.images(self.cursor, tile);
        self.edit(outbox, |sheet| {
            cells.iter().try_for_each(|cell| sheet.set(*cell, tile))
        });
    }

    pub(super) fn erase_left(&mut self, outbox: &mut Outbox) {
        if self.selection.is_none() {
            self.move_cursor(self.cursor.step(Direction::Left));
        }
        self.erase(outbox);
    }

    pub(super) fn erase(&mut self, outbox: &mut Outbox) {
        match self.selection.take() {
            Some(selection) => _ = self.edit(outbox, |sheet| selection.remove(sheet)),
            None => self.set(Tile::Floor, outbox),
        }
    }

    pub(super) fn next_symmetry(&mut self, env: &Env, outbox: &mut Outbox) {
        let (about, middle) = match (self.selection.take(), self.sheet().bounds()) {
            (Some(selection), _) => (selection.block, t!("symmetry-of-selection")),
            (None, Some(bounds)) => (bounds, t!("symmetry-of-drawing")),
            (None, None) => (
                Block::new(self.cursor, USUAL_SIZE),
                t!("symmetry-of-cursor"),
            ),
        };
        let is_first = self.symmetry.kind() == Mirrors::None;
        self.symmetry = self.symmetry.next(about);
        outbox.say(Span::plain(match self.symmetry.kind() {
            Mirrors::None => t!("symmetry-none"),
            kind => {
                let news = t!("symmetry-chosen", key = env.keymap.name(SYMMETRY), kind);
                sentences([Some(news), is_first.then_some(middle)])
            }
        }));
    }

    pub(super) fn wall_in(&mut self, outbox: &mut Outbox) {
        self.selection = None;
        if !self.edit(outbox, Sheet::wall_in) && outbox.messages.current.is_none() {
            outbox.say(Span::plain(t!("editor-walled")));
        }
    }

    pub(super) fn remove_needless_walls(&mut self, outbox: &mut Outbox) {
        self.selection = None;
        let is_changed = self.edit(outbox, |sheet| {
            sheet.remove_needless_walls();
            Ok(())
        });
        if !is_changed {
            outbox.say(Span::plain(t!("editor-no-needless-wall")));
        }
    }

    pub(super) fn start_or_end_selecting(&mut self) {
        match self.selection {
            Some(_) => self.enter(),
            None => self.selection = Some(Selection::starting_at(self.cursor)),
        }
    }

    pub(super) fn select_all(&mut self) {
        self.selection = self.sheet().bounds().map(Selection::of);
    }

    /// With nothing selected, it turns the whole board.
    pub(super) fn turn(&mut self, orientation: Orientation, outbox: &mut Outbox) {
        let is_whole = self.selection.is_none();
        if is_whole {
            self.select_all();
        }
        self.edit_selection(outbox, |selection, sheet| {
            selection.turn(sheet, orientation)
        });
        self.selection.take_if(|_| is_whole);
    }

    pub(super) fn duplicate(&mut self, outbox: &mut Outbox) {
        self.edit_selection(outbox, |selection, sheet| {
            selection.float_over(sheet);
            selection.shift(sheet, selection.block.size().width().into(), 0)
        });
    }

    pub(super) fn copy(&mut self, outbox: &mut Outbox) {
        let (piece, what) = match &self.selection {
            Some(selection) => (self.sheet().copy(selection.block), t!("copied-selection")),
            None => (Ok(self.sheet().draft().clone()), t!("copied-board")),
        };
        match piece {
            Ok(piece) => {
                let text = piece.to_string();
                let rows = text.lines().map(|row| format!("{}\n", row.trim_end()));
                outbox.copy(rows.collect(), what);
            }
            Err(cause) => outbox.complain(t!("editor-no-copy", cause)),
        }
    }

    /// Bare rows keep their margins. Of anything else, the first board is taken.
    pub(super) fn take_paste(&mut self, text: &str, outbox: &mut Outbox) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let piece = text.trim_matches('\n').parse::<Draft>().ok().or_else(|| {
            let levels: Collection = text.parse().ok()?;
            Some(
                levels
                    .iter()
                    .find_map(|entry| entry.board())?
                    .clone()
                    .into(),
            )
        });
        match piece.filter(|piece| piece.size().area() > 0) {
            Some(piece) => self.lay(&piece, outbox),
            None => outbox.complain(t!("editor-no-board")),
        }
    }

    /// It floats over any drawing, to be moved into place.
    fn lay(&mut self, piece: &Draft, outbox: &mut Outbox) {
        let is_first = self.sheet().bounds().is_none();
        let first = (self.selection.as_ref()).map_or(self.cursor, |old| old.block.first);
        self.selection = Some(Selection::of(first.into()));
        self.edit_selection(outbox, |selection, sheet| {
            selection.float_over(sheet);
            selection.lay(sheet, piece, first)
        });
        self.selection.take_if(|_| is_first);
    }

    pub(super) fn travel(&mut self, travel: fn(&mut History)) {
        self.selection = None;
        travel(&mut self.history);
    }
}
