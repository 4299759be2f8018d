//! Drawing with the mouse.

use sokoban_core::Tile;
use sokoban_play::editing::{Cell, Selection, Sheet};

use super::Editor;
use crate::context::Outbox;
use crate::input::{Action, Pointer, Target};
use crate::stage::Zoom;

/// What a drag does where it picks nothing up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Paint(Tile),
    Select,
}

/// What the main button is held down for.
#[derive(Debug)]
pub(super) enum Drag {
    Painting(Tile),
    /// On a box, a goal or the player, which a click paints over and a drag carries off.
    Pressing(Tile),
    /// This thing, over the sheet that it was taken from.
    Carrying(Tile, Sheet),
    Selecting,
    /// The selection, which is held at this cell.
    Moving(Cell),
}

impl Default for Brush {
    fn default() -> Self {
        Self::Paint(Tile::Wall)
    }
}

impl Editor {
    pub(super) fn follow_pointer(&mut self, pointer: Pointer, outbox: &mut Outbox) {
        self.is_typing &= !pointer.is_finger;
        let is_on_paper = pointer.target() == Some(Target::Board);
        self.hovered = is_on_paper.then(|| self.camera.cell_at(pointer.at));
        match (pointer.action, self.hovered) {
            (Action::Press, Some(cell)) => self.press(cell, outbox),
            (Action::Move, Some(cell)) => self.drag_to(cell, outbox),
            (Action::Release, _) => self.release(pointer.is_finger, outbox),
            (Action::OtherPress, Some(cell)) => self.rub_out(cell, outbox),
            (Action::Wheel { up, ctrl: true }, Some(cell)) => {
                self.camera
                    .zoom(if up { Zoom::In } else { Zoom::Out }, cell);
            }
            (Action::Wheel { up, .. }, Some(_)) => self.camera.scroll(if up { -1 } else { 1 }),
            (_, None) => {}
        }
    }

    pub(super) fn press(&mut self, cell: Cell, outbox: &mut Outbox) {
        self.end_stroke();
        self.drop_offer();
        self.selection
            .take_if(|selection| !selection.block.contains(cell));
        self.cursor = cell;
        let is_on_thing = !matches!(self.sheet().tile(cell), Tile::Floor | Tile::Wall);
        self.drag = Some(match self.brush {
            _ if self.selection.is_some() => Drag::Moving(cell),
            Brush::Select => {
                self.selection = Some(Selection::starting_at(cell));
                Drag::Selecting
            }
            Brush::Paint(tile) if is_on_thing && tile != Tile::Floor => Drag::Pressing(tile),
            Brush::Paint(tile) => {
                self.paint([cell], tile, outbox);
                // There is only one player, so dragging on carries it.
                if tile.has_player() {
                    Drag::Pressing(tile)
                } else {
                    Drag::Painting(tile)
                }
            }
        });
    }

    /// Picks up the top thing under the cursor.
    pub(super) fn pick_up(&self) -> Drag {
        let mut rest = self.sheet().clone();
        Drag::Carrying(rest.erase(self.cursor), rest)
    }

    pub(super) fn drag_to(&mut self, cell: Cell, outbox: &mut Outbox) {
        if matches!(self.drag, Some(Drag::Pressing(_))) && cell != self.cursor {
            self.drag = Some(self.pick_up());
        }
        let Some(mut drag) = self.drag.take() else {
            return;
        };
        match &mut drag {
            Drag::Pressing(_) => {}
            Drag::Painting(tile) => {
                self.paint(self.cursor.line_to(cell), *tile, outbox);
                self.cursor = cell;
            }
            Drag::Carrying(thing, rest) if has_room(rest.tile(cell), *thing) => {
                self.edit(outbox, |sheet| {
                    sheet.clone_from(rest);
                    sheet.paint(cell, *thing)
                });
                self.cursor = cell;
            }
            Drag::Carrying(..) => {}
            Drag::Selecting => self.move_cursor(cell),
            Drag::Moving(held) => {
                let (x, y) = (cell.x - held.x, cell.y - held.y);
                self.edit_selection(outbox, |selection, sheet| selection.shift(sheet, x, y));
                *held = cell;
            }
        }
        self.drag = Some(drag);
    }

    fn release(&mut self, is_finger: bool, outbox: &mut Outbox) {
        match self.drag {
            Some(Drag::Pressing(tile)) => self.paint([self.cursor], tile, outbox),
            // A click selects nothing, and so ends a selection. A finger has no cursor, and selects its square.
            Some(Drag::Selecting) => match &mut self.selection {
                Some(selection) if is_finger || selection.block.size().area() > 1 => {
                    selection.anchor = None
                }
                _ => self.selection = None,
            },
            _ => {}
        }
        self.end_stroke();
    }

    pub(super) fn abandon_drag(&mut self) {
        if matches!(self.drag, Some(Drag::Selecting | Drag::Moving(_))) {
            self.selection = None;
        }
        self.history.abandon_stroke();
        self.end_stroke();
    }

    fn rub_out(&mut self, cell: Cell, outbox: &mut Outbox) {
        self.end_stroke();
        self.drop_offer();
        self.selection = None;
        let cells = self.images(cell, self.sheet().tile(cell));
        self.edit(outbox, |sheet| {
            cells.into_iter().for_each(|cell| _ = sheet.erase(cell));
            Ok(())
        });
    }

    fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile, outbox: &mut Outbox) {
        let cells: Vec<_> = cells
            .into_iter()
            .flat_map(|cell| self.images(cell, tile))
            .collect();
        self.edit(outbox, |sheet| {
            cells.iter().try_for_each(|cell| sheet.paint(*cell, tile))
        });
    }
}

/// Whether `thing` can be put on `tile` without anything being lost.
fn has_room(tile: Tile, thing: Tile) -> bool {
    match thing {
        Tile::Goal => tile != Tile::Wall && !tile.has_goal(),
        _ => matches!(tile, Tile::Floor | Tile::Goal),
    }
}
