//! What a finger slides up and down.

use std::ops::Range;

use sokoban_app::view::Slide;
use sokoban_app::{Rect, Scroller, Scrolling};

use super::painter::Painter;
use crate::area::Area;

/// Something that may be taller than its area.
pub struct Sliding {
    pub area: Rect,
    pub content: Scrolling,
    pub height: i32,
    pub slide: Slide,
    /// The part that is to be in sight unless it is free, the top of that first.
    pub selected: Option<Range<i32>>,
}

impl Sliding {
    /// `draw` is given the place of the whole, and paints only within the area.
    pub fn draw<T>(self, painter: &mut Painter, draw: impl FnOnce(&mut Painter, Rect) -> T) -> T {
        let Self {
            area,
            content,
            height,
            slide,
            ..
        } = self;
        let most = (height - area.height).max(0);
        let offset = match self.selected.filter(|_| !slide.is_free) {
            Some(part) => slide.offset.max(part.end - area.height).min(part.start),
            None => slide.offset,
        };
        let offset = offset.clamp(0, most);
        (painter.hotspots).add_scroller(Scroller {
            area,
            content,
            offset,
            most,
        });

        let outside = painter.canvas.clip();
        painter.canvas.set_clip(outside.overlap(area));
        let drawn = draw(
            painter,
            Rect::new(area.x, area.y - offset, area.width, height),
        );
        painter.canvas.set_clip(outside);

        // A rule shows where something is cut off.
        for (is_cut, y) in [
            (offset > 0, area.y),
            (offset < most, area.bottom() - painter.scale.hair),
        ] {
            let rule = Rect::new(
                area.x,
                y,
                area.width * i32::from(is_cut),
                painter.scale.hair,
            );
            painter.canvas.fill(rule, painter.palette.line);
        }
        if most > 0 {
            let (scale, room) = (painter.scale, i64::from(area.height));
            let length = (room * room / i64::from(height))
                .max((4 * scale.gap).into())
                .min(room);
            let top = (room - length) * i64::from(offset) / i64::from(most);
            let thumb = Rect::new(
                area.right() + scale.hair,
                area.y + top as i32,
                scale.gap / 2,
                length as i32,
            );
            painter.canvas.fill(thumb, painter.palette.faint);
        }
        drawn
    }
}
