//! Help: how to play or to draw, the player's folders, and any problems.

use crate::context::{Context, Env};
use crate::input::command::{CHOOSE, CLOSE, DOWN, HELP, HINT, RESTART, UNDO, UP, VERDICT};
use crate::input::{FrontEnd, Topic};
use crate::library::Library;
use crate::screens::screen::{Commands, Layer, Next, Offered, Openable, Opener, Screen, Table};
use crate::screens::selector::Travel;
use crate::view::{Panel, Span, Widget};
use crate::words::{t, text};

pub(crate) const OPENER: Opener = Opener::of::<Help>(HELP);

const COLUMNS: usize = 68;

#[derive(Debug)]
struct Help {
    is_drawing: bool,
    problems: Vec<Span>,
    scrolled: usize,
}

enum Command {
    Scroll(Travel),
    Close,
}

impl Openable for Help {
    fn open(below: &[Offered], context: &mut Context) -> Self {
        Self {
            is_drawing: below
                .iter()
                .any(|offer| offer.command.topic == Topic::Drawing),
            problems: context.outbox.messages.problems.clone(),
            scrolled: 0,
        }
    }
}

impl Help {
    fn panel(&self, env: &Env) -> Panel<'static> {
        let key = |command| env.keymap.name(command);
        let paragraphs = match self.is_drawing {
            true => vec![t!("help-drawing"), t!("help-dragging")],
            false => vec![
                t!("help-rules"),
                t!("help-moving", letters = env.keymap.moving_letters()),
                t!("help-undoing", undo = key(UNDO), restart = key(RESTART)),
                t!("help-stuck", verdict = key(VERDICT), hint = key(HINT)),
            ],
        };
        let menu = t!("help-menu");
        let prose = paragraphs.into_iter().chain([menu]).map(Span::plain);
        let prose = self.problems.iter().cloned().chain(prose);
        let folders = match env.front_end {
            FrontEnd::Browser => vec![t!("help-kept-in-browser")],
            _ => vec![
                t!("help-levels-folder", path = env.folders.levels),
                t!("help-settings-file", path = env.folders.settings_file),
            ],
        };
        let widgets = (prose.flat_map(|span| [Widget::Text(span), Widget::Gap])).chain(
            folders
                .into_iter()
                .map(|line| Widget::Text(Span::quiet(env.folders.abbreviate(line)))),
        );
        Panel::dialog(text(HELP.label), COLUMNS, widgets.collect(), Vec::new())
    }
}

impl Commands for Help {
    type Command = Command;

    fn table() -> Table<Command> {
        let own = vec![(CLOSE, Command::Close), (CHOOSE, Command::Close)];
        Travel::table(Command::Scroll, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let page = context.env.viewport.panel_rows;
        let wanted = match command {
            Command::Close => return Next::Pop,
            Command::Scroll(Travel::Up) => Travel::PageUp.from(self.scrolled, page / 3 + 1),
            Command::Scroll(Travel::Down) => Travel::PageDown.from(self.scrolled, page / 3 + 1),
            Command::Scroll(travel) => travel.from(self.scrolled, page),
        };
        self.scrolled = wanted.min(self.panel(context.env).hidden_rows(context.env.viewport));
        Next::Stay
    }
}

impl Screen for Help {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let mut panel = self.panel(env);
        let hidden = panel.hidden_rows(env.viewport);
        panel.scrolled = self.scrolled.min(hidden);
        panel.buttons.push(env.button(CLOSE));
        if hidden > 0 && env.front_end != FrontEnd::Plain {
            let [more, back] =
                [DOWN.called("do-more"), UP.called("do-back")].map(|c| env.button(c));
            panel.buttons.push(more.enabled_if(panel.scrolled < hidden));
            panel.buttons.push(back.enabled_if(panel.scrolled > 0));
        }
        Layer::Dialog(panel)
    }
}
