//! Buttons that share out whole rows, with those that a thumb needs most at the bottom right.

use sokoban_app::Rect;
use sokoban_app::view::Button;

use super::buttons;
use super::painter::{Align, Painter};
use crate::area::{Area, share};
use crate::layout::Scale;

/// A row holds no more buttons than if each had so many columns of text.
const USUAL_COLUMNS: i32 = 8;
/// Nor does it grow longer than so many for each.
const MOST_COLUMNS: i32 = 24;

/// How wide a button must be.
type Measure = fn(Scale, &Button) -> i32;

pub struct Deck<'a> {
    rows: Vec<Vec<&'a Button>>,
}

impl<'a> Deck<'a> {
    /// In as few rows of `width` as will do. Past `most_rows` the last buttons are left to the menu.
    pub fn new(
        scale: Scale,
        buttons: impl IntoIterator<Item = &'a Button>,
        width: i32,
        most_rows: usize,
    ) -> Self {
        let (mut others, corner) = Button::for_thumb(buttons);
        loop {
            let all = [&others[..], &corner].concat();
            let fitting = |measure: Measure| {
                let fits = |row: &Vec<&Button>| fits(scale, row, measure, width, most_rows == 1);
                let mut splits = (1..=most_rows).flat_map(|rows| splits(&all, rows));
                splits.find(|rows| rows.iter().all(fits))
            };
            if let Some(rows) = fitting(keyed_width).or_else(|| fitting(least_width)) {
                return Self { rows };
            }
            // The first opens the menu.
            match others.iter().rposition(|button| !button.is_way_back()) {
                Some(last @ 1..) => others.remove(last),
                _ => return Self { rows: vec![all] },
            };
        }
    }

    /// All of them in one row, in their own order.
    pub fn row(buttons: &'a [Button]) -> Self {
        Self {
            rows: vec![buttons.iter().collect()],
        }
    }

    /// With the space around it.
    pub fn height(&self, scale: Scale) -> i32 {
        scale.deck(self.rows.len())
    }

    /// Draws it at the foot of `area`.
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let scale = painter.scale;
        let mut room = area.inset(scale.gap, 0);
        room.cut_bottom(scale.gap);
        let mut rise = if self.rows.len() > 1 {
            scale.thumb_rise()
        } else {
            0
        };
        for row in self.rows.iter().rev() {
            draw_row(
                painter,
                room.cut_bottom(scale.button() + std::mem::take(&mut rise)),
                row,
            );
            room.cut_bottom(scale.spacing());
        }
    }
}

/// The ways to cut `buttons` into so many `rows`, from that with the shortest last row.
fn splits<'a>(buttons: &[&'a Button], rows: usize) -> Vec<Vec<Vec<&'a Button>>> {
    let split = |last: usize| {
        let (upper, last) = buttons.split_at(buttons.len() - last);
        let cut = |row: usize| (row * upper.len()).div_ceil(rows - 1);
        let upper = (0..rows - 1).map(|row| &upper[cut(row)..cut(row + 1)]);
        upper.chain([last]).map(<[_]>::to_vec).collect()
    };
    match rows {
        1 => vec![vec![buttons.to_vec()]],
        _ => (2..(buttons.len() + 2).saturating_sub(rows))
            .chain([1])
            .filter(|last| last + rows - 1 <= buttons.len())
            .map(split)
            .collect(),
    }
}

/// Unless it must be `tight`, a chief button counts as two.
fn fits(scale: Scale, row: &[&Button], measure: Measure, width: i32, is_tight: bool) -> bool {
    let places =
        row.len() + usize::from(!is_tight && row.len() > 2 && row.iter().any(|it| it.is_chief()));
    let least: i32 = row
        .iter()
        .map(|it| measure(scale, it) + scale.spacing())
        .sum();
    let room = width - 2 * scale.gap;
    least - scale.spacing() <= room && places as i32 * USUAL_COLUMNS * scale.text.column() <= room
}

fn keyed_width(scale: Scale, button: &Button) -> i32 {
    match scale.finger {
        Some(_) => least_width(scale, button),
        None => buttons::width(scale, button),
    }
}

/// On a touch screen its label may break into two lines.
fn least_width(scale: Scale, button: &Button) -> i32 {
    let (label, width) = (&*button.label, |text| scale.small.width(text));
    let breaks = label
        .match_indices(' ')
        .filter(|(at, _)| scale.finger.is_some() && label.len() - at > 3);
    let broken = breaks.map(|(at, _)| width(&label[..at]).max(width(&label[at + 1..])));
    scale.target(broken.min().unwrap_or_else(|| width(label)) + scale.gap)
}

fn draw_row(painter: &mut Painter, area: Rect, row: &[&Button]) {
    let (scale, count) = (painter.scale, row.len() as i32);
    let most = (count + 1) * MOST_COLUMNS * scale.text.column();
    let mut area = area.centred(area.width.min(most), area.height);
    let room = area.width - (count - 1) * scale.spacing();
    let widths = |measure: Measure| Vec::from_iter(row.iter().map(|button| measure(scale, button)));
    let keyed = Some(widths(keyed_width)).filter(|widths| widths.iter().sum::<i32>() <= room);
    let mut least = keyed.unwrap_or_else(|| widths(least_width));
    // A chief button has twice the share of another, if they can spare that.
    if let Some(chief) = row.iter().rposition(|button| button.is_chief()) {
        let spare = room - least.iter().sum::<i32>();
        least[chief] = least[chief].max((2 * room / (count + 1)).min(least[chief] + spare));
    }
    for (button, width) in row.iter().zip(share(room, &least)) {
        draw_button(painter, area.cut_left(width), button);
        area.cut_left(scale.spacing());
    }
}

fn draw_button(painter: &mut Painter, area: Rect, button: &Button) {
    let scale = painter.scale;
    if !button.key.is_empty() && buttons::width(scale, button) <= area.width {
        return buttons::draw(painter, area, button);
    }
    let inks = buttons::draw_ground(painter, area, button);
    let mut room = area.inset(scale.gap / 2, scale.hair);
    let is_large = button.is_chief()
        && area.height > scale.button()
        && scale.heading.width(&button.label) + 2 * scale.gap <= room.width;
    let font = if is_large { scale.heading } else { scale.small };
    if let Some(direction) = button.travel() {
        let (dot, label) = (font.column() / 4, font.width(&button.label));
        let whole = label + (TURNING_ARROW[0].len() as i32 + 4) * dot;
        if whole <= room.width {
            room = room.centred(whole, room.height);
            let sign = room.cut_left(whole - label);
            let corner = sign
                .centred(sign.width, TURNING_ARROW.len() as i32 * dot)
                .corner();
            for (row, y) in TURNING_ARROW.iter().zip(0..) {
                for (x, _) in row.match_indices('#') {
                    let x = if direction.dx() < 0 {
                        x
                    } else {
                        row.len() - 1 - x
                    } as i32;
                    painter.canvas.fill(
                        Rect::new(corner.x + x * dot, corner.y + y * dot, dot, dot),
                        inks.key,
                    );
                }
            }
        }
    }
    painter.write_wrapped(room, &button.label, font, inks.label, Align::Centre);
}

/// The sign of an undo. That of a redo is its mirror image.
#[rustfmt::skip]
const TURNING_ARROW: [&str; 7] = [
    "..#.....",
    ".##.....",
    "#######.",
    ".##...##",
    "..#....#",
    "......##",
    "...####.",
];
