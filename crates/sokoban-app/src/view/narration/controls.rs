//! What can be clicked, in words: for an accessibility tree.

use super::widgets::item;
use crate::input::command::{DOWN, LEFT, RIGHT, UP};
use crate::input::{Definition, Hotspots, Pane, Rect, Target};
use crate::view::{Button, List, Page, PanelKind, Text, View};
use crate::words::text;

/// A button, or an item of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub target: Target,
    pub label: Text,
    pub role: Role,
    /// Where it is drawn, if it is.
    pub area: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button {
        is_enabled: bool,
    },
    Item {
        pane: Pane,
        index: usize,
        length: usize,
        is_selected: bool,
    },
}

/// The controls of `view`, which was drawn with these `hotspots`. Those of the `commands` that
/// move are among them too, as a screen reader keeps swipes for itself.
pub(crate) fn controls(
    view: &View<'_>,
    hotspots: &Hotspots,
    commands: &[Definition],
) -> Vec<Control> {
    let (mut buttons, mut lists) = (Vec::<&Button>::new(), Vec::new());
    if let Some(panel) = &view.panel {
        buttons.extend(&panel.buttons);
        lists.extend(super::list(view).map(|list| (Pane::Items, list)));
    }
    let is_page_in_reach = view
        .panel
        .as_ref()
        .is_none_or(|panel| panel.kind != PanelKind::Dialog);
    if is_page_in_reach {
        buttons.extend(&view.buttons);
        match &view.page {
            Page::Editor(editor) => buttons.extend(editor.palette.iter().map(|it| &it.button)),
            Page::Map(map) => lists.push((Pane::Items, &map.chapters)),
            Page::Review(review) => lists.push((Pane::Items, &review.stretches)),
            Page::Lists(page) => {
                buttons.extend(
                    page.groups
                        .iter()
                        .flat_map(|groups| groups.controls.iter().chain([&groups.switch])),
                );
                lists.extend(
                    page.groups
                        .iter()
                        .map(|groups| (Pane::Groups, &groups.tree)),
                );
                lists.push((Pane::Items, &page.items));
            }
            _ => {}
        }
    }

    let mut controls = Vec::<Control>::new();
    let mut add = |target, label, role| {
        if controls.iter().all(|other| other.target != target) {
            let area = hotspots.area_of(target);
            controls.push(Control {
                target,
                label,
                role,
                area,
            });
        }
    };
    for (pane, list @ &List { length, .. }) in lists {
        for (index, each) in list.indexed() {
            // A narrow display has room for one list at a time.
            if hotspots.area_of(pane.target(index)).is_none() {
                continue;
            }
            let is_selected = index == list.selected;
            let role = Role::Item {
                pane,
                index,
                length,
                is_selected,
            };
            add(pane.target(index), Text::new(item(each)), role);
        }
    }
    for Button {
        command,
        label,
        enabled,
        ..
    } in buttons
    {
        add(
            Target::Button(*command),
            label.clone(),
            Role::Button {
                is_enabled: *enabled,
            },
        );
    }
    for command in commands {
        let target = Target::Button(command.name);
        let moves = [UP, DOWN, LEFT, RIGHT]
            .iter()
            .any(|way| way.name == command.name);
        if moves || is_page_in_reach && hotspots.area_of(target).is_some() {
            add(
                target,
                Text::new(text(command.label)),
                Role::Button { is_enabled: true },
            );
        }
    }
    controls
}
