//! Gamutonor: a puzzle in which each pair of numbers from a strip makes two of a board's targets.

mod content;
mod rules;
mod view;

use super::{Content, Game, Kind, KindInfo, Purpose};
use crate::base::{Message, SeededRng};
use crate::media::PackFiles;
use crate::model::Block;
use crate::rules::{Round, round};
use crate::ui::Scene;
use content::ActivityMode;
pub use content::Gamutonor;
use rules::save::GamutonorSave;
use rules::spec::{BoardSpec, StripKind};
use view::{BoardSeries, FullGame};

/// The sizes of the boards that are printed for the whole game, which has no settings to take them from.
const PRINTED_SIZES: [u32; 6] = [4, 4, 6, 6, 8, 8];

pub const INFO: KindInfo = KindInfo {
    key: "gamutonor",
    name_key: "kind-gamutonor",
    description_key: "kind-gamutonor-about",
    instructions_key: "kind-gamutonor-how",
    emoji: "🧮",
    scene: Scene::Workshop,
    purpose: Purpose::Games,
    from_pictures: false,
    accepts: &[],
    // A target means nothing away from its board.
    can_ask_in_words: false,
    empty: || Content::Gamutonor(Gamutonor::default()),
    starter: || Content::Gamutonor(Gamutonor::default()),
    recognizes: |_| false,
};

impl Kind for Gamutonor {
    fn can_resume(&self, saved_game: &str) -> bool {
        round::is_readable::<GamutonorSave>(saved_game)
    }

    fn print_blocks(&self, rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let specs = match self.settings.mode {
            ActivityMode::Series => {
                let spec = self.settings.spec().map_err(|problem| problem.message)?;
                vec![spec; self.settings.board_count()]
            }
            ActivityMode::FullGame => PRINTED_SIZES.map(|size| BoardSpec::free_play(size, StripKind::Puzzle)).into(),
        };
        let mut blocks = Vec::new();
        for spec in specs {
            if let Some(board) = spec.deal(rng) {
                blocks.push(Block::Board(board.into_paper()));
            }
        }
        Ok(blocks)
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        if self.settings.mode == ActivityMode::FullGame && round.practice_items.is_empty() {
            Some(Box::new(FullGame::new(round)))
        } else {
            Some(Box::new(BoardSeries::new(&self.settings, round)))
        }
    }
}

/// Deals a board of 16, and counts its hidden tiles.
#[cfg(feature = "bench")]
pub fn bench_board(four_operations: bool, hidden: u32, seed: u64) -> Option<usize> {
    let largest = if four_operations { BoardSpec::HARDCORE } else { BoardSpec::free_play(16, StripKind::Puzzle) };
    let spec = BoardSpec { hidden, ..largest };
    let board = spec.deal(&mut SeededRng::new(seed))?;
    Some(board.hidden_tiles().count())
}
