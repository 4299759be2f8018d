//! How the level being played is described to a front-end.

use sokoban_play::{Aid, Side, counted};
use sokoban_store::Origin;

use super::Play;
use super::commands::WALK_UP;
use crate::context::Context;
use crate::input::FrontEnd;
use crate::input::command::*;
use crate::screens::level_page::{in_moves, in_words, level_page};
use crate::screens::screen::Layer;
use crate::view::{Button, Counter, Mark, Marks, Page, Span};

impl Play {
    pub(super) fn layer<'a>(&'a self, context: &'a Context) -> Layer<'a> {
        // The win screen waits for the last step to be shown.
        let win = self.win.as_ref().filter(|_| !self.stage.is_stepping());
        Layer::Page {
            page: self.page(context),
            panel: (win
                .map(|win| win.panel(self.place.item().par(), self.closing(context), context)))
            .or_else(|| self.opening.map(|opening| opening.panel(context))),
            remark: self.remark(context),
            buttons: self.buttons(context),
        }
    }

    fn page(&self, context: &Context) -> Page<'_> {
        let (session, mut marks) = (&self.session, Marks::default());
        if let Some(dead) = self
            .dead_squares
            .as_ref()
            .filter(|_| context.settings.dead_squares)
        {
            marks.dead = &dead[session.side() as usize];
        }
        self.selection.add_path(&mut marks);
        self.coach.add_marks(context.settings.coach, &mut marks);
        if self.is_cut_off_from_start() {
            marks.add([self.place.level().player()], Mark::HintTarget);
        }
        self.selection.add_marks(&mut marks);

        let flag = |is_shown: bool, word| is_shown.then(|| Counter::new("", Span::accent(word)));
        let best = self.record.scores();
        let label = match best.map(|best| best.aid) {
            Some(Aid::Helped) => "Best with help",
            Some(Aid::Unaided) | None => "Best",
        };
        let scores = [
            flag(session.side() == Side::Reverse, "Reverse"),
            flag(session.aid() == Aid::Helped, "Helped"),
            flag(
                session.tree().bookmark(session.node()).is_some(),
                "Bookmark",
            ),
            best.map(|best| Counter::new(label, Span::plain(in_moves(best.by_moves)))),
            (self.place.item().par())
                .map(|par| Counter::new("Par", Span::plain(in_moves(par.score)))),
            (best.filter(|best| best.by_pushes != best.by_moves)).map(|best| {
                Counter::new(label, Span::plain(counted(best.by_pushes.pushes(), "push")))
            }),
        ];
        let board = self.stage.board(session.tiles(), marks);
        level_page(
            &self.place,
            session,
            board,
            scores.into_iter().flatten().collect(),
            context,
        )
    }

    fn remark(&self, context: &Context) -> Option<Span> {
        if self.session.is_won() {
            let confirm = context.keymap.name(CONFIRM);
            let dismissed =
                (self.win.is_none()).then(|| Span::good(format!("Solved. {confirm} goes on.")));
            return self.coach.waiting_remark().or(dismissed);
        }
        let coach = || match self.session.side() {
            Side::Forward => (self.coach).remark(
                self.session.forward(),
                context.settings.coach,
                &context.keymap,
            ),
            Side::Reverse => self.coach.waiting_remark(),
        };
        (self.pointing_remark(context))
            .or_else(coach)
            .or_else(|| self.offer(context))
            .or_else(|| self.rules_remark(context))
            .or_else(|| self.tip(context))
    }

    fn pointing_remark(&self, context: &Context) -> Option<Span> {
        let (confirm, cancel) = (context.keymap.name(CONFIRM), context.keymap.name(CANCEL));
        Some(Span::plain(
            match (self.selection.cursor(), self.selection.held()) {
                (Some(_), None) => format!(
                    "Move the cursor. {confirm} walks there or picks up a box; {cancel} cancels."
                ),
                (Some(_), Some(_)) => {
                    format!("Move the cursor to a marked square. {confirm} takes the box there.")
                }
                (None, Some(_)) => "Click a marked square, or drag the box to one.".to_owned(),
                (None, None) => return None,
            },
        ))
    }

    fn offer(&self, context: &Context) -> Option<Span> {
        if let Some(joined) = &self.extras.joined {
            let (score, key) = (in_words(joined.moves.score()), context.keymap.name(JOIN));
            return Some(Span::good(format!(
                "A forward and a reverse line meet! {key} joins them into a solution of {score}."
            )));
        }
        if self.awaited.import.is_waiting() {
            return Some(Span::quiet("Importing..."));
        }
        let (levels, key) = (
            counted(self.extras.gains, "level"),
            context.keymap.name(IMPORT),
        );
        let offer = || {
            format!(
                "This file's solutions beat your records on {levels}. If they are yours, {key} imports them."
            )
        };
        (self.extras.gains > 0).then(|| Span::quiet(offer()))
    }

    /// What a player may not know of the rules in force.
    fn rules_remark(&self, context: &Context) -> Option<Span> {
        let has_moved_box = self.session.game().score().pushes() > 0;
        let no_pull = context
            .keymap
            .name(WALK_UP)
            .replace("+Up", " with an arrow");
        Some(Span::plain(
            match (self.session.side(), context.front_end) {
                _ if self.is_cut_off_from_start() => {
                    "The boxes are back, but you cannot walk to the marked start.".to_owned()
                }
                _ if has_moved_box => return None,
                (Side::Forward, _) if self.session.position().is_solved() => {
                    "This level starts solved: push at least one box, and then put them all back."
                        .to_owned()
                }
                (Side::Forward, _) => return None,
                (Side::Reverse, FrontEnd::Plain) => {
                    "In reverse, the goals are where the boxes start. A capital letter \
                pulls the box behind you. Until the first pull, \"go\" jumps anywhere."
                        .to_owned()
                }
                (Side::Reverse, FrontEnd::Terminal | FrontEnd::Window) => format!(
                    "In reverse, pull the boxes back to where they start; {no_pull} lets go. \
                Until the first pull you can jump: click any square."
                ),
            },
        ))
    }

    fn is_cut_off_from_start(&self) -> bool {
        let session = &self.session;
        session.side() == Side::Reverse
            && !session.is_won()
            && session.game().score().pushes() > 0
            && session.boxes_placed() == self.place.level().box_count()
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let (session, button) = (&self.session, |command| context.button(command));
        if let Some(playback) = &self.playback {
            return vec![
                button(CANCEL.called("Stop here")),
                button(REDO_ALL.called("Skip")),
                button(UP.called("Faster")).enabled_if(playback.can_change_speed(1)),
                button(DOWN.called("Slower")).enabled_if(playback.can_change_speed(-1)),
            ];
        }
        let is_open = !session.is_won();
        let is_lost =
            self.coach.says_lost(context.settings.coach) && session.game().score().pushes() > 0;
        let verdict = match (is_lost, self.coach.can_keep_trying()) {
            (true, _) => REWIND,
            (_, true) => VERDICT.called("Keep trying"),
            _ => VERDICT,
        };
        let (is_forward, has_lines) = (
            session.side() == Side::Forward,
            !session.progress().forks.is_empty(),
        );
        let buttons = [
            self.trial.as_ref().map(|_| button(CANCEL.called("Edit"))),
            self.extras
                .joined
                .as_ref()
                .map(|_| button(JOIN.called("Join"))),
            Some(button(UNDO).enabled_if(session.can_undo())),
            Some(button(REDO).enabled_if(session.place() < session.length())),
            Some(button(RESTART).enabled_if(session.place() > 0)),
            Some(match is_forward {
                true => button(HINT).enabled_if(is_open),
                false => button(REVERSE.called("Forwards")),
            }),
            self.trial.is_none().then(|| button(LEVELS)),
            Some(button(HELP)),
            is_forward.then(|| button(verdict).enabled_if(is_open)),
            (has_lines || !is_forward).then(|| button(LINES.called("Lines"))),
            Some(button(OPTIONS)),
            (context
                .library
                .chapter_of(&self.place)
                .filter(|chapter| *chapter > 0))
            .map(|_| button(MAP)),
        ];
        buttons.into_iter().flatten().collect()
    }

    /// The one-line notes of a bundled level are there to teach. The very first adds the keys.
    fn tip(&self, context: &Context) -> Option<Span> {
        let is_bundled = matches!(self.place.collection.origin, Origin::Bundled(_));
        let tip = self.place.item().entry.notes().lines().next();
        let tip = tip.filter(|_| is_bundled && self.session.side() == Side::Forward)?;
        if !context.library.is_very_first(&self.place) || context.front_end == FrontEnd::Plain {
            return Some(Span::plain(tip));
        }
        let letter = |command| {
            context
                .keymap
                .keys(command)
                .iter()
                .find_map(|key| key.text())
        };
        let letters: String = [UP, LEFT, DOWN, RIGHT].iter().filter_map(letter).collect();
        Some(Span::accent(format!(
            "{tip} Use the arrows or {}.",
            letters.to_uppercase()
        )))
    }
}
