//! The menus that set the browser's filter and order.

use crate::context::Reply;
use crate::library::{Extent, Filter, Order, Show};
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};
use crate::words::{t, text};

#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Show,
    Size,
    Order,
}

/// A value of one part, with the messages of its label and of what that means.
type Setting<T> = (T, &'static str, &'static str);

#[rustfmt::skip]
const SHOWS: [Setting<Show>; 6] = [
    (Show::All, "filter-all", ""),
    (Show::Unsolved, "filter-unsolved", ""),
    (Show::InProgress, "filter-begun", "filter-begun-about"),
    (Show::Helped, "filter-helped", "filter-helped-about"),
    (Show::AbovePar, "filter-above-par", "filter-above-par-about"),
    (Show::Favourites, "filter-favourites", ""),
];

#[rustfmt::skip]
const SIZES: [Setting<Extent>; 9] = [
    (Extent::Any, "filter-any-size", ""),
    (Extent::Side { least: 0, most: 8 }, "filter-small", "filter-small-about"),
    (Extent::Side { least: 9, most: 12 }, "filter-medium", "filter-medium-about"),
    (Extent::Side { least: 13, most: 20 }, "filter-large", "filter-large-about"),
    (Extent::Side { least: 21, most: u16::MAX }, "filter-huge", "filter-huge-about"),
    (Extent::Boxes { least: 0, most: 3 }, "filter-few-boxes", ""),
    (Extent::Boxes { least: 4, most: 6 }, "filter-some-boxes", ""),
    (Extent::Boxes { least: 7, most: 12 }, "filter-many-boxes", ""),
    (Extent::Boxes { least: 13, most: u32::MAX }, "filter-crowded", ""),
];

#[rustfmt::skip]
const ORDERS: [Setting<Order>; 5] = [
    (Order::Usual, "filter-usual-order", "filter-usual-order-about"),
    (Order::Smallest, "filter-smallest", ""),
    (Order::Largest, "filter-largest", ""),
    (Order::FewestBoxes, "filter-fewest-boxes", ""),
    (Order::MostBoxes, "filter-most-boxes", ""),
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
            Self::Show => t!("filter-show"),
            Self::Size => t!("editor-size"),
            Self::Order => t!("filter-order"),
        };
        let settings = self.settings(filter);
        let current = settings.iter().position(|(other, ..)| *other == filter);
        let choice = |(filter, label, meaning): Setting<Filter>| {
            Choice::new(
                text(label),
                if meaning.is_empty() {
                    String::new()
                } else {
                    text(meaning)
                },
                filter,
            )
        };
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
