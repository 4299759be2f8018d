//! One solution of the list, in words.

use std::time::{Duration, UNIX_EPOCH};

use sokoban_play::{Aid, Count, Counts, Kept, Provenance};

use crate::context::counted;
use crate::library;
use crate::screens::replay::Solution;
use crate::view::{Item, Span, Text};
use crate::words::{Worded, list, sentences, t};

/// The end of the year 9999, past which no date can be written.
const LAST_SECOND: u64 = 253_402_300_799;

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub solution: Solution,
    /// Unless it is only in the level's file.
    pub kept: Option<Kept>,
    pub counts: Counts,
}

impl Row {
    pub fn kept(kept: &Kept) -> Self {
        let title = match &kept.origin {
            _ if !kept.name.is_empty() => kept.name.clone(),
            Provenance::Unknown => t!("solutions-record"),
            Provenance::Played => t!("solutions-win"),
            Provenance::Spliced => t!("solutions-splice"),
            Provenance::Imported(_) => t!("solutions-imported"),
            Provenance::Optimized(_) => t!("solutions-optimized"),
            Provenance::Solver => t!("solutions-solver"),
        };
        Self {
            solution: Solution {
                title,
                moves: kept.moves.clone(),
                record: Some(kept.aid),
            },
            counts: Counts::of(&kept.moves),
            kept: Some(kept.clone()),
        }
    }

    pub fn stored(stored: &library::Solution) -> Self {
        Self {
            solution: Solution {
                // The bundled levels have these two.
                title: match &*stored.title {
                    "Solution (fewest moves)" => t!("solutions-fewest"),
                    "Solution (best known)" => t!("solutions-best-known"),
                    own => own.to_owned(),
                },
                moves: stored.moves.clone(),
                record: None,
            },
            counts: Counts::of(&stored.moves),
            kept: None,
        }
    }

    pub fn is(&self, other: &Self) -> bool {
        match (&self.kept, &other.kept) {
            (Some(own), Some(other)) => own.is(other),
            (None, None) => self.solution.moves == other.solution.moves,
            _ => false,
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| kept.is_deleted)
    }

    /// In a list that is sorted by `order`.
    pub fn item(&self, order: Count) -> Item<'static> {
        let (title, score) = (&self.solution.title, self.counts.score());
        if self.is_deleted() {
            return Item::new(Span::quiet(title)).with_detail(Span::bad(t!("solutions-gone")));
        }
        let detail = match order {
            Count::Moves | Count::Pushes => score.words(),
            count => list([counted(count, self.counts.get(count)), score.to_string()]),
        };
        let source = match self.solution.record {
            Some(Aid::Unaided) => None,
            Some(Aid::Helped) => Some(t!("solutions-helped")),
            None => Some(t!("solutions-in-file")),
        };
        Item {
            source: source.map(Text::new),
            ..Item::new(Span::plain(title)).with_detail(Span::accent(detail))
        }
    }

    pub fn details(&self) -> Vec<Span> {
        let more = Count::ALL[2..]
            .iter()
            .map(|count| counted(*count, self.counts.get(*count)));
        let mut details = vec![
            Span::accent(&self.solution.title),
            Span::plain(self.counts.score().words()),
            Span::quiet(list(more)),
            Span::quiet(
                self.kept
                    .as_ref()
                    .map_or_else(|| t!("solutions-from-file"), history),
            ),
        ];
        let notes = self.kept.iter().flat_map(|kept| kept.notes.lines());
        details.extend(notes.filter(|line| !line.is_empty()).map(Span::plain));
        details
    }
}

fn history(kept: &Kept) -> String {
    let time = UNIX_EPOCH + Duration::from_secs((kept.found_at / 1000).min(LAST_SECOND));
    let time = humantime::format_rfc3339_seconds(time).to_string();
    let date = time.split('T').next().unwrap_or_default();
    let origin = match &kept.origin {
        Provenance::Unknown => None,
        Provenance::Played => Some(t!("solutions-played-on", date)),
        Provenance::Spliced => Some(t!("solutions-spliced-on", date)),
        Provenance::Imported(file) => Some(t!("solutions-imported-on", file, date)),
        Provenance::Optimized(count) => {
            Some(t!("solutions-optimized-on", count = name_of(*count), date))
        }
        Provenance::Solver => Some(t!("solutions-solved-on", date)),
    };
    let aid = match kept.aid {
        Aid::Unaided => t!("solutions-is-unaided"),
        Aid::Helped => t!("solutions-is-helped"),
    };
    sentences([origin, Some(aid)])
}

pub(super) fn name_of(count: Count) -> String {
    match count {
        Count::Moves => t!("measure-moves"),
        Count::Pushes => t!("measure-pushes"),
        Count::BoxLines => t!("measure-box-lines"),
        Count::BoxChanges => t!("measure-box-changes"),
        Count::PushingSessions => t!("measure-sessions"),
    }
}
