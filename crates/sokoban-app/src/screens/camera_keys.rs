//! The commands that work the camera, on every screen with a board.

use super::screen::Table;
use crate::input::command::{ZOOM_FIT, ZOOM_IN, ZOOM_OUT};
use crate::stage::Zoom;

pub(super) fn table<C>(wrap: fn(Zoom) -> C) -> Table<C> {
    vec![
        (ZOOM_IN, wrap(Zoom::In)),
        (ZOOM_OUT, wrap(Zoom::Out)),
        (ZOOM_FIT, wrap(Zoom::Fit)),
    ]
}
