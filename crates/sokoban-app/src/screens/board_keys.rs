//! The commands that change how a board is seen, on every screen that has one.

use sokoban_core::Orientation;

use super::screen::Table;
use crate::input::Topic::Looking;
use crate::input::command::{ZOOM_FIT, ZOOM_IN, ZOOM_OUT};
use crate::stage::{Stage, Zoom};
use crate::view::Tiles;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Viewing {
    Zoom(Zoom),
    Turn(Orientation),
}

impl Viewing {
    #[rustfmt::skip]
    pub fn table<C>(wrap: fn(Self) -> C) -> Table<C> {
        let rows = [
            (ZOOM_IN, Self::Zoom(Zoom::In)),
            (ZOOM_OUT, Self::Zoom(Zoom::Out)),
            (ZOOM_FIT, Self::Zoom(Zoom::Fit)),
            (Looking.command("turn_right", "do-turn-right", "]"), Self::Turn(Orientation::CLOCKWISE)),
            (Looking.command("turn_left", "do-turn-left", "["), Self::Turn(Orientation::ANTICLOCKWISE)),
            (Looking.command("mirror", "do-mirror", "*"), Self::Turn(Orientation::MIRROR_LEFT_RIGHT)),
        ];
        rows.map(|(row, viewing)| (row, wrap(viewing))).into()
    }

    pub fn apply(self, stage: &mut Stage, tiles: &dyn Tiles) {
        match self {
            Self::Zoom(zoom) => stage.zoom(zoom, tiles),
            Self::Turn(by) => stage.turn(by, tiles),
        }
    }
}
