//! From the mouse's events over a level to what the player means by them.

use sokoban_core::Square;

use super::camera::Zoom;
use crate::input::{Action, Point, Pointer, Rect, Target};
use crate::view::Frame;

#[derive(Debug)]
pub(crate) enum Intent {
    Hover(Option<Square>),
    /// The button went down on a box.
    Grab(Square),
    /// It came up again, here or nowhere.
    Drop {
        from: Square,
        on: Option<Square>,
    },
    /// A click on the board that was no drag.
    Click(Option<Square>),
    Pan {
        from: Point,
        to: Point,
    },
    /// The history bar is held at this share of its length.
    Scrub {
        share: f64,
        began: bool,
    },
    Zoom(Zoom),
    Step {
        forward: bool,
    },
    Undo,
}

/// What the main button went down on.
#[derive(Debug, Default)]
pub(crate) enum Mouse {
    #[default]
    Up,
    OnBox(Square),
    OnBoard(Point),
    Panning(Point),
    OnHistory(Rect),
}

impl Mouse {
    pub fn read(
        &mut self,
        pointer: Pointer,
        frame: Frame,
        can_pan: bool,
        source: impl Fn(Square) -> Square,
        has_box: impl Fn(Square) -> bool,
    ) -> Option<Intent> {
        let Pointer { action, at, .. } = pointer;
        let over_board = pointer.target() == Some(Target::Board);
        let square = frame.square_at(at).filter(|_| over_board).map(source);
        match action {
            Action::Press => self.press(pointer, square.filter(|square| has_box(*square))),
            Action::Move => match *self {
                Self::OnHistory(bar) => Some(scrub(bar, at, false)),
                Self::OnBoard(from) if can_pan && is_drag(from, at, frame) => {
                    Some(self.pan(from, at))
                }
                Self::Panning(from) => Some(self.pan(from, at)),
                Self::Up | Self::OnBox(_) | Self::OnBoard(_) => Some(Intent::Hover(square)),
            },
            Action::Release => match std::mem::take(self) {
                Self::OnBox(from) => Some(Intent::Drop { from, on: square }),
                Self::OnBoard(_) if over_board => Some(Intent::Click(square)),
                Self::Up | Self::OnBoard(_) | Self::Panning(_) | Self::OnHistory(_) => None,
            },
            Action::OtherPress => Some(Intent::Undo),
            Action::Wheel { up, ctrl: true } => {
                Some(Intent::Zoom(if up { Zoom::In } else { Zoom::Out }))
            }
            Action::Wheel { up, ctrl: false } => Some(Intent::Step { forward: !up }),
        }
    }

    fn press(&mut self, pointer: Pointer, on_box: Option<Square>) -> Option<Intent> {
        let spot = pointer.over?;
        *self = match (spot.target, on_box) {
            // For a finger the target reaches half its height past each end of the bar.
            (Target::History, _) if pointer.is_finger => {
                let Rect {
                    x,
                    y,
                    width,
                    height,
                } = spot.area;
                Self::OnHistory(Rect::new(x + height / 2, y, width - height, height))
            }
            (Target::History, _) => Self::OnHistory(spot.area),
            (Target::Board, Some(square)) => Self::OnBox(square),
            (Target::Board, None) => Self::OnBoard(pointer.at),
            _ => Self::Up,
        };
        match *self {
            Self::OnHistory(bar) => Some(scrub(bar, pointer.at, true)),
            _ => on_box.map(Intent::Grab),
        }
    }

    fn pan(&mut self, from: Point, to: Point) -> Intent {
        *self = Self::Panning(to);
        Intent::Pan { from, to }
    }
}

/// A hand that slips a little still clicks.
fn is_drag(from: Point, to: Point, frame: Frame) -> bool {
    (to.x - from.x).abs().max((to.y - from.y).abs()) > (frame.tile / 3).max(2)
}

fn scrub(bar: Rect, at: Point, began: bool) -> Intent {
    let share = f64::from(at.x - bar.x) / f64::from((bar.width - 1).max(1));
    Intent::Scrub {
        share: share.clamp(0.0, 1.0),
        began,
    }
}
