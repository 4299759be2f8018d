//! Buttons, each showing the key that does the same.

use sokoban_app::view::{Button, those_that_fit};
use sokoban_app::{Rect, Target};

use super::painter::Painter;
use crate::area::Area;
use crate::colour::Colour;
use crate::layout::Scale;

/// The colours of a button's words.
pub struct Inks {
    pub key: Colour,
    pub label: Colour,
}

/// The strip at the foot of the window.
pub fn draw_strip(painter: &mut Painter, mut area: Rect, buttons: &[Button]) {
    let room = area.inset(painter.scale.gap, 0);
    painter
        .canvas
        .fill(area.cut_top(painter.scale.hair), painter.palette.line);
    painter.canvas.fill(area, painter.palette.surface);
    draw_row(painter, room, buttons);
}

/// Draws as many of `buttons` as fit, in the middle of `room`.
pub fn draw_row(painter: &mut Painter, room: Rect, buttons: &[Button]) {
    let scale = painter.scale;
    let spaced = |button: &Button| width(scale, button) + scale.spacing();
    let buttons = those_that_fit(buttons, room.width + scale.spacing(), spaced);
    let mut row = room.centred(row_width(scale, buttons), scale.button());
    for button in buttons {
        draw(painter, row.cut_left(width(scale, button)), button);
        row.cut_left(scale.spacing());
    }
}

pub fn row_width(scale: Scale, buttons: &[Button]) -> i32 {
    let widths = buttons
        .iter()
        .map(|button| width(scale, button) + scale.spacing());
    (widths.sum::<i32>() - scale.spacing()).max(0)
}

pub fn width(scale: Scale, button: &Button) -> i32 {
    key_width(scale, button) + scale.text.width(&button.label) + 2 * scale.gap
}

/// With the space after it.
fn key_width(scale: Scale, button: &Button) -> i32 {
    match &*button.key {
        "" => 0,
        key => scale.text.width(key) + scale.gap,
    }
}

pub fn draw(painter: &mut Painter, area: Rect, button: &Button) {
    let (scale, Inks { key, label }) = (painter.scale, draw_ground(painter, area, button));
    let mut room = area
        .centred(width(scale, button), area.height)
        .inset(scale.gap, 0);
    painter.write(
        &mut room.cut_left(key_width(scale, button)),
        &button.key,
        scale.text,
        key,
    );
    painter.write(&mut room, &button.label, scale.text, label);
}

/// Makes `area` the target of `button`, and draws all but its words.
pub fn draw_ground(painter: &mut Painter, area: Rect, button: &Button) -> Inks {
    let (scale, palette) = (painter.scale, painter.palette);
    let is_hovered = painter.target(area, Target::Button(button.command));
    let (fill, key, label) = match (button.enabled, button.is_primary(), is_hovered) {
        (false, ..) => (palette.surface, palette.faint, palette.faint),
        (true, true, false) => (palette.accent, palette.void, palette.void),
        (true, true, true) => (palette.plain, palette.void, palette.void),
        (true, _, false) => (palette.raised, palette.accent, palette.plain),
        (true, _, true) => (palette.hover, palette.accent, palette.plain),
    };
    if button.enabled {
        painter.card(area.moved(0, 2 * scale.hair), palette.shade, palette.shade);
    }
    let border = match (button.enabled, button.is_primary()) {
        (false, _) => palette.raised,
        (true, true) => fill,
        (true, _) => palette.line,
    };
    painter.card(area, fill, border);
    Inks { key, label }
}
