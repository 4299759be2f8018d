//! Recommends taking a box out of the way of the plan's next step.

use super::Advisor;
use crate::space::Bits;

pub(in crate::fess) const CLEAR_ROUTE: Advisor = Advisor::quick(|now, choice| {
    now.obstacles.is_some_and(|obstacles| {
        obstacles.boxes.contains(choice.from())
            && !obstacles.route.contains(choice.to())
            && now.keeps_packing(choice)
    })
});
