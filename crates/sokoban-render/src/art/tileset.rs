//! The sprites of a board at one size, with their turned and mirrored copies.

use sokoban_app::view::{Mark, Pose};
use sokoban_core::Direction;

use super::{Sheet, Sprite};

/// The fields are named as in the sheets. A trimming that a sheet leaves out is blank.
pub struct Tileset {
    pub side: i32,
    pub floor_even: Sprite,
    pub floor_odd: Sprite,
    pub floor_rare: Sprite,
    pub floor_worn: Sprite,
    pub shadow_north: Sprite,
    pub shadow_west: Sprite,
    pub shadow_corner: Sprite,
    pub wall: Sprite,
    pub wall_worn: Sprite,
    pub wall_north: Sprite,
    pub wall_west: Sprite,
    pub wall_east: Sprite,
    pub wall_face: Sprite,
    pub wall_rare: Sprite,
    pub west_corners: Corners,
    pub east_corners: Corners,
    pub goal: Sprite,
    pub goal_corners: Sprite,
    pub loose_box: Sprite,
    pub lit_box: Sprite,
    pub player_shadow: Sprite,
    pub cheer: Sprite,
    pub cursor: Sprite,
    glow: ByDirection<Sprite>,
    player: ByDirection<Poses>,
    dead: Sprite,
    destination: Sprite,
    path: Sprite,
    held: Sprite,
    stuck: Sprite,
    hint: Sprite,
    hint_target: Sprite,
    star: Sprite,
    first: Sprite,
    second: Sprite,
    losing_push: ByDirection<Sprite>,
}

/// The corners on one side of a wall.
pub struct Corners {
    pub outer_north: Sprite,
    pub outer_south: Sprite,
    pub inner_north: Sprite,
    pub inner_south: Sprite,
}

/// The player facing one way. Each pair is two phases of the feet.
struct Poses {
    stand: Sprite,
    walk: [Sprite; 2],
    push: [Sprite; 2],
}

/// In the order of [`Direction::ALL`].
type ByDirection<T> = [T; 4];

impl Tileset {
    pub(super) fn new(sheet: &Sheet) -> Self {
        let needed = |name| sheet.sprite(name).clone();
        let trimming = |name| sheet.optional(name).cloned().unwrap_or_default();
        let turned = |sprite: Sprite| Direction::ALL.map(|direction| sprite.turned(direction));
        let corners = |side: fn(&Sprite) -> Sprite| Corners {
            outer_north: side(&trimming("outer-north")),
            outer_south: side(&trimming("outer-south")),
            inner_north: side(&trimming("inner-north")),
            inner_south: side(&trimming("inner-south")),
        };
        Self {
            side: sheet.sprite("wall").side(),
            floor_even: needed("floor-even"),
            floor_odd: needed("floor-odd"),
            floor_rare: trimming("floor-rare"),
            floor_worn: trimming("floor-worn"),
            shadow_north: trimming("shadow-north"),
            shadow_west: trimming("shadow-west"),
            shadow_corner: trimming("shadow-corner"),
            wall: needed("wall"),
            wall_worn: trimming("wall-worn"),
            wall_north: needed("wall-north"),
            wall_west: trimming("wall-west"),
            wall_east: trimming("wall-east"),
            wall_face: needed("wall-face"),
            wall_rare: trimming("wall-rare"),
            west_corners: corners(Sprite::clone),
            east_corners: corners(Sprite::mirrored),
            goal: needed("goal"),
            goal_corners: needed("goal-corners"),
            loose_box: needed("box"),
            lit_box: needed("box-lit"),
            player_shadow: trimming("player-shadow"),
            cheer: sheet
                .optional("cheer")
                .unwrap_or(sheet.sprite("down-stand"))
                .clone(),
            cursor: needed("cursor"),
            glow: turned(trimming("glow")),
            player: Direction::ALL.map(|direction| Poses::new(sheet, direction)),
            dead: needed("dead"),
            destination: needed("destination"),
            path: needed("path"),
            held: needed("held"),
            stuck: needed("stuck"),
            hint: needed("hint"),
            hint_target: needed("hint-target"),
            star: needed("star"),
            first: needed("first"),
            second: needed("second"),
            losing_push: turned(needed("losing-push")),
        }
    }

    /// The light on the floor from a box on a goal, one square away in `direction`.
    pub fn glow(&self, direction: Direction) -> &Sprite {
        &self.glow[direction as usize]
    }

    pub fn box_on(&self, goal: bool) -> &Sprite {
        if goal { &self.lit_box } else { &self.loose_box }
    }

    /// `foot` is 0 or 1.
    pub fn player(&self, facing: Direction, pose: Pose, foot: usize) -> &Sprite {
        let poses = &self.player[facing as usize];
        match pose {
            Pose::Standing => &poses.stand,
            Pose::Walking => &poses.walk[foot],
            Pose::Pushing => &poses.push[foot],
        }
    }

    pub fn mark(&self, mark: Mark) -> &Sprite {
        match mark {
            Mark::Dead => &self.dead,
            Mark::Destination | Mark::Opening => &self.destination,
            Mark::Path | Mark::Unused => &self.path,
            Mark::Held | Mark::Idle | Mark::Offered => &self.held,
            Mark::Stuck => &self.stuck,
            Mark::Hint => &self.hint,
            Mark::HintTarget => &self.hint_target,
            Mark::Star => &self.star,
            Mark::First => &self.first,
            Mark::Second => &self.second,
            Mark::LosingPush(direction) => &self.losing_push[direction as usize],
        }
    }
}

impl Poses {
    fn new(sheet: &Sheet, facing: Direction) -> Self {
        let view = match facing {
            Direction::Up => "up",
            Direction::Down => "down",
            Direction::Left | Direction::Right => "right",
        };
        let stand = sheet.sprite(&format!("{view}-stand"));
        let pose = |name: &str| {
            let sprite = sheet.optional(&format!("{view}-{name}")).unwrap_or(stand);
            if facing == Direction::Left {
                sprite.mirrored()
            } else {
                sprite.clone()
            }
        };
        let phases = |first, second_from_the_side| match facing {
            Direction::Up | Direction::Down => [pose(first), pose(first).mirrored()],
            Direction::Left | Direction::Right => [pose(first), pose(second_from_the_side)],
        };
        Self {
            stand: pose("stand"),
            walk: phases("walk", "pass"),
            push: phases("push", "heave"),
        }
    }
}
