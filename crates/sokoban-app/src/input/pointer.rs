//! The mouse, and what it can click.

use super::Input;
use super::command::CommandName;
use super::geometry::{Point, Rect};
use super::touch::{Phase, Scroller, Touch};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub(crate) action: Action,
    pub(crate) at: Point,
    pub(crate) over: Option<Hotspot>,
    /// Whether it is within the last panel that was drawn.
    pub(crate) is_in_panel: bool,
    /// Whether a finger stands in for the mouse.
    pub(crate) is_finger: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The main button went down.
    Press,
    /// The main button came up.
    Release,
    /// It moved, with the button up or down.
    Move,
    /// The other button went down.
    OtherPress,
    Wheel {
        /// Away from the player.
        up: bool,
        ctrl: bool,
    },
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Board,
    /// The history bar, which starts at its left edge and ends at its right.
    History,
    Button(CommandName),
    /// The item of a list with this index.
    Row(usize),
    /// The sign that selects the item with this index, and does not choose it.
    Select(usize),
    /// The sign that gives the item with this index its value before.
    Lower(usize),
    /// The text field. A tap on it asks for a phone's keyboard.
    Field,
    /// The group beside a list with this index.
    Group(usize),
    /// The sign that folds or unfolds the group with this index.
    Fold(usize),
    /// A scrollbar, which starts at its top edge and ends at its bottom.
    Scrollbar {
        /// Its list.
        pane: Pane,
        /// The length of that.
        length: usize,
    },
    /// A level on the map, by the indices of its chapter and of itself in that.
    Level {
        /// The first index.
        chapter: usize,
        /// The second.
        level: usize,
    },
    /// A panel, where it has nothing to click. It shields what is under it.
    Panel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    Groups,
    /// The items, or the only list.
    #[default]
    Items,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hotspot {
    pub area: Rect,
    pub target: Target,
}

/// The targets of one drawn frame.
#[derive(Clone, Debug, Default)]
pub struct Hotspots {
    spots: Vec<Hotspot>,
    scrollers: Vec<Scroller>,
}

impl Pointer {
    pub fn target(self) -> Option<Target> {
        self.over.map(|spot| spot.target)
    }

    /// The same, over nothing.
    pub(crate) fn nowhere(self) -> Self {
        Self { over: None, ..self }
    }
}

impl Pane {
    /// Its row with this index.
    pub fn target(self, index: usize) -> Target {
        match self {
            Self::Groups => Target::Group(index),
            Self::Items => Target::Row(index),
        }
    }
}

impl Hotspot {
    /// The index that `point` stands for, if this is the scrollbar of a list of `length`.
    pub fn index_at(self, point: Point, length: usize) -> usize {
        // A terminal's last row begins two units above its edge.
        let last = (self.area.height - 2).max(1);
        let along = (point.y - self.area.y).clamp(0, last);
        length.saturating_sub(1) * along as usize / last as usize
    }
}

impl Hotspots {
    /// Notes a target, on top of the earlier ones.
    pub fn add(&mut self, area: Rect, target: Target) {
        self.spots.push(Hotspot { area, target });
    }

    pub fn add_scroller(&mut self, scroller: Scroller) {
        self.scrollers.push(scroller);
    }

    /// Each target with its area, from the lowest.
    pub fn targets(&self) -> impl DoubleEndedIterator<Item = (Rect, Target)> {
        self.spots.iter().map(|spot| (spot.area, spot.target))
    }

    pub fn scrollers(&self) -> &[Scroller] {
        &self.scrollers
    }

    /// The event of the finger `id` entering `phase` at `at`.
    pub fn touch(&self, phase: Phase, id: i32, at: Point) -> Input {
        Input::Touch(Touch {
            phase,
            id,
            pointer: Pointer {
                is_finger: true,
                ..self.pointer(Action::Move, at)
            },
            scroller: (self.scrollers.iter().copied()).rfind(|it| it.area.contains(at)),
        })
    }

    /// Where `target` is, if it was drawn.
    pub fn area_of(&self, target: Target) -> Option<Rect> {
        Some(self.spots.iter().rfind(|spot| spot.target == target)?.area)
    }

    /// The event of the mouse doing `action` at `at`.
    pub fn pointer(&self, action: Action, at: Point) -> Pointer {
        let panel = self.spots.iter().rfind(|spot| spot.target == Target::Panel);
        Pointer {
            action,
            at,
            over: self
                .spots
                .iter()
                .rfind(|spot| spot.area.contains(at))
                .copied(),
            is_in_panel: panel.is_some_and(|panel| panel.area.contains(at)),
            is_finger: false,
        }
    }
}
