//! The kind of place that a collection is set in.

/// Starts the line of a collection's notes that names its look.
const KEY: &str = "Look:";

/// The kind of place that a collection is set in. Boxes, goals and the player are the same in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Look {
    /// Blue stone with moss, and a floor of slabs.
    #[default]
    Cellar,
    /// Hedges in flower, and paths of earth with tufts of grass.
    Garden,
    /// Panelled walls with shelves of books, and a patterned carpet.
    Manor,
    /// Great blocks of carved sandstone, and drifted sand.
    Tomb,
    /// A quay of wet stone with weed, and a deck of planks.
    Harbour,
    /// Snow on walls of ice with icicles, and a frozen floor.
    Ice,
    /// Riveted steel with warning stripes, and tread plate.
    Foundry,
    /// Red brick, and concrete.
    Warehouse,
    /// Rosy battlements in the first light, and a tiled terrace.
    Dawn,
}

impl Look {
    pub const ALL: [Self; 9] = [
        Self::Cellar,
        Self::Garden,
        Self::Manor,
        Self::Tomb,
        Self::Harbour,
        Self::Ice,
        Self::Foundry,
        Self::Warehouse,
        Self::Dawn,
    ];

    /// What a level file calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cellar => "cellar",
            Self::Garden => "garden",
            Self::Manor => "manor",
            Self::Tomb => "tomb",
            Self::Harbour => "harbour",
            Self::Ice => "ice",
            Self::Foundry => "foundry",
            Self::Warehouse => "warehouse",
            Self::Dawn => "dawn",
        }
    }

    /// The look that a line of notes such as `Look: garden` names.
    pub(super) fn named_by(line: &str) -> Option<Self> {
        let name = line.strip_prefix(KEY)?.trim();
        (Self::ALL.into_iter()).find(|look| look.name().eq_ignore_ascii_case(name))
    }
}
