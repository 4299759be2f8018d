//! A row of buttons, each with its key.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use sokoban_app::Target;
use sokoban_app::view::{Button, Tone, those_that_fit};

use super::Page;
use crate::palette::Ink;
use crate::{Depth, Palette};

/// Centres as many as fit, with a gap between them if there is room for that too.
pub(super) fn draw(page: &mut Page<'_>, buttons: &[Button], area: Rect) {
    let (palette, room) = (page.palette, usize::from(area.width));
    let shown = those_that_fit(buttons, area.width.into(), |b| {
        face_of(b, palette).width() as i32
    });
    let gap = u16::from(width(shown, palette) <= room);
    let used = width(shown, palette) - if gap == 0 { shown.len() } else { 0 };

    let mut x = area.x + (room.saturating_sub(used) / 2) as u16;
    for button in shown {
        let face = face_of(button, palette);
        let place = Rect::new(x, area.y, face.width() as u16, 1).intersection(area);
        let is_hovered = page.target(place, Target::Button(button.command)) && button.enabled;
        let ground = match (is_hovered, gap, palette.depth) {
            (true, ..) => palette.selection(),
            (_, 0, _) | (.., Depth::Sixteen) => Style::new(),
            _ => palette.ground(Ink::TINT),
        };
        page.put(face.style(ground), place);
        x = place.right() + gap;
    }
}

/// The columns that `buttons` take, each with a gap.
pub(super) fn width(buttons: &[Button], palette: Palette) -> usize {
    buttons
        .iter()
        .map(|button| face_of(button, palette).width() + 1)
        .sum()
}

fn face_of(button: &Button, palette: Palette) -> Line<'static> {
    let style = |tone| match (button.enabled, palette.depth) {
        (true, _) => palette.tone(tone),
        (false, Depth::None) => Modifier::DIM.into(),
        (false, _) => palette.pen(Ink::FAINT),
    };
    let key = format!(" {}", button.key);
    Line::from_iter([
        Span::styled(key.trim_end().to_owned(), style(Tone::Accent)),
        Span::styled(format!(" {} ", button.label), style(Tone::Plain)),
    ])
}
