//! Carrying out what the fingers mean.

use super::App;
use super::fingers::{Conditions, Gesture};
use crate::input::{Input, Order, Phase, Scrolling, Touch};
use crate::screens::{Grip, Scroll};

impl App {
    pub(super) fn feel(&mut self, touch: Touch) {
        let env = &self.shared.env;
        let conditions = Conditions {
            now: env.now.elapsed,
            // A window that was not told of a touch screen still has squares to judge by.
            finger: (env.viewport.finger)
                .unwrap_or(4 * env.viewport.least_tile)
                .max(1),
            may_coast: env.speed().is_some(),
        };
        let grip = match touch.phase {
            Phase::Down => self.stack.top().grip(touch.pointer.at),
            Phase::Move | Phase::Up | Phase::Cancel => Grip::None,
        };
        self.fingers.feel(touch, grip, conditions);
    }

    pub(super) fn follow_gestures(&mut self) {
        for gesture in self.fingers.take_gestures() {
            match gesture {
                Gesture::Point(pointer) => self.queue(Input::Pointer(pointer)),
                Gesture::Select(index) => self.queue(Input::Order(Order::Select(index))),
                Gesture::Command(command) => self.queue(Input::Order(Order::Command(command))),
                Gesture::Repeat(command) => {
                    match (self.view().buttons.iter()).any(|it| it.command == command && it.enabled)
                    {
                        true => self.queue(Input::Order(Order::Command(command))),
                        false => self.fingers.stop(),
                    }
                }
                Gesture::Handle(handling) => self.stack.top_mut().handle(handling),
                Gesture::Scroll(glide) => match glide.scroller.content {
                    Scrolling::Sheet => self.stack.slide(glide.offset()),
                    Scrolling::List {
                        pane,
                        columns,
                        row_height,
                    } => {
                        let rows = f64::from(glide.offset()) / f64::from(row_height.max(1));
                        self.stack.top_mut().scroll(Scroll {
                            pane,
                            rows,
                            columns,
                        });
                    }
                },
            }
        }
    }
}
