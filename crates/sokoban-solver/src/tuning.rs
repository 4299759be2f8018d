//! The numbers that were chosen by trying, each with its reason. None of them decides whether an
//! answer is right, only how soon it comes. Work is in the units of the meter.

pub(crate) mod schedule {
    use std::ops::RangeInclusive;

    /// The work of a turn, which grows with what the strategy has had. Short turns let the
    /// right strategy finish an easy level, and long ones keep its tables in the cache.
    pub const TURN: RangeInclusive<u64> = 20_000..=2_000_000;
    /// The work allowed for ending a step after a limit is reached: 4 ms, which few steps take.
    pub const GRACE: u64 = 100_000;
    /// A strategy that fills its memory in less work than this has too little to get anywhere.
    pub const CRAMPED: u64 = 300_000;
    /// How often that may happen before the search ends. With no limit on time or work every
    /// shortage counts, so that a search always ends.
    pub const MAX_SETBACKS: usize = 64;
    /// A strategy that is short of memory keeps its attempt if it can free one part in so many.
    pub const WORTH_THINNING: usize = 8;
    /// Each six threads get a round of strategies. More than this differ too little to be of use.
    pub const MAX_ROUNDS: usize = 10;
}

pub(crate) mod shares {
    use crate::problem::Layout;

    /// A floor of up to this many squares is crowded. Novelty solves most such levels first.
    pub const SMALL_FLOOR: usize = 90;
    /// Goals lie in rooms if they form a few groups, of this many on average.
    pub const GOALS_PER_ROOM: usize = 3;
    pub const MAX_ROOMS: usize = 8;

    /// Sweeping suits few levels, but no other strategy suits those.
    pub const SWEEPING: u64 = 1;

    /// How much work each copy of a strategy gets, compared with the others.
    pub struct Shares {
        /// It wins at once or seldom, but it is the quickest to prove a loss.
        pub greedy: u64,
        pub novelty: u64,
        pub packing: u64,
        /// It suits the few levels whose boxes start packed, and solves those at once.
        pub packing_backwards: u64,
        pub meeting: u64,
        pub mending: u64,
    }

    /// Where one strategy is made for the layout it gets over half. No layout is a sure sign, so
    /// the others still get some.
    pub const fn of(layout: Layout) -> Shares {
        let [
            greedy,
            novelty,
            packing,
            packing_backwards,
            meeting,
            mending,
        ] = match layout {
            Layout::Crowded => [1, 14, 4, 2, 2, 2],
            Layout::GoalRooms => [1, 1, 8, 3, 3, 6],
            Layout::Scattered => [1, 2, 2, 1, 2, 16],
        };
        Shares {
            greedy,
            novelty,
            packing,
            packing_backwards,
            meeting,
            mending,
        }
    }
}

pub(crate) mod direct {
    /// On a smaller floor the other strategies are quick too, and find shorter solutions.
    pub const MIN_SPOTS: usize = 512;
    /// The squares that a walk round a box may look at. A longer way round is not seen at sight.
    pub const TURNING_ROOM: usize = 64;
    /// After this much work on a goal no further box is tried for it.
    pub const WORK_PER_GOAL: u64 = 50_000;
    /// A failure can cost a search of the whole floor, so an attempt ends after a few.
    pub const MAX_FAILURES: usize = 8;
}

pub(crate) mod greedy {
    /// What a cut in the floor weighs, in pushes, in each attempt. No one value suits all levels.
    pub const AREA_PENALTIES: [u32; 4] = [4, 16, 1, 8];
}

pub(crate) mod novelty {
    use crate::search::Weights;

    /// On a roomy floor it wins early or not at all, so it starts over after this much work, and
    /// half as much more each time. On a small one it covers ever more of all there is.
    pub const FIRST_BUDGET: u64 = 4_000_000;
    /// Untried moves may take this much more memory than the positions. Most are never played.
    pub const SPARE_QUEUE_BYTES: usize = 4 << 20;
    /// In a crowded level boxes must often go the wrong way first, so distance counts for little
    /// in a rank, and a box off the targets for more.
    pub const PUSHES_PER_RANK: u32 = 3;
    pub const LOOSE_BOX: u32 = 2;
    /// The two copies take these in turn. Free moves suit tight levels. Short ones, with more
    /// care for an open floor, suit those where a box has very many places to go.
    pub const WEIGHTS: [Weights; 6] = [
        Weights {
            familiarity: 4,
            area: 12,
            reach: u32::MAX,
            has_classes: false,
        },
        Weights {
            familiarity: 16,
            area: 24,
            reach: 2,
            has_classes: true,
        },
        Weights {
            familiarity: 2,
            area: 6,
            reach: u32::MAX,
            has_classes: true,
        },
        Weights {
            familiarity: 4,
            area: 8,
            reach: 1,
            has_classes: false,
        },
        Weights {
            familiarity: 32,
            area: 32,
            reach: u32::MAX,
            has_classes: true,
        },
        Weights {
            familiarity: 8,
            area: 48,
            reach: 1,
            has_classes: false,
        },
    ];
    /// The counts of pairs should stay in the processor's cache.
    pub const MAX_COUNTS: usize = 1 << 20;
    /// The states of an audit. Many shallow ones find more than a few deep ones.
    pub const AUDIT_STATES: usize = 64;
    /// Audits get one part in so many of the work, once this much is done: easy levels need none.
    pub const AUDIT_SHARE: i64 = 20;
    pub const FIRST_AUDIT: i64 = 20_000;
    /// An audit that finds a pattern is charged one part in so many, so they go on while they pay.
    pub const AUDIT_REBATE: i64 = 4;
}

pub(crate) mod packing {
    use crate::fess::Weighing::{self, Detours, Familiarity};
    use crate::fess::{Lead, Sinks};

    /// Attempts take these in turn. The lengths have no common factor, so every mix comes up.
    pub const SINKS: [Sinks; 3] = [Sinks::Busiest, Sinks::OneEach, Sinks::Every];
    pub const LEADS: [Lead; 4] = [Lead::OutOfPlan, Lead::Task, Lead::OutOfPlan, Lead::Areas];
    /// Each weighing solves levels that the other does not. Forwards there is a copy for each.
    pub const BACKWARD_WEIGHINGS: [Weighing; 5] =
        [Detours, Familiarity, Detours, Familiarity, Familiarity];
}

pub(crate) mod meeting {
    use crate::fess::{Lead, Weighing};
    use crate::space::Motion;

    /// Ends that have not met after two legs each seldom do.
    pub const LEGS: u64 = 4;
    /// Attempts take these in turn. Pulls run into fewer deadlocks, so they begin more often.
    pub const FIRST_MOTIONS: [Motion; 3] = [Motion::Pull, Motion::Push, Motion::Pull];
    pub const LEADS: [Lead; 2] = [Lead::Areas, Lead::Task];
    pub const WEIGHINGS: [Weighing; 4] = [
        Weighing::Familiarity,
        Weighing::Detours,
        Weighing::Detours,
        Weighing::Familiarity,
    ];
    /// The steps in which distance is measured. With none, the boxes in place are counted.
    pub const DISTANCE_STEPS: [Option<u16>; 5] = [Some(2), None, Some(4), Some(1), None];
}

pub(crate) mod mending {
    use std::ops::RangeInclusive;

    /// On a larger floor, flood fills are slow and the distances take too much memory.
    pub const MAX_SPOTS: usize = 4096;
    /// No box counts as further than this from a place, so even a hopeless one can be matched.
    pub const FAR: u16 = 60;
    /// What a separate area of floor weighs, in pushes. Ends with an open floor are easy to join.
    pub const AREA: u32 = 10;
    /// Each round draws its own weight of an area and reach of a move, so that rounds differ.
    pub const PATCH_AREAS: [u32; 4] = [AREA / 2, AREA, AREA, 2 * AREA];
    pub const REACHES: [u32; 3] = [1, 2, u32::MAX];
    /// How many boxes a site holds. Fewer often leave out the one that matters.
    pub const SITE_BOXES: RangeInclusive<usize> = 2..=14;
    /// The chances that a site is at any box, as a fault's cause may lie elsewhere, and that it
    /// covers the whole way of a box to its place.
    pub const ANYWHERE: f64 = 0.1;
    pub const WHOLE_WAY: f64 = 0.5;
    /// The chances that moves are taken out of the trail that is patched first, and of the other.
    /// Rounds that only add moves soon stop gaining.
    pub const UNPICK_FIRST: f64 = 0.8;
    pub const UNPICK_SECOND: f64 = 0.5;
    /// The chance that the earliest moves may go too. Many later ones depend on those.
    pub const UNPICK_ALL: f64 = 0.3;
    /// The chance that the player is to end in another area, which seldom leaves much of a trail.
    pub const OTHER_ROOT: f64 = 0.05;
    /// The positions that a patch looks at past its best, and how often that may be doubled. Many
    /// short rounds beat a few long ones.
    pub const PATIENCE: usize = 16;
    pub const MAX_DOUBLINGS: u32 = 4;
    /// What each doubling of the visits to a square weighs, so that a patch tries other squares.
    pub const WEAR: u32 = 2;
    /// Blame is raised after so many rounds without gain, and then fades with this chance. Raised
    /// sooner, it drowns the distance.
    pub const IDLE_ROUNDS: usize = 8;
    pub const FADING: f64 = 0.05;
    /// An attempt may take twice the rounds that led to its least gap, and this many more.
    pub const SPARE_ROUNDS: usize = 1000;
}

pub(crate) mod rhythm {
    /// The longest pattern that is noticed, in pushes.
    pub const MAX_PERIOD: usize = 6;
    /// The odds of a push that goes on with a pattern, by how many have kept to it so far. Any other
    /// has odds of 1 if the player stands ready, which fall with the square of the walk.
    pub const REPEAT_ODDS: [u32; 4] = [0, 8, 64, 512];
    /// What a box off the targets weighs, in bits of surprise, in each attempt. More than a few
    /// would shun every sweep that takes boxes off again.
    pub const LOOSE_BOX_BITS: [u32; 3] = [1, 2, 0];
    /// Untried pushes may take this much more memory than the positions.
    pub const SPARE_QUEUE_BYTES: usize = 2 << 20;
    /// It wins early or not at all, so each attempt ends after this much work.
    pub const BUDGET: u64 = 30_000_000;
}

pub(crate) mod hauls {
    /// It keeps a table of distances that grows with the square of this.
    pub const MAX_SPOTS: usize = 2048;
    /// How many hauls a change may reach across. The work of trying one grows with it.
    pub const MAX_SPAN: usize = 100;
    /// How many hauls in a row may be made at another time together.
    pub const MAX_GROUP: usize = 6;
    /// How many of the changes that promise most are played, for each haul.
    pub const TIMES_TRIED: usize = 2;
    pub const PLACES_TRIED: usize = 4;
    /// Another round follows one that saved more than one move in so many.
    pub const WORTH_A_ROUND: u32 = 100;
}

pub(crate) mod polish {
    /// The most work on the hauls of a first solution. Few take half of it.
    pub const WORK_PER_PUSH: u64 = 2000;
    /// The optimizer then gets one part in so many of the work that the search took,
    pub const SHARE: u64 = 12;
    /// and this for each push past the first few, as it is long solutions that wander. Short ones
    /// come no later for it, and the longest a fifth of a second.
    pub const WORK_PER_FURTHER_PUSH: u64 = 18_000;
    pub const FEW_PUSHES: usize = 80;
    pub const MAX_WORK_FOR_LENGTH: u64 = 8_000_000;
    /// It does not run for less than this, in which it can do little but mend the walks.
    pub const LEAST_WORK: u64 = 200_000;
}

pub(crate) mod attempts {
    /// The work that the first attempt at packing or meeting may take without making progress.
    pub const FIRST_PATIENCE: u64 = 300_000;
    /// Each attempt gets one part in so many more. Slower growth takes too long to reach the size
    /// of tree that a hard level needs.
    pub const GROWTH: u64 = 2;
}

pub(crate) mod tree {
    /// How many of a position's moves are filed at first. Few positions ever play more, and the
    /// rest are made again when needed.
    pub const FIRST_BATCH: usize = 3;
    /// The least weights of moves that no advisor recommends. A chain of three fresh moves is
    /// tried before one that was there all along.
    pub const FRESH_WEIGHT: u16 = 1;
    pub const STALE_WEIGHT: u16 = 4;
    /// Where familiarity counts, each step of it weighs this much, and at each move the weight so
    /// far is divided by the next. So a line can go on for as long as it finds something new.
    pub const FAMILIAR_WEIGHT: u16 = 3;
    pub const DETOURS_FORGIVEN: u16 = 4;
    /// A position is audited when this many have followed it without progress, then at each
    /// doubling. So audits cost in proportion to what they could save.
    pub const FIRST_AUDIT: u32 = 64;
    /// How many moves an advisor takes a second look at. Each costs a flood fill or more.
    pub const MAX_LOOKS: usize = 12;
}

pub(crate) mod features {
    /// The table of hotspots is made for this many targets, spread over all. Neighbours would
    /// give nearly the same.
    pub const SAMPLED_TARGETS: usize = 4;
    /// Making that table takes time in the square of the live squares, so above this there is none.
    pub const MAX_LIVE_SQUARES: usize = 1000;
    /// Ties go to boxes that stand far from the targets, where they are least in the way. Each push
    /// of distance counts this much, beside a random liking for each square of up to the next.
    pub const LIKING_PER_PUSH: u32 = 3;
    pub const RANDOM_LIKING: u8 = 15;
    /// A box in the way counts as this many steps of detour, which is about a way round a room.
    pub const OBSTACLE_STEPS: u32 = 12;
    /// Rooms further apart than this have no link, which bounds the search for one.
    pub const LONGEST_LINK: usize = 64;
}

pub(crate) mod deadlocks {
    /// The states of a corral's search. It runs for most positions, and audits find deeper faults.
    pub const CORRAL_STATES: usize = 48;
    /// An audit tries the boxes nearest each box in groups of these sizes. Small groups are
    /// decided soonest, and give the patterns that come up most.
    pub const GROUP_SIZES: [usize; 3] = [4, 6, 9];
    /// The verdicts that an auditor keeps, which take some 4 MiB.
    pub const MAX_REMEMBERED: usize = 20_000;
    /// A check for a player looks at one position only, so it can afford some tens of milliseconds.
    pub const CHECK_WORK: u64 = 1_000_000;
    pub const CHECK_MEMORY: usize = 16 << 20;
    pub const CHECK_CORRAL_STATES: usize = 2000;
}

pub(crate) mod optimizer {
    /// Longer solutions are taken this many pushes at a time, so that gains are kept as they come.
    pub const MAX_STRETCH: usize = 2000;
    /// A longer solution loses its loops as it is copied, so that the copy takes less memory.
    pub const MOVES_COPIED_WHOLE: usize = 1 << 20;
    /// The positions that are remembered for that, which take 2 MiB.
    pub const LONGEST_LOOP: usize = 50_000;
    /// How many runs a group of pushes may be carried past. The vicinity grows with it.
    pub const MAX_CARRY: usize = 100;
}
