//! The options screen, which changes the settings file.

use std::ffi::OsStr;

use sokoban_store::{Choice, Setting};

use crate::context::{Context, Env, EnvChange};
use crate::input::command::{CHOOSE, CLOSE, LEFT, OPTIONS, RIGHT};
use crate::input::{Definition, FrontEnd};
use crate::library::Library;
use crate::screens::screen::{Commands, Layer, Next, Openable, Opener, Screen, Table};
use crate::screens::selector::{Selector, Travel};
use crate::screens::skins::{BUILT_IN, Skins};
use crate::view::{Item, Panel, Span, Widget, shorten};

pub(crate) const OPENER: Opener = Opener::of::<Options>(OPTIONS);

const CHANGE: Definition = CHOOSE.called("Change");
const COLUMNS: usize = 52;
/// A blank row, and three for the selected setting's description.
const DESCRIPTION_ROWS: usize = 4;

#[derive(Debug)]
struct Options {
    rows: Vec<Row>,
    selector: Selector,
}

#[derive(Clone, Copy, Debug)]
enum Row {
    Setting(Setting),
    /// It has a screen of its own.
    Skin,
}

enum Command {
    Go(Travel),
    Change { steps: isize },
    Close,
}

struct Wording {
    label: &'static str,
    description: &'static str,
}

impl Openable for Options {
    fn open(_: &[Definition], context: &mut Context) -> Self {
        let applies = |setting: &Setting| match setting {
            Setting::Sound | Setting::TerminalSound => *setting == context.env.sound_switch(),
            Setting::Theme | Setting::FullScreen | Setting::Scale => {
                context.env.front_end == FrontEnd::Window
            }
            Setting::Ascii => context.env.front_end == FrontEnd::Terminal,
            Setting::Layout | Setting::Animation | Setting::Speed => {
                context.env.front_end != FrontEnd::Plain
            }
            Setting::Volume | Setting::Coach | Setting::DeadSquares => true,
        };
        let rows = Setting::ALL
            .into_iter()
            .filter(applies)
            .flat_map(|setting| {
                [
                    Some(Row::Setting(setting)),
                    (setting == Setting::Theme).then_some(Row::Skin),
                ]
            });
        Self {
            rows: rows.flatten().collect(),
            selector: Selector::default(),
        }
    }
}

impl Commands for Options {
    type Command = Command;

    fn table() -> Table<Command> {
        let own = vec![
            (LEFT.fixed("left"), Command::Change { steps: -1 }),
            (RIGHT.fixed("right"), Command::Change { steps: 1 }),
            (CHANGE, Command::Change { steps: 1 }),
            (CLOSE, Command::Close),
        ];
        Travel::table(Command::Go, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let rows = context.env.viewport.panel_rows;
        match command {
            Command::Go(travel) => self.selector.travel(travel, self.rows.len(), rows),
            Command::Change { steps } => match self.rows[self.selector.selected] {
                Row::Setting(setting) => context
                    .outbox
                    .changes
                    .push(EnvChange::Setting(setting, steps)),
                Row::Skin => return Next::push(Skins::new(context.outbox)),
            },
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for Options {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let item = |index: usize| {
            let row = self.rows[index];
            let value = Span::accent(match row {
                Row::Setting(setting) => in_words(env.settings.get(setting)),
                Row::Skin => skin_name(env),
            });
            Item {
                is_adjustable: true,
                ..Item::new(Span::plain(wording(row).label)).with_detail(value)
            }
        };
        let (length, rows) = (self.rows.len(), env.viewport.panel_rows);
        let description = wording(self.rows[self.selector.selected]).description;
        let widgets = vec![
            Widget::List(self.selector.list(length, rows, item)),
            Widget::Gap,
            Widget::Text(Span::quiet(description)),
        ];
        let buttons = vec![env.button(CHANGE), env.button(CLOSE)];
        let panel = Panel::dialog("Options", COLUMNS, widgets, buttons);
        Layer::Dialog(panel.with_height(length + DESCRIPTION_ROWS))
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        let rows = context.env.viewport.panel_rows;
        self.selector.select(index, self.rows.len(), rows);
    }
}

fn in_words(choice: Choice) -> String {
    match choice {
        Choice::Switch(true) => "on".to_owned(),
        Choice::Switch(false) => "off".to_owned(),
        Choice::Word(word) => word.replace('-', " "),
        Choice::Number(number) => number.to_string(),
    }
}

fn skin_name(env: &Env) -> String {
    let name = env.skin.as_ref().and_then(|file| file.file_stem());
    shorten(
        &name.map_or(BUILT_IN.into(), OsStr::to_string_lossy),
        COLUMNS / 2,
    )
    .into_owned()
}

fn wording(row: Row) -> Wording {
    let Row::Setting(setting) = row else {
        return Wording {
            label: "Skin",
            description: "Draws boards with a skin from YASC, JSoko or another program.",
        };
    };
    let (label, description) = match setting {
        Setting::Layout => (
            "Keyboard",
            "QWERTY moves with WASD. AZERTY moves with ZQSD, undoes with W and quits \
            with X. Any key can be changed in the settings file.",
        ),
        Setting::Animation => ("Animation", "Whether walks, pushes and the camera glide."),
        Setting::Speed => (
            "Speed",
            "How fast your own moves glide. No key ever waits for them.",
        ),
        Setting::Sound | Setting::TerminalSound => (
            "Sound",
            "The window and the terminal each keep their own choice.",
        ),
        Setting::Volume => ("Volume", "How loud the sounds are, in percent."),
        Setting::FullScreen => ("Full screen", "Whether the window covers the whole screen."),
        Setting::Coach => (
            "Say if I can win",
            "On request, the game volunteers only what is plain to see, \
            such as a box in a corner.",
        ),
        Setting::DeadSquares => (
            "Shade dead squares",
            "A box on a dead square can never reach a goal.",
        ),
        Setting::Theme => ("Theme", "The high-contrast theme needs no colour vision."),
        Setting::Scale => ("Text size", "On auto, it follows the size of the window."),
        Setting::Ascii => (
            "ASCII only",
            "For terminals and fonts without block characters.",
        ),
    };
    Wording { label, description }
}
