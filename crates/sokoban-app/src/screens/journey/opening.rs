//! The name and the motto of a chapter, which lie over its level until a key or a moment takes them away.

use std::time::Duration;

use crate::context::{Context, Env};
use crate::input::FrontEnd;
use crate::library::{Library, Place};
use crate::stage::FRAME;
use crate::view::{Panel, Span, Widget};
use crate::words::t;

const SHOWN: Duration = Duration::from_millis(3500);
/// The last part of that.
const FADING: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Opening {
    chapter: usize,
    left: Duration,
}

impl Opening {
    /// A chapter opens at its first level, and when the player comes from elsewhere.
    /// A newcomer's first level is left to speak for itself.
    pub fn of(place: &Place, context: &mut Context) -> Option<Self> {
        let chapter = context.library.chapter_of(place)?;
        let is_arrival = context.env.playing.collection.origin != place.collection.origin;
        if !is_arrival && (place.index > 0 || chapter == 0) {
            return None;
        }
        if context.env.front_end == FrontEnd::Plain {
            let (title, motto) = (place.collection.name(), place.collection.motto());
            context.outbox.say(Span::plain(t!(
                "map-chapter-opens",
                number = chapter + 1,
                title,
                motto
            )));
            return None;
        }
        Some(Self {
            chapter,
            left: SHOWN,
        })
    }

    pub fn after(self, time: Duration) -> Option<Self> {
        let left = self.left.saturating_sub(time);
        (!left.is_zero()).then_some(Self { left, ..self })
    }

    pub fn next_frame_in(self) -> Duration {
        self.left.saturating_sub(FADING).max(FRAME)
    }

    pub fn panel(self, env: &Env, library: &Library) -> Panel<'static> {
        let chapters = library.chapters();
        let chapter = &chapters[self.chapter];
        let lines = [
            Span::quiet(t!(
                "map-chapter",
                number = self.chapter + 1,
                count = chapters.len()
            )),
            Span::plain(chapter.motto()),
        ];
        let opacity = match env.speed() {
            Some(_) => (self.left.div_duration_f32(FADING).min(1.0) * 255.0) as u8,
            None => u8::MAX,
        };
        Panel::opening(chapter.name(), lines.map(Widget::Text).into(), opacity)
    }
}
