//! How the level being played is described to a front-end.

use sokoban_core::Score;
use sokoban_play::coach::Showing;
use sokoban_play::{Aid, Scores, Side};

use super::commands::{WALK_UP, WHY};
use super::{Play, advice};
use crate::context::Env;
use crate::input::FrontEnd;
use crate::input::command::*;
use crate::library::Library;
use crate::screens::level_page::{lesson, level_page};
use crate::screens::screen::Layer;
use crate::view::{Button, Counter, Mark, Marks, Page, Span};
use crate::words::{Worded, t};

impl Play {
    pub(super) fn layer<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        // The win screen waits for the last step to be shown.
        let win = self.win.as_ref().filter(|_| !self.stage.is_stepping());
        Layer::Page {
            page: self.page(env, library),
            panel: (win.map(|win| {
                win.panel(
                    self.place.item().par(),
                    self.closing(library),
                    self.splicing.remark(env),
                    env,
                )
            }))
            .or_else(|| self.opening.map(|opening| opening.panel(env, library))),
            remark: self.remark(env, library),
            buttons: self.buttons(env),
        }
    }

    pub(super) fn pointing_marks(&self) -> Marks<'_> {
        let mut marks = Marks::default();
        marks.cursor = self.selection.cursor();
        marks.destinations = self.selection.destinations();
        marks.add(self.selection.preview().iter().copied(), Mark::Path);
        marks.add(self.selection.held(), Mark::Held);
        marks
    }

    fn page(&self, env: &Env, library: &Library) -> Page<'_> {
        let (session, mut marks) = (&self.session, self.pointing_marks());
        marks.dead = self.dead_squares.squares();
        advice::add_marks(
            self.consultation.coach(),
            env,
            self.stage.turning(),
            &mut marks,
        );
        if self.is_cut_off_from_start() {
            marks.add([self.place.level().player()], Mark::HintTarget);
        }

        let flag =
            |is_shown: bool, word: String| is_shown.then(|| Counter::new("", Span::accent(word)));
        let [unaided, held] = Aid::ALL.map(|aid| self.records.record().scores_with(aid));
        let counter = |label: String, score: Option<Score>| {
            // A voice would read a slash as a fraction.
            let value = match env.front_end {
                FrontEnd::Plain => score?.words(),
                _ => score?.to_string(),
            };
            Some(Counter::new(label, Span::plain(value)))
        };
        let by_moves = |best: Option<Scores>| Some(best?.by_moves);
        let by_pushes =
            |best: Option<Scores>| Some(best?.by_pushes).filter(|it| Some(*it) != by_moves(best));
        let scores = [
            flag(session.side() == Side::Reverse, t!("play-flag-reverse")),
            flag(session.aid() == Aid::Helped, t!("play-flag-helped")),
            flag(
                session.tree().bookmark(session.node()).is_some(),
                t!("play-flag-bookmark"),
            ),
            counter(t!("play-best"), by_moves(unaided)),
            counter(
                t!("play-best-helped"),
                by_moves(held).filter(|it| Some(*it) != by_moves(unaided)),
            ),
            counter(t!("play-par"), self.place.item().par().map(|par| par.score)),
            counter(t!("play-best-pushes"), by_pushes(unaided)),
            counter(
                t!("play-best-pushes-helped"),
                by_pushes(held).filter(|it| Some(*it) != unaided.map(|best| best.by_pushes)),
            ),
        ];
        let board = self.stage.board(session.game(), marks);
        level_page(
            &self.place,
            session,
            board,
            scores.into_iter().flatten().collect(),
            env,
            library,
        )
    }

    fn remark(&self, env: &Env, library: &Library) -> Option<Span> {
        if self.session.is_won() {
            let confirm = env.keymap.name(CONFIRM);
            let dismissed = (self.win.is_none()).then(|| Span::good(t!("play-solved", confirm)));
            return dismissed.map(|solved| self.splicing.remark(env).unwrap_or(solved));
        }
        let coach = || match self.session.side() {
            Side::Forward => advice::remark(
                self.consultation.coach(),
                self.session.forward(),
                env,
                self.stage.turning(),
            ),
            Side::Reverse => advice::waiting_remark(self.consultation.coach()),
        };
        let showing = self.consultation.coach().showing();
        let is_hinting = matches!(showing, Showing::Hint(_) | Showing::Idea(_));
        (self.pointing_remark(env).filter(|_| !is_hinting))
            .or_else(coach)
            .or_else(|| self.offer(env))
            .or_else(|| self.rules_remark(env))
            .or_else(|| self.tip(env, library))
    }

    fn pointing_remark(&self, env: &Env) -> Option<Span> {
        let (confirm, cancel) = (env.keymap.name(CONFIRM), env.keymap.name(CANCEL));
        Some(Span::plain(
            match (self.selection.cursor(), self.selection.held()) {
                (_, Some(_))
                    if self
                        .selection
                        .destinations()
                        .is_some_and(|all| all.is_empty()) =>
                {
                    t!("play-holding-doomed")
                }
                (Some(_), None) => t!("play-cursor", confirm, cancel),
                (Some(_), Some(_)) => {
                    t!("play-cursor-holding", confirm)
                }
                (None, Some(_)) => t!("play-holding"),
                (None, None) if self.selection.destinations().is_some() => t!("play-reach"),
                (None, None) => return None,
            },
        ))
    }

    fn offer(&self, env: &Env) -> Option<Span> {
        if let Some(joined) = &self.exploring.joined {
            let (score, key) = (joined.moves.score().words(), env.keymap.name(JOIN));
            return Some(Span::good(t!("play-meeting", key, score)));
        }
        self.splicing
            .remark(env)
            .or_else(|| self.import.remark(env))
    }

    /// What a player may not know of the rules in force.
    fn rules_remark(&self, env: &Env) -> Option<Span> {
        let has_moved_box = self.session.game().score().pushes() > 0;
        let no_pull = env.keymap.name(WALK_UP);
        Some(Span::plain(match (self.session.side(), env.front_end) {
            _ if self.is_cut_off_from_start() => {
                t!("play-cut-off")
            }
            _ if has_moved_box => return None,
            (Side::Forward, _) if self.session.position().is_solved() => {
                t!("play-starts-solved")
            }
            (Side::Forward, _) => return None,
            (Side::Reverse, FrontEnd::Plain) => {
                t!("play-reverse-plain")
            }
            (Side::Reverse, _) => t!("play-reverse", no_pull),
        }))
    }

    fn is_cut_off_from_start(&self) -> bool {
        let session = &self.session;
        session.side() == Side::Reverse
            && !session.is_won()
            && session.game().score().pushes() > 0
            && session.boxes_placed() == self.place.level().box_count()
    }

    fn buttons(&self, env: &Env) -> Vec<Button> {
        let (session, button) = (&self.session, |command| env.button(command));
        if let Some(playback) = &self.playback {
            return vec![
                button(CANCEL.called("do-stop-here")),
                button(REDO_ALL.called("do-skip")),
                button(UP.called("do-faster")).enabled_if(playback.can_change_speed(1)),
                button(DOWN.called("do-slower")).enabled_if(playback.can_change_speed(-1)),
            ];
        }
        if self.win.is_some() {
            // A thumb has room for fewer, and finds the rest in the menu.
            let more = [SOLUTIONS]
                .into_iter()
                .filter(|_| env.viewport.finger.is_none());
            let all = [UNDO, LEVELS].into_iter().chain(more);
            return all.chain([SHARE.called("do-share")]).map(button).collect();
        }
        // With the menu they are six, and each keeps its place.
        let coach = self.consultation.coach();
        let is_lost = coach.says_lost(env.settings.coach) && session.game().score().pushes() > 0;
        let way_on = match session.side() {
            Side::Reverse => REVERSE.called("do-forwards"),
            Side::Forward if session.is_won() && env.viewport.finger.is_some() => {
                CONFIRM.called("do-go-on")
            }
            Side::Forward if is_lost => REWIND,
            Side::Forward if coach.can_keep_trying() => VERDICT.called("do-keep-trying"),
            Side::Forward => HINT,
        };
        let is_undoing = (1..session.length()).contains(&session.place())
            && !matches!(coach.showing(), Showing::Rewound(_));
        let last = match session.side() {
            _ if self.exploring.joined.is_some() => JOIN.called("do-join"),
            _ if self.splicing.is_on_offer() => JOIN.called("do-splice"),
            _ if self.import.is_on_offer() => IMPORT.called("do-import"),
            Side::Forward if coach.can_show_why() || is_lost && !is_undoing => {
                WHY.called("do-show-why")
            }
            Side::Forward
                if matches!(coach.showing(), Showing::Idea(_)) && coach.ideas().len() > 1 =>
            {
                IDEA.called("do-next-idea")
            }
            Side::Forward
                if coach.offers_idea() && !is_lost && !is_undoing && !session.is_won() =>
            {
                IDEA
            }
            _ if session.place() < session.length() => REDO,
            Side::Reverse => LINES.called("do-lines"),
            Side::Forward if session.game().score().pushes() > 1 && !session.is_won() => VERDICT,
            Side::Forward => HELP,
        };
        let last = if last.name == way_on.name { HELP } else { last };
        vec![
            button(UNDO).enabled_if(session.can_undo()),
            button(RESTART).enabled_if(session.place() > 0),
            button(way_on).enabled_if(
                !session.is_won() || [REVERSE.name, CONFIRM.name].contains(&way_on.name),
            ),
            button(if self.trial.is_some() {
                CANCEL.called("do-edit")
            } else {
                LEVELS
            }),
            button(last),
        ]
    }

    /// The very first lesson adds how to move.
    fn tip(&self, env: &Env, library: &Library) -> Option<Span> {
        let tip = lesson(&self.place).filter(|_| self.session.side() == Side::Forward)?;
        if !library.is_very_first(&self.place) || env.front_end == FrontEnd::Plain {
            return Some(Span::plain(tip));
        }
        let letters = env.keymap.moving_letters();
        Some(Span::accent(t!("play-first-tip", tip, letters)))
    }
}
