use proptest::prelude::*;

use super::content::{JigsawMode, JigsawSettings};
use super::cut::PictureCut;
use super::rules::Puzzle;
use super::sliding::SlidingTiles;
use super::*;
use crate::model::Verdict;
use crate::rules::placing::PlacingAction;
use crate::tests::seeded;

/// Positive when the corners go clockwise on the screen.
fn area(corners: &[[f32; 2]]) -> f32 {
    let next = corners.iter().cycle().skip(1);
    corners.iter().zip(next).map(|(from, to)| from[0] * to[1] - to[0] * from[1]).sum::<f32>() / 2.0
}

#[test]
fn usual_numbers_of_pieces_are_met_exactly() {
    for (wanted, aspect, grid) in
        [(12, 1.33, (4, 3)), (12, 0.75, (3, 4)), (9, 1.0, (3, 3)), (100, 1.0, (10, 10)), (4, 3.0, (2, 2))]
    {
        let cut = PictureCut::tiles(wanted, aspect);
        assert_eq!((cut.columns, cut.rows), grid);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_pieces_cover_the_picture_and_their_triangles_cover_them(wanted in 4..40_usize, aspect in 0.3..4_f32, seed: u64) {
        let cut = PictureCut::interlocking(wanted, aspect, &mut SeededRng::new(seed));
        prop_assert!((cut.outlines.iter().map(|outline| area(outline)).sum::<f32>() - 1.0).abs() < 1e-4);
        for (outline, indices) in cut.outlines.iter().zip(cut.triangles()) {
            let corners: Vec<_> = indices.iter().map(|index| outline[*index as usize]).collect();
            let covered: f32 = corners.chunks(3).map(|triangle| area(triangle).abs()).sum();
            prop_assert!((covered - area(outline)).abs() < 1e-4);
        }
    }

    /// A position can be solved when its swaps and the hole's distance from its corner are both even or both odd.
    #[test]
    fn a_sliding_puzzle_can_be_solved_and_is_not_yet(columns in 2..6_usize, rows in 2..6_usize, presses in prop::collection::vec(0..25_usize, 0..9), seed: u64) {
        let mut tiles = SlidingTiles::shuffled(columns, rows, &mut SeededRng::new(seed));
        prop_assert!(!tiles.is_solved());
        for position in presses {
            tiles.slide(position % (columns * rows));
        }
        let order = tiles.order();
        let inversions: usize = (0..order.len()).map(|at| order[..at].iter().filter(|earlier| **earlier > order[at]).count()).sum();
        let distance = (rows - 1 - tiles.hole() / columns) + (columns - 1 - tiles.hole() % columns);
        prop_assert_eq!(inversions % 2, distance % 2);
    }

    #[test]
    fn swapped_tiles_start_out_of_place_and_stay_once_they_are_in_it(piece_count in 4..13, seed: u64) {
        let settings = JigsawSettings { mode: JigsawMode::Swap, piece_count, ..JigsawSettings::default() };
        let mut puzzle = Puzzle::new(&settings, 1.0, &mut SeededRng::new(seed));
        let count = puzzle.cut.piece_count();
        prop_assert!((0..count).all(|piece| puzzle.placing().unwrap().target_of(piece).is_some_and(|place| place != piece)));
        for piece in 0..count {
            puzzle.act(PlacingAction::Place { piece, target: piece });
            puzzle.act(PlacingAction::Place { piece, target: count - 1 });
        }
        prop_assert_eq!(puzzle.verdict(), Some(Verdict::Right));
    }
}
