//! Recommends a move that lets the player into squares that were out of reach.

use super::Advisor;
use crate::space::Bits;

pub(in crate::fess) const OPEN_SQUARES: Advisor = Advisor {
    considers: |now, choice| now.gates.contains(choice.from()) && now.is_harmless(choice),
    approves: |now, _, _, area| area.intersects(&now.unreached),
};
