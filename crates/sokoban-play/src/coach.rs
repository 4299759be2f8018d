//! The coach: whether the game can still be won, why not, and what to do next.
//!
//! [`Coach`] lives in the app and never waits. It puts [`Question`]s to the
//! [`Adviser`], which thinks on a worker and remembers what it finds.

mod adviser;
mod failures;
mod hint;
mod knowledge;
mod plan;
mod question;
mod rewind;

use std::sync::Arc;

use sokoban_core::{Game, Move};
use sokoban_solver::Progress;
use sokoban_solver::ideas::{Culprits, Idea};

pub use self::adviser::Adviser;
pub use self::hint::{Degree, Hint, Purpose};
pub use self::knowledge::Arrangement;
pub use self::plan::{Plan, Push};
pub use self::question::{Answer, Brief, Loss, Placing, Prospect, Question, Rewind, Verdict};
use self::question::{Effort, Topic};
use crate::Motion;
use crate::session::Session;

/// After so many losses and restarts, a player is offered an idea.
const FEW_SETBACKS: usize = 3;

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
    Idea,
    /// Why the game is lost, shown by the boxes at fault alone.
    Why,
    Hint,
    PlayOut,
    Rewind,
}

/// What the coach wants done.
#[derive(Debug)]
pub enum Advice {
    Ask(Question),
    /// A hint with news in it is on the screen, so the attempt is helped.
    Hinted,
    /// The next few moves of a hint.
    Play(Vec<Move>),
    /// All the moves to a win.
    PlayOut(Vec<Move>),
    /// Let the player try these boxes alone.
    Show(Option<Culprits>),
    /// Go back to this place in the line, and then call [`Coach::rewound`].
    Rewind(Rewind),
}

/// What the coach is showing, until the next push.
#[derive(Debug, Default)]
pub enum Showing {
    #[default]
    Nothing,
    Verdict,
    /// The one with this index, if there are any.
    Idea(usize),
    Hint(Hint),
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
    wait: Option<Query>,
    /// How far the search that is waited for has got.
    progress: Option<Progress>,
    showing: Showing,
    /// Those of the position, once they were asked for.
    ideas: Option<Vec<Idea>>,
    setbacks: usize,
    has_pushed_since_setback: bool,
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
            ideas: None,
            setbacks: 0,
            has_pushed_since_setback: false,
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
        let was_lost = self.doomed || self.loss().is_some();
        // It counts only once the player backs out, for the button would give the loss away.
        if was_lost && !forward {
            self.note_setback();
        }
        self.has_pushed_since_setback |= forward;
        (self.doomed, self.ideas) = (forward && was_lost, None);
        self.verdict = match self.verdict.take() {
            Some(Verdict::Winnable(plan)) if forward => plan.after(pushes()).map(Verdict::Winnable),
            _ => None,
        };
        self.wait = None;
        self.showing = Showing::Nothing;
        true
    }

    /// The player has restarted, or backed out of a loss.
    pub fn note_setback(&mut self) {
        self.setbacks += usize::from(std::mem::take(&mut self.has_pushed_since_setback));
    }

    pub fn offers_idea(&self) -> bool {
        self.setbacks >= FEW_SETBACKS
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

    pub fn ask(&mut self, query: Query, session: &Session) -> Option<Advice> {
        let game = session.forward();
        let query = match query {
            Query::Verdict if self.can_show_why() => Query::Why,
            query => query,
        };
        if self.wait.replace(query) == Some(query) {
            return None;
        }
        let is_enough = match (&self.verdict, query) {
            (Some(Verdict::Winnable(_)), Query::Verdict | Query::Rewind) => true,
            (_, Query::Rewind) => {
                return Some(Advice::Ask(self.question(Topic::Rewind(game.clone()))));
            }
            (Some(Verdict::Lost(_)), Query::Why) => {
                return Some(Advice::Ask(
                    self.question(Topic::Why(game.position().clone())),
                ));
            }
            (Some(Verdict::Winnable(_)), Query::Why) => true,
            (_, Query::Idea) if self.ideas.is_some() => true,
            (Some(Verdict::Winnable(_)), Query::Idea) => false,
            (Some(Verdict::Winnable(plan)), Query::Hint | Query::PlayOut) => plan.is_polished(),
            (Some(Verdict::Lost(loss)), _) => !matches!(loss, Loss::Searched),
            (Some(Verdict::Unknown) | None, _) => false,
        };
        match query {
            _ if is_enough => self.grant(game),
            Query::Idea => {
                let (position, failures) = failures::since_last_push(session);
                let doomed = self.doomed;
                Some(Advice::Ask(self.question(Topic::Ideas {
                    position,
                    doomed,
                    failures,
                })))
            }
            Query::Verdict | Query::Why => Some(Advice::Ask(self.judge(game, Effort::Asked))),
            _ => Some(Advice::Ask(self.judge(game, Effort::Hint))),
        }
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

    /// Whether a loss is on the screen as an answer, so that asking again shows why.
    pub fn can_show_why(&self) -> bool {
        matches!((&self.showing, self.loss()), (Showing::Verdict, Some(_)))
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
            Answer::Ideas(ideas, plan) => {
                (self.ideas, self.verdict) = (Some(ideas), Some(Verdict::Winnable(plan)));
                self.grant(game)
            }
            Answer::Why(culprits) => self.wait.take().map(|_| Advice::Show(culprits)),
            Answer::Rewind(rewind) => self.wait.take().map(|_| Advice::Rewind(rewind)),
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

    /// The most useful first.
    pub fn ideas(&self) -> &[Idea] {
        self.ideas.as_deref().unwrap_or_default()
    }

    pub fn wait(&self) -> Option<Query> {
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
        let (query, position) = (self.wait.take()?, game.position());
        self.showing = match (query, &self.verdict, &self.showing) {
            (Query::Idea, _, Showing::Idea(shown)) => {
                Showing::Idea((shown + 1) % self.ideas().len().max(1))
            }
            (Query::Idea, ..) if self.ideas.is_some() => Showing::Idea(0),
            (Query::Why, Some(Verdict::Lost(_)), _) => {
                self.wait = Some(query);
                return Some(Advice::Ask(self.question(Topic::Why(position.clone()))));
            }
            (Query::PlayOut, Some(Verdict::Winnable(plan)), _) => {
                return plan.moves_from(position).map(Advice::PlayOut);
            }
            (Query::Hint, Some(Verdict::Winnable(plan)), showing) => Showing::Hint(match showing {
                Showing::Hint(hint) if hint.degree == Degree::Square => {
                    return plan.next_moves_from(position).map(Advice::Play);
                }
                Showing::Hint(_) => Hint::new(Degree::Square, position, plan),
                _ => Hint::new(Degree::Box, position, plan),
            }),
            _ => Showing::Verdict,
        };
        matches!(&self.showing, Showing::Hint(hint) if hint.purpose.is_some())
            .then_some(Advice::Hinted)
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
