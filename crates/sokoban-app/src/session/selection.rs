//! Pointing at squares, by mouse or by the keyboard's cursor: walks, and boxes picked up.

use sokoban_core::{Direction, Position, Square};
use sokoban_path::{SquareSet, box_destinations, box_route, walk};

use crate::view::{Mark, Marks};

/// What is pointed at and what is picked up.
#[derive(Debug, Default)]
pub(crate) struct Selection {
    held: Option<Held>,
    pointed: Option<Square>,
    by_keyboard: bool,
    /// The squares of the walk or the route that a click would give.
    preview: Vec<Square>,
}

#[derive(Debug)]
struct Held {
    square: Square,
    destinations: SquareSet,
    /// The button has come up since, so the next click on it puts it down.
    released: bool,
}

/// Why a click cannot be obeyed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("That is not a square you can stand on.")]
    NotFloor,
    #[error("You cannot get there: boxes are in the way.")]
    NoWalk,
    #[error("There is no box there.")]
    NoBox,
    #[error("That box cannot be pushed anywhere from here.")]
    BoxIsStill,
    #[error("That box cannot be taken there.")]
    NoRoute,
}

impl Selection {
    pub fn cursor(&self) -> Option<Square> {
        self.pointed.filter(|_| self.by_keyboard)
    }

    pub fn held(&self) -> Option<Square> {
        self.held.as_ref().map(|held| held.square)
    }

    pub fn start_cursor(&mut self, position: &Position) {
        self.by_keyboard = true;
        self.point(position, Some(self.held().unwrap_or(position.player())));
    }

    pub fn end_cursor(&mut self) {
        self.by_keyboard = false;
    }

    pub fn move_cursor(&mut self, position: &Position, direction: Direction) {
        let size = position.level().size();
        let next = self.pointed.and_then(|at| size.neighbour(at, direction));
        self.point(position, next.or(self.pointed));
    }

    /// The mouse is over `square`. It leaves the keyboard's cursor alone.
    pub fn hover(&mut self, position: &Position, square: Option<Square>) {
        if !self.by_keyboard && square != self.pointed {
            self.point(position, square);
        }
    }

    /// The button went down on a box. One that is already held stays so, to be dragged.
    pub fn grab(&mut self, position: &Position, square: Square) -> Result<(), Refusal> {
        if self.held() != Some(square) {
            self.click(position, square)?;
        }
        Ok(())
    }

    /// The button came up on the held box.
    pub fn release(&mut self) {
        self.held
            .take_if(|held| std::mem::replace(&mut held.released, true));
    }

    /// Obeys a click, and returns the moves that it asks for. Picking a box up asks for none.
    pub fn click(
        &mut self,
        position: &Position,
        square: Square,
    ) -> Result<Vec<Direction>, Refusal> {
        self.preview.clear();
        let held = self.held.take().map(|held| held.square);
        if held == Some(square) {
            Ok(Vec::new())
        } else if position.has_box(square) {
            let destinations = box_destinations(position, square);
            if destinations.is_empty() {
                return Err(Refusal::BoxIsStill);
            }
            self.held = Some(Held {
                square,
                destinations,
                released: self.by_keyboard,
            });
            Ok(Vec::new())
        } else if let Some(from) = held {
            let route = box_route(position, from, square).ok_or(Refusal::NoRoute)?;
            Ok(route.into_iter().map(Into::into).collect())
        } else if position.level().is_floor(square) {
            walk(position, square).ok_or(Refusal::NoWalk)
        } else {
            Err(Refusal::NotFloor)
        }
    }

    pub fn add_path(&self, marks: &mut Marks<'_>) {
        marks.add(self.preview.iter().copied(), Mark::Path);
    }

    pub fn add_marks<'a>(&'a self, marks: &mut Marks<'a>) {
        marks.cursor = self.cursor();
        marks.add(self.held(), Mark::Held);
        marks.destinations = self.held.as_ref().map(|held| &held.destinations);
    }

    fn point(&mut self, position: &Position, square: Option<Square>) {
        self.pointed = square;
        let path = square.and_then(|to| match &self.held {
            Some(held) if held.destinations.contains(to) => {
                let route = box_route(position, held.square, to)?;
                let pushes = route.iter().filter(|step| step.is_push());
                Some((held.square, pushes.map(Into::into).collect()))
            }
            Some(_) => None,
            None => Some((position.player(), walk(position, to)?)),
        });
        let size = position.level().size();
        let squares = path
            .into_iter()
            .flat_map(|(start, steps): (Square, Vec<Direction>)| {
                steps.into_iter().scan(start, move |at, direction| {
                    *at = size.neighbour(*at, direction)?;
                    Some(*at)
                })
            });
        self.preview = squares.collect();
    }
}
