//! Pages and panels in words.

use super::Telling;
use super::board::standing;
use crate::input::Pane;
use crate::view::{Button, Field, Item, List, Page, Panel, Standing, Text, View, Widget};
use crate::words::{self, sentences, t};

pub(super) fn page(view: &View<'_>) -> Telling {
    let commands = |all: &[Button]| buttons(all).filter(|_| !view.settings.terse);
    let (heading, lines) = match &view.page {
        Page::Level(level) => {
            let title = words::list([&level.title].into_iter().chain(&level.credit));
            let heading = t!(
                "say-level",
                collection = level.collection,
                number = level.number.part,
                count = level.number.whole,
                title
            );
            return Telling {
                heading: Text::new(heading),
                lines: Vec::new(),
                opening: standing(&level.board).map(Text::new),
            };
        }
        Page::Editor(editor) => return super::editor::page(editor),
        Page::Map(map) if view.panel.is_some() => (sentence(&map.title), Vec::new()),
        Page::Map(map) => (
            sentence(&map.title),
            list(&map.chapters).chain(commands(&view.buttons)).collect(),
        ),
        Page::Review(review) => {
            let ways = review.ways.iter().filter(|_| review.stretches.length > 0);
            let ways = ways
                .map(|way| Text::new(t!("say-way", caption = way.caption.text, moves = way.moves)));
            let lines = [review.summary.text.clone()]
                .into_iter()
                .chain(list(&review.stretches));
            (
                sentence(&review.title),
                lines.chain(ways).chain(commands(&view.buttons)).collect(),
            )
        }
        Page::Scene(_) => (t!("say-scene"), Vec::new()),
        Page::Lists(lists) => {
            let filter = lists.filter.iter().filter(|field| !field.text.is_empty());
            let mut lines: Vec<_> = filter.map(field).collect();
            let (groups, is_on_items) = (lists.groups.as_ref(), lists.focus() == Pane::Items);
            lines.extend(
                groups
                    .filter(|_| is_on_items)
                    .and_then(|groups| group(&groups.tree)),
            );
            lines.extend(list(lists.focused()));
            let details = lists.details.iter().map(|span| Some(sentence(&span.text)));
            lines.extend(is_on_items.then(|| Text::new(sentences(details))));
            lines.extend(groups.and_then(|groups| commands(&groups.controls)));
            lines.extend(commands(&view.buttons));
            (sentence(&lists.title), lines)
        }
    };
    Telling {
        heading: Text::new(heading),
        lines,
        opening: None,
    }
}

pub(super) fn panel(panel: &Panel<'_>, is_terse: bool) -> Telling {
    let body = panel.widgets.iter().flat_map(|widget| match widget {
        Widget::Text(span) => vec![span.text.clone()],
        Widget::Gap => Vec::new(),
        Widget::Field(typed) => vec![field(typed)],
        Widget::List(items) => list(items).collect(),
    });
    Telling {
        heading: panel.title.clone(),
        lines: body
            .chain(buttons(&panel.buttons).filter(|_| !is_terse))
            .collect(),
        opening: None,
    }
}

/// A voice pauses only at a stop.
fn sentence(words: &str) -> String {
    match words.ends_with(['.', '!', '?', '。', '！', '？']) {
        true => words.to_owned(),
        false => t!("say-sentence", words),
    }
}

fn group(groups: &List<'_>) -> Option<Text> {
    let selected = groups
        .items
        .get(groups.selected.checked_sub(groups.first)?)?;
    Some(Text::new(t!("say-group", group = item(selected))))
}

fn field(field: &Field) -> Text {
    Text::new(match &*field.text {
        "" => t!("say-no-text"),
        text => t!("say-text", text),
    })
}

fn list(list: &List<'_>) -> impl Iterator<Item = Text> {
    let line = |(index, each): (usize, _)| format!("{}. {}", index + 1, item(each));
    let selected = (list.length > 0).then(|| t!("say-selected", place = list.position()));
    list.indexed().map(line).chain(selected).map(Text::new)
}

pub(super) fn item(item: &Item<'_>) -> String {
    let standing = match item.standing {
        Some(Standing::Solved) => Some(t!("say-solved")),
        Some(Standing::Par) => Some(t!("say-at-par")),
        // The details of the others say it.
        Some(Standing::Broken | Standing::Helped | Standing::Unsolved) | None => None,
    };
    let detail = match item.solved {
        Some(solved) => Some(t!("say-share", part = solved.part, whole = solved.whole)),
        None => item.detail.as_ref().map(|detail| detail.text.to_string()),
    };
    let fold = item.nesting.and_then(|nesting| nesting.is_unfolded);
    let parts = [
        Some(item.label.text.to_string()),
        item.source.as_ref().map(Text::to_string),
        fold.map(|is_unfolded| {
            if is_unfolded {
                t!("say-unfolded")
            } else {
                t!("say-folded")
            }
        }),
        item.is_favourite.then(|| t!("say-favourite")),
        standing,
        detail,
    ];
    words::list(parts.into_iter().flatten().filter(|part| !part.is_empty()))
}

fn buttons(buttons: &[Button]) -> Option<Text> {
    // The name to type, and what it does unless the name says so.
    let named = |Button { command, label, .. }: &Button| match command
        .0
        .split('_')
        .eq(label.to_lowercase().split(' '))
    {
        true => command.to_string(),
        false => format!("{command} ({label})"),
    };
    let commands = words::list(buttons.iter().filter(|button| button.enabled).map(named));
    (!commands.is_empty()).then(|| Text::new(t!("say-commands", commands)))
}
