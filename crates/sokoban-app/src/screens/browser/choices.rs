//! The menus that set the browser's filter and order.

use crate::context::Reply;
use crate::library::{Extent, Filter, Order, Show};
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};

/// One part of the filter.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Show,
    Size,
    Order,
}

/// A value of one part, with its label and what that means.
type Setting<T> = (T, &'static str, &'static str);

#[rustfmt::skip]
const SHOWS: [Setting<Show>; 6] = [
    (Show::All, "Show all", ""),
    (Show::Unsolved, "Unsolved", ""),
    (Show::InProgress, "In progress", "begun, and not yet won"),
    (Show::Helped, "Helped", "won only with help"),
    (Show::AbovePar, "Above par", "won in more moves than the par"),
    (Show::Favourites, "Favourites", ""),
];

#[rustfmt::skip]
const SIZES: [Setting<Extent>; 9] = [
    (Extent::Any, "Any size", ""),
    (Extent::Side { least: 0, most: 8 }, "Small", "up to 8 on the longer side"),
    (Extent::Side { least: 9, most: 12 }, "Medium", "9 to 12"),
    (Extent::Side { least: 13, most: 20 }, "Large", "13 to 20"),
    (Extent::Side { least: 21, most: u16::MAX }, "Huge", "21 or more"),
    (Extent::Boxes { least: 0, most: 3 }, "1-3 boxes", ""),
    (Extent::Boxes { least: 4, most: 6 }, "4-6 boxes", ""),
    (Extent::Boxes { least: 7, most: 12 }, "7-12 boxes", ""),
    (Extent::Boxes { least: 13, most: u32::MAX }, "13+ boxes", ""),
];

#[rustfmt::skip]
const ORDERS: [Setting<Order>; 5] = [
    (Order::Usual, "In order", "or the best match first"),
    (Order::Smallest, "Smallest", ""),
    (Order::Largest, "Largest", ""),
    (Order::FewestBoxes, "Fewest boxes", ""),
    (Order::MostBoxes, "Most boxes", ""),
];

impl Part {
    /// How it is set in `filter`.
    pub fn label(self, filter: Filter) -> &'static str {
        let mut settings = self.settings(filter).into_iter();
        settings
            .find_map(|(other, label, _)| (other == filter).then_some(label))
            .unwrap_or_default()
    }

    /// A menu that answers with `filter` changed in this part.
    pub fn menu(self, filter: Filter, reply: Reply<Filter>) -> Menu<Filter> {
        let title = match self {
            Self::Show => "Show",
            Self::Size => "Size",
            Self::Order => "Order",
        };
        let settings = self.settings(filter);
        let current = settings.iter().position(|(other, ..)| *other == filter);
        let choice = |(filter, label, meaning)| Choice::new(label, meaning, filter);
        Menu::new(
            title,
            settings.into_iter().map(choice).collect(),
            Outcome::Tell(reply),
        )
        .starting_at(current.unwrap_or(0))
    }

    fn settings(self, filter: Filter) -> Vec<Setting<Filter>> {
        fn each<T: Copy>(all: &[Setting<T>], set: impl Fn(T) -> Filter) -> Vec<Setting<Filter>> {
            (all.iter()
                .map(|&(value, label, meaning)| (set(value), label, meaning)))
            .collect()
        }
        match self {
            Self::Show => each(&SHOWS, |show| Filter { show, ..filter }),
            Self::Size => each(&SIZES, |extent| Filter { extent, ..filter }),
            Self::Order => each(&ORDERS, |order| Filter { order, ..filter }),
        }
    }
}
