//! The win screen: the result, any new record, and one key to go on.

use std::cmp::Ordering;

use sokoban_core::{Metric, Moves, Score};
use sokoban_store::{Aid, Record};

use crate::context::Context;
use crate::input::command::{CONFIRM, REPLAY, SHORTEN};
use crate::library::Par;
use crate::screens::level_page::best;
use crate::view::{Panel, Span, Widget};
use sokoban_store::counted;

#[derive(Debug)]
pub(super) struct Win {
    score: Score,
    aid: Aid,
    /// `None` for a draft, which has no records.
    news: Option<Span>,
}

impl Win {
    /// Adds `solution` to `record`, and notes what that changed.
    pub fn new(solution: &Moves, aid: Aid, record: &mut Record) -> Self {
        let (before, gains) = (record.scores(), record.add(solution, aid));
        let news = match (aid, before.filter(|before| before.aid == aid), &gains[..]) {
            (Aid::Helped, ..) => Span::quiet("It is kept apart from your unaided records."),
            (_, None, _) => Span::good("Your first win here!"),
            (_, Some(old), []) => Span::quiet(format!("Your best is {}.", best(old))),
            (_, Some(old), [Metric::Moves]) => {
                Span::good(format!("A new record for moves! It was {}.", old.by_moves))
            }
            (_, Some(old), [Metric::Pushes]) => Span::good(format!(
                "A new record for pushes! It was {}.",
                old.by_pushes
            )),
            (_, Some(old), _) => Span::good(format!("A new record! It was {}.", best(old))),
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

    pub fn panel(&self, par: Option<Par>, context: &Context) -> Panel<'static> {
        let (moves, pushes) = (
            counted(self.score.moves(), "move"),
            counted(self.score.pushes(), "push"),
        );
        let result = Span::plain(format!("{moves}, {pushes}"));
        let spans = [
            Some(result),
            self.news.clone(),
            par.map(|par| self.against(par)),
        ];
        let title = match self.aid {
            Aid::Unaided => "Solved!",
            Aid::Helped => "Solved, with help",
        };
        let is_optimal = par.is_some_and(|par| par.proved && par.is_matched_by(self.score));
        let buttons = match (&self.news, is_optimal) {
            (None, _) => vec![CONFIRM.called("Back to the draft")],
            (Some(_), true) => vec![CONFIRM.called("Next level"), REPLAY],
            (Some(_), false) => vec![
                CONFIRM.called("Next level"),
                REPLAY,
                SHORTEN.called("Shorten it"),
            ],
        };
        Panel::win(
            title,
            spans.into_iter().flatten().map(Widget::Text).collect(),
            buttons
                .into_iter()
                .map(|command| context.button(command))
                .collect(),
        )
    }

    fn against(&self, par: Par) -> Span {
        let described = format!("{} ({})", par.score, par.label());
        match (self.aid, self.score.moves().cmp(&par.score.moves())) {
            (Aid::Unaided, Ordering::Less) => {
                Span::good(format!("You beat the par of {described}!"))
            }
            (Aid::Unaided, Ordering::Equal) => {
                Span::good(format!("You matched the par of {described}."))
            }
            _ => Span::quiet(format!("Par is {described}.")),
        }
    }
}
