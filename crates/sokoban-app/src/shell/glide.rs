//! A list that follows a finger, and slows down once that has thrown it.

use std::time::Duration;

use crate::input::{Point, Scroller};
use crate::stage::FRAME;

/// It loses about two thirds of its speed in this time.
const FRICTION: Duration = Duration::from_millis(350);
/// A throw has the speed of about this much of the end of the stroke.
const MEMORY: Duration = Duration::from_millis(30);
/// A finger that has rested this long throws nothing.
const REST: Duration = Duration::from_millis(90);
/// In fingers a second: a slower list stops, a tap catches a faster one, and none is faster still.
const SPEEDS: [f32; 3] = [0.5, 2.0, 150.0];

#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    pub scroller: Scroller,
    offset: f32,
    /// The row of the screen where the finger was last.
    finger_y: i32,
    /// In pixels a second.
    speed: f32,
    /// How far it has gone since the speed was last judged, at the time `judged`.
    gone: f32,
    judged: Duration,
    /// A finger's width, once it is thrown.
    unit: f32,
}

impl Glide {
    pub fn new(scroller: Scroller, finger: Point, now: Duration) -> Self {
        Self {
            scroller,
            offset: scroller.offset as f32,
            finger_y: finger.y,
            speed: 0.0,
            gone: 0.0,
            judged: now,
            unit: 0.0,
        }
    }

    pub fn offset(self) -> i32 {
        self.offset.round() as i32
    }

    pub fn follow(&mut self, finger: Point, now: Duration) {
        let distance = (std::mem::replace(&mut self.finger_y, finger.y) - finger.y) as f32;
        self.slide(distance);
        self.gone += distance;
        // Events may come several at once, and then tell no speed.
        let time = now - self.judged;
        if time >= FRAME / 4 {
            let speed = std::mem::take(&mut self.gone) / time.as_secs_f32();
            self.speed += (speed - self.speed) * (1.0 - (-time.div_duration_f32(MEMORY)).exp());
            self.judged = now;
        }
    }

    /// How it goes on once the finger lets go, if it does.
    pub fn thrown(mut self, now: Duration, finger: i32) -> Option<Self> {
        self.unit = finger as f32;
        let fastest = SPEEDS[2] * self.unit;
        self.speed = self.speed.clamp(-fastest, fastest);
        let rested = now - std::mem::replace(&mut self.judged, now);
        (rested < REST && self.is_swift()).then_some(self)
    }

    /// Returns whether it still goes on.
    pub fn coast(&mut self, now: Duration) -> bool {
        let time = now - std::mem::replace(&mut self.judged, now);
        let lost = self.speed * (1.0 - (-time.div_duration_f32(FRICTION)).exp());
        self.speed -= lost;
        self.slide(lost * FRICTION.as_secs_f32()) && self.speed.abs() > SPEEDS[0] * self.unit
    }

    pub fn is_swift(self) -> bool {
        self.speed.abs() > SPEEDS[1] * self.unit
    }

    pub fn next_frame(self) -> Duration {
        self.judged + FRAME
    }

    /// Returns whether it went all the way.
    fn slide(&mut self, distance: f32) -> bool {
        let wanted = self.offset + distance;
        self.offset = wanted.clamp(0.0, self.scroller.most.max(0) as f32);
        self.offset == wanted
    }
}
