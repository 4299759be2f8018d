//! How the editor is described to a front-end.

use sokoban_core::{Draft, Tile};
use sokoban_play::editing::{Block, Mirrors, Words};

use super::Editor;
use super::commands::*;
use super::pointing::Brush;
use crate::context::Env;
use crate::input::command::{CLOSE, IDEA, REDO};
use crate::input::{FrontEnd, Rect};
use crate::screens::dialogs::destination::file_name;
use crate::screens::level_page::credit;
use crate::screens::screen::Layer;
use crate::view::{BoardView, Button, Counter, EditorView, Mark, Page, Span, Swatch, Text};
use crate::words::{Worded, t};

pub(super) fn title_of(words: &Words) -> String {
    match words.title.is_empty() {
        true => t!("editor-untitled"),
        false => words.title.clone(),
    }
}

pub(super) fn size_of(draft: &Draft) -> String {
    format!("{}x{}", draft.size().width(), draft.size().height())
}

impl Editor {
    pub(super) fn layer<'a>(&'a self, env: &'a Env) -> Layer<'a> {
        let words = &self.history.now().words;
        let offered = self.offer.words(self.thinking.rating());
        let view = EditorView {
            title: Text::new(title_of(words)),
            credit: (!words.author.is_empty()).then(|| credit(&words.author)),
            file: self.file(env),
            counters: self.counters(),
            verdict: offered.unwrap_or_else(|| self.thinking.words()),
            palette: self.palette(env),
            board: self.board(env),
            selection: (self.selection.as_ref()).map(|s| self.camera.place_of(s.block)),
            aims: self.aims(env),
        };
        Layer::Page {
            page: Page::Editor(Box::new(view)),
            panel: None,
            remark: self.remark(env),
            buttons: self.buttons(env),
        }
    }

    fn file(&self, env: &Env) -> Span {
        let (name, work) = (file_name(&self.stored.file), &self.stored.work);
        match self.stored.index {
            _ if !env.all_saved => Span::bad(t!("editor-unwritable")),
            None if work.original.is_none() && !self.is_settled() => Span::accent(t!("editor-new")),
            None => Span::accent(t!("editor-new-in", name)),
            Some(index) if work.has_changes() || work.mends_board() => {
                Span::accent(t!("editor-changed", number = index + 1, name))
            }
            Some(index) => Span::quiet(t!("editor-unchanged", number = index + 1, name)),
        }
    }

    fn counters(&self) -> Vec<Counter> {
        let draft = self.picture.sheet().draft();
        let count = |has: fn(Tile) -> bool| {
            Span::plain(
                draft
                    .size()
                    .squares()
                    .filter(|at| has(draft.tile(*at)))
                    .count(),
            )
        };
        let symmetry = Some(self.symmetry.kind())
            .filter(|kind| *kind != Mirrors::None)
            .map(|name| Counter::new(t!("editor-symmetry"), Span::accent(name.words())));
        let counters = [
            Counter::new(t!("level-boxes"), count(Tile::has_box)),
            Counter::new(t!("editor-goals"), count(Tile::has_goal)),
            Counter::new(t!("editor-size"), Span::plain(size_of(draft))),
        ];
        symmetry.into_iter().chain(counters).collect()
    }

    fn palette(&self, env: &Env) -> Vec<Swatch> {
        let swatch = |(command, brush)| Swatch {
            button: env.button(command),
            tile: match brush {
                Brush::Paint(tile) => Some(tile),
                Brush::Select => None,
            },
            is_chosen: brush == self.brush,
        };
        PALETTE.map(swatch).into()
    }

    fn board(&self, env: &Env) -> BoardView<'_> {
        let (picture, corner) = (&self.picture, self.picture.corner());
        let frame = self.camera.frame(corner);
        let mut board = BoardView::still(picture, frame.area, frame.tile);
        board.frame = frame;
        if self.offer.count() > 0 {
            let changed = self.offer.changed_squares();
            let changed =
                changed.filter_map(|square| self.sheet().cell(square).square_from(corner));
            board.marks.add(changed, Mark::Offered);
            return board;
        }
        for (squares, mark) in self.thinking.marks(self.insight) {
            board.marks.add(picture.place(squares), mark);
        }
        for (square, mark) in self.musing_marks(env) {
            board.marks.add([square], mark);
        }
        let is_floating = self.selection.as_ref().is_some_and(|s| s.anchor.is_none());
        board.marks.cursor = self
            .cursor
            .square_from(corner)
            .filter(|_| !is_floating && self.shows_cursor(env));
        board
    }

    fn shows_cursor(&self, env: &Env) -> bool {
        env.viewport.finger.is_none() || self.is_typing
    }

    fn aims(&self, env: &Env) -> Vec<Rect> {
        let is_drawing =
            self.selection.is_none() && self.offer.count() == 0 && self.shows_cursor(env);
        let cells = self
            .symmetry
            .images(self.hovered.unwrap_or(self.cursor))
            .into_iter();
        let cells = cells.filter(|cell| is_drawing && *cell != self.cursor);
        cells
            .map(|cell| self.camera.place_of(Block::from(cell)))
            .collect()
    }

    fn remark(&self, env: &Env) -> Option<Span> {
        let key = |command| env.keymap.name(command);
        let (enter, close) = (key(ENTER), key(CLOSE));
        let prompt = match (self.offer.count(), &self.selection) {
            (1, _) => Some(t!("offer-how-one", enter, close)),
            (2.., _) => Some(t!("offer-how-many", enter, close)),
            (0, Some(selection)) if selection.anchor.is_some() => {
                Some(t!("editor-how-to-select", enter))
            }
            (0, Some(_)) => Some(t!("editor-how-to-move")),
            (0, None) => self.thinking.legend(self.insight),
        };
        (self
            .offer
            .waiting_words(&close, env.front_end != FrontEnd::Plain))
        .or_else(|| self.musing_words(env))
        .or(prompt.map(Span::plain))
        .or_else(|| self.advice(env))
    }

    fn advice(&self, env: &Env) -> Option<Span> {
        let key = |command| env.keymap.name(command);
        let (strays, is_level) = (
            self.thinking.out_of_reach.len(),
            self.thinking.level().is_some(),
        );
        if self.reached.is_some() {
            let key = key(NEW_START);
            Some(Span::plain(t!("editor-how-to-start", key)))
        } else if !self.thinking.openings.is_empty() {
            let key = key(WALL_IN);
            Some(Span::plain(t!("editor-open", key)))
        } else if let Some(twin) = self.twins.other_than(&self.stored) {
            Some(Span::accent(t!("editor-twin", twin)))
        } else if strays > 0 && is_level {
            Some(Span::plain(t!("editor-strays", strays)))
        } else {
            (!is_level && env.front_end != FrontEnd::Plain)
                .then(|| Span::quiet(t!("editor-how-to-draw")))
        }
    }

    fn buttons(&self, env: &Env) -> Vec<Button> {
        let button = |command| env.button(command);
        let next = button(RIGHT.called("do-next")).enabled_if(self.offer.count() > 1);
        if self.offer.is_going_on() {
            return vec![button(CLOSE.called("do-stop")), next];
        } else if self.musing.is_open() {
            return self.musing_buttons(env);
        } else if self.offer.count() > 0 {
            return vec![
                button(ENTER.called("do-accept")),
                next,
                button(GO_ON.called("do-keep-going")),
                button(CLOSE.called("do-leave-it")),
            ];
        }
        if self.selection.is_some() {
            let commands = [
                TURN,
                MIRROR,
                FLIP,
                DUPLICATE,
                COPY,
                DELETE,
                CLOSE.called("do-done"),
            ];
            return commands.map(button).into();
        }
        let is_level = self.thinking.level().is_some();
        vec![
            button(UNDO).enabled_if(self.history.can_undo()),
            button(REDO).enabled_if(self.history.can_redo()),
            button(TRY).enabled_if(is_level),
            button(SAVE).enabled_if(self.sheet().bounds().is_some()),
            button(CLOSE),
            button(HARDER.called("do-harder")).enabled_if(is_level),
            button(match self.thinking.ideas() {
                [] => NEW.called("do-new"),
                _ => IDEA.called("do-ideas"),
            }),
        ]
    }
}
