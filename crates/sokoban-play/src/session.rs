//! A level being played: its move tree and the rules in force, and what is pointed at.

mod line;
mod meetings;
pub mod outline;
pub mod paste;
pub mod playback;
pub mod selection;
mod travel;

use std::time::SystemTime;

use sokoban_core::{Blocked, Change, Game, Level, Moves, Position, Square};
use sokoban_path::forward_solution;

use self::line::Line;
pub use self::meetings::Joined;
use self::meetings::Meetings;
use crate::Motion;
use crate::{Aid, AnyGame, Attempt, Help, Node, Side, Step, Tree};

/// A level, its move tree, and a place on each side of it. Play and replay share it.
#[derive(Debug)]
pub struct Session {
    tree: Tree,
    /// In the order of [`Side::ALL`].
    lines: [Line; 2],
    side: Side,
    help: Help,
    /// Where an undo returns to, if the last gesture was no step along the line.
    leap: Option<Leap>,
    /// The end of the long line that was left last.
    left: Option<Node>,
    /// The length of that line, until the player has been told.
    just_left: Option<usize>,
    meetings: Meetings,
    /// Where the boxes start, which is where reverse play must take them.
    starts: Vec<Square>,
}

#[derive(Clone, Copy, Debug)]
struct Leap {
    place: Node,
    end: Node,
}

/// What came of some steps.
#[derive(Debug)]
pub struct Played {
    pub motion: Motion,
    /// The step that could not be played, and why.
    pub refused: Option<(Step, Blocked)>,
}

impl Session {
    /// Carries on from `attempt`. A won one reopens at its start, with its moves to redo.
    pub fn resume(level: &Level, attempt: Attempt) -> Self {
        let mut tree = attempt.tree;
        let mut lines = Side::ALL.map(|side| Line::new(level, side));
        for (line, place) in lines.iter_mut().zip(attempt.places) {
            line.switch_to(&mut tree, place);
            line.travel(&tree, tree.path(place).len());
        }
        let leap = attempt.jumped_from.map(|place| Leap {
            place,
            end: tree.end_of(place),
        });
        let is_won = lines[attempt.side as usize].game.is_won();
        for line in lines.iter_mut().filter(|line| line.game.is_won()) {
            line.travel(&tree, 0);
        }
        Self {
            meetings: Meetings::new(&tree, level),
            tree,
            lines,
            side: if is_won { Side::Forward } else { attempt.side },
            help: attempt.help,
            leap: leap.filter(|_| !is_won),
            left: attempt.left,
            just_left: None,
            starts: level.boxes().collect(),
        }
    }

    /// A session at the start of one line of legal `moves`.
    pub fn along(level: &Level, moves: &Moves) -> Self {
        let mut attempt = Attempt::default();
        let root = Side::Forward.root();
        (attempt.tree).graft(root, &steps_of(moves), Aid::Unaided, SystemTime::UNIX_EPOCH);
        Self::resume(level, attempt)
    }

    pub fn attempt(&self) -> Attempt {
        Attempt {
            tree: self.tree.clone(),
            side: self.side,
            places: self.lines.each_ref().map(Line::node),
            jumped_from: self.leap.map(|leap| leap.place),
            left: self.left,
            help: self.help,
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn game(&self) -> &AnyGame {
        &self.line().game
    }

    /// The game from the start, whichever side is shown.
    pub fn forward(&self) -> &Game {
        match &self.lines[Side::Forward as usize].game {
            AnyGame::Forward(game) => game,
            AnyGame::Reverse(_) => unreachable!("the first line is the forward one"),
        }
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// How many boxes are where this side must take them.
    pub fn boxes_placed(&self) -> usize {
        let (position, starts) = (self.position(), self.starts.iter());
        match self.side {
            Side::Forward => position.boxes_on_goals(),
            Side::Reverse => starts.filter(|at| position.has_box(**at)).count(),
        }
    }

    pub fn is_won(&self) -> bool {
        self.game().is_won()
    }

    /// The forward solution, if the game is won.
    pub fn solution(&self) -> Option<Moves> {
        match self.game() {
            AnyGame::Forward(game) => game.is_won().then(|| game.played().into()),
            AnyGame::Reverse(game) => forward_solution(game),
        }
    }

    pub fn node(&self) -> Node {
        self.line().node()
    }

    pub fn end(&self) -> Node {
        self.line().end()
    }

    /// How many steps of the line are played.
    pub fn place(&self) -> usize {
        self.line().place
    }

    pub fn length(&self) -> usize {
        self.line().length()
    }

    /// The places at which other lines part from this one, in order.
    pub fn forks(&self) -> &[usize] {
        &self.line().forks
    }

    pub fn aid(&self) -> Aid {
        Aid::helped_if(self.help_from(self.place()) != Help::None || self.line().is_helped())
    }

    /// What a new move has the good of, if it is made at this `place` of the line.
    fn help_from(&self, place: usize) -> Help {
        match (place, self.side, self.help) {
            (0, Side::Forward, Help::Given) => Help::None,
            _ => self.help,
        }
    }

    /// The length of the long line that a move has just left, once.
    pub fn take_just_left(&mut self) -> Option<usize> {
        self.just_left.take()
    }

    /// The best solution that joins two lines, once after each new meeting.
    pub fn take_meeting(&mut self) -> Option<Joined> {
        let level = self.forward().level().clone();
        let joined = self.meetings.take(&self.tree, level)?;
        let aid = Aid::helped_if(self.help != Help::None || joined.aid == Aid::Helped);
        let is_played = self
            .tree
            .find(steps_of(&joined.moves), Side::Forward)
            .is_some();
        (!is_played && Tree::check_length(joined.moves.len()).is_ok())
            .then_some(Joined { aid, ..joined })
    }

    /// Plays new steps as one gesture. It ends early at a win or a blocked step.
    pub fn play(&mut self, steps: &[Step], now: SystemTime) -> Played {
        let (mut changes, mut refused) = (Vec::new(), None);
        for (index, &step) in steps.iter().enumerate() {
            if self.is_won() {
                break;
            }
            match self.step(step, index > 0, now) {
                Ok(change) => changes.push(change),
                Err(cause) => {
                    refused = Some((step, cause));
                    break;
                }
            }
        }
        Played {
            motion: Motion::forward(changes),
            refused,
        }
    }

    /// Notes that the player has seen a hint.
    pub fn mark_helped(&mut self) {
        let is_at_start = self.help == Help::GivenAtStart || self.game().score().pushes() == 0;
        self.help = match is_at_start {
            true => Help::GivenAtStart,
            false => Help::Given,
        };
    }

    /// Puts `moves`, which are not the player's own, next in the forward line from `place`, as one
    /// gesture that is still to be played. Returns the way to `place`, and where the moves end.
    pub fn give(&mut self, place: usize, moves: &Moves, now: SystemTime) -> (Motion, usize) {
        let before = self.here();
        let is_plain = self.side == Side::Forward && place == self.length();
        self.side = Side::Forward;
        let motion = self.step_to(place).at_once();
        self.play_all_given(moves, now);
        let until = self.place();
        self.step_to(place);
        self.leap =
            (!is_plain && self.tree.side_of(before.place) == Side::Forward).then_some(before);
        (motion, until)
    }

    /// Adds the whole line of `game`, and goes to its place as one gesture.
    pub fn adopt(&mut self, game: &AnyGame, aid: Aid, now: SystemTime) -> Motion {
        let [place, end] = self.keep(game, aid, now);
        if aid == Aid::Helped && self.help == Help::None {
            self.help = Help::Given;
        }
        self.leap_to(Leap { place, end })
    }

    /// Adds the whole line of `game` beside the others.
    pub fn keep(&mut self, game: &AnyGame, aid: Aid, now: SystemTime) -> [Node; 2] {
        let nodes = self.tree.add_game(game, aid, now);
        self.lines[game.side() as usize].retrace(&self.tree, 0);
        self.meetings = Meetings::new(&self.tree, self.forward().level());
        nodes
    }

    /// Makes, renames or removes a bookmark.
    pub fn set_bookmark(&mut self, node: Node, name: Option<String>, now: SystemTime) {
        self.tree.set_bookmark(node, name, now);
    }

    /// Takes in what another program has added on disk.
    pub fn merge(&mut self, other: &Attempt) {
        let mut attempt = self.attempt();
        attempt.merge(other);
        self.tree = attempt.tree;
        for line in &mut self.lines {
            line.retrace(&self.tree, 0);
        }
        self.meetings = Meetings::new(&self.tree, self.forward().level());
    }

    fn play_all_given(&mut self, moves: &Moves, now: SystemTime) {
        self.mark_helped();
        let help = std::mem::replace(&mut self.help, Help::GivenAtStart);
        for (index, step) in steps_of(moves).into_iter().enumerate() {
            if self.is_won() || self.step(step, index > 0, now).is_err() {
                break;
            }
        }
        self.help = help;
        self.spend_help_at_start();
    }

    fn step(
        &mut self,
        step: Step,
        mut is_joined: bool,
        now: SystemTime,
    ) -> Result<Change, Blocked> {
        let (old_end, old_length) = (self.end(), self.length());
        let mut start = self.place();
        match (self.side, step) {
            (Side::Reverse, Step::Jump(to)) => {
                // The walk before a jump counts for nothing, so the line begins again.
                self.game().clone().step(Step::Jump(to))?;
                self.step_to(0);
                (start, is_joined) = (0, false);
            }
            (Side::Reverse, Step::Move(_)) if start == 0 => {
                self.game().clone().step(step)?;
                self.step(Step::Jump(self.position().player()), false, now)?;
                return self.step(step, true, now);
            }
            _ => {}
        }
        let help = self.help_from(start);
        let aid = Aid::helped_if(help != Help::None);
        let line = &mut self.lines[self.side as usize];
        let change = line.play(&mut self.tree, step, aid, is_joined, now)?;
        (self.help, self.leap) = (help, None);
        self.spend_help_at_start();

        if old_length > start + Tree::LONGEST_FUMBLE && self.end() != old_end {
            (self.left, self.just_left) = (Some(old_end), Some(old_length));
        }
        if change.pushed().is_some() {
            let line = &self.lines[self.side as usize];
            self.meetings.note(&self.tree, line.node(), &line.game);
        }
        Ok(change)
    }

    fn spend_help_at_start(&mut self) {
        if self.help == Help::GivenAtStart && self.forward().score().pushes() > 0 {
            self.help = Help::Given;
        }
    }

    fn line(&self) -> &Line {
        &self.lines[self.side as usize]
    }

    fn here(&self) -> Leap {
        Leap {
            place: self.node(),
            end: self.end(),
        }
    }
}

/// The game after the legal `moves`, at `place`.
pub fn game_along(level: &Level, moves: &Moves, place: usize) -> AnyGame {
    let mut game = AnyGame::after(level, Side::Forward, steps_of(moves));
    for _ in place..moves.len() {
        game.undo();
    }
    game
}

fn steps_of(moves: &Moves) -> Vec<Step> {
    moves.iter().copied().map(Step::Move).collect()
}
