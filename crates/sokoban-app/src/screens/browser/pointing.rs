//! The mouse in the browser.

use super::{Browser, room};
use crate::context::{Context, Env};
use crate::input::{Action, Pane, Pointer, Room, Target};
use crate::library::Library;
use crate::screens::screen::Next;
use crate::screens::selector::Selector;

/// How far a notch of the wheel moves a list. A grid moves by one row.
const WHEEL_ROWS: usize = 3;

impl Browser {
    pub(super) fn follow_mouse(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        match (pointer.action, pointer.target()) {
            // The first click previews a level, and the second plays it. A tap plays it at once.
            (Action::Press, Some(Target::Row(index))) => {
                let is_second = index == self.selector.selected || pointer.is_finger;
                self.focus = Pane::Items;
                self.select_level(index, context.env, context.library);
                if is_second {
                    return self.play(context);
                }
            }
            (Action::Press, Some(target @ (Target::Group(row) | Target::Fold(row)))) => {
                let is_second = row == self.outline.selector.selected && !pointer.is_finger;
                let may_fold = is_second || target == Target::Fold(row);
                // Where only one list has room, folding must leave the tree in sight.
                if target != Target::Fold(row) {
                    self.focus = Pane::Items;
                }
                self.select_node(row, context.env, context.library);
                if !self.set_unfolded(true) && may_fold {
                    self.set_unfolded(false);
                }
            }
            (Action::Press, Some(Target::Scrollbar { .. })) => self.dragged = pointer.over,
            (Action::Wheel { up, .. }, target) => {
                let (selector, length, room) =
                    self.list_in(pane_of(target), context.env, context.library);
                let step = if room.columns > 1 {
                    room.columns
                } else {
                    WHEEL_ROWS
                };
                let first = selector.first_shown(length, room);
                selector.scroll_to(if up {
                    first.saturating_sub(step)
                } else {
                    first + step
                });
            }
            (Action::Press | Action::Release | Action::OtherPress, _) => self.dragged = None,
            (Action::Move, _) => {}
        }
        if let Some(track) = self.dragged {
            let (selector, length, room) =
                self.list_in(pane_of(Some(track.target)), context.env, context.library);
            let middle = track.index_at(pointer.at, length);
            selector.scroll_to(Selector::centred_on(middle, room).first_shown(length, room));
        }
        Next::Stay
    }

    fn list_in(
        &mut self,
        pane: Pane,
        env: &Env,
        library: &Library,
    ) -> (&mut Selector, usize, Room) {
        let (groups, rows) = (self.outline.len(), env.viewport.browser.groups);
        match pane {
            Pane::Groups => (&mut self.outline.selector, groups, rows.into()),
            Pane::Items => (&mut self.selector, self.levels.len(), room(env, library)),
        }
    }
}

fn pane_of(target: Option<Target>) -> Pane {
    match target {
        Some(Target::Group(_) | Target::Fold(_)) => Pane::Groups,
        Some(Target::Scrollbar { pane, .. }) => pane,
        _ => Pane::Items,
    }
}
