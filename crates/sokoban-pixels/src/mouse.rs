//! From samples of the mouse's state to what it did between them.

use sokoban_app::{Action, Point};

/// One notch of the wheel, in the window system's units. On X11 a notch is a button's press
/// and its release, and each is counted.
const NOTCH: f32 = if cfg!(windows) {
    12.0
} else if cfg!(target_os = "macos") {
    1.0
} else {
    2.0
};

/// The mouse at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub at: Point,
    pub buttons: Buttons,
    /// How far the wheel has turned away from the player since the last sample.
    pub wheel: f32,
    pub ctrl: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub main: bool,
    pub other: bool,
}

#[derive(Debug, Default)]
pub struct Mouse {
    last: Sample,
    /// A touchpad turns the wheel by parts of a notch.
    notches: f32,
}

impl Mouse {
    pub fn buttons(&self) -> Buttons {
        self.last.buttons
    }

    /// What happened since the last sample, all of it at `now.at`.
    pub fn actions(&mut self, now: Sample) -> Vec<Action> {
        let last = std::mem::replace(&mut self.last, now);
        let changes = [
            (now.at != last.at, Action::Move),
            (now.buttons.main && !last.buttons.main, Action::Press),
            (!now.buttons.main && last.buttons.main, Action::Release),
            (now.buttons.other && !last.buttons.other, Action::OtherPress),
        ];
        self.notches += now.wheel / NOTCH;
        // Rounding must not leave a whole notch just short.
        let whole = (self.notches * 1.001).trunc();
        self.notches -= whole;
        let turn = Action::Wheel {
            up: whole > 0.0,
            ctrl: now.ctrl,
        };
        (changes.into_iter())
            .filter_map(|(happened, action)| happened.then_some(action))
            .chain(std::iter::repeat_n(turn, whole.abs() as usize))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_arrives_before_it_presses() {
        let mut mouse = Mouse::default();
        let buttons = Buttons {
            main: true,
            other: false,
        };
        let pressed = Sample {
            at: Point::new(5, 5),
            buttons,
            ..Sample::default()
        };
        assert_eq!(mouse.actions(pressed), [Action::Move, Action::Press]);
        assert_eq!(mouse.actions(pressed), []);
        assert_eq!(
            mouse.actions(Sample::default()),
            [Action::Move, Action::Release]
        );
    }

    #[test]
    fn parts_of_a_notch_add_up() {
        let mut mouse = Mouse::default();
        let mut turn = |notches: f32| {
            mouse.actions(Sample {
                wheel: notches * NOTCH,
                ..Sample::default()
            })
        };
        assert_eq!(turn(0.5), []);
        assert_eq!(
            turn(0.5),
            [Action::Wheel {
                up: true,
                ctrl: false
            }]
        );
        assert_eq!(
            turn(-2.0),
            [Action::Wheel {
                up: false,
                ctrl: false
            }; 2]
        );
    }
}
