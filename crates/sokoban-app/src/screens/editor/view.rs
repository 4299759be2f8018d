//! How the editor is described to a front-end.

use sokoban_core::{Draft, Tile};
use sokoban_play::counted;
use sokoban_play::editing::{Block, Words};

use super::Editor;
use super::commands::*;
use super::pointing::Brush;
use crate::context::Env;
use crate::input::command::{CLOSE, HELP, REDO};
use crate::input::{FrontEnd, Rect};
use crate::screens::dialogs::destination::file_name;
use crate::screens::screen::Layer;
use crate::view::{BoardView, Button, Counter, EditorView, Mark, Page, Span, Swatch, Text};

pub(super) fn title_of(words: &Words) -> &str {
    if words.title.is_empty() {
        "Untitled"
    } else {
        &words.title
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
            author: (!words.author.is_empty()).then(|| Text::new(&words.author)),
            file: self.file(env),
            counters: self.counters(),
            verdict: offered.unwrap_or_else(|| self.thinking.words()),
            palette: self.palette(env),
            board: self.board(),
            selection: (self.selection.as_ref()).map(|s| self.camera.place_of(s.block)),
            aims: self.aims(),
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
            _ if !env.all_saved => Span::bad("The draft cannot be written"),
            None if work.original.is_none() && !self.is_settled() => Span::accent("new"),
            None => Span::accent(format!("new in {name}")),
            Some(index) if work.has_changes() || work.mends_board() => {
                Span::accent(format!("{name} {}, changed", index + 1))
            }
            Some(index) => Span::quiet(format!("{name} {}, saved", index + 1)),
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
        let symmetry = self
            .symmetry
            .name()
            .map(|name| Counter::new("Symmetry", Span::accent(name)));
        let counters = [
            Counter::new("Boxes", count(Tile::has_box)),
            Counter::new("Goals", count(Tile::has_goal)),
            Counter::new("Size", Span::plain(size_of(draft))),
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

    fn board(&self) -> BoardView<'_> {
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
        let is_floating = self.selection.as_ref().is_some_and(|s| s.anchor.is_none());
        board.marks.cursor = self.cursor.square_from(corner).filter(|_| !is_floating);
        board
    }

    fn aims(&self) -> Vec<Rect> {
        let is_drawing = self.selection.is_none() && self.offer.count() == 0;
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
            (1, _) => Some(format!(
                "{enter} accepts it, and {close} leaves the level as it is."
            )),
            (2.., _) => Some(format!(
                "{enter} accepts it, the arrows show the others, and {close} leaves them."
            )),
            (0, Some(selection)) if selection.anchor.is_some() => Some(format!(
                "Go to the opposite corner. {enter} then lets you move the selection."
            )),
            (0, Some(_)) => {
                Some("Arrows or a drag move the selection. A sign or a brush fills it.".into())
            }
            (0, None) => self.thinking.legend(self.insight),
        };
        (self.offer.waiting_words())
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
            Some(Span::plain(format!(
                "{key} makes the position that you reached the start."
            )))
        } else if !self.thinking.openings.is_empty() {
            let key = key(WALL_IN);
            Some(Span::plain(format!(
                "The floor is open at the marks. {key} walls it in."
            )))
        } else if let Some(twin) = self.twins.other_than(&self.stored) {
            Some(Span::accent(format!(
                "This puzzle is already in the library: {twin}."
            )))
        } else if strays > 0 && is_level {
            let strays = counted(strays, "square");
            Some(Span::plain(format!(
                "A box or goal is out of the player's reach, on {strays}."
            )))
        } else {
            (!is_level && env.front_end != FrontEnd::Plain).then(|| {
                Span::quiet("Type # wall, $ box, . goal and @ player, or paint with the mouse.")
            })
        }
    }

    fn buttons(&self, env: &Env) -> Vec<Button> {
        let button = |command| env.button(command);
        if self.offer.count() > 0 {
            let next = button(RIGHT.called("Next")).enabled_if(self.offer.count() > 1);
            return vec![
                button(ENTER.called("Accept")),
                next,
                button(CLOSE.called("Leave it")),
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
                CLOSE.called("Done"),
            ];
            return commands.map(button).into();
        }
        let is_level = self.thinking.level().is_some();
        vec![
            button(UNDO).enabled_if(self.history.can_undo()),
            button(REDO).enabled_if(self.history.can_redo()),
            button(TRY).enabled_if(is_level),
            button(SAVE).enabled_if(self.sheet().bounds().is_some()),
            button(TOOLS),
            button(HELP),
            button(CLOSE),
            button(HARDER.called("Harder")).enabled_if(is_level),
            button(NEW.called("New")),
        ]
    }
}
