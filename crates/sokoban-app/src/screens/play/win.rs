//! The win screen: the result, any new record, and one key to go on.

use std::cmp::Ordering;

use sokoban_core::{Metric, Moves, Score};
use sokoban_play::{Aid, Record};

use crate::context::Env;
use crate::input::command::{CONFIRM, JOIN, OPTIMIZE, REPLAY, REVIEW};
use crate::library::Par;
use crate::screens::journey::Closing;
use crate::screens::level_page::best;
use crate::view::{Panel, Span, Widget};
use crate::words::{Worded, t};

#[derive(Debug)]
pub(super) struct Win {
    score: Score,
    aid: Aid,
    /// `None` for a draft, which has no records.
    news: Option<Span>,
}

impl Win {
    /// Notes what `solution` will change in `record`.
    pub fn new(solution: &Moves, aid: Aid, record: &Record) -> Self {
        let (before, gains) = (record.scores(), record.gains(solution, aid));
        let news = match (aid, before.filter(|before| before.aid == aid), &gains[..]) {
            (Aid::Helped, ..) => Span::quiet(t!("win-helped")),
            (_, None, _) if before.is_some() => Span::good(t!("win-first-unaided")),
            (_, None, _) => Span::good(t!("win-first")),
            (_, Some(old), []) => Span::quiet(t!("win-no-record", best = best(old))),
            (_, Some(old), [Metric::Moves]) => {
                Span::good(t!("win-record-moves", old = old.by_moves.moves()))
            }
            (_, Some(old), [Metric::Pushes]) => {
                Span::good(t!("win-record-pushes", old = old.by_pushes.pushes()))
            }
            (_, Some(old), _) => Span::good(t!("win-record", old = best(old))),
        };
        Self {
            score: solution.score(),
            aid,
            news: Some(news),
        }
    }

    pub fn of_trial(solution: &Moves) -> Self {
        Self {
            score: solution.score(),
            aid: Aid::Unaided,
            news: None,
        }
    }

    pub fn panel(
        &self,
        par: Option<Par>,
        closing: Option<Closing>,
        splice: Option<Span>,
        env: &Env,
    ) -> Panel<'static> {
        let result = Span::plain(self.score.words());
        let spans = [
            Some(result),
            self.news.clone(),
            (splice.clone()).or_else(|| par.map(|par| self.against(par))),
        ];
        let title = match self.aid {
            _ if closing.is_some_and(|closing| closing.is_newly_complete) => t!("win-chapter"),
            Aid::Unaided => t!("win-title"),
            Aid::Helped => t!("win-title-helped"),
        };
        let is_optimal = par.is_some_and(|par| par.proved && par.is_matched_by(self.score));
        let on = CONFIRM.called(if closing.is_some() {
            "do-go-on"
        } else {
            "do-next-level"
        });
        let buttons = match (&self.news, is_optimal) {
            (None, _) => vec![CONFIRM.called("do-back-to-the-draft")],
            _ if splice.is_some() => vec![on, JOIN.called("do-splice"), REVIEW],
            (Some(_), true) => vec![on, REPLAY],
            (Some(_), false) if env.viewport.finger.is_some() => vec![on, REVIEW, REPLAY],
            (Some(_), false) => vec![on, REVIEW, OPTIMIZE.called("do-optimize"), REPLAY],
        };
        Panel::win(
            title,
            spans.into_iter().flatten().map(Widget::Text).collect(),
            buttons
                .into_iter()
                .map(|command| env.button(command))
                .collect(),
        )
    }

    fn against(&self, par: Par) -> Span {
        let described = par.words();
        match (self.aid, self.score.moves().cmp(&par.score.moves())) {
            (Aid::Unaided, Ordering::Less) => Span::good(t!("win-beats-par", described)),
            (Aid::Unaided, Ordering::Equal) => Span::good(t!("win-matches-par", described)),
            _ => Span::quiet(t!("win-par", described)),
        }
    }
}
