//! Where a solution's moves went: its dearest stretches, each to watch beside the better way.

use std::ops::Range;
use std::time::Duration;

use sokoban_core::{Metric, Moves, Square};
use sokoban_play::session::Session;
use sokoban_play::session::playback::Playback;
use sokoban_play::thinking::{Finding, Job, Worked};
use sokoban_play::workshop::{Review, State, Stretch};
use sokoban_play::{Aid, Count, Kept, Provenance};

use super::Records;
use crate::context::{Context, Env, Pending};
use crate::input::Topic::Solutions;
use crate::input::command::*;
use crate::input::{Action, Definition, FrontEnd, Pointer, Target};
use crate::library::Library;
use crate::screens::level_page::fits_in_line;
use crate::screens::replay::{Exit, Setting, Solution};
use crate::screens::screen::{Activity, Commands, Layer, Next, Screen, Table};
use crate::screens::selector::Selector;
use crate::stage::{Pace, Stage};
use crate::view::{Bar, Item, Mark, Marks, Page, ReviewView, Span, Text, Way};
use crate::words::t;

/// The path of a longer stretch would cover the whole floor.
const LONGEST_PATH: usize = 60;

const WATCH: Definition = CHOOSE.called("do-watch").keyed("enter");
const BETTER_WAY: Definition = Solutions.command("better_way", "do-better-way", "b");
const TRY_AGAIN: Definition = Solutions.command("take_over", "do-try-again", "g");

#[derive(Debug)]
pub(crate) struct Reviewing {
    setting: Setting,
    records: Records,
    own: Player,
    /// The solution that it is held against, once there is one.
    other: Option<Player>,
    finding: Pending<Finding>,
    is_proved_best: bool,
    review: Review,
    /// Among the costly stretches.
    selector: Selector,
    is_other_shown: bool,
}

/// One solution, playing one stretch.
#[derive(Debug)]
struct Player {
    solution: Solution,
    stretch: Range<usize>,
    /// The squares that the stretch goes over.
    path: Vec<Square>,
    session: Session,
    stage: Stage,
    playback: Playback,
}

pub(crate) enum Command {
    Select { steps: isize },
    Watch,
    Pause,
    Step { steps: isize },
    Speed(isize),
    BetterWay,
    TryAgain,
    Close,
}

impl Player {
    fn new(solution: Solution, setting: &Setting, env: &Env) -> Self {
        let session = Session::along(setting.place.level(), &solution.moves);
        let mut stage = Stage::new(session.game(), env.viewport);
        stage.turn(setting.orientation, session.game());
        Self {
            stretch: 0..solution.moves.len(),
            path: Vec::new(),
            playback: Playback::paused(0),
            solution,
            session,
            stage,
        }
    }

    /// Goes to the start of `stretch`, and plays it unless speech would have to keep up.
    fn cue(&mut self, stretch: Range<usize>, env: &Env) {
        (self.stage).show(&self.session.step_to(stretch.start).at_once(), Pace::Brisk);
        let (size, start) = (
            self.session.position().level().size(),
            self.session.position().player(),
        );
        let squares = self.solution.moves[stretch.clone()]
            .iter()
            .scan(start, |at, step| {
                *at = size.neighbour(*at, step.direction())?;
                Some(*at)
            });
        self.path = squares.collect();
        self.path.sort();
        self.path.dedup();
        self.playback.until = stretch.end;
        self.playback
            .set_playing(env.front_end != FrontEnd::Plain && !stretch.is_empty());
        self.stretch = stretch;
    }

    fn advance(&mut self, time: Duration, env: &Env) {
        self.stage
            .adapt(env.viewport, env.speed(), self.session.game());
        self.stage.advance(time, self.session.game(), None);
        let motion = self.playback.advance(time, &mut self.session);
        self.stage
            .show(&motion, Pace::Each(self.playback.step_time()));
    }

    fn way(&self, caption: Span, setting: &Setting) -> Way<'_> {
        let mut marks = Marks::default();
        let is_clear = |square: &Square| !self.session.position().has_box(*square);
        if self.stretch.len() <= LONGEST_PATH {
            marks.add(self.path.iter().copied().filter(is_clear), Mark::Path);
        }
        let moves = setting
            .orientation
            .turn_moves(&self.solution.moves[self.stretch.clone()]);
        Way {
            caption,
            moves: Text::new(moves),
            board: (self.stage.board(self.session.game(), marks)).in_look(setting.place.look()),
        }
    }
}

impl Reviewing {
    /// With no `rival`, it looks for a better way. Of two solutions, the longer is reviewed.
    pub fn open(
        mut own: Solution,
        mut rival: Option<Solution>,
        records: Records,
        setting: Setting,
        context: &mut Context,
    ) -> Next {
        if let Some(longer) = rival.as_mut().filter(|it| it.moves.len() > own.moves.len()) {
            std::mem::swap(longer, &mut own);
        }
        if !fits_in_line(own.moves.len(), context.outbox) {
            return Next::Stay;
        }
        let (level, solution) = (setting.place.level().clone(), own.moves.clone());
        let mut screen = Self {
            own: Player::new(own, &setting, context.env),
            setting,
            records,
            other: None,
            finding: Pending::default(),
            is_proved_best: false,
            review: Review::default(),
            selector: Selector::default(),
            is_other_shown: false,
        };
        match rival {
            Some(rival) => screen.hold_against(rival, context.env),
            None => screen.finding = context.outbox.think(Job::Shorten { level, solution }),
        }
        Next::push(screen)
    }

    fn hold_against(&mut self, other: Solution, env: &Env) {
        self.review = Review::new(
            self.setting.place.level(),
            &self.own.solution.moves,
            &other.moves,
        );
        self.selector.selected = self.review.dearest();
        self.is_other_shown = other.record == Some(Aid::Unaided) && self.stretch().is_some();
        self.other = Some(Player::new(other, &self.setting, env));
        self.cue(env);
    }

    fn hear(&mut self, shortened: &Moves, env: &Env) {
        let known = [
            self.records.best(Metric::Moves),
            self.setting.place.stored_solution(),
        ];
        let known = known.into_iter().flatten().min_by_key(|moves| moves.len());
        // The shortened one stays close to the player's, and so teaches more.
        let has_gained = shortened.len() < self.own.solution.moves.len();
        let known = known.filter(|known| !has_gained && known.len() < shortened.len());
        let moves = known.unwrap_or(shortened).clone();
        let own = self
            .records
            .record()
            .solutions()
            .filter(|kept| kept.moves == moves);
        let record = own.map(|kept| kept.aid).min();
        self.hold_against(
            Solution {
                title: t!("review-better-way"),
                moves,
                record,
            },
            env,
        );
    }

    fn stretch(&self) -> Option<&Stretch> {
        Some(&self.review.stretches[*self.review.costly.get(self.selector.selected)?])
    }

    fn cue(&mut self, env: &Env) {
        if let Some((Stretch { own, other }, rival)) =
            self.stretch().cloned().zip(self.other.as_mut())
        {
            self.own.cue(own, env);
            rival.cue(other, env);
        }
    }

    fn players(&mut self) -> impl Iterator<Item = &mut Player> {
        [&mut self.own].into_iter().chain(&mut self.other)
    }

    fn shown(&self) -> impl Iterator<Item = &Player> {
        [&self.own]
            .into_iter()
            .chain(self.other.iter().filter(|_| self.is_other_shown))
    }

    /// Whether the player has seen moves that are not their own.
    fn is_helped(&self) -> bool {
        let is_own = |other: &Player| other.solution.record == Some(Aid::Unaided);
        self.is_other_shown && !self.other.as_ref().is_some_and(is_own)
    }

    fn show_better_way(&mut self, context: &mut Context) {
        self.is_other_shown = true;
        if self.is_helped() {
            self.setting.exit.send(Exit::Helped);
        }
        let stored = self.setting.place.item().solutions();
        let is_new =
            |it: &&Solution| it.record.is_none() && stored.iter().all(|old| old.moves != it.moves);
        if let Some(found) = self
            .other
            .as_ref()
            .map(|other| &other.solution)
            .filter(is_new)
        {
            let origin = Provenance::Optimized(Count::Moves);
            let kept = Kept::new(
                found.moves.clone(),
                Aid::Helped,
                origin,
                context.env.now.utc,
            );
            self.records.change(context, |record| _ = record.keep(kept));
        }
        self.cue(context.env);
    }

    fn remark(&self, env: &Env) -> Span {
        let Some(stretch) = self.stretch() else {
            return match self.other {
                None => Span::quiet(t!("review-seeking")),
                Some(_) if self.is_proved_best => Span::good(t!("review-proved")),
                Some(_) => Span::good(t!("review-nothing")),
            };
        };
        let (first, last, cost) = (
            stretch.own.start + 1,
            stretch.own.end,
            stretch.cost().unsigned_abs(),
        );
        let (better, again) = (env.keymap.name(BETTER_WAY), env.keymap.name(TRY_AGAIN));
        Span::plain(match self.is_other_shown {
            true => t!("review-shown", first, last, cost, again),
            false => t!("review-hidden", first, last, cost, again, better),
        })
    }
}

impl Commands for Reviewing {
    type Command = Command;

    fn table() -> Table<Command> {
        vec![
            (WATCH, Command::Watch),
            (BETTER_WAY, Command::BetterWay),
            (TRY_AGAIN, Command::TryAgain),
            (
                LEFT.called("do-previous-stretch"),
                Command::Select { steps: -1 },
            ),
            (
                RIGHT.called("do-next-stretch"),
                Command::Select { steps: 1 },
            ),
            (UP.called("do-faster"), Command::Speed(1)),
            (DOWN.called("do-slower"), Command::Speed(-1)),
            (REPLAY.called("do-pause-go-on"), Command::Pause),
            (UNDO.called("do-back"), Command::Step { steps: -1 }),
            (REDO.called("do-step"), Command::Step { steps: 1 }),
            (CLOSE, Command::Close),
        ]
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let Some(stretch) = self.stretch().cloned() else {
            return match command {
                Command::Close => Next::Pop,
                _ => Next::Stay,
            };
        };
        match command {
            Command::Select { steps } => {
                self.select(self.selector.selected.saturating_add_signed(steps), context)
            }
            Command::Watch => self.cue(context.env),
            Command::Pause => {
                let was_playing = self.shown().any(|player| player.playback.is_playing());
                self.players()
                    .for_each(|player| player.playback.set_playing(!was_playing));
            }
            Command::Step { steps } => self.players().for_each(|player| {
                let place = player.session.place().saturating_add_signed(steps);
                let motion =
                    (player.session).step_to(place.clamp(player.stretch.start, player.stretch.end));
                player.playback.set_playing(false);
                player.stage.show(&motion, Pace::Brisk);
            }),
            Command::Speed(steps) => self
                .players()
                .for_each(|player| player.playback.change_speed(steps)),
            Command::BetterWay => self.show_better_way(context),
            Command::TryAgain => {
                (self.setting.exit)
                    .send(Exit::TakeOver(self.own.solution.clone(), stretch.own.start));
                // At move 0 a new line would otherwise start clean.
                if self.is_helped() {
                    self.setting.exit.send(Exit::Helped);
                }
                return Next::Pop;
            }
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }

    fn refusal(&self, command: &Command, _: &Env) -> Option<String> {
        (self.stretch().is_none() && !matches!(command, Command::Close))
            .then(|| t!("refusal-no-stretch"))
    }
}

impl Screen for Reviewing {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let Review { stretches, costly } = &self.review;
        let item = |index: usize| {
            let stretch = &stretches[costly[index]];
            let moves = t!(
                "review-moves",
                first = stretch.own.start + 1,
                last = stretch.own.end
            );
            Item::new(Span::plain(moves)).with_detail(Span::bad(format!("{:+}", stretch.cost())))
        };
        let bar = |(at, stretch): (usize, &Stretch)| Bar {
            moves: stretch.own.clone(),
            cost: stretch.cost(),
            index: costly.iter().position(|costly| *costly == at),
        };
        let way = |(index, player): (usize, &'a Player)| {
            let caption = t!(
                "review-caption",
                title = player.solution.title,
                moves = player.stretch.len()
            );
            player.way([Span::plain, Span::good][index](caption), &self.setting)
        };
        let before = self.own.solution.moves.score().to_string();
        let best = self
            .other
            .as_ref()
            .map(|other| other.solution.moves.score().to_string());
        let view = ReviewView {
            title: Text::new(t!("review-title", title = self.setting.place.title())),
            summary: match best.filter(|_| !stretches.is_empty()) {
                Some(best) => Span::good(t!("work-gain", before, best)),
                None => Span::plain(before),
            },
            length: self.own.solution.moves.len(),
            place: self.own.session.place(),
            bars: stretches.iter().enumerate().map(bar).collect(),
            stretches: self.selector.list(costly.len(), costly.len().max(1), item),
            ways: self.shown().enumerate().map(way).collect(),
        };
        let button = |command| env.button(command).enabled_if(self.stretch().is_some());
        Layer::Page {
            page: Page::Review(Box::new(view)),
            panel: None,
            remark: Some(self.remark(env)),
            buttons: vec![
                button(WATCH),
                env.button(CLOSE),
                button(TRY_AGAIN),
                env.button(BETTER_WAY)
                    .enabled_if(self.stretch().is_some() && !self.is_other_shown),
            ],
        }
    }

    fn update(&mut self, time: Duration, context: &mut Context) -> Next {
        let was_seeking = self.finding.is_waiting();
        while let Some(Finding::Worked(news)) = self.finding.take() {
            if let Worked::Ended(Some(shortened), state) = news {
                self.is_proved_best = state == State::Proved;
                self.hear(&shortened, context.env);
            }
        }
        if was_seeking && !self.finding.is_waiting() && self.other.is_none() {
            self.hear(&self.own.solution.moves.clone(), context.env);
        }
        for player in self.players() {
            player.advance(time, context.env);
            // Two boards at once would only be noise.
            player.stage.take_cues(player.session.game());
        }
        Next::Stay
    }

    fn next_update_in(&self, _: &Env) -> Option<Duration> {
        let next = |player: &Player| {
            player
                .stage
                .next_frame_in()
                .or(player.playback.next_move_in())
        };
        self.shown().filter_map(next).min()
    }

    fn activity(&self) -> Activity {
        Activity::Working.until(&self.finding)
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        let count = self.review.costly.len();
        self.selector.select(index, count, count.max(1));
        self.cue(context.env);
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        match (pointer.action, pointer.target()) {
            (Action::Press, Some(Target::Row(index))) => self.select(index, context),
            (Action::Wheel { up, .. }, _) => {
                return self.obey(
                    Command::Step {
                        steps: if up { -1 } else { 1 },
                    },
                    context,
                );
            }
            _ => {}
        }
        Next::Stay
    }
}
