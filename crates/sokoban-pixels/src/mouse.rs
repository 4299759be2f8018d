//! From what a window system reports of the mouse to what the app is told.

use sokoban_app::{Action, Point};

/// Where the mouse is once it has left the window.
#[cfg(not(target_os = "macos"))]
pub const AWAY: Point = Point::new(-1, -1);

/// One message of the window system.
#[derive(Clone, Copy, Debug)]
pub enum Report {
    /// The main button went down.
    Press,
    /// It moved with the main button down.
    Drag,
    /// The main button came up, or it moved without. So a release that went astray is made good.
    Free,
    OtherPress,
    /// `notches` are away from the player.
    Wheel {
        notches: f32,
        ctrl: bool,
    },
}

#[derive(Debug, Default)]
pub struct Mouse {
    at: Point,
    is_held: bool,
    /// A touchpad turns the wheel by parts of a notch.
    notches: f32,
}

impl Mouse {
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// What happened, all of it at `at`.
    pub fn actions(&mut self, report: Report, at: Point) -> Vec<Action> {
        let has_moved = std::mem::replace(&mut self.at, at) != at;
        let mut actions = Vec::from_iter(has_moved.then_some(Action::Move));
        match report {
            Report::Press => {
                self.is_held = true;
                actions.push(Action::Press);
            }
            Report::Free if std::mem::take(&mut self.is_held) => actions.push(Action::Release),
            Report::Free | Report::Drag => {}
            Report::OtherPress => actions.push(Action::OtherPress),
            Report::Wheel { notches, ctrl } => {
                self.notches += notches;
                // Rounding must not leave a whole notch just short.
                let whole = (self.notches * 1.001).trunc();
                self.notches -= whole;
                let up = whole > 0.0;
                actions.extend((0..whole.abs() as usize).map(|_| Action::Wheel { up, ctrl }));
            }
        }
        actions
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_arrives_before_it_presses_and_lets_go_once() {
        let (mut mouse, here) = (Mouse::default(), Point::new(5, 5));
        let mut actions = |report| mouse.actions(report, here);
        assert_eq!(actions(Report::Press), [Action::Move, Action::Press]);
        assert_eq!(actions(Report::Drag), []);
        assert_eq!(actions(Report::Free), [Action::Release]);
        assert_eq!(actions(Report::Free), []);
    }

    #[test]
    fn parts_of_a_notch_add_up() {
        let (mut mouse, ctrl) = (Mouse::default(), false);
        let mut turn = |notches| mouse.actions(Report::Wheel { notches, ctrl }, Point::default());
        assert_eq!(turn(0.5), []);
        assert_eq!(turn(0.5), [Action::Wheel { up: true, ctrl }]);
        assert_eq!(turn(-2.0), [Action::Wheel { up: false, ctrl }; 2]);
    }
}
