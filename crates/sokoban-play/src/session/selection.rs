//! Pointing at squares, by mouse or by the keyboard's cursor: walks, and boxes picked up.

use sokoban_core::{Direction, Metric, Square};
use sokoban_path::{
    SquareSet, box_destinations, box_route, box_route_by_moves, pull_destinations, pull_route,
    reachable, reverse_walk, walk,
};

use crate::{AnyGame, Step};

/// What is pointed at and what is picked up.
#[derive(Debug, Default)]
pub struct Selection {
    /// What the held box is taken by the fewest of, if not by pushes.
    pub metric: Option<Metric>,
    held: Option<Held>,
    /// Where the player can walk, since a click on them.
    reach: Option<SquareSet>,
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
    /// The dead squares are out of its destinations.
    is_sifted: bool,
}

/// Why a click cannot be obeyed.
#[derive(Debug)]
pub enum Refusal {
    NotFloor,
    NoWalk,
    NoBox,
    BoxIsStill,
    BoxIsStillInReverse,
    NoRoute,
}

impl Selection {
    pub fn cursor(&self) -> Option<Square> {
        self.pointed.filter(|_| self.by_keyboard)
    }

    pub fn held(&self) -> Option<Square> {
        self.held.as_ref().map(|held| held.square)
    }

    /// Whether the player points at squares, rather than only walks.
    pub fn is_in_use(&self) -> bool {
        self.pointed.is_some() || self.held.is_some()
    }

    pub fn start_cursor(&mut self, game: &AnyGame) {
        self.by_keyboard = true;
        self.point(game, Some(self.held().unwrap_or(game.position().player())));
    }

    pub fn end_cursor(&mut self) {
        self.by_keyboard = false;
    }

    pub fn move_cursor(&mut self, game: &AnyGame, direction: Direction) {
        let size = game.position().level().size();
        let next = self.pointed.and_then(|at| size.neighbour(at, direction));
        self.point(game, next.or(self.pointed));
    }

    /// The mouse is over `square`. It leaves the keyboard's cursor alone.
    pub fn hover(&mut self, game: &AnyGame, square: Option<Square>) {
        if !self.by_keyboard && square != self.pointed {
            self.point(game, square);
        }
    }

    /// The button went down on a box. One that is already held stays so, to be dragged.
    pub fn grab(&mut self, game: &AnyGame, square: Square) -> Result<(), Refusal> {
        if self.held() != Some(square) {
            self.click(game, square)?;
        }
        Ok(())
    }

    /// The button came up on the held box.
    pub fn release(&mut self) {
        self.held
            .take_if(|held| std::mem::replace(&mut held.released, true));
    }

    /// Obeys a click, and returns the steps that it asks for. Picking a box up asks for none.
    pub fn click(&mut self, game: &AnyGame, square: Square) -> Result<Vec<Step>, Refusal> {
        self.preview.clear();
        let was_reach_shown = self.reach.take().is_some();
        let (held, position) = (self.held.take().map(|held| held.square), game.position());
        if held == Some(square) {
            Ok(Vec::new())
        } else if position.has_box(square) {
            let (destinations, refusal) = match game {
                AnyGame::Forward(_) => (box_destinations(position, square), Refusal::BoxIsStill),
                AnyGame::Reverse(game) => (
                    pull_destinations(game, square),
                    Refusal::BoxIsStillInReverse,
                ),
            };
            if destinations.is_empty() {
                return Err(refusal);
            }
            self.held = Some(Held {
                square,
                destinations,
                released: self.by_keyboard,
                is_sifted: false,
            });
            Ok(Vec::new())
        } else if let Some(from) = held {
            self.route(game, from, square).ok_or(Refusal::NoRoute)
        } else if square == position.player() {
            self.reach = (!was_reach_shown).then(|| reachable(position));
            Ok(Vec::new())
        } else if position.level().is_floor(square) {
            way_to(game, square).ok_or(Refusal::NoWalk)
        } else {
            Err(Refusal::NotFloor)
        }
    }

    pub fn preview(&self) -> &[Square] {
        &self.preview
    }

    /// Where the held box can be taken, or where the player can walk.
    pub fn destinations(&self) -> Option<&SquareSet> {
        (self.held.as_ref().map(|held| &held.destinations)).or(self.reach.as_ref())
    }

    /// Offers the held box none of the `dead` squares.
    pub fn withhold(&mut self, dead: &[Square]) {
        if let Some(held) = self
            .held
            .as_mut()
            .filter(|held| !held.is_sifted && !dead.is_empty())
        {
            held.is_sifted = true;
            dead.iter()
                .for_each(|square| _ = held.destinations.remove(*square));
        }
    }

    fn route(&self, game: &AnyGame, from: Square, to: Square) -> Option<Vec<Step>> {
        match (game, self.metric) {
            (AnyGame::Forward(game), Some(Metric::Moves)) => {
                box_route_by_moves(game.position(), from, to).map(steps)
            }
            (AnyGame::Forward(game), _) => box_route(game.position(), from, to).map(steps),
            (AnyGame::Reverse(game), _) => pull_route(game, from, to).map(steps),
        }
    }

    fn point(&mut self, game: &AnyGame, square: Option<Square>) {
        self.pointed = square;
        let path = square.and_then(|to| match &self.held {
            Some(held) if held.destinations.contains(to) => {
                let mut steps = self.route(game, held.square, to)?;
                steps.retain(|step| step.moves_box());
                Some((held.square, steps))
            }
            Some(_) => None,
            None => Some((game.position().player(), way_to(game, to)?)),
        });
        let size = game.position().level().size();
        let squares = path.into_iter().flat_map(|(start, steps)| {
            steps.into_iter().scan(start, move |at, step| {
                *at = match step {
                    Step::Move(step) => size.neighbour(*at, step.direction())?,
                    Step::Jump(to) => to,
                };
                Some(*at)
            })
        });
        self.preview = squares.collect();
    }
}

fn way_to(game: &AnyGame, to: Square) -> Option<Vec<Step>> {
    match game {
        AnyGame::Forward(game) => walk(game.position(), to).map(steps),
        AnyGame::Reverse(game) => reverse_walk(game, to).map(steps),
    }
}

fn steps(way: impl IntoIterator<Item: Into<Step>>) -> Vec<Step> {
    way.into_iter().map(Into::into).collect()
}
