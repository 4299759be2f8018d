//! The coach: whether the game can still be won, why not, and what to do next.
//!
//! [`Coach`] lives in the app and never waits. It puts [`Question`]s to the
//! [`Adviser`], which thinks on a worker and remembers what it finds.

mod adviser;
mod knowledge;
mod plan;
mod question;
mod rewind;

use std::sync::Arc;

use sokoban_core::{Game, Metric, Move, Moves};
use sokoban_solver::Progress;

pub use self::adviser::Adviser;
pub use self::knowledge::Arrangement;
pub use self::plan::{Plan, Push};
pub use self::question::{
    Answer, Brief, Loss, Placing, Prospect, Question, Rewind, Shortened, Verdict,
};
use self::question::{Effort, Topic};
use crate::Motion;

/// When the coach says whether the game can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    /// When asked; it volunteers only what is plain to see.
    OnRequest,
    /// After every push.
    Always,
    Never,
}

/// What the player can ask the coach for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Verdict,
    Hint,
    PlayOut,
    Rewind,
}

/// What the player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    For(Query),
    Shortening(Metric),
}

/// What the coach wants done.
#[derive(Debug)]
pub enum Advice {
    Ask(Question),
    /// A hint is on the screen, so the attempt is helped.
    Hinted,
    /// The next few moves of a hint.
    Play(Vec<Move>),
    /// All the moves to a win.
    PlayOut(Vec<Move>),
    /// Go back to this place in the line, and then call [`Coach::rewound`].
    Rewind(Rewind),
    Shortened(Shortened),
}

/// What the coach is showing, until the next push.
#[derive(Debug, Default)]
pub enum Showing {
    #[default]
    Nothing,
    Verdict,
    HintBox,
    HintTarget,
    Rewound(Rewind),
}

#[derive(Debug)]
pub struct Coach {
    brief: Arc<Brief>,
    /// The adviser has said whether anything is plain to see.
    has_glanced: bool,
    /// `None` while it is being worked out, or was not asked for.
    verdict: Option<Verdict>,
    /// An earlier position of the line is proved lost, and so this one is.
    doomed: bool,
    wait: Option<Wait>,
    /// How far the search that is waited for has got.
    progress: Option<Progress>,
    showing: Showing,
}

impl Coach {
    pub fn new(brief: Brief) -> Self {
        Self {
            brief: Arc::new(brief),
            has_glanced: false,
            verdict: None,
            doomed: false,
            wait: None,
            progress: None,
            showing: Showing::Nothing,
        }
    }

    /// Follows the game. Returns whether a box has moved, which calls for [`Self::look`].
    pub fn follow(&mut self, motion: &Motion) -> bool {
        let steps = motion.steps();
        let pushes = || steps.into_iter().flatten().filter_map(|step| step.pushed());
        if steps.is_some() && pushes().next().is_none() {
            // After any move, an undo no longer takes back the rewind.
            if matches!(self.showing, Showing::Rewound(_)) {
                self.showing = Showing::Nothing;
            }
            return false;
        }
        let forward = steps.is_some() && matches!(motion, Motion::Forward(_));
        self.doomed = forward && (self.doomed || self.loss().is_some());
        self.verdict = match self.verdict.take() {
            Some(Verdict::Winnable(plan)) if forward => plan.after(pushes()).map(Verdict::Winnable),
            _ => None,
        };
        self.wait = None;
        self.showing = Showing::Nothing;
        true
    }

    /// The question for the background, unless the verdict is known or unwanted.
    pub fn look(&mut self, game: &Game, coaching: Coaching) -> Option<Question> {
        let effort = match coaching {
            Coaching::Never => return None,
            // Merely opening a level should cost nothing.
            Coaching::OnRequest if game.score().pushes() == 0 => Effort::Glance,
            Coaching::OnRequest | Coaching::Always => Effort::Background,
        };
        let is_open = self.verdict.is_none() && self.wait.is_none() && !game.is_won();
        is_open.then(|| self.judge(game, effort))
    }

    pub fn ask(&mut self, query: Query, game: &Game) -> Option<Advice> {
        if self.wait.replace(Wait::For(query)) == Some(Wait::For(query)) {
            return None;
        }
        let is_enough = match (&self.verdict, query) {
            (Some(Verdict::Winnable(_)), Query::Verdict | Query::Rewind) => true,
            (_, Query::Rewind) => {
                return Some(Advice::Ask(self.question(Topic::Rewind(game.clone()))));
            }
            (Some(Verdict::Winnable(plan)), Query::Hint | Query::PlayOut) => plan.is_polished(),
            (Some(Verdict::Lost(_)), _) => true,
            (Some(Verdict::Unknown) | None, _) => false,
        };
        match query {
            _ if is_enough => self.grant(game),
            Query::Verdict => Some(Advice::Ask(self.judge(game, Effort::Asked))),
            _ => Some(Advice::Ask(self.judge(game, Effort::Hint))),
        }
    }

    pub fn shorten(&mut self, solution: Moves, metric: Metric) -> Question {
        self.wait = Some(Wait::Shortening(metric));
        self.question(Topic::Shorten(solution, metric))
    }

    /// A question whose answer goes elsewhere, and that changes nothing here.
    pub fn recall(&self, positions: Vec<Placing>) -> Question {
        Question {
            brief: self.brief.clone(),
            topic: Topic::Recall(positions),
        }
    }

    /// Whether the last search ran out of time, and can go on.
    pub fn can_keep_trying(&self) -> bool {
        matches!(
            (&self.showing, &self.verdict, self.wait),
            (Showing::Verdict, Some(Verdict::Unknown), None)
        )
    }

    /// Whether the answer to its last question may yet change what it says.
    pub fn owes_word(&self) -> bool {
        self.wait.is_some() || !self.has_glanced
    }

    pub fn hear(&mut self, answer: Answer, game: &Game) -> Option<Advice> {
        self.has_glanced = true;
        match answer {
            Answer::Thinking | Answer::Recalled(_) => None,
            Answer::Progress(progress) => {
                // Figures that change more often than once a second cannot be read.
                let second = |progress: Progress| progress.elapsed().as_secs();
                if self.progress.map(second) != Some(second(progress)) {
                    self.progress = Some(progress);
                }
                None
            }
            Answer::Verdict(verdict) => {
                self.verdict = Some(verdict);
                self.grant(game)
            }
            Answer::Rewind(rewind) => self.wait.take().map(|_| Advice::Rewind(rewind)),
            Answer::Shortened(result) => self.wait.take().map(|_| Advice::Shortened(result)),
        }
    }

    pub fn rewound(&mut self, rewind: Rewind) {
        self.showing = Showing::Rewound(rewind);
    }

    /// Stops waiting and showing. Returns whether a question was cut short.
    pub fn dismiss(&mut self) -> bool {
        self.showing = Showing::Nothing;
        self.wait.take().is_some()
    }

    pub fn showing(&self) -> &Showing {
        &self.showing
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn wait(&self) -> Option<Wait> {
        self.wait
    }

    pub fn progress(&self) -> Option<Progress> {
        self.progress
    }

    pub fn says_lost(&self, coaching: Coaching) -> bool {
        self.shown_loss(coaching).is_some()
    }

    fn loss(&self) -> Option<&Loss> {
        match &self.verdict {
            Some(Verdict::Lost(loss)) => Some(loss),
            _ => None,
        }
    }

    pub fn shows_verdict(&self, coaching: Coaching) -> bool {
        matches!(self.showing, Showing::Verdict) || coaching == Coaching::Always
    }

    pub fn shown_loss(&self, coaching: Coaching) -> Option<&Loss> {
        let volunteers =
            |loss: &Loss| coaching != Coaching::Never && matches!(loss, Loss::Plain(_));
        self.loss()
            .filter(|loss| self.shows_verdict(coaching) || volunteers(loss))
    }

    /// Meets the player's query from the verdict in hand.
    fn grant(&mut self, game: &Game) -> Option<Advice> {
        let (Wait::For(query), position) = (self.wait.take()?, game.position()) else {
            return None;
        };
        let (Query::Hint | Query::PlayOut, Some(Verdict::Winnable(plan))) = (query, &self.verdict)
        else {
            self.showing = Showing::Verdict;
            return None;
        };
        self.showing = match (query, &self.showing) {
            (Query::PlayOut, _) => return plan.moves_from(position).map(Advice::PlayOut),
            (_, Showing::HintTarget) => return plan.next_moves_from(position).map(Advice::Play),
            (_, Showing::HintBox) => Showing::HintTarget,
            _ => Showing::HintBox,
        };
        Some(Advice::Hinted)
    }

    fn judge(&mut self, game: &Game, effort: Effort) -> Question {
        self.question(Topic::Verdict {
            position: game.position().clone(),
            doomed: self.doomed,
            effort,
        })
    }

    fn question(&mut self, topic: Topic) -> Question {
        (self.has_glanced, self.progress) = (false, None);
        Question {
            brief: self.brief.clone(),
            topic,
        }
    }
}
