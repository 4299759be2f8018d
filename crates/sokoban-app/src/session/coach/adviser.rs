//! The coach's thinking, which runs on a worker within bounds of time and memory.

use std::sync::Arc;
use std::time::Duration;

use sokoban_core::{Metric, Move, Moves, Position};
use sokoban_solver::{CancelToken, Deadlocks, Options, Outcome, optimize, solve};

use super::knowledge::Knowledge;
use super::plan::{Plan, Push};
use super::question::{Answer, Brief, Effort, Loss, Question, Topic, Verdict};
use super::rewind;

const BACKGROUND_TIME: Duration = Duration::from_secs(3);
const ASKED_TIME: Duration = Duration::from_secs(20);
const POLISH_TIME: Duration = Duration::from_millis(600);
const SHORTEN_TIME: Duration = Duration::from_secs(5);
const BACKGROUND_MEMORY: usize = 32 << 20;
const ASKED_MEMORY: usize = 256 << 20;

/// Answers questions, and keeps what it finds until it is asked about another level.
#[derive(Debug, Default)]
pub(crate) struct Adviser {
    study: Option<Study>,
}

#[derive(Debug)]
struct Study {
    brief: Arc<Brief>,
    deadlocks: Deadlocks,
    knowledge: Knowledge,
}

impl Adviser {
    /// `meanwhile` is told what there is to say before the answer.
    pub fn answer(
        &mut self,
        question: Question,
        cancel: &CancelToken,
        meanwhile: impl Fn(Answer),
    ) -> Answer {
        self.study
            .take_if(|study| !Arc::ptr_eq(&study.brief, &question.brief));
        let study = self.study.get_or_insert_with(|| Study::new(question.brief));
        match question.topic {
            Topic::Verdict {
                position,
                doomed,
                effort,
            } => {
                if study.deadlocks.glance(&position).is_none() {
                    meanwhile(Answer::Thinking);
                }
                Answer::Verdict(study.judge(&position, doomed, effort, cancel))
            }
            Topic::Rewind(game) => Answer::Rewind(rewind::find(game, |position| {
                study.judge(position, false, Effort::Background, cancel)
            })),
            Topic::Shorten(moves) => {
                let start = study.brief.level.start();
                let shorter = shorten(&start, &moves, Metric::Moves, SHORTEN_TIME, cancel);
                Answer::Shortened(shorter.filter(|s| s.score().beats(moves.score(), Metric::Moves)))
            }
        }
    }
}

impl Study {
    fn new(brief: Arc<Brief>) -> Self {
        let (start, mut knowledge) = (brief.level.start(), Knowledge::default());
        for solution in &brief.solutions {
            knowledge.learn_plan(&start, &Plan::new(Push::all_in(&start, solution), true));
        }
        Self {
            deadlocks: Deadlocks::new(&brief.level),
            brief,
            knowledge,
        }
    }

    fn judge(
        &mut self,
        position: &Position,
        doomed: bool,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Verdict {
        if let Some(deadlock) = self.deadlocks.glance(position) {
            return Verdict::Lost(Loss::Plain(deadlock));
        }
        let verdict = match self.knowledge.recall(position) {
            Some(known) => known,
            None if effort == Effort::Glance || cancel.is_cancelled() => Verdict::Unknown,
            None => self.think(position, doomed, effort, cancel),
        };
        match verdict {
            Verdict::Winnable(plan) if effort == Effort::Hint && !plan.is_polished() => {
                Verdict::Winnable(self.polish(position, plan, cancel))
            }
            verdict => verdict,
        }
    }

    fn think(
        &mut self,
        position: &Position,
        doomed: bool,
        effort: Effort,
        cancel: &CancelToken,
    ) -> Verdict {
        let loss = match self.deadlocks.check(position) {
            Some(deadlock) => Loss::Deep(deadlock),
            None if doomed => Loss::Searched,
            None => match solve(position, &search_options(effort, cancel)) {
                Outcome::Solved(moves) => {
                    return Verdict::Winnable(self.learn(position, &moves, false));
                }
                Outcome::Unknown(_) => return Verdict::Unknown,
                Outcome::Unsolvable => Loss::Searched,
            },
        };
        self.knowledge.learn_loss(position, loss.clone());
        Verdict::Lost(loss)
    }

    fn polish(&mut self, position: &Position, plan: Plan, cancel: &CancelToken) -> Plan {
        let moves = plan.moves_from(position).unwrap_or_default();
        match shorten(position, &moves, Metric::Pushes, POLISH_TIME, cancel) {
            Some(shorter) => self.learn(position, &shorter, !cancel.is_cancelled()),
            None => plan,
        }
    }

    fn learn(&mut self, position: &Position, solution: &Moves, polished: bool) -> Plan {
        let plan = Plan::new(Push::all_in(position, solution), polished);
        self.knowledge.learn_plan(position, &plan);
        plan
    }
}

fn search_options(effort: Effort, cancel: &CancelToken) -> Options {
    let (time, memory) = match effort {
        Effort::Glance | Effort::Background => (BACKGROUND_TIME, BACKGROUND_MEMORY),
        Effort::Asked | Effort::Hint => (ASKED_TIME, ASKED_MEMORY),
    };
    let options = Options::new().time_limit(time).memory_limit(memory);
    options.cancel_token(cancel.clone())
}

fn shorten(
    position: &Position,
    moves: &[Move],
    metric: Metric,
    time: Duration,
    cancel: &CancelToken,
) -> Option<Moves> {
    let options = search_options(Effort::Asked, cancel).time_limit(time);
    Some(
        optimize(position, moves, metric, &options)
            .ok()?
            .into_moves(),
    )
}
