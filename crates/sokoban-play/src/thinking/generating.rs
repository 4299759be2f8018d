//! Making one generated level.

use std::ops::ControlFlow;

use sokoban_core::Metric;
use sokoban_format::Entry;
use sokoban_solver::generator::Generator;
use sokoban_solver::{CancelToken, Options, optimize};

use crate::context::Reply;
use crate::context::request::Generated;
use crate::library::Recipe;

/// The work spent on shortening the par. It is not time, so that everyone gets the same par.
const PAR_WORK: u64 = 2_000_000;

pub(super) fn carry_out(recipe: Recipe, reply: Reply<Generated>) {
    let progress = |percent| reply.send(Generated::Percent(percent));
    let entry = generate(recipe, reply.cancel_token(), progress);
    reply.finish(Generated::Done(entry.map(Box::new)));
}

/// Makes the first level of the recipe's seed, as `sokoban-cli generate` would.
fn generate(recipe: Recipe, cancel: &CancelToken, progress: impl Fn(u8)) -> Option<Entry> {
    let mut reported = 0;
    let generator = Generator::new(recipe.seed, recipe.supply.difficulty());
    let made = generator.level_with(1, |so_far| {
        if std::mem::replace(&mut reported, so_far.percent()) != so_far.percent() {
            progress(so_far.percent());
        }
        match cancel.is_cancelled() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    let made = made.ok()?;
    let mut entry = Entry::new(made.level().clone()).with_title(recipe.title());
    let options = Options::new()
        .work_limit(PAR_WORK)
        .cancel_token(cancel.clone());
    let par = optimize(
        &made.level().start(),
        made.solution(),
        Metric::Moves,
        &options,
    )
    .ok()?;
    entry.add_solution("Solution (best known)", par.into_moves());
    Some(entry)
}
