//! Help: the rules, the keys of the screen below by task, the player's folders, and any problems.

use std::path::Path;

use crate::context::{Context, Env};
use crate::input::command::{CHOOSE, CLOSE, DOWN, HELP, OPTIONS, UP};
use crate::input::{Definition, FrontEnd, Topic};
use crate::library::Library;
use crate::screens::screen::{Commands, Layer, Next, Openable, Opener, Screen, Table};
use crate::screens::selector::Travel;
use crate::view::{KeyGroup, Panel, Span, Widget};

pub(crate) const OPENER: Opener = Opener::of::<Help>(HELP);

const COLUMNS: usize = 76;
const RULES: &str = "Push every box onto a goal; you cannot pull.";
const MOUSE: &str =
    "Click a square to walk there, and click or drag a box to move it. A right click undoes.";
const DRAWING: &str = "Type a level as you would in a text file, or paint it with the mouse. \
    Drag a box, a goal or the player to move it. A right click erases.";

#[derive(Debug)]
struct Help {
    commands: Vec<Definition>,
    problems: Vec<Span>,
    scrolled: usize,
}

enum Command {
    Scroll(Travel),
    Close,
}

impl Openable for Help {
    fn open(commands_below: &[Definition], context: &mut Context) -> Self {
        let mut commands = commands_below.to_vec();
        commands.sort_by_key(|command| command.topic);
        Self {
            commands,
            problems: context.outbox.messages.problems.clone(),
            scrolled: 0,
        }
    }
}

impl Help {
    fn panel(&self, env: &Env, _: &Library) -> Panel<'static> {
        let folders = &env.folders;
        let place = |label, path: &Path| {
            Span::quiet(format!("{label} {}", folders.abbreviate(path.display())))
        };
        let is_drawing = self.commands.iter().any(|c| c.topic == Topic::Drawing);
        let rules = match env.front_end {
            FrontEnd::Terminal | FrontEnd::Window if is_drawing => Span::plain(DRAWING),
            FrontEnd::Terminal | FrontEnd::Window => Span::plain(format!("{RULES} {MOUSE}")),
            FrontEnd::Plain => Span::plain(RULES),
        };
        let prose = self.problems.iter().cloned().chain([
            rules,
            place("Your levels:", &folders.levels),
            place("Settings:", &folders.settings_file),
        ]);
        let tasks = self.commands.chunk_by(|a, b| a.topic == b.topic);
        let keys = tasks.map(|task| KeyGroup::new(task[0].topic.title(), task, &env.keymap));
        let rest = [Widget::Gap, Widget::Keys(keys.collect())];
        let widgets = prose.map(Widget::Text).chain(rest).collect();
        Panel::dialog("Help", COLUMNS, widgets, Vec::new())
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
        self.scrolled = wanted.min(
            self.panel(context.env, context.library)
                .hidden_rows(context.env.viewport),
        );
        Next::Stay
    }
}

impl Screen for Help {
    fn view<'a>(&'a self, env: &'a Env, library: &'a Library) -> Layer<'a> {
        let mut panel = self.panel(env, library);
        let hidden = panel.hidden_rows(env.viewport);
        panel.scrolled = self.scrolled.min(hidden);
        panel.buttons.push(env.button(CLOSE));
        if hidden > 0 && env.front_end != FrontEnd::Plain {
            let [more, back] = [DOWN.called("More"), UP.called("Back")].map(|c| env.button(c));
            panel.buttons.push(more.enabled_if(panel.scrolled < hidden));
            panel.buttons.push(back.enabled_if(panel.scrolled > 0));
        }
        panel.buttons.push(env.button(OPTIONS));
        Layer::Dialog(panel)
    }
}
