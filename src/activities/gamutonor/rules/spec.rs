//! The kinds of board, and those that the game's own modes use.

use serde::{Deserialize, Serialize};

use crate::rules::Operation;

/// No tile has more than two digits, because the numpad takes no more.
pub const MAX_STRIP_NUMBER: u32 = 99;
/// The level that wins the campaign. Play may go on past it, with boards of the same kind.
pub const LAST_LEVEL: u32 = 25;
pub const FREE_PLAY_SIZES: [u32; 5] = [4, 6, 8, 12, 16];
/// The highest number that a tile may have at the first and at the last level of the campaign.
const FIRST_LEVEL_HIGHEST: u32 = 9;
const LAST_LEVEL_HIGHEST: u32 = 20;

/// A set of operations, with one bit for each. Board codes and saved games hold these bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OperationSet(pub u8);

impl OperationSet {
    const ADD_AND_MULTIPLY: Self = Self(0).with(Operation::Add).with(Operation::Multiply);
    pub const ALL: Self = Self(0b1111);

    pub const fn with(self, operation: Operation) -> Self {
        Self(self.0 | (1 << operation as u8))
    }

    fn contains(self, operation: Operation) -> bool {
        self.with(operation) == self
    }

    pub fn iter(self) -> impl Iterator<Item = Operation> + Clone {
        Operation::ALL.into_iter().filter(move |operation| self.contains(*operation))
    }

    /// Every choice of two different operations, each in the order of [`Operation::ALL`].
    pub fn combinations(self) -> Vec<[Operation; 2]> {
        let mut combinations = Vec::new();
        for (index, first) in self.iter().enumerate() {
            for second in self.iter().skip(index + 1) {
                combinations.push([first, second]);
            }
        }
        combinations
    }

    /// The operations' signs, with spaces between them.
    pub fn signs(self) -> String {
        let signs: Vec<_> = self.iter().map(|operation| operation.sign().to_string()).collect();
        signs.join(" ")
    }
}

/// Whether a board of free play hides some of its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StripKind {
    AllShown,
    Puzzle,
}

/// A kind of board. Together with a seed, it gives one particular board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSpec {
    /// How many targets there are, and how many tiles in the strip.
    pub size: u32,
    pub operations: OperationSet,
    /// The lowest number that a tile may have.
    pub lowest: u32,
    /// The highest number that a tile may have.
    pub highest: u32,
    /// How many tiles are hidden.
    pub hidden: u32,
}

impl BoardSpec {
    pub const HARDCORE: Self = Self { size: 16, operations: OperationSet::ALL, lowest: 1, highest: 50, hidden: 0 };
    /// What the campaign's first level looks like. The other presets are variations of it.
    const BASIC: Self = Self {
        size: 4,
        operations: OperationSet::ADD_AND_MULTIPLY,
        lowest: 1,
        highest: FIRST_LEVEL_HIGHEST,
        hidden: 1,
    };

    pub fn campaign(level: u32) -> Self {
        let level = level.clamp(1, LAST_LEVEL);
        let rise = (level - 1) * (LAST_LEVEL_HIGHEST - FIRST_LEVEL_HIGHEST) / (LAST_LEVEL - 1);
        let highest = FIRST_LEVEL_HIGHEST + rise;
        match level {
            ..=10 => Self { size: 4, hidden: 1, highest, ..Self::BASIC },
            11..=20 => Self { size: 6, hidden: 2, highest, ..Self::BASIC },
            21..=24 => Self { size: 8, hidden: 3, highest, ..Self::BASIC },
            _ => Self { size: 8, hidden: 4, highest, ..Self::BASIC },
        }
    }

    /// Rounds `size` up to one of [`FREE_PLAY_SIZES`].
    pub fn free_play(size: u32, strip: StripKind) -> Self {
        let puzzle = match size {
            ..=4 => Self { size: 4, highest: 9, hidden: 1, ..Self::BASIC },
            5..=6 => Self { size: 6, highest: 14, hidden: 2, ..Self::BASIC },
            7..=8 => Self { size: 8, highest: 20, hidden: 3, ..Self::BASIC },
            9..=12 => Self { size: 12, highest: 50, hidden: 4, ..Self::BASIC },
            _ => Self { size: 16, highest: 50, hidden: 6, ..Self::BASIC },
        };
        match strip {
            StripKind::AllShown => Self { hidden: 0, ..puzzle },
            StripKind::Puzzle => puzzle,
        }
    }

    /// The specs of the game's own modes. A short board code holds a position in this list, so only add to its end.
    pub fn presets() -> impl Iterator<Item = Self> {
        let both_strips = |size| [StripKind::AllShown, StripKind::Puzzle].map(|strip| Self::free_play(size, strip));
        let free_play = FREE_PLAY_SIZES.into_iter().flat_map(both_strips);
        let campaign = (1..=LAST_LEVEL).map(Self::campaign);
        free_play.chain([Self::HARDCORE]).chain(campaign)
    }

    /// The kind of free play that a board counts as, whichever mode or teacher its code came from.
    pub fn nearest_free_play(self) -> Self {
        Self::free_play(self.size, self.strip_kind())
    }

    pub fn strip_kind(self) -> StripKind {
        if self.hidden > 0 { StripKind::Puzzle } else { StripKind::AllShown }
    }

    /// Whether its numbers are in range. Those of a typed code may be anything.
    pub fn is_within_limits(self) -> bool {
        let has_valid_size = self.size.is_multiple_of(2) && (4..=16).contains(&self.size);
        let has_valid_numbers = self.lowest > 0 && (self.lowest..=MAX_STRIP_NUMBER).contains(&self.highest);
        has_valid_size && has_valid_numbers && self.hidden <= self.size
    }
}
