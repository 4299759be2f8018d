//! One advisor for each feature, which improves it without unpacking.

use super::Advisor;

pub(in crate::fess) const ADVANCE_TASK: Advisor =
    Advisor::quick(|now, choice| choice.rating().left < now.rating.left);

pub(in crate::fess) const RESCUE_STRANDED: Advisor = Advisor::quick(|now, choice| {
    now.keeps_packing(choice) && choice.rating().out_of_plan < now.rating.out_of_plan
});

pub(in crate::fess) const JOIN_AREAS: Advisor = Advisor::quick(|now, choice| {
    now.keeps_packing(choice) && choice.rating().areas < now.rating.areas
});

pub(in crate::fess) const UNBLOCK: Advisor = Advisor::quick(|now, choice| {
    now.is_harmless(choice) && choice.rating().in_the_way < now.rating.in_the_way
});

pub(in crate::fess) const CLEAR_HOTSPOT: Advisor = Advisor::quick(|now, choice| {
    now.is_harmless(choice) && choice.rating().hotspots < now.rating.hotspots
});

pub(in crate::fess) const COME_NEARER: Advisor = Advisor::quick(|now, choice| {
    now.is_harmless(choice) && choice.rating().tie_break < now.rating.tie_break
});
