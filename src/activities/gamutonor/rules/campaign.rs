//! The shape of the campaign: its stretches, their checkpoints, and how hard each level is called.

use super::spec::LAST_LEVEL;

/// A stretch of the campaign has this many levels, and its first is a checkpoint.
pub const STRETCH_LEVELS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    VeryHard,
}

impl Difficulty {
    pub fn of_level(level: u32) -> Self {
        match level {
            ..=10 => Self::Easy,
            11..=20 => Self::Normal,
            21..LAST_LEVEL => Self::Hard,
            _ => Self::VeryHard,
        }
    }

    /// The translation key of what it is called.
    pub fn name_key(self) -> &'static str {
        match self {
            Self::Easy => "level-easy",
            Self::Normal => "level-normal",
            Self::Hard => "level-hard",
            Self::VeryHard => "level-very-hard",
        }
    }
}

/// Which stretch `level` is in, from 0. Play past the last level stays in the last stretch.
pub fn stretch_of(level: u32) -> u32 {
    (level.clamp(1, LAST_LEVEL) - 1) / STRETCH_LEVELS
}

/// The level that a campaign goes on from when it is lost at `level`.
pub fn checkpoint_of(level: u32) -> u32 {
    stretch_of(level) * STRETCH_LEVELS + 1
}

pub fn is_checkpoint(level: u32) -> bool {
    checkpoint_of(level) == level
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_falls_back_to_the_last_checkpoint_reached() {
        let checkpoints = [1, 5, 6, 10, 11, 15, 16, 20, 21, 25, 26, 40].map(checkpoint_of);
        assert_eq!(checkpoints, [1, 1, 6, 6, 11, 11, 16, 16, 21, 21, 21, 21]);
    }
}
