//! From raw fingers to gestures. Most of those come out as what a mouse or a key would do.

use std::time::Duration;

use super::glide::Glide;
use crate::input::command::{DOWN, LEFT, REDO, RIGHT, UNDO, UP};
use crate::input::{Action, CommandName, Phase, Point, Pointer, Target, Touch};
use crate::screens::{Grip, Handling};
use crate::stage::Pinch;

/// A finger that is lifted sooner has flicked, and one that has waited so long began no pinch.
const FLICK: Duration = Duration::from_millis(170);
/// However far a swipe goes in this time, it is one step.
const FIRST_STEP: Duration = Duration::from_millis(220);
/// A finger that rests this long is held.
const HOLD: Duration = Duration::from_millis(400);
/// The first wait between repeats. Each is a tenth shorter, down to the second.
const REPEATS: [Duration; 2] = [Duration::from_millis(170), Duration::from_millis(50)];
const REPEATING: [CommandName; 4] = [UNDO.name, REDO.name, LEFT.name, RIGHT.name];

#[derive(Debug)]
pub(super) enum Gesture {
    Point(Pointer),
    Command(CommandName),
    /// Its button is still held.
    Repeat(CommandName),
    Select(usize),
    Handle(Handling),
    Scroll(Glide),
}

#[derive(Debug, Default)]
pub(super) struct Fingers {
    /// The one that counts, or the two of a pinch.
    down: Vec<Finger>,
    doing: Doing,
    gestures: Vec<Gesture>,
}

/// What a gesture depends on.
#[derive(Clone, Copy)]
pub(super) struct Conditions {
    pub now: Duration,
    /// The side of a target, by which distances are judged.
    pub finger: i32,
    pub may_coast: bool,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i32,
    at: Point,
    began_on_board: bool,
}

#[derive(Debug, Default)]
enum Doing {
    /// Nothing more, until every finger is lifted.
    #[default]
    Nothing,
    /// It may yet be a tap.
    Resting {
        first: Touch,
        /// When it counts as held, if that means anything here.
        held_at: Option<Duration>,
    },
    /// It has selected a row, and may yet scroll.
    Held(Touch),
    /// On what it can drag, but it may yet be a flick or half of a pinch.
    Gripping {
        grip: Grip,
        trail: Vec<Pointer>,
        until: Duration,
    },
    Dragging(Pointer),
    Swiping {
        from: Point,
        goes_on_at: Duration,
    },
    Repeating {
        command: CommandName,
        next: Duration,
        wait: Duration,
    },
    Scrolling(Glide),
    /// The list goes on after the finger has left it.
    Coasting(Glide),
    Pinching,
}

impl Fingers {
    /// `grip` is what the screen makes of a finger that comes down there.
    pub fn feel(&mut self, touch: Touch, grip: Grip, conditions: Conditions) {
        let (id, at) = (touch.id, touch.pointer.at);
        match (touch.phase, self.down.iter().position(|it| it.id == id)) {
            (Phase::Down, known) => {
                let began_on_board = touch.pointer.target() == Some(Target::Board);
                // One that is down already must have been lifted unseen.
                let is_pinch = began_on_board
                    && known.is_none()
                    && self.down.first().is_some_and(|it| it.began_on_board);
                match (is_pinch, self.down.len()) {
                    (true, 1) => {
                        self.abandon();
                        self.doing = Doing::Pinching;
                    }
                    (true, _) => return,
                    // It takes over from one that rests somewhere, as a palm may.
                    (false, others) => {
                        if others > 0 {
                            self.abandon();
                            self.down.clear();
                        }
                        self.begin(touch, grip, conditions.now);
                    }
                }
                self.down.push(Finger {
                    id,
                    at,
                    began_on_board,
                });
            }
            (Phase::Move, Some(index)) => {
                let before = std::mem::replace(&mut self.down[index].at, at);
                match (&self.doing, &self.down[..]) {
                    (Doing::Pinching, [_, _]) => {
                        let pinch = Pinch::about(self.down[1 - index].at, before, at);
                        self.gestures.push(Gesture::Handle(Handling::Pinch(pinch)));
                    }
                    _ => self.slide(touch.pointer, conditions),
                }
            }
            (Phase::Up, Some(index)) => {
                if self.down.remove(index).at != at {
                    self.slide(touch.pointer, conditions);
                }
                self.lift(touch.pointer, conditions);
            }
            (Phase::Cancel, Some(index)) => {
                self.down.remove(index);
                self.abandon();
            }
            (_, None) => {}
        }
    }

    /// Does what has become due.
    pub fn tick(&mut self, now: Duration) {
        if self.next_wake().is_none_or(|wake| now < wake) {
            return;
        }
        self.doing = match std::mem::take(&mut self.doing) {
            Doing::Resting { first, .. } => match first.pointer.target() {
                Some(Target::Button(command)) => self.repeat(command, REPEATS[0], now),
                Some(Target::Row(index)) => {
                    self.gestures.push(Gesture::Select(index));
                    Doing::Held(first)
                }
                _ => Doing::Nothing,
            },
            Doing::Gripping { trail, .. } => self.drag(&trail),
            Doing::Repeating { command, wait, .. } => {
                self.repeat(command, (wait * 9 / 10).max(REPEATS[1]), now)
            }
            Doing::Coasting(mut glide) => {
                let goes_on = glide.coast(now);
                self.gestures.push(Gesture::Scroll(glide));
                match goes_on {
                    true => Doing::Coasting(glide),
                    false => Doing::Nothing,
                }
            }
            other => other,
        };
    }

    pub fn next_wake(&self) -> Option<Duration> {
        match &self.doing {
            Doing::Resting { held_at, .. } => *held_at,
            Doing::Gripping { until, .. } => Some(*until),
            Doing::Repeating { next, .. } => Some(*next),
            Doing::Coasting(glide) => Some(glide.next_frame()),
            _ => None,
        }
    }

    /// What a finger is pressing.
    pub fn pressed(&self) -> Option<Target> {
        match self.doing {
            Doing::Resting { first, .. } => first.pointer.target(),
            Doing::Repeating { command, .. } => Some(Target::Button(command)),
            _ => None,
        }
    }

    /// Ends a repeat or a coasting list.
    pub fn stop(&mut self) {
        if matches!(self.doing, Doing::Repeating { .. } | Doing::Coasting(_)) {
            self.doing = Doing::Nothing;
        }
    }

    pub fn take_gestures(&mut self) -> Vec<Gesture> {
        std::mem::take(&mut self.gestures)
    }

    fn begin(&mut self, first: Touch, grip: Grip, now: Duration) {
        let can_be_held = match first.pointer.target() {
            Some(Target::Button(command)) => REPEATING.contains(&command),
            Some(Target::Row(_)) => true,
            _ => false,
        };
        // What is under the finger stays there, whatever the tap selects.
        let still = first
            .scroller
            .map(|it| Glide::new(it, first.pointer.at, now));
        self.gestures.extend(still.map(Gesture::Scroll));
        self.doing = match (&self.doing, first.pointer.target(), still) {
            // Catching a list is no tap.
            (Doing::Coasting(glide), _, Some(still)) if glide.is_swift() => Doing::Scrolling(still),
            (_, Some(Target::History), _) => self.drag(&[first.pointer]),
            (_, Some(Target::Board), _) if grip != Grip::None => Doing::Gripping {
                grip,
                trail: vec![first.pointer],
                until: now + FLICK,
            },
            _ => Doing::Resting {
                first,
                held_at: can_be_held.then_some(now + HOLD),
            },
        };
    }

    fn slide(&mut self, pointer: Pointer, Conditions { now, finger, .. }: Conditions) {
        let at = pointer.at;
        match &mut self.doing {
            Doing::Resting { first, .. } | Doing::Held(first) => {
                let (from, spot) = (first.pointer.at, first.pointer.over);
                let (distance, command) = swipe(from, at);
                match (first.scroller, spot.map(|spot| spot.target)) {
                    _ if distance < slop(finger) => {}
                    (Some(scroller), _) => {
                        self.doing = Doing::Scrolling(Glide::new(scroller, from, now));
                        self.follow(at, now);
                    }
                    (_, Some(Target::Board)) => {
                        self.gestures.push(Gesture::Command(command));
                        self.doing = Doing::Swiping {
                            from: at,
                            goes_on_at: now + FIRST_STEP,
                        };
                    }
                    // A thumb may roll about on a button.
                    (_, Some(Target::Button(_))) if pointer.over == spot => {}
                    _ => self.doing = Doing::Nothing,
                }
            }
            Doing::Gripping { trail, .. } => trail.push(pointer),
            Doing::Dragging(last) => {
                *last = pointer;
                self.point(Action::Move, pointer);
            }
            Doing::Swiping { from, goes_on_at } => match swipe(*from, at) {
                _ if now < *goes_on_at => *from = at,
                (distance, command) if distance >= finger * 4 / 5 => {
                    *from = at;
                    self.gestures.push(Gesture::Command(command));
                }
                _ => {}
            },
            Doing::Repeating { command, .. }
                if pointer.target() == Some(Target::Button(*command)) => {}
            Doing::Repeating { .. } => self.doing = Doing::Nothing,
            Doing::Scrolling(_) => self.follow(at, now),
            Doing::Nothing | Doing::Coasting(_) | Doing::Pinching => {}
        }
    }

    fn lift(&mut self, pointer: Pointer, conditions: Conditions) {
        match std::mem::take(&mut self.doing) {
            Doing::Resting { first, .. } => self.tap(first.pointer),
            Doing::Gripping { grip, trail, .. } => match (grip, swipe(trail[0].at, pointer.at)) {
                (_, (distance, _)) if distance < slop(conditions.finger) => self.tap(trail[0]),
                (Grip::Thing, (_, command)) => self.gestures.push(Gesture::Command(command)),
                _ => {
                    self.drag(&trail);
                    self.let_go(pointer);
                }
            },
            Doing::Dragging(_) => self.let_go(pointer),
            Doing::Scrolling(glide) if conditions.may_coast => {
                let thrown = glide.thrown(conditions.now, conditions.finger);
                self.doing = thrown.map_or(Doing::Nothing, Doing::Coasting);
            }
            _ => {}
        }
    }

    fn abandon(&mut self) {
        if let Doing::Dragging(last) = std::mem::take(&mut self.doing) {
            self.gestures.push(Gesture::Handle(Handling::Abandon));
            self.let_go(last.nowhere());
        }
    }

    fn follow(&mut self, at: Point, now: Duration) {
        if let Doing::Scrolling(glide) = &mut self.doing {
            glide.follow(at, now);
            self.gestures.push(Gesture::Scroll(*glide));
        }
    }

    fn repeat(&mut self, command: CommandName, wait: Duration, now: Duration) -> Doing {
        self.gestures.push(Gesture::Repeat(command));
        let next = now + wait;
        Doing::Repeating {
            command,
            next,
            wait,
        }
    }

    fn drag(&mut self, trail: &[Pointer]) -> Doing {
        self.point(Action::Press, trail[0]);
        (trail[1..].iter()).for_each(|pointer| self.point(Action::Move, *pointer));
        Doing::Dragging(trail[trail.len() - 1])
    }

    fn tap(&mut self, pointer: Pointer) {
        self.point(Action::Press, pointer);
        self.let_go(pointer);
    }

    /// A finger leaves nothing hovered.
    fn let_go(&mut self, pointer: Pointer) {
        self.point(Action::Release, pointer);
        self.point(Action::Move, pointer.nowhere());
    }

    fn point(&mut self, action: Action, pointer: Pointer) {
        (self.gestures).push(Gesture::Point(Pointer { action, ..pointer }));
    }
}

/// A finger that slips less far still taps.
fn slop(finger: i32) -> i32 {
    (finger / 4).max(1)
}

/// How far it went along its main direction, and the command of that direction.
fn swipe(from: Point, to: Point) -> (i32, CommandName) {
    let (x, y) = (to.x - from.x, to.y - from.y);
    match x.abs() > y.abs() {
        true => (x.abs(), if x < 0 { LEFT.name } else { RIGHT.name }),
        false => (y.abs(), if y < 0 { UP.name } else { DOWN.name }),
    }
}
