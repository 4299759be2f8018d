//! The rows of the list of lines, and how each is described.

use sokoban_play::session::Session;
use sokoban_play::session::outline::{Snapshot, landmarks};
use sokoban_play::{Aid, AnyGame, Node, Side};

use crate::library::Place;
use crate::screens::level_page::in_moves;
use crate::view::{Item, Span, Tone};
use crate::words::{Worded, t};

/// Rows below more forks than this stand no further right.
const DEEPEST: usize = 6;

#[derive(Debug)]
pub(super) struct Row {
    pub source: Source,
    pub snapshot: Snapshot,
    pub bookmark: Option<String>,
    pub can_win: Option<bool>,
}

#[derive(Debug)]
pub(super) enum Source {
    Tree {
        node: Node,
        /// The number of the line that ends here, among those of its side.
        line: Option<usize>,
        is_current: bool,
        aid: Aid,
        /// The moves up to each fork above it.
        forks: Vec<usize>,
    },
    File(Box<AnyGame>),
}

pub(super) fn all(session: &Session, place: &Place) -> Vec<Row> {
    let (tree, mut counts) = (session.tree(), [0; 2]);
    let own = landmarks(tree, place.level()).into_iter().map(|landmark| {
        let (node, count) = (landmark.node, &mut counts[landmark.snapshot.side as usize]);
        *count += usize::from(tree.is_end(node));
        Row {
            source: Source::Tree {
                node,
                line: tree.is_end(node).then_some(*count),
                is_current: node == session.end(),
                aid: landmark.aid,
                forks: landmark.forks,
            },
            snapshot: landmark.snapshot,
            bookmark: tree.bookmark(node).map(str::to_owned),
            can_win: None,
        }
    });
    let is_imported = |game: &AnyGame| {
        let node = tree.find(game.played(), game.side());
        node.is_some_and(|node| tree.bookmark(node).is_some())
    };
    let saved = AnyGame::all_saved_in(&place.item().entry).filter(|(_, game)| !is_imported(game));
    let saved = saved.map(|(list, game)| Row {
        snapshot: Snapshot::of(&game),
        source: Source::File(Box::new(game)),
        bookmark: Some(
            list.title()
                .map_or_else(|| t!("lines-saved-game"), str::to_owned),
        ),
        can_win: None,
    });
    own.chain(saved).collect()
}

impl Row {
    pub fn node(&self) -> Option<Node> {
        match self.source {
            Source::Tree { node, .. } => Some(node),
            Source::File(_) => None,
        }
    }

    pub fn needs_verdict(&self) -> bool {
        self.snapshot.side == Side::Forward && !self.snapshot.is_won
    }

    pub fn item(&self) -> Item<'_> {
        let (depth, is_current) = match &self.source {
            Source::Tree {
                forks, is_current, ..
            } => (forks.len().saturating_sub(1).min(DEEPEST), *is_current),
            Source::File(_) => (0, false),
        };
        let branch = if depth > 0 { "\\ " } else { "" };
        let label = format!(
            "{}{branch}{}",
            "  ".repeat(depth.saturating_sub(1)),
            self.title()
        );
        let tone = if is_current {
            Tone::Accent
        } else {
            Tone::Plain
        };
        let score = in_moves(self.snapshot.score);
        let detail = match self.verdict() {
            Some(verdict) => Span::new(
                t!("join-list", first = verdict.text, next = score),
                verdict.tone,
            ),
            None => Span::quiet(score),
        };
        Item {
            picture: Some(&self.snapshot),
            ..Item::new(Span::new(label, tone)).with_detail(detail)
        }
    }

    pub fn details(&self) -> Vec<Span> {
        let score = self.snapshot.score;
        let played = match self.snapshot.side {
            Side::Forward => score.words(),
            Side::Reverse => t!(
                "count-reverse-score",
                moves = score.moves(),
                pulls = score.pushes()
            ),
        };
        let mut details = vec![Span::accent(self.title()), Span::plain(played)];
        match &self.source {
            Source::Tree {
                is_current,
                aid,
                forks,
                ..
            } => {
                details.extend(forks.last().map(|fork| match fork {
                    0 => Span::quiet(t!("lines-parts-at-start")),
                    _ => Span::quiet(t!("lines-parts-after", fork)),
                }));
                details.extend(is_current.then(|| Span::quiet(t!("lines-current"))));
                details.extend((*aid == Aid::Helped).then(|| Span::quiet(t!("play-flag-helped"))));
            }
            Source::File(_) => details.push(Span::quiet(t!("lines-from-file"))),
        }
        details
    }

    fn title(&self) -> String {
        let line = match (&self.source, self.snapshot.side) {
            (Source::File(_), _) => {
                return t!(
                    "lines-in-file",
                    name = self.bookmark.as_deref().unwrap_or_default()
                );
            }
            (Source::Tree { line, .. }, Side::Forward) => {
                line.map(|number| t!("lines-forward", number))
            }
            (Source::Tree { line, .. }, Side::Reverse) => {
                line.map(|number| t!("lines-reverse", number))
            }
        };
        match (line, self.bookmark.as_deref()) {
            (Some(line), None) => line,
            (Some(line), Some("")) => t!("lines-bookmarked", line),
            (Some(line), Some(name)) => t!("lines-named", line, name),
            (None, None) => t!("lines-removed-bookmark"),
            (None, Some("")) => t!("play-flag-bookmark"),
            (None, Some(name)) => t!("lines-named-bookmark", name),
        }
    }

    fn verdict(&self) -> Option<Span> {
        match (self.snapshot.is_won, self.can_win) {
            (true, _) => Some(Span::good(t!("lines-won"))),
            (false, Some(true)) => Some(Span::good(t!("lines-can-win"))),
            (false, Some(false)) => Some(Span::bad(t!("lines-lost"))),
            (false, None) => None,
        }
    }
}
