//! Pages and panels in words.

use super::Telling;
use super::board::whereabouts;
use crate::input::Pane;
use crate::view::{Button, Field, Item, KeyGroup, List, Page, Panel, Standing, Text, View, Widget};

pub(super) fn page(view: &View<'_>) -> Telling {
    match &view.page {
        Page::Level(level) => {
            let author = level.author.as_ref().map(|author| format!(", by {author}"));
            let (title, author) = (&level.title, author.unwrap_or_default());
            let (part, whole) = (level.number.part, level.number.whole);
            let heading = format!("{title}{author}. {}, {part} of {whole}.", level.collection);
            Telling {
                heading: Text::new(heading),
                lines: Vec::new(),
                opening: Some(Text::new(whereabouts(&level.board))),
            }
        }
        Page::Editor(editor) => super::editor::page(editor),
        Page::Map(map) => Telling {
            heading: Text::new(format!("{}.", map.title)),
            lines: match view.panel {
                Some(_) => Vec::new(),
                None => list(&map.chapters)
                    .into_iter()
                    .chain(buttons(&view.buttons))
                    .collect(),
            },
            opening: None,
        },
        Page::Scene(_) => Telling {
            heading: Text::new("The last box is pushed home."),
            lines: Vec::new(),
            opening: None,
        },
        Page::Lists(lists) => {
            let filter = lists.filter.iter().filter(|field| !field.text.is_empty());
            let mut lines: Vec<_> = filter.map(field).collect();
            if lists.focus() == Pane::Items {
                lines.extend(lists.groups.iter().filter_map(|groups| group(&groups.tree)));
            }
            lines.extend(list(lists.focused()));
            if lists.focus() == Pane::Items {
                let details = lists
                    .details
                    .iter()
                    .map(|span| span.text.trim_end_matches('.'));
                lines.push(Text::new(format!(
                    "{}.",
                    Vec::from_iter(details).join(". ")
                )));
            }
            lines.extend(
                lists
                    .groups
                    .iter()
                    .filter_map(|groups| buttons(&groups.controls)),
            );
            lines.extend(buttons(&view.buttons));
            Telling {
                heading: Text::new(format!("{}.", lists.title)),
                lines,
                opening: None,
            }
        }
    }
}

pub(super) fn panel(panel: &Panel<'_>) -> Telling {
    Telling {
        heading: panel.title.clone(),
        lines: body(panel).chain(buttons(&panel.buttons)).collect(),
        opening: None,
    }
}

pub(super) fn body(panel: &Panel<'_>) -> impl Iterator<Item = Text> {
    panel.widgets.iter().flat_map(|widget| match widget {
        Widget::Text(span) => vec![span.text.clone()],
        Widget::Gap => Vec::new(),
        Widget::Field(typed) => vec![field(typed)],
        Widget::List(items) => list(items),
        Widget::Keys(groups) => groups.iter().map(commands).collect(),
    })
}

fn group(groups: &List<'_>) -> Option<Text> {
    let selected = groups
        .items
        .get(groups.selected.checked_sub(groups.first)?)?;
    Some(Text::new(format!("In {}.", item(selected))))
}

fn field(field: &Field) -> Text {
    Text::new(match &*field.text {
        "" => "The text is empty.".to_owned(),
        text => format!("Text: {text}"),
    })
}

fn list(list: &List<'_>) -> Vec<Text> {
    let line = |(index, each): (usize, _)| Text::new(format!("{}. {}", index + 1, item(each)));
    let mut lines: Vec<_> = list.indexed().map(line).collect();
    if list.length > 0 {
        lines.push(Text::new(format!("Selected: {}.", list.position())));
    }
    lines
}

fn item(item: &Item<'_>) -> String {
    let standing = match item.standing {
        Some(Standing::Solved) => Some("solved"),
        Some(Standing::Par) => Some("solved at par"),
        // The details of the others say it.
        Some(Standing::Broken | Standing::Helped | Standing::Unsolved) | None => None,
    };
    let detail = match item.solved {
        Some(solved) => Some(format!("{} of {} solved", solved.part, solved.whole)),
        None => item.detail.as_ref().map(|detail| detail.text.to_string()),
    };
    let fold = item.nesting.and_then(|nesting| nesting.is_unfolded);
    let parts = [
        Some(&*item.label.text),
        item.source.as_deref(),
        fold.map(|is_unfolded| if is_unfolded { "unfolded" } else { "folded" }),
        item.is_favourite.then_some("favourite"),
        standing,
        detail.as_deref(),
    ];
    let parts: Vec<_> = parts
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .collect();
    parts.join(", ")
}

fn commands(group: &KeyGroup) -> Text {
    let each = group.commands.iter().map(|c| named(c.name.0, c.label));
    Text::new(format!(
        "{}: {}.",
        group.title,
        each.collect::<Vec<_>>().join(", ")
    ))
}

fn buttons(buttons: &[Button]) -> Option<Text> {
    let usable = buttons.iter().filter(|button| button.enabled);
    let each: Vec<_> = usable
        .map(|button| named(button.command.0, button.label))
        .collect();
    (!each.is_empty()).then(|| Text::new(format!("Commands: {}.", each.join(", "))))
}

/// The name to type, and what it does unless the name says so.
fn named(name: &str, label: &str) -> String {
    match name.replace('_', " ").eq_ignore_ascii_case(label) {
        true => name.to_owned(),
        false => format!("{name} ({label})"),
    }
}
