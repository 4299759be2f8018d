//! Proves the fewest moves or pushes, by A*.
//!
//! For pushes it runs from both ends, since some levels are far easier backwards. Where the two
//! searches meet is a solution, which is the best once either bound has caught up with it.

use sokoban_core::Metric;

use super::best_first::{Aim, BestFirst, Step};
use super::{Line, Problem, Tools};
use crate::Limit;
use crate::meter::Metered;
use crate::space::Course;

/// A shortest solution, or none if it is proved that there is none.
pub(super) fn search(
    problem: &Problem,
    metric: Metric,
    memory: usize,
    tools: &mut Tools,
) -> Metered<Option<Line>> {
    let aim = Aim::Fewest(metric);
    let mut searches = vec![BestFirst::new(&problem.forward, aim, tools)?];
    if let (Some(backward), Metric::Pushes) = (&problem.backward, metric) {
        searches.push(BestFirst::new(backward, aim, tools)?);
    }
    let mut spent = [0, 0];
    let (mut best, mut best_cost) = (None, u32::MAX);
    while searches
        .iter()
        .all(|search| search.lower_bound() < best_cost)
    {
        if searches.iter().map(BestFirst::memory).sum::<usize>() > memory {
            return Err(Limit::Memory);
        }
        let turn = usize::from(searches.len() > 1 && spent[1] < spent[0]);
        let (course, before) = ([Course::Push, Course::Pull][turn], tools.meter.work());
        let step = searches[turn].step(tools)?;
        spent[turn] += tools.meter.work() - before;

        let search = &searches[turn];
        match (step, searches.get(1 - turn)) {
            (Step::Finished(end, parent), _) => {
                return Ok(Some(Line::finished(course, &search.table, parent, end)));
            }
            (Step::Reached(id, state), Some(other)) => {
                if let Some(twin) = other.table.id(&state)
                    && search.cost(id) + other.cost(twin) < best_cost
                {
                    best_cost = search.cost(id) + other.cost(twin);
                    best = Some(Line::met(course, &search.table, id, &other.table, twin));
                }
            }
            _ => {}
        }
    }
    Ok(best)
}
