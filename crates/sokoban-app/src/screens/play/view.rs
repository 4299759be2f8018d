//! How the level being played is described to a front-end.

use sokoban_play::{Aid, Side, counted};
use sokoban_store::Origin;

use super::commands::WALK_UP;
use super::{Play, advice};
use crate::context::Env;
use crate::input::FrontEnd;
use crate::input::command::*;
use crate::library::Library;
use crate::screens::level_page::{in_moves, in_words, level_page};
use crate::screens::screen::Layer;
use crate::view::{Button, Counter, Mark, Marks, Page, Span};

impl Play {
    pub(super) fn layer<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        // The win screen waits for the last step to be shown.
        let win = self.win.as_ref().filter(|_| !self.stage.is_stepping());
        Layer::Page {
            page: self.page(env, library),
            panel: (win.map(|win| {
                win.panel(self.place.item().par(), self.closing(library), env, library)
            }))
            .or_else(|| self.opening.map(|opening| opening.panel(env, library))),
            remark: self.remark(env, library),
            buttons: self.buttons(env, library),
        }
    }

    fn page(&self, env: &Env, library: &Library) -> Page<'_> {
        let (session, mut marks) = (&self.session, Marks::default());
        marks.dead = self.dead_squares.squares();
        marks.add(self.selection.preview().iter().copied(), Mark::Path);
        advice::add_marks(self.consultation.coach(), env.settings.coach, &mut marks);
        if self.is_cut_off_from_start() {
            marks.add([self.place.level().player()], Mark::HintTarget);
        }
        marks.add(self.selection.held(), Mark::Held);
        (marks.cursor, marks.destinations) =
            (self.selection.cursor(), self.selection.destinations());

        let flag = |is_shown: bool, word| is_shown.then(|| Counter::new("", Span::accent(word)));
        let best = self.records.scores();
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
            let dismissed =
                (self.win.is_none()).then(|| Span::good(format!("Solved. {confirm} goes on.")));
            return advice::waiting_remark(self.consultation.coach()).or(dismissed);
        }
        let coach = || match self.session.side() {
            Side::Forward => advice::remark(
                self.consultation.coach(),
                self.session.forward(),
                env.settings.coach,
                &env.keymap,
            ),
            Side::Reverse => advice::waiting_remark(self.consultation.coach()),
        };
        (self.pointing_remark(env))
            .or_else(coach)
            .or_else(|| self.offer(env))
            .or_else(|| self.rules_remark(env))
            .or_else(|| self.tip(env, library))
    }

    fn pointing_remark(&self, env: &Env) -> Option<Span> {
        let (confirm, cancel) = (env.keymap.name(CONFIRM), env.keymap.name(CANCEL));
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

    fn offer(&self, env: &Env) -> Option<Span> {
        if let Some(joined) = &self.exploring.joined {
            let (score, key) = (in_words(joined.moves.score()), env.keymap.name(JOIN));
            return Some(Span::good(format!(
                "A forward and a reverse line meet! {key} joins them into a solution of {score}."
            )));
        }
        self.import.remark(env)
    }

    /// What a player may not know of the rules in force.
    fn rules_remark(&self, env: &Env) -> Option<Span> {
        let has_moved_box = self.session.game().score().pushes() > 0;
        let no_pull = env.keymap.name(WALK_UP).replace("+Up", " with an arrow");
        Some(Span::plain(match (self.session.side(), env.front_end) {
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
        }))
    }

    fn is_cut_off_from_start(&self) -> bool {
        let session = &self.session;
        session.side() == Side::Reverse
            && !session.is_won()
            && session.game().score().pushes() > 0
            && session.boxes_placed() == self.place.level().box_count()
    }

    fn buttons(&self, env: &Env, library: &Library) -> Vec<Button> {
        let (session, button) = (&self.session, |command| env.button(command));
        if let Some(playback) = &self.playback {
            return vec![
                button(CANCEL.called("Stop here")),
                button(REDO_ALL.called("Skip")),
                button(UP.called("Faster")).enabled_if(playback.can_change_speed(1)),
                button(DOWN.called("Slower")).enabled_if(playback.can_change_speed(-1)),
            ];
        }
        let is_open = !session.is_won();
        let is_lost = self.consultation.coach().says_lost(env.settings.coach)
            && session.game().score().pushes() > 0;
        let verdict = match (is_lost, self.consultation.coach().can_keep_trying()) {
            (true, _) => REWIND,
            (_, true) => VERDICT.called("Keep trying"),
            _ => VERDICT,
        };
        let (is_forward, has_lines) =
            (session.side() == Side::Forward, !session.forks().is_empty());
        let buttons = [
            self.trial.as_ref().map(|_| button(CANCEL.called("Edit"))),
            self.exploring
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
            (library
                .chapter_of(&self.place)
                .filter(|chapter| *chapter > 0))
            .map(|_| button(MAP)),
        ];
        buttons.into_iter().flatten().collect()
    }

    /// The one-line notes of a bundled level are there to teach. The very first adds the keys.
    fn tip(&self, env: &Env, library: &Library) -> Option<Span> {
        let is_bundled = matches!(self.place.collection.origin, Origin::Bundled(_));
        let tip = self.place.item().entry.notes().lines().next();
        let tip = tip.filter(|_| is_bundled && self.session.side() == Side::Forward)?;
        if !library.is_very_first(&self.place) || env.front_end == FrontEnd::Plain {
            return Some(Span::plain(tip));
        }
        let letter = |command| env.keymap.keys(command).iter().find_map(|key| key.text());
        let letters: String = [UP, LEFT, DOWN, RIGHT].iter().filter_map(letter).collect();
        Some(Span::accent(format!(
            "{tip} Use the arrows or {}.",
            letters.to_uppercase()
        )))
    }
}
