//! The draft's ideas, one at a time, and the author's own put to the test.

use sokoban_core::{Moves, Orientation, Square};
use sokoban_play::editing::Block;
use sokoban_play::thinking::{Finding, Job, Statement, Truth};

use super::Editor;
use super::commands::{AVOID, ENTER};
use crate::context::{Context, Env, Outbox, Pending};
use crate::input::command::{CLOSE, IDEA};
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};
use crate::screens::ideas::Naming;
use crate::screens::screen::Next;
use crate::view::{Button, Mark, Span, Tiles, Turning};
use crate::words::{sentences, t};

/// What is shown about an idea, until the next command or edit.
#[derive(Debug, Default)]
pub(super) enum Musing {
    #[default]
    Nothing,
    /// The draft's own, with this index, once they are known.
    Idea(usize),
    Testing(Statement, Pending<Finding>),
    Tested(Statement, Truth),
}

impl Musing {
    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Nothing)
    }

    pub fn is_working(&self) -> bool {
        matches!(self, Self::Testing(..))
    }
}

impl Editor {
    pub(super) fn next_idea(&mut self) {
        self.selection = None;
        self.musing = Musing::Idea(match self.musing {
            Musing::Idea(index) => (index + 1) % self.thinking.ideas().len().max(1),
            _ => 0,
        });
    }

    /// What the author may claim of the selection, or else of the cursor's square.
    pub(super) fn claims(&self) -> Vec<Statement> {
        let block = (self.selection.as_ref()).map_or(Block::from(self.cursor), |it| it.block);
        let cells = block.size().squares().map(|at| block.first.at(at));
        let squares = Vec::from_iter(cells.filter_map(|cell| self.sheet().square(cell)));
        (self.thinking.level()).map_or(Vec::new(), |level| Statement::all_about(level, &squares))
    }

    pub(super) fn ask_for_claim(&mut self, outbox: &mut Outbox) -> Next {
        let Some(start) = self.thinking.level().map(|level| level.start()) else {
            return Next::Stay;
        };
        let choice = |claim| Choice::new(Naming::Places(&start).claim(&claim), "", claim);
        let choices = self.claims().into_iter().map(choice).collect();
        let outcome = Outcome::Tell(outbox.listen(&mut self.awaited.claim));
        Next::push(Menu::new(t!("claim-title"), choices, outcome).with_text(t!("claim-how")))
    }

    pub(super) fn follow_musing(&mut self, outbox: &mut Outbox) {
        if let (Some(claim), Some(level)) = (self.awaited.claim.take(), self.thinking.level()) {
            let answer = outbox.think(Job::Avoid(level.clone(), claim.clone()));
            (self.musing, self.selection) = (Musing::Testing(claim, answer), None);
        }
        if let Musing::Testing(claim, answer) = &mut self.musing
            && let Some(Finding::Truth(truth)) = answer.take()
        {
            self.musing = Musing::Tested(claim.clone(), truth);
        }
    }

    /// Watches the solution that avoids the idea, or else adds the idea to the level's notes.
    pub(super) fn accept_musing(&mut self, context: &mut Context) -> Next {
        if let Some(moves) = self.avoiding().cloned() {
            return self.watch(&moves, context);
        }
        if let (Some((idea, is_proved)), Some(level)) = (self.true_idea(), self.thinking.level()) {
            let note = Naming::Places(&level.start()).sentence(&idea, is_proved);
            let mut next = self.history.now().clone();
            if !next.words.notes.contains(&note) {
                let lines = next.words.notes.lines().chain([&*note]);
                next.words.notes = Vec::from_iter(lines).join("\n");
            }
            self.history.change(next);
            self.musing = Musing::Nothing;
            context.outbox.say(Span::good(t!("musing-noted", note)));
        }
        Next::Stay
    }

    fn avoiding(&self) -> Option<&Moves> {
        match &self.musing {
            Musing::Tested(_, Truth::Avoided(moves)) => Some(moves),
            _ => None,
        }
    }

    /// The idea that is shown as true, and whether that is of every solution.
    fn true_idea(&self) -> Option<(Statement, bool)> {
        match &self.musing {
            Musing::Idea(index) => {
                (self.thinking.ideas().get(*index)).map(|idea| (idea.into(), idea.is_proved()))
            }
            Musing::Tested(claim, Truth::Proved) => Some((claim.clone(), true)),
            _ => None,
        }
    }

    /// `statement` with the squares of the picture, which are those that the author sees.
    fn placed(&self, statement: Statement, env: &Env) -> (Statement, Naming<'static>) {
        let squares = self.picture.place(&statement.squares);
        let turning = Turning::new(Orientation::default(), self.picture.size());
        (
            Statement {
                squares,
                ..statement
            },
            Naming::on_screen(env, turning),
        )
    }

    pub(super) fn musing_marks(&self, env: &Env) -> Vec<(Square, Mark)> {
        let statement = match &self.musing {
            Musing::Testing(claim, _) | Musing::Tested(claim, _) => Some(claim.clone()),
            _ => self.true_idea().map(|(idea, _)| idea),
        };
        let placed = statement.map(|statement| self.placed(statement, env));
        placed.map_or(Vec::new(), |(statement, naming)| naming.marks(&statement))
    }

    pub(super) fn musing_words(&self, env: &Env) -> Option<Span> {
        let [enter, key] = [ENTER, AVOID].map(|command| env.keymap.name(command));
        let sentence = self.true_idea().map(|(idea, is_proved)| {
            let (idea, naming) = self.placed(idea, env);
            naming.sentence(&idea, is_proved)
        });
        let told = |heading| {
            sentences([
                Some(heading),
                sentence.clone(),
                Some(t!("musing-how", enter)),
            ])
        };
        let count = self.thinking.ideas().len();
        Some(match &self.musing {
            Musing::Nothing => return None,
            Musing::Idea(index) if count > 0 => {
                Span::accent(told(t!("idea-number", number = index + 1, count)))
            }
            Musing::Idea(_) if self.thinking.is_working() => Span::quiet(t!("coach-seeking-idea")),
            Musing::Idea(_) if self.thinking.is_solved() => Span::plain(t!("musing-none", key)),
            Musing::Idea(_) => Span::plain(t!("musing-later")),
            Musing::Testing(..) => Span::quiet(t!("musing-testing")),
            Musing::Tested(_, Truth::Proved) => Span::good(told(t!("musing-proved"))),
            Musing::Tested(_, Truth::Avoided(_)) => Span::bad(t!("musing-avoided", enter)),
            Musing::Tested(_, Truth::Unknown) => Span::plain(t!("musing-unknown")),
        })
    }

    pub(super) fn musing_buttons(&self, env: &Env) -> Vec<Button> {
        let accept = match self.avoiding() {
            Some(_) => env.button(ENTER.called("do-watch-it")),
            None => {
                (env.button(ENTER.called("do-use-as-note"))).enabled_if(self.true_idea().is_some())
            }
        };
        let next = env.button(IDEA.called("do-next-idea"));
        vec![
            accept,
            next.enabled_if(!self.thinking.ideas().is_empty()),
            env.button(AVOID),
            env.button(CLOSE.called("do-done")),
        ]
    }
}
