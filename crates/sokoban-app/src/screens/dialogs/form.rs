//! A dialog whose rows are things to do, and the choices that go with them.

use std::fmt::Debug;
use std::time::Duration;

use crate::context::{Context, Env};
use crate::input::command::{CHOOSE, CLOSE, LEFT, RIGHT};
use crate::library::Library;
use crate::screens::screen::{Activity, Commands, Layer, Next, Screen, Table};
use crate::screens::selector::{Selector, Travel};
use crate::view::{Item, Panel, Span, Widget};
use crate::words::text;

const COLUMNS: usize = 56;

pub(crate) trait Form: Debug + Sized + 'static {
    type Row: Copy + Debug;

    /// The most rows that it takes, with its words.
    const HEIGHT: usize;

    fn title(&self) -> String;

    /// There is always one.
    fn lines(&self, env: &Env) -> Vec<Line<Self::Row>>;

    /// One short line above them.
    fn heading(&self) -> Option<Span> {
        None
    }

    /// The paragraphs below them.
    fn words(&self, selected: Self::Row, env: &Env) -> Vec<Span>;

    /// Does what the row says, or gives it the value so many `steps` further on.
    fn work(&mut self, row: Self::Row, steps: isize, context: &mut Context) -> Next;

    fn update(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity::Idle
    }

    fn open(self) -> Next {
        Next::push(Dialog {
            form: self,
            selector: Selector::default(),
        })
    }
}

pub(crate) enum Line<R> {
    /// With the id of its label.
    Action(R, &'static str),
    Choice {
        row: R,
        label: String,
        value: String,
    },
    /// Its value is asked for.
    Question {
        row: R,
        label: String,
        value: String,
    },
}

#[derive(Debug)]
struct Dialog<F> {
    form: F,
    selector: Selector,
}

enum Command {
    Go(Travel),
    Change { steps: isize },
    Choose,
    Close,
}

/// The one of `all` that is so many `steps` after `value`, going round at the ends.
pub(crate) fn cycled<T: Copy + PartialEq>(all: &[T], value: T, steps: isize) -> T {
    let index = all.iter().position(|it| *it == value).unwrap_or(0) as isize;
    all[(index + steps).rem_euclid(all.len() as isize) as usize]
}

impl<R: Copy> Line<R> {
    pub fn choice(row: R, label: String, value: String) -> Self {
        Self::Choice { row, label, value }
    }

    fn row(&self) -> R {
        let (Self::Action(row, _) | Self::Choice { row, .. } | Self::Question { row, .. }) = self;
        *row
    }

    fn item(&self) -> Item<'static> {
        match self {
            Self::Action(_, label) => Item::new(Span::accent(text(label))),
            Self::Choice { label, value, .. } | Self::Question { label, value, .. } => Item {
                is_adjustable: matches!(self, Self::Choice { .. }),
                ..Item::new(Span::plain(label)).with_detail(Span::accent(value))
            },
        }
    }
}

impl<F: Form> Commands for Dialog<F> {
    type Command = Command;

    fn table() -> Table<Command> {
        let own = vec![
            (LEFT.fixed("left"), Command::Change { steps: -1 }),
            (RIGHT.fixed("right"), Command::Change { steps: 1 }),
            (CHOOSE, Command::Choose),
            (CLOSE, Command::Close),
        ];
        Travel::table(Command::Go, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let (lines, rows) = (
            self.form.lines(context.env),
            context.env.viewport.panel_rows,
        );
        match (command, lines.get(self.selector.selected)) {
            (Command::Go(travel), _) => self.selector.travel(travel, lines.len(), rows),
            (Command::Change { steps }, Some(Line::Choice { row, .. })) => {
                return self.form.work(*row, steps, context);
            }
            (Command::Choose, Some(line)) => return self.form.work(line.row(), 1, context),
            (Command::Change { .. } | Command::Choose, _) => {}
            (Command::Close, _) => return Next::Pop,
        }
        Next::Stay
    }
}

impl<F: Form> Screen for Dialog<F> {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let lines = self.form.lines(env);
        let selected = &lines[self.selector.selected.min(lines.len() - 1)];
        let list =
            (self.selector).list(lines.len(), env.viewport.panel_rows, |at| lines[at].item());
        let heading = self.form.heading().into_iter();
        let mut widgets = Vec::from_iter(heading.flat_map(|it| [Widget::Text(it), Widget::Gap]));
        widgets.extend([Widget::List(list), Widget::Gap]);
        widgets.extend((self.form.words(selected.row(), env).into_iter()).map(Widget::Text));
        let choose = CHOOSE.called(match selected {
            Line::Action(_, label) => label,
            Line::Choice { .. } | Line::Question { .. } => "do-change",
        });
        let buttons = env.list_buttons(choose);
        let panel = Panel::dialog(self.form.title(), COLUMNS, widgets, buttons);
        Layer::Dialog(panel.with_height(F::HEIGHT))
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Next {
        let next = self.form.update(context);
        if self.selector.selected >= self.form.lines(context.env).len() {
            self.select(0, context);
        }
        next
    }

    fn activity(&self) -> Activity {
        self.form.activity()
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        let length = self.form.lines(context.env).len();
        self.selector
            .select(index, length, context.env.viewport.panel_rows);
    }
}
