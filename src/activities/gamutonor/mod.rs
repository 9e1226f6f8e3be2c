//! Gamutonor: a puzzle in which each pair of numbers from a strip makes two of a board's targets.

mod content;
mod rules;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::base::{Message, SeededRng};
use crate::media::PackFiles;
use crate::model::Block;
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Gamutonor;
use content::{Offer, Settings};
use rules::board::Spec;

pub const INFO: KindInfo = KindInfo {
    key: "gamutonor",
    name: "kind-gamutonor",
    about: "kind-gamutonor-about",
    how: "kind-gamutonor-how",
    emoji: "🧮",
    scene: Scene::Workshop,
    from_pictures: false,
    accepts: &[],
    // A target means nothing away from its board.
    can_ask_in_words: false,
    empty: || Content::Gamutonor(Gamutonor::default()),
    starter: || Content::Gamutonor(Gamutonor::default()),
    recognizes: |_| false,
};

impl Kind for Gamutonor {
    fn blocks(&self, rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        let specs = match self.settings.offer {
            Offer::Boards => vec![
                self.settings.spec().map_err(|(_, cause)| cause)?;
                self.settings.boards.clamp(1, Settings::MOST_BOARDS) as usize
            ],
            Offer::Everything => [4, 4, 6, 6, 8, 8].map(|size| Spec::free(size, true)).into(),
        };
        Ok(specs.into_iter().filter_map(|spec| spec.deal(rng)).map(|table| Block::Board(table.on_paper())).collect())
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(match self.settings.offer {
            Offer::Boards => Box::new(view::Series::new(&self.settings, round)),
            Offer::Everything => Box::new(view::Play::new(round)),
        })
    }
}

/// Deals a board of 16, and counts its hidden tiles.
#[cfg(feature = "bench")]
pub fn bench_board(four_operations: bool, hidden: u32, seed: u64) -> Option<usize> {
    let spec = Spec { hidden, ..if four_operations { Spec::HARDCORE } else { Spec::free(16, true) } };
    Some(spec.deal(&mut SeededRng::new(seed))?.strip().iter().filter(|tile| tile.is_none()).count())
}
