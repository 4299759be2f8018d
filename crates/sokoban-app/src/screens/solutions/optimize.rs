//! The panel that sets the optimizer or the solver to work, and shows how it is doing.

use sokoban_core::{Metric, Moves};
use sokoban_play::workshop::{Goal, Task};
use sokoban_play::{Aid, Count};

use super::Records;
use super::report::Report;
use crate::context::{Assignment, Context, Env, Workshop, figure_of};
use crate::input::FrontEnd;
use crate::input::command::{FEWER_PUSHES, OPTIMIZE, SHORTEN};
use crate::screens::dialogs::form::{Form, Line, cycled};
use crate::screens::dialogs::range::RangeField;
use crate::screens::replay::{Replay, Setting, Solution};
use crate::screens::screen::{Next, Table};
use crate::view::Span;
use crate::words::{sentences, t};

/// The panel, and the shortcuts that start it at once.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Optimizing {
    Panel,
    AtOnce(Metric),
}

#[derive(Debug)]
struct Optimize {
    setting: Setting,
    records: Records,
    solution: Option<Moves>,
    goal: Goal,
    scope: Scope,
    range: RangeField,
    borrows: bool,
    uses_all_cores: bool,
    /// The work that is running, or was since this opened.
    work: Option<Work>,
}

#[derive(Debug)]
struct Work {
    is_running: bool,
    subject: String,
    figure: String,
    verdict: Option<String>,
    /// What it has found for this very level.
    result: Option<Moves>,
    has_report: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scope {
    Level,
    Collection,
    Records,
}

#[derive(Clone, Copy, Debug)]
enum Row {
    Start,
    Stop,
    Leave,
    Watch,
    Report,
    Goal,
    Scope,
    Range,
    Borrow,
    Cores,
}

impl Optimizing {
    pub fn table<C>(wrap: fn(Self) -> C) -> Table<C> {
        let rows = [
            (OPTIMIZE, Self::Panel),
            (SHORTEN, Self::AtOnce(Metric::Moves)),
            (FEWER_PUSHES, Self::AtOnce(Metric::Pushes)),
        ];
        rows.map(|(row, command)| (row, wrap(command))).into()
    }

    /// It sets out from `solution`, or else from the player's best.
    pub fn open(
        self,
        solution: Option<Moves>,
        records: Records,
        setting: Setting,
        context: &mut Context,
    ) -> Next {
        let metric = match self {
            Self::Panel => Metric::Moves,
            Self::AtOnce(metric) => metric,
        };
        let solution = solution.or_else(|| records.best(metric).cloned());
        let panel = Optimize {
            goal: (solution.as_ref()).map_or(Goal::AnySolution, |_| Goal::Fewer(metric.into())),
            setting,
            records,
            solution,
            scope: Scope::Level,
            range: RangeField::default(),
            borrows: true,
            uses_all_cores: true,
            work: None,
        };
        if matches!(self, Self::AtOnce(_)) && panel.solution.is_some() {
            panel.start(context);
        }
        panel.open()
    }
}

impl Optimize {
    fn pushes(&self) -> usize {
        (self.solution.as_ref()).map_or(0, |moves| moves.score().pushes())
    }

    fn scopes(&self) -> &'static [Scope] {
        match (self.goal, &self.solution) {
            (Goal::Fewer(_), None) => &[Scope::Collection, Scope::Records],
            (Goal::AnySolution, _) => &[Scope::Level, Scope::Collection],
            _ => &[Scope::Level, Scope::Collection, Scope::Records],
        }
    }

    fn scope(&self) -> Scope {
        cycled(self.scopes(), self.scope, 0)
    }

    fn others(&self) -> usize {
        let all = self.records.record().solutions();
        all.filter(|kept| Some(&kept.moves) != self.solution.as_ref())
            .count()
    }

    fn task(&self) -> Task {
        let (place, record) = (&self.setting.place, self.records.record());
        let level = place.level().clone();
        let mut task = match self.goal {
            Goal::Fewer(_) => Task::new(level, self.solution.as_ref()),
            Goal::AnySolution => Task::new(level, None),
            Goal::Proved(metric) => Task::new(level, self.records.best(metric)),
        };
        if let Goal::Fewer(count) = self.goal {
            if self.borrows {
                task = task.borrowing(record, count);
            }
            if let Some(pushes) = self.range.range.clone() {
                task = task.within(pushes);
            }
        }
        task.index = Some(place.index);
        task
    }

    fn start(&self, context: &mut Context) {
        let collection = self.setting.place.collection.clone();
        let assignment = match self.scope() {
            Scope::Level => Assignment::Level(collection, Box::new(self.task())),
            Scope::Collection => Assignment::Collection(collection),
            Scope::Records => Assignment::Records,
        };
        (context.workshop).start(
            self.goal,
            assignment,
            self.uses_all_cores,
            context.env,
            context.outbox,
        );
    }

    fn work_in(&self, workshop: &Workshop) -> Option<Work> {
        let (goal, task) = (workshop.run()?.goal, workshop.only_task());
        let subject = match (workshop.collection(), task.and_then(|task| task.index)) {
            (Some(collection), Some(index)) => collection.title_of(index).into_owned(),
            (Some(collection), None) => collection.name(),
            (None, _) => t!("optimize-records"),
        };
        let here = task.filter(|task| task.level == *self.setting.place.level());
        Some(Work {
            is_running: workshop.is_running(),
            subject: t!("optimize-subject", subject, goal = name_of(goal)),
            figure: workshop.figure()?,
            verdict: workshop.verdict(),
            result: here.and_then(Task::result).cloned(),
            has_report: task.is_none(),
        })
    }

    fn choices(&self, env: &Env) -> impl Iterator<Item = Line<Row>> {
        let scope = match self.scope() {
            Scope::Level => t!("optimize-level"),
            Scope::Collection => t!("optimize-collection"),
            Scope::Records => t!("optimize-records"),
        };
        let is_of_one = self.scope() == Scope::Level && matches!(self.goal, Goal::Fewer(_));
        let borrowed = match self.borrows {
            true => t!("optimize-others"),
            false => t!("optimize-no-others"),
        };
        let cores = match self.uses_all_cores {
            true => t!("optimize-all-cores"),
            false => t!("optimize-one-core"),
        };
        let has_cores = self.goal == Goal::AnySolution && env.front_end != FrontEnd::Browser;
        let lines = [
            Some(Line::choice(
                Row::Goal,
                t!("optimize-goal"),
                name_of(self.goal),
            )),
            Some(Line::choice(Row::Scope, t!("optimize-scope"), scope)),
            is_of_one.then(|| Line::Question {
                row: Row::Range,
                label: t!("optimize-range"),
                value: self.range.words(self.pushes()),
            }),
            (is_of_one && self.others() > 0)
                .then(|| Line::choice(Row::Borrow, t!("optimize-borrow"), borrowed)),
            has_cores.then(|| Line::choice(Row::Cores, t!("optimize-cores"), cores)),
        ];
        lines.into_iter().flatten()
    }
}

fn name_of(goal: Goal) -> String {
    match goal {
        Goal::Fewer(Count::Moves) => t!("optimize-moves"),
        Goal::Fewer(Count::Pushes) => t!("optimize-pushes"),
        Goal::Fewer(_) => t!("optimize-box-lines"),
        Goal::AnySolution => t!("optimize-any"),
        Goal::Proved(Metric::Moves) => t!("optimize-proved-moves"),
        Goal::Proved(Metric::Pushes) => t!("optimize-proved-pushes"),
    }
}

impl Form for Optimize {
    type Row = Row;
    const HEIGHT: usize = 12;

    fn title(&self) -> String {
        t!("optimize-title")
    }

    fn heading(&self) -> Option<Span> {
        Some(match &self.work {
            Some(work) => Span::good(&work.figure),
            None => {
                let task = Task::new(self.setting.place.level().clone(), self.solution.as_ref());
                Span::plain(figure_of(&task, self.goal.count()))
            }
        })
    }

    /// A second Enter never undoes the first: it leaves the work running, or shows its result.
    fn lines(&self, env: &Env) -> Vec<Line<Row>> {
        let work = self.work.as_ref();
        let watch = work
            .filter(|work| work.result.is_some())
            .map(|_| Line::Action(Row::Watch, "do-watch-the-result"));
        let report = work
            .filter(|work| work.has_report)
            .map(|_| Line::Action(Row::Report, "do-report"));
        if work.is_some_and(|work| work.is_running) {
            let steering = [
                Line::Action(Row::Leave, "do-leave-it-running"),
                Line::Action(Row::Stop, "do-stop"),
            ];
            return steering.into_iter().chain(watch).chain(report).collect();
        }
        let actions = watch
            .into_iter()
            .chain(report)
            .chain([Line::Action(Row::Start, "do-start")]);
        actions.chain(self.choices(env)).collect()
    }

    fn words(&self, selected: Row, _: &Env) -> Vec<Span> {
        let about = match (selected, self.goal) {
            (Row::Leave | Row::Stop, _) => t!("optimize-running-about"),
            (Row::Watch | Row::Report, _) => t!("optimize-kept-about"),
            (Row::Scope, Goal::AnySolution) => t!("optimize-unsolved-about"),
            (Row::Scope, _) => t!("optimize-scope-about"),
            (Row::Range, _) => t!("optimize-range-about"),
            (Row::Borrow, _) => t!("optimize-borrow-about"),
            (Row::Cores, _) => t!("optimize-cores-about"),
            (_, Goal::Fewer(Count::BoxLines)) => t!("optimize-box-lines-about"),
            (_, Goal::Fewer(_)) => t!("optimize-fewer-about"),
            (_, Goal::AnySolution) => t!("optimize-any-about"),
            (_, Goal::Proved(_)) => t!("optimize-proved-about"),
        };
        let state = self
            .work
            .iter()
            .map(|work| sentences([Some(work.subject.clone()), work.verdict.clone()]));
        state.map(Span::plain).chain([Span::quiet(about)]).collect()
    }

    fn work(&mut self, row: Row, steps: isize, context: &mut Context) -> Next {
        match row {
            Row::Start => self.start(context),
            Row::Stop => context.workshop.stop(),
            Row::Leave => return Next::Pop,
            Row::Watch => {
                if let Some(moves) = self.work.as_ref().and_then(|work| work.result.clone()) {
                    let title = t!("optimize-result", score = moves.score());
                    let solution = Solution {
                        title,
                        moves,
                        record: Some(Aid::Helped),
                    };
                    return Replay::open(
                        solution,
                        self.setting.clone(),
                        context.env,
                        context.outbox,
                    );
                }
            }
            Row::Report => return Next::push(Report::default()),
            Row::Goal => self.goal = cycled(&Goal::ALL, self.goal, steps),
            Row::Scope => self.scope = cycled(self.scopes(), self.scope(), steps),
            Row::Range => {
                return self
                    .range
                    .ask(t!("optimize-range"), self.pushes(), context.outbox);
            }
            Row::Borrow => self.borrows ^= true,
            Row::Cores => self.uses_all_cores ^= true,
        }
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) -> Next {
        self.records.update(context);
        self.range.update(self.pushes(), context.outbox);
        let was_running = self.work.as_ref().is_some_and(|work| work.is_running);
        let is_known = self.work.is_some();
        self.work = (self.work_in(context.workshop))
            .filter(|work| work.is_running || work.has_report || is_known);
        // The next start goes on from the result.
        if let Some(Work {
            is_running: false,
            result: Some(result),
            ..
        }) = self.work.as_ref().filter(|_| was_running)
        {
            (self.solution, self.range.range) = (Some(result.clone()), None);
        }
        Next::Stay
    }
}
