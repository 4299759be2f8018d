//! The menu of every command that the screen below has: in groups by task, or found by typing.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthStr;

use super::screen::{
    Commands, Layer, Next, Offered, Openable, Opener, Screen, Table, point_at_lists,
};
use super::selector::{Choosing, Selector};
use crate::context::{Context, Env};
use crate::input::command::{CHOOSE, MENU};
use crate::input::{Action, Definition, FrontEnd, Pointer, Target, TextField, Topic};
use crate::library::Library;
use crate::view::{Item, Nesting, Panel, Span, Tone, Widget};
use crate::words::{synonyms, t, text};

pub(super) const OPENER: Opener = Opener::of::<MainMenu>(MENU);

const COLUMNS: usize = 56;
const MOST_ROWS: usize = 19;
/// The field, and two rows for why a command cannot be given.
const OTHER_ROWS: usize = 3;

#[derive(Debug, Default)]
struct MainMenu {
    /// By topic, and each name once.
    offers: Vec<Offered>,
    field: TextField,
    /// The text that `rows` were made for.
    search: String,
    unfolded: Option<Topic>,
    rows: Vec<Row>,
    selector: Selector,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Group(Topic),
    /// The offer with this index.
    Command(usize),
}

impl Openable for MainMenu {
    fn open(below: &[Offered], context: &mut Context) -> Self {
        let mut offers = Vec::<Offered>::new();
        let has_keys = context.env.viewport.finger.is_none();
        let is_listed = |command: &Definition| {
            command.is_listed && command.name != MENU.name && (has_keys || !command.is_for_keys)
        };
        for offer in below.iter().filter(|offer| is_listed(&offer.command)) {
            if offers
                .iter()
                .all(|other| other.command.name != offer.command.name)
            {
                offers.push(offer.clone());
            }
        }
        offers.sort_by_key(|offer| offer.command.topic);
        let mut menu = Self {
            unfolded: offers.first().map(|first| first.command.topic),
            offers,
            ..Self::default()
        };
        menu.rows = menu.grouped();
        menu.select(1, context);
        menu
    }
}

impl MainMenu {
    fn grouped(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, offer) in self.offers.iter().enumerate() {
            let topic = offer.command.topic;
            rows.extend(Some(Row::Group(topic)).filter(|group| !rows.contains(group)));
            rows.extend((self.unfolded == Some(topic)).then_some(Row::Command(index)));
        }
        rows
    }

    /// Each typed word must begin one of the command's. Whole words come first, and of those the
    /// words of a label.
    fn found(&self) -> Vec<Row> {
        let typed = plain_words(&self.search);
        let rank = |Offered { command, .. }: &Offered| {
            let label = plain_words(&text(command.label));
            let others = plain_words(&format!("{} {}", synonyms(command.label), command.name));
            let rank_of = |word: &String| {
                // Chinese and Japanese do not show where a word begins.
                let is_wide = word.width() > word.chars().count();
                let is_in = |own: &String| own.starts_with(word) || is_wide && own.contains(word);
                let begins = |words: &[String]| words.iter().any(is_in);
                let tests = [
                    label.contains(word),
                    others.contains(word),
                    begins(&label),
                    begins(&others),
                ];
                tests.iter().position(|passes| *passes)
            };
            typed.iter().map(rank_of).sum::<Option<usize>>()
        };
        let ranked =
            (self.offers.iter().zip(0..)).filter_map(|(offer, index)| Some((rank(offer)?, index)));
        let mut ranked = Vec::from_iter(ranked);
        ranked.sort();
        Vec::from_iter(ranked.into_iter().map(|(_, index)| Row::Command(index)))
    }

    fn selected(&self) -> Option<&Offered> {
        match self.rows.get(self.selector.selected)? {
            Row::Command(index) => Some(&self.offers[*index]),
            Row::Group(_) => None,
        }
    }

    fn item(&self, row: Row, env: &Env) -> Item<'static> {
        let is_plain = env.front_end == FrontEnd::Plain;
        let is_touched = env.viewport.finger.is_some();
        let nested = |label, depth, is_unfolded| Item {
            nesting: Some(Nesting { depth, is_unfolded }),
            ..Item::new(label)
        };
        match row {
            Row::Group(topic) if is_touched => nested(
                Span::good(topic.title()),
                0,
                Some(self.unfolded == Some(topic)),
            ),
            Row::Group(topic) if is_plain => Item::new(Span::good(topic.title())),
            Row::Group(topic) => {
                let sign = if self.unfolded == Some(topic) {
                    '-'
                } else {
                    '+'
                };
                Item::new(Span::good(format!("{sign} {}", topic.title())))
            }
            Row::Command(index) => {
                let Offered {
                    command,
                    refusal,
                    is_beside_field,
                } = &self.offers[index];
                let [label_tone, key_tone] = match refusal {
                    Some(_) => [Tone::Quiet; 2],
                    None => [Tone::Plain, Tone::Accent],
                };
                if is_touched {
                    let depth = usize::from(self.search.is_empty());
                    return nested(Span::new(text(command.label), label_tone), depth, None);
                }
                let keys = env
                    .keymap
                    .keys(command)
                    .into_iter()
                    .filter(|key| !is_beside_field || key.text().is_none())
                    .take(2)
                    .map(|key| key.to_string());
                let (indent, keys) = match is_plain {
                    true => ("", command.name.to_string()),
                    false => ("  ", Vec::from_iter(keys).join(", ")),
                };
                Item::new(Span::new(
                    format!("{indent}{}", text(command.label)),
                    label_tone,
                ))
                .with_detail(Span::new(keys, key_tone))
            }
        }
    }
}

/// Without case and accents.
fn plain_words(text: &str) -> Vec<String> {
    let letters: String = text
        .to_lowercase()
        .nfd()
        .filter(|c| !is_combining_mark(*c))
        .collect();
    let words = letters.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty()).map(str::to_owned))
}

fn list_rows(env: &Env) -> usize {
    (env.viewport
        .panel_rows_up_to(MOST_ROWS)
        .saturating_sub(OTHER_ROWS))
    .max(1)
}

impl Commands for MainMenu {
    type Command = Choosing;

    fn table() -> Table<Choosing> {
        Choosing::table()
    }

    fn obey(&mut self, command: Choosing, context: &mut Context) -> Next {
        let row = self.rows.get(self.selector.selected).copied();
        match (command, row, self.selected()) {
            (Choosing::Close, ..) => return Next::Pop,
            (Choosing::Go(travel), ..) => {
                self.selector
                    .travel(travel, self.rows.len(), list_rows(context.env))
            }
            (Choosing::Choose, Some(Row::Group(topic)), _) => {
                self.unfolded = Some(topic).filter(|_| self.unfolded != Some(topic));
                self.rows = self.grouped();
                // As much of the group as fits comes into sight.
                let last = self
                    .rows
                    .iter()
                    .rposition(|row| matches!(row, Row::Command(_)));
                let own = self.rows.iter().position(|other| Some(*other) == row);
                last.into_iter()
                    .chain(own)
                    .for_each(|index| self.select(index, context));
            }
            (Choosing::Choose, _, Some(offer)) if offer.refusal.is_none() => {
                return Next::GiveWayTo(offer.command.name);
            }
            (Choosing::Choose, ..) => {}
        }
        Next::Stay
    }
}

impl Screen for MainMenu {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let rows = list_rows(env);
        let list = (self.selector).list(self.rows.len(), rows, |index| {
            self.item(self.rows[index], env)
        });
        let gaps = (list.items.len()..rows).map(|_| Widget::Gap);
        let remark = match self.selected().and_then(|offer| offer.refusal.as_ref()) {
            Some(refusal) => Span::accent(refusal),
            None if self.rows.is_empty() => Span::quiet(t!("menu-nothing-found")),
            None if self.search.is_empty() => Span::quiet(t!("menu-how")),
            None => Span::quiet(""),
        };
        let mut widgets = vec![Widget::Field((&self.field).into()), Widget::List(list)];
        widgets.extend(gaps.chain([Widget::Text(remark)]));
        let panel = Panel::dialog(text(MENU.label), COLUMNS, widgets, env.list_buttons(CHOOSE));
        Layer::Dialog(panel.with_height(rows + OTHER_ROWS))
    }

    fn update(&mut self, _: Duration, _: &mut Context) -> Next {
        if self.search != self.field.text() {
            self.search = self.field.text().to_owned();
            self.selector = Selector::default();
            self.rows = match self.search.trim() {
                "" => self.grouped(),
                _ => self.found(),
            };
        }
        Next::Stay
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        self.selector
            .select(index, self.rows.len(), list_rows(context.env));
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        if let (Action::Move, Some(Target::Row(index))) = (pointer.action, pointer.target()) {
            self.select(index, context);
        }
        point_at_lists(self, pointer, context)
    }
}
