//! What the player has chosen.

mod file;

use sokoban_core::Metric;
use sokoban_play::coach::Coaching;
use strum::{IntoStaticStr, VariantArray};

/// Everything in the settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The code of a language, or `None` for the system's.
    pub language: Option<&'static str>,
    /// Whether `--plain` says as little as it can.
    pub terse: bool,
    /// Which letters move.
    pub layout: Layout,
    /// Whether moves glide.
    pub animation: bool,
    /// How fast they glide.
    pub speed: Speed,
    pub sound: bool,
    /// Whether the terminal game does.
    pub terminal_sound: bool,
    /// How loud, in percent.
    pub volume: u8,
    /// When the coach says whether the game can be won.
    pub coach: Coaching,
    /// Whether squares from which no box can reach a goal are shaded.
    pub dead_squares: bool,
    /// What a box that is pointed somewhere is taken by the fewest of.
    pub box_route: Metric,
    pub theme: Theme,
    /// The file in the skins folder that the window draws boards with.
    pub skin: Option<String>,
    /// The address that shared links begin with.
    pub site: Option<String>,
    /// Whether the window covers the screen.
    pub full_screen: bool,
    /// The size of the window's text, or `None` to follow the window's size.
    pub scale: Option<u8>,
    /// Whether the terminal game draws with ASCII alone.
    pub ascii: bool,
    /// Keys that replace a command's usual ones.
    pub keys: Vec<Binding>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            terse: false,
            layout: Layout::Auto,
            animation: true,
            speed: Speed::Normal,
            sound: true,
            terminal_sound: false,
            volume: 60,
            coach: Coaching::OnRequest,
            dead_squares: false,
            box_route: Metric::Pushes,
            theme: Theme::Default,
            skin: None,
            site: None,
            full_screen: false,
            scale: None,
            ascii: false,
            keys: Vec::new(),
        }
    }
}

/// One line of the `[keys]` table. The app knows the commands and keys, and checks the names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub command: String,
    pub keys: Vec<String>,
    /// The line of the file, from 1.
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Whichever the system has.
    Auto,
    /// WASD moves.
    Qwerty,
    /// ZQSD moves.
    Azerty,
}

/// How fast moves glide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// For following every step.
    Slow,
    /// A step takes about as long as a quick key press.
    Normal,
    /// Just enough to see what moved.
    Fast,
}

/// The window's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// A dark room with warm boxes.
    #[default]
    Default,
    /// Light on black, needing no colour vision.
    HighContrast,
}

/// A setting with a short list of values: every key of the file but `skin`, `site` and `keys`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Language,
    Terse,
    Layout,
    Animation,
    Speed,
    Sound,
    TerminalSound,
    Volume,
    Coach,
    DeadSquares,
    BoxRoute,
    Theme,
    FullScreen,
    Scale,
    Ascii,
}

/// A value as the settings file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// `true` or `false`.
    Switch(bool),
    /// A quoted word.
    Word(&'static str),
    Number(u8),
}

#[rustfmt::skip]
const LANGUAGES: [Choice; 8] = {
    use Choice::Word;
    [Word("auto"), Word("en"), Word("de"), Word("es"), Word("fr"), Word("ru"), Word("zh"), Word("ja")]
};
const VOLUME_STEP: u8 = 10;
#[rustfmt::skip]
const VOLUMES: [Choice; 10] = {
    use Choice::Number;
    [
        Number(10), Number(20), Number(30), Number(40), Number(50),
        Number(60), Number(70), Number(80), Number(90), Number(100),
    ]
};

impl Setting {
    /// All of them, in the order of the options screen.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The values that it can take. Those of an enum are in the enum's order.
    pub fn choices(self) -> &'static [Choice] {
        use Choice::{Number, Switch, Word};
        match self {
            Self::Language => &LANGUAGES,
            Self::Layout => &[Word("auto"), Word("qwerty"), Word("azerty")],
            Self::Coach => &[Word("on-request"), Word("always"), Word("never")],
            Self::BoxRoute => &[Word("moves"), Word("pushes")],
            Self::Theme => &[Word("default"), Word("high-contrast")],
            Self::Scale => &[Word("auto"), Number(1), Number(2), Number(3), Number(4)],
            Self::Speed => &[Word("slow"), Word("normal"), Word("fast")],
            Self::Volume => &VOLUMES,
            Self::Animation
            | Self::Terse
            | Self::Sound
            | Self::TerminalSound
            | Self::DeadSquares
            | Self::FullScreen
            | Self::Ascii => &[Switch(false), Switch(true)],
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> Choice {
        setting.choices()[self.index(setting)]
    }

    /// Gives `setting` the value `steps` further on in its list, going round at the ends.
    pub fn cycle(&mut self, setting: Setting, steps: isize) {
        let count = setting.choices().len() as isize;
        let index = (self.index(setting) as isize + steps).rem_euclid(count);
        self.set_index(setting, index as usize);
    }

    fn index(&self, setting: Setting) -> usize {
        match setting {
            Setting::Language => {
                let own = self.language.map(Choice::Word);
                LANGUAGES
                    .iter()
                    .position(|code| Some(*code) == own)
                    .unwrap_or(0)
            }
            Setting::Terse => self.terse.into(),
            Setting::Layout => self.layout as usize,
            Setting::Animation => self.animation.into(),
            Setting::Speed => self.speed as usize,
            Setting::Sound => self.sound.into(),
            Setting::TerminalSound => self.terminal_sound.into(),
            Setting::Volume => usize::from(self.volume.clamp(VOLUME_STEP, 100) / VOLUME_STEP - 1),
            Setting::FullScreen => self.full_screen.into(),
            Setting::Coach => self.coach as usize,
            Setting::DeadSquares => self.dead_squares.into(),
            Setting::BoxRoute => self.box_route as usize,
            Setting::Theme => self.theme as usize,
            Setting::Scale => self.scale.map_or(0, usize::from),
            Setting::Ascii => self.ascii.into(),
        }
    }

    fn set_index(&mut self, setting: Setting, index: usize) {
        use Coaching::{Always, Never, OnRequest};
        match setting {
            Setting::Language => {
                self.language = match LANGUAGES[index] {
                    Choice::Word(code) if index > 0 => Some(code),
                    _ => None,
                };
            }
            Setting::Terse => self.terse = index > 0,
            Setting::Layout => self.layout = [Layout::Auto, Layout::Qwerty, Layout::Azerty][index],
            Setting::Animation => self.animation = index > 0,
            Setting::Speed => self.speed = [Speed::Slow, Speed::Normal, Speed::Fast][index],
            Setting::Sound => self.sound = index > 0,
            Setting::TerminalSound => self.terminal_sound = index > 0,
            Setting::Volume => self.volume = (index as u8 + 1) * VOLUME_STEP,
            Setting::FullScreen => self.full_screen = index > 0,
            Setting::Coach => self.coach = [OnRequest, Always, Never][index],
            Setting::DeadSquares => self.dead_squares = index > 0,
            Setting::BoxRoute => self.box_route = Metric::ALL[index],
            Setting::Theme => self.theme = [Theme::Default, Theme::HighContrast][index],
            Setting::Scale => self.scale = (index > 0).then_some(index as u8),
            Setting::Ascii => self.ascii = index > 0,
        }
    }
}
