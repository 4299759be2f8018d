//! The coach's thinking, which runs on a worker within bounds of time and memory.

use std::sync::Arc;
use std::time::Duration;

use sokoban_core::{Metric, Move, Moves, Position};
use sokoban_solver::ideas::{Culprits, Explainer, culprits};
use sokoban_solver::{CancelToken, Deadlocks, Options, Outcome, Search, optimize};

use super::knowledge::Knowledge;
use super::plan::{Plan, Push};
use super::question::{Answer, Brief, Effort, Loss, Question, Topic, Verdict};
use super::rewind;

const BACKGROUND_TIME: Duration = Duration::from_secs(3);
const ASKED_TIME: Duration = Duration::from_secs(20);
const POLISH_TIME: Duration = Duration::from_millis(600);
const IDEAS_TIME: Duration = Duration::from_secs(2);
/// Work, so that the boxes that a verdict marks are those that are then shown alone.
const CULPRITS_WORK: u64 = 15_000_000;
const BACKGROUND_MEMORY: usize = 32 << 20;
const ASKED_MEMORY: usize = 256 << 20;

/// Answers questions, and keeps what it finds until it is asked about another level.
#[derive(Debug, Default)]
pub struct Adviser {
    study: Option<Study>,
}

#[derive(Debug)]
struct Study {
    brief: Arc<Brief>,
    deadlocks: Deadlocks,
    knowledge: Knowledge,
    /// The search that last ran out of time, to go on with if the player asks again.
    unfinished: Option<Search>,
}

/// What every search for one question shares.
struct Run {
    options: Options,
    cancel: CancelToken,
}

impl Adviser {
    /// `meanwhile` is told what there is to say before the answer.
    pub fn answer(
        &mut self,
        question: Question,
        cancel: &CancelToken,
        meanwhile: impl Fn(Answer) + Clone + Send + Sync + 'static,
    ) -> Answer {
        let report = meanwhile.clone();
        let options =
            Options::new().on_progress(move |progress| report(Answer::Progress(*progress)));
        let run = &Run {
            options: options.cancel_token(cancel.clone()),
            cancel: cancel.clone(),
        };
        self.study.take_if(|study| study.brief != question.brief);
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
                Answer::Verdict(study.judge(&position, doomed, effort, run))
            }
            Topic::Ideas {
                position,
                doomed,
                failures,
            } => study.ideas(&position, doomed, &failures, run),
            Topic::Why(position) => Answer::Why(blame(&position, run)),
            Topic::Rewind(game) => Answer::Rewind(rewind::find(game, |position| {
                study.judge(position, false, Effort::Background, run)
            })),
            Topic::Recall(positions) => {
                let level = study.brief.level.clone();
                let known = positions.into_iter().map(|at| {
                    let position = Position::new(&level, at.player, at.boxes).ok();
                    let position = position.filter(|_| !run.cancel.is_cancelled())?;
                    match study.judge(&position, false, Effort::Glance, run) {
                        Verdict::Winnable(_) => Some(true),
                        Verdict::Lost(_) => Some(false),
                        Verdict::Unknown => None,
                    }
                });
                Answer::Recalled(known.collect())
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
            unfinished: None,
        }
    }

    fn judge(&mut self, position: &Position, doomed: bool, effort: Effort, run: &Run) -> Verdict {
        if let Some(deadlock) = self.deadlocks.glance(position) {
            return Verdict::Lost(Loss::Plain(deadlock));
        }
        let verdict = match self.knowledge.recall(position) {
            Some(known) => known,
            None if effort == Effort::Glance || run.cancel.is_cancelled() => Verdict::Unknown,
            None => self.think(position, doomed, effort, run),
        };
        match verdict {
            Verdict::Winnable(plan) if effort == Effort::Hint && !plan.is_polished() => {
                Verdict::Winnable(self.polish(position, plan, run))
            }
            Verdict::Lost(Loss::Searched) if matches!(effort, Effort::Asked | Effort::Hint) => {
                let boxes = blame(position, run).map(|found| found.boxes().to_vec());
                Verdict::Lost(Loss::Traced(boxes.unwrap_or_default()))
            }
            verdict => verdict,
        }
    }

    fn ideas(
        &mut self,
        position: &Position,
        doomed: bool,
        failures: &[Moves],
        run: &Run,
    ) -> Answer {
        let verdict = self.judge(position, doomed, Effort::Asked, run);
        let Verdict::Winnable(plan) = &verdict else {
            return Answer::Verdict(verdict);
        };
        let explainer =
            Explainer::new(position).knowing(&plan.moves_from(position).unwrap_or_default());
        let explainer = (failures.iter()).fold(explainer, |explainer, line| explainer.after(line));
        let options = search_options(Effort::Asked, run).time_limit(IDEAS_TIME);
        Answer::Ideas(explainer.run(&options).unwrap_or_default(), plan.clone())
    }

    fn think(&mut self, position: &Position, doomed: bool, effort: Effort, run: &Run) -> Verdict {
        let loss = match self.deadlocks.check(position) {
            Some(deadlock) => Loss::Deep(deadlock),
            None if doomed => Loss::Searched,
            None => match self.search(position, effort, run) {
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

    /// A search belongs to the boxes and the player's area, so walking does not end it.
    fn search(&mut self, position: &Position, effort: Effort, run: &Run) -> Outcome {
        let earlier = self
            .unfinished
            .take()
            .filter(|search| search.position().meets(position));
        let mut search = earlier.unwrap_or_else(|| Search::new(position));
        match search.run(&search_options(effort, run)) {
            Outcome::Solved(moves) => {
                let plan = Plan::new(Push::all_in(search.position(), &moves), false);
                Outcome::Solved(plan.moves_from(position).unwrap_or_default().into())
            }
            Outcome::Unsolvable => Outcome::Unsolvable,
            unknown @ Outcome::Unknown(_) => {
                self.unfinished = Some(search);
                unknown
            }
        }
    }

    fn polish(&mut self, position: &Position, plan: Plan, run: &Run) -> Plan {
        let moves = plan.moves_from(position).unwrap_or_default();
        match shorten(position, &moves, Metric::Pushes, POLISH_TIME, run) {
            Some(shorter) => self.learn(position, &shorter, !run.cancel.is_cancelled()),
            None => plan,
        }
    }

    fn learn(&mut self, position: &Position, solution: &Moves, polished: bool) -> Plan {
        let plan = Plan::new(Push::all_in(position, solution), polished);
        self.knowledge.learn_plan(position, &plan);
        plan
    }
}

fn blame(position: &Position, run: &Run) -> Option<Culprits> {
    let options = run.options.clone().memory_limit(BACKGROUND_MEMORY);
    culprits(position, &options.work_limit(CULPRITS_WORK)).ok()?
}

fn search_options(effort: Effort, run: &Run) -> Options {
    let (time, memory) = match effort {
        Effort::Glance | Effort::Background => (BACKGROUND_TIME, BACKGROUND_MEMORY),
        Effort::Asked | Effort::Hint => (ASKED_TIME, ASKED_MEMORY),
    };
    run.options.clone().time_limit(time).memory_limit(memory)
}

fn shorten(
    position: &Position,
    moves: &[Move],
    metric: Metric,
    time: Duration,
    run: &Run,
) -> Option<Moves> {
    let options = search_options(Effort::Asked, run).time_limit(time);
    let shorter = optimize(position, moves, metric, &options).ok()?;
    Some(shorter.into_moves())
}
