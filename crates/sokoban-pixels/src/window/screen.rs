//! How large the window opens.

use sokoban_store::WindowSize;

const USUAL: [u32; 2] = [1024, 720];
/// A window that was left as a sliver comes back large enough to be found.
const LEAST: [u32; 2] = [320, 240];

pub struct Screen {
    /// The most width and height that a window can show.
    pub room: [u32; 2],
    /// The desktop's scale, where it leaves scaling to the program.
    pub percent: u32,
}

/// For a desktop that does not tell.
impl Default for Screen {
    fn default() -> Self {
        Self {
            room: [7680, 4320],
            percent: 100,
        }
    }
}

impl Screen {
    pub fn first_size(&self, remembered: Option<WindowSize>) -> WindowSize {
        let wanted = match remembered {
            Some(size) => [size.width.into(), size.height.into()],
            None => USUAL.map(|side| side * self.percent / 100),
        };
        let [width, height] = [0, 1].map(|axis| {
            let side = wanted[axis].min(self.room[axis]).max(LEAST[axis]);
            side.try_into().unwrap_or(u16::MAX)
        });
        WindowSize { width, height }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_size_is_the_last_or_the_usual_one_as_far_as_it_fits() {
        let size = |width, height| WindowSize { width, height };
        let screen = Screen {
            room: [1920, 1000],
            percent: 150,
        };
        assert_eq!(screen.first_size(None), size(1536, 1000));
        assert_eq!(screen.first_size(Some(size(800, 600))), size(800, 600));
        assert_eq!(screen.first_size(Some(size(60000, 0))), size(1920, 240));
    }
}
