//! The colours of each look, which both front-ends paint with.

use crate::library::Look;

/// The colours of a place, each `0xrrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// Around the board.
    pub void: u32,
    /// Gaps and cracks in the floor.
    pub seam: u32,
    pub floor: u32,
    /// Every second square of it.
    pub other_floor: u32,
    /// Where the light catches it.
    pub floor_lit: u32,
    /// The edge of a wall that is towards the light.
    pub wall_lit: u32,
    /// Its other edges.
    pub wall_edge: u32,
    /// The pale parts of its top.
    pub wall_pale: u32,
    pub wall: u32,
    /// The joints in its top.
    pub mortar: u32,
    /// Its side, which faces the player.
    pub face: u32,
    /// The darker parts of that.
    pub face_dark: u32,
    /// The joints in that.
    pub face_mortar: u32,
    /// Small things, such as moss, grass or books.
    pub detail: u32,
    pub other_detail: u32,
    /// A bright one, for a pixel or two.
    pub glint: u32,
}

impl Look {
    #[rustfmt::skip]
    pub fn colours(self) -> Colours {
        match self {
            Self::Cellar => Colours {
                void: 0x14161f,
                seam: 0x242837, floor: 0x2a2f3f, other_floor: 0x2e3445, floor_lit: 0x333a4d,
                wall_lit: 0x97a3cc, wall_edge: 0x7581ab, wall_pale: 0x5f6a8d, wall: 0x566080, mortar: 0x4a5372,
                face: 0x434a6a, face_dark: 0x393f5c, face_mortar: 0x262a40,
                detail: 0x5c8a72, other_detail: 0x40665c, glint: 0x97a3cc,
            },
            Self::Garden => Colours {
                void: 0x0e1813,
                seam: 0x272520, floor: 0x2e2b24, other_floor: 0x332f27, floor_lit: 0x3d382d,
                wall_lit: 0x8fc46c, wall_edge: 0x62a052, wall_pale: 0x4c8244, wall: 0x3d6e3c, mortar: 0x305a35,
                face: 0x2a5032, face_dark: 0x21422c, face_mortar: 0x162e21,
                detail: 0x4f7d45, other_detail: 0x37553a, glint: 0xf4a6c8,
            },
            Self::Manor => Colours {
                void: 0x191118,
                seam: 0x2e1d29, floor: 0x382331, other_floor: 0x3d2736, floor_lit: 0x4a2f41,
                wall_lit: 0xc9a2bd, wall_edge: 0x9f7896, wall_pale: 0x84607e, wall: 0x775673, mortar: 0x644761,
                face: 0x573c52, face_dark: 0x472f43, face_mortar: 0x291a28,
                detail: 0x5f86b8, other_detail: 0xa8555c, glint: 0xd8c08a,
            },
            Self::Tomb => Colours {
                void: 0x18130f,
                seam: 0x2b241e, floor: 0x342b23, other_floor: 0x392f26, floor_lit: 0x453a2e,
                wall_lit: 0xcdbd94, wall_edge: 0xa2926d, wall_pale: 0x827558, wall: 0x756950, mortar: 0x5f5441,
                face: 0x5a4e3c, face_dark: 0x4b4133, face_mortar: 0x2f2820,
                detail: 0x4f7fc2, other_detail: 0x6b5d45, glint: 0xe0d4b0,
            },
            Self::Harbour => Colours {
                void: 0x0a1b2b,
                seam: 0x221f20, floor: 0x302d2c, other_floor: 0x353130, floor_lit: 0x3f3a37,
                wall_lit: 0x9cc0cc, wall_edge: 0x6f98a8, wall_pale: 0x567c8d, wall: 0x4a6d7e, mortar: 0x3b5a6b,
                face: 0x36525f, face_dark: 0x2c4451, face_mortar: 0x1b2d39,
                detail: 0x4f8a63, other_detail: 0x34604e, glint: 0xc9b98f,
            },
            Self::Ice => Colours {
                void: 0x0d1424,
                seam: 0x1b2a45, floor: 0x20324f, other_floor: 0x243757, floor_lit: 0x2e4568,
                wall_lit: 0xeaf4ff, wall_edge: 0xb4cfec, wall_pale: 0x7c9fca, wall: 0x688cba, mortar: 0x5678a6,
                face: 0x456597, face_dark: 0x385383, face_mortar: 0x24385f,
                detail: 0xa8cdf2, other_detail: 0x3f5f8c, glint: 0xffffff,
            },
            Self::Foundry => Colours {
                void: 0x111012,
                seam: 0x212125, floor: 0x2b2b30, other_floor: 0x303036, floor_lit: 0x3b3b42,
                wall_lit: 0xaeb0ba, wall_edge: 0x85878f, wall_pale: 0x6c6e77, wall: 0x5f616a, mortar: 0x484a52,
                face: 0x414249, face_dark: 0x35363c, face_mortar: 0x1f1f24,
                detail: 0xa39440, other_detail: 0x5a2f26, glint: 0xf0703c,
            },
            Self::Warehouse => Colours {
                void: 0x171213,
                seam: 0x282728, floor: 0x2f2e30, other_floor: 0x343335, floor_lit: 0x3d3c3f,
                wall_lit: 0xd19a8a, wall_edge: 0xac6c60, wall_pale: 0x9e5f55, wall: 0x8f544c, mortar: 0x633a38,
                face: 0x6b3b38, face_dark: 0x593130, face_mortar: 0x382022,
                detail: 0x7f8f9c, other_detail: 0x4d555e, glint: 0xd9d2c0,
            },
            Self::Dawn => Colours {
                void: 0x271a30,
                seam: 0x29223b, floor: 0x322a47, other_floor: 0x372e4e, floor_lit: 0x43385c,
                wall_lit: 0xffd9c4, wall_edge: 0xd39fa6, wall_pale: 0xa67b96, wall: 0x966c8a, mortar: 0x7c5877,
                face: 0x694a6c, face_dark: 0x573d5e, face_mortar: 0x392845,
                detail: 0x6f9a78, other_detail: 0x4a6a60, glint: 0xffe3a3,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As the Web Content Accessibility Guidelines define it.
    fn contrast(light: u32, dark: u32) -> f32 {
        let luminance = |colour: u32| {
            let [_, red, green, blue] = colour
                .to_be_bytes()
                .map(|byte| ((f32::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * red + 0.7152 * green + 0.0722 * blue
        };
        (luminance(light) + 0.05) / (luminance(dark) + 0.05)
    }

    #[test]
    fn in_every_look_walls_and_boxes_stand_out_from_the_floor() {
        const BOX: u32 = 0xe8_a33d;
        for look in Look::ALL {
            let Colours {
                wall, other_floor, ..
            } = look.colours();
            assert!(contrast(wall, other_floor) > 1.95, "the walls of {look:?}");
            assert!(contrast(BOX, other_floor) > 5.5, "the boxes of {look:?}");
        }
    }
}
