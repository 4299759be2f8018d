//! What is known about the draft. It starts again at each edit, and the slow parts come later.

use sokoban_core::{Draft, Fault, Game, Level, Moves, Square};
use sokoban_path::SquareSet;
use sokoban_play::thinking::{Finding, Job, Solvability};
use sokoban_solver::generator::Rating;
use sokoban_solver::ideas::Idea;

use crate::context::{Outbox, Pending};
use crate::view::{Mark, Span};
use crate::words::{Worded, list, sentences, t};

#[derive(Debug, Default)]
pub(super) struct Thinking {
    draft: Draft,
    faults: Vec<Fault>,
    level: Option<Level>,
    pub openings: Vec<Square>,
    pub out_of_reach: Vec<Square>,
    dead: Vec<Square>,
    verdict: Option<Solvability>,
    usage: Usage,
    rating: Option<Rating>,
    ideas: Vec<Idea>,
    /// The last solution of any version, for most edits leave it a solution.
    last_solution: Option<Moves>,
    findings: Pending<Finding>,
    new_rating: Pending<Finding>,
    new_ideas: Pending<Finding>,
}

/// What a solution leaves alone.
#[derive(Debug, Default)]
struct Usage {
    unused: Vec<Square>,
    idle: Vec<Square>,
}

/// What the author has asked to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Insight {
    #[default]
    None,
    Unused,
    Dead,
}

impl Insight {
    pub fn next(self) -> Self {
        match self {
            Self::None => Self::Unused,
            Self::Unused => Self::Dead,
            Self::Dead => Self::None,
        }
    }
}

impl Thinking {
    pub fn is_about(&self, draft: &Draft) -> bool {
        self.draft == *draft
    }

    /// Any of the `known` moves may win the draft.
    pub fn restart(&mut self, draft: &Draft, mut known: Vec<Moves>, outbox: &mut Outbox) {
        *self = Self {
            draft: draft.clone(),
            last_solution: self.last_solution.take(),
            level: draft.to_level().ok(),
            out_of_reach: draft.out_of_reach(),
            ..Self::default()
        };
        let Some(level) = self.level.clone() else {
            self.faults = draft.faults();
            return;
        };
        self.openings = draft.openings();
        known.extend(self.last_solution.clone());
        self.findings = outbox.think(Job::Judge { level, known });
    }

    pub fn update(&mut self, outbox: &mut Outbox) {
        let mut found = None;
        while let Some(finding) = (self.findings.take())
            .or_else(|| self.new_rating.take())
            .or_else(|| self.new_ideas.take())
        {
            match finding {
                Finding::DeadSquares(dead) => self.dead = dead,
                Finding::Solvability(verdict) => found = Some(verdict),
                Finding::Rating(rating) => self.rating = Some(rating),
                Finding::Ideas(ideas) => self.ideas = ideas,
                _ => {}
            }
        }
        if let (Some(Solvability::Solvable { moves, .. }), Some(level)) = (&found, &self.level)
            && (self.verdict.is_none() || self.last_solution.as_ref() != Some(moves))
        {
            self.usage = Usage::of(level, moves);
            self.last_solution = Some(moves.clone());
            let (level, solution) = (level.clone(), moves.clone());
            if !self.is_solved() {
                let (level, solution) = (level.clone(), solution.clone());
                self.new_ideas = outbox.think(Job::Explain { level, solution });
            }
            self.new_rating = outbox.think(Job::Rate { level, solution });
        }
        self.verdict = found.or(self.verdict.take());
    }

    pub fn is_working(&self) -> bool {
        self.findings.is_waiting() || self.new_rating.is_waiting() || self.new_ideas.is_waiting()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Some(Solvability::Solvable { .. }))
    }

    /// The most useful first.
    pub fn ideas(&self) -> &[Idea] {
        &self.ideas
    }

    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// In the draft's squares. A later mark covers an earlier one.
    pub fn marks(&self, insight: Insight) -> Vec<(&[Square], Mark)> {
        let mut marks: Vec<(&[Square], _)> = vec![(&self.openings, Mark::Opening)];
        match insight {
            Insight::None => {}
            Insight::Dead => marks.push((&self.dead, Mark::Dead)),
            Insight::Unused => {
                marks.push((&self.usage.unused, Mark::Unused));
                marks.push((&self.usage.idle, Mark::Idle));
            }
        }
        marks.extend(
            self.faults
                .iter()
                .map(|fault| (fault.squares(), Mark::Stuck)),
        );
        if let Some(Solvability::Deadlocked(_, blamed) | Solvability::Exhausted(blamed)) =
            &self.verdict
        {
            marks.push((blamed, Mark::Stuck));
        }
        marks
    }

    /// What the marks of `insight` mean.
    pub fn legend(&self, insight: Insight) -> Option<String> {
        Some(match insight {
            Insight::None => return None,
            Insight::Dead if self.level.is_none() => t!("editor-dead-later"),
            Insight::Dead => t!("editor-dead", count = self.dead.len()),
            Insight::Unused if !self.is_solved() => t!("editor-unused-later"),
            Insight::Unused => t!(
                "editor-unused",
                squares = self.usage.unused.len(),
                boxes = self.usage.idle.len()
            ),
        })
    }

    pub fn words(&self) -> Span {
        if self.draft.size().area() == 0 {
            return Span::quiet(t!("editor-empty"));
        }
        if let Some(fault) = self.faults.first().map(Fault::error) {
            return Span::accent(t!("editor-not-level", fault));
        }
        match &self.verdict {
            None => Span::quiet(t!("editor-thinking")),
            Some(Solvability::Unknown) => Span::plain(t!("editor-unknown")),
            Some(Solvability::Deadlocked(kind, _)) => Span::bad(t!("editor-deadlocked", kind)),
            Some(Solvability::Exhausted(blamed)) => Span::bad(match blamed.len() {
                0 => t!("editor-exhausted"),
                1 => t!("editor-box-at-fault"),
                _ => t!("editor-boxes-at-fault"),
            }),
            Some(Solvability::Solvable { moves, is_shortest }) => {
                let score = moves.score();
                let verdict = match (is_shortest, self.findings.is_waiting()) {
                    (true, _) => t!("editor-solvable-proved", score),
                    (false, true) => t!("editor-solvable-so-far", score),
                    (false, false) => t!("editor-solvable", score),
                };
                let rating = self
                    .rating
                    .map(rated)
                    .map(|rating| t!("editor-rating", rating));
                let count = self.ideas.len();
                let ideas = (count > 0).then(|| t!("editor-ideas", count));
                Span::good(sentences([Some(verdict), rating, ideas]))
            }
        }
    }
}

pub(super) fn rated(rating: Rating) -> String {
    list([rating.to_string(), rating.difficulty().words()])
}

impl Usage {
    fn of(level: &Level, solution: &Moves) -> Self {
        let (mut used, mut moved) = (SquareSet::with_size(level.size()), Vec::new());
        for square in level.boxes().chain(level.goals()).chain([level.player()]) {
            used.insert(square);
        }
        let mut game = Game::new(level.clone());
        for change in solution
            .iter()
            .map_while(|step| game.step(step.direction()).ok())
        {
            used.insert(change.player().to());
            if let Some(push) = change.pushed() {
                used.insert(push.to());
                moved.push(push.from());
            }
        }
        moved.sort_unstable();
        Self {
            unused: level.floor().filter(|at| !used.contains(*at)).collect(),
            idle: level
                .boxes()
                .filter(|at| moved.binary_search(at).is_err())
                .collect(),
        }
    }
}
