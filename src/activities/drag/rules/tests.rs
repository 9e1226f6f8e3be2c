use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::activities::drag::content::DragPair;
use crate::model::Face;
use crate::rules::Feedback;
use crate::rules::placing::PieceStatus;
use crate::tests::seeded;

const ANIMALS: [(&str, &str); 3] = [("gato", "Miau"), ("perro", "Guau"), ("vaca", "Mu")];
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(120);

fn new_game(texts: &[(&str, &str)], feedback: Feedback, tries: i32, seed: u64) -> DragGame {
    let mut drag = Drag { settings: DragSettings { feedback, tries, ..DragSettings::default() }, ..Drag::default() };
    for (index, (left, right)) in texts.iter().enumerate() {
        drag.pairs.push(Arc::new(DragPair {
            id: index.to_string().as_str().into(),
            left: Face::of_text(left),
            right: Face::of_text(right),
            ..DragPair::default()
        }));
    }
    DragGame::new(&drag, Round::seeded(seed))
}

fn verdicts(outcome: PlacingOutcome) -> Vec<Verdict> {
    outcome.attempts.iter().map(|attempt| attempt.verdict).collect()
}

fn target_text(game: &DragGame, target: usize) -> &str {
    &game.pair_of_target(target).faces[TARGET_SIDE].text
}

/// Puts an unsettled piece with the first text on an open target with the second.
fn place(game: &mut DragGame, piece_text: &str, wanted_target_text: &str) -> Vec<Verdict> {
    let placing = game.placing();
    let mut movable_pieces = (0..placing.piece_count()).filter(|piece| placing.can_move(*piece));
    let mut open_targets = (0..placing.target_count()).filter(|target| placing.can_receive(*target));
    let piece = movable_pieces.find(|piece| game.pair_of_piece(*piece).faces[PIECE_SIDE].text == piece_text).unwrap();
    let target = open_targets.find(|target| target_text(game, *target) == wanted_target_text).unwrap();
    verdicts(game.act(PlacingAction::Place { piece, target }))
}

fn revealed_pieces(game: &DragGame) -> Vec<usize> {
    let placing = game.placing();
    (0..placing.piece_count()).filter(|piece| placing.status(*piece) == PieceStatus::Revealed).collect()
}

#[test]
fn a_piece_is_shown_its_place_after_its_last_wrong_drop() {
    let mut game = new_game(&ANIMALS, Feedback::Immediate, 2, 0);
    assert_eq!(place(&mut game, "vaca", "Mu"), [Verdict::Right]);
    assert_eq!(place(&mut game, "gato", "Guau"), [Verdict::Wrong]);
    assert_eq!(game.placing().progress(), (1, 3));

    place(&mut game, "gato", "Guau");
    let revealed_piece = revealed_pieces(&game)[0];
    let its_target = game.placing().target_of(revealed_piece).unwrap();
    assert_eq!(target_text(&game, its_target), "Miau");
    assert_eq!(game.score().points(), 6);
}

#[test]
fn no_tries_means_unlimited_and_the_score_stays_at_zero() {
    let mut game = new_game(&ANIMALS, Feedback::Immediate, 0, 0);
    for _ in 0..9 {
        assert_eq!(place(&mut game, "gato", "Mu"), [Verdict::Wrong]);
    }
    assert_eq!(game.placing().progress(), (0, 3));
    assert_eq!(game.score().points(), 0);
}

#[test]
fn at_the_end_the_tries_are_checks_of_the_whole_board() {
    let mut game = new_game(&ANIMALS, Feedback::AtEnd, 2, 0);
    assert_eq!(place(&mut game, "vaca", "Mu"), []);
    assert_eq!(game.act(PlacingAction::Check).events, []);
    for (judged_count, settled_count) in [(3, 1), (2, 3)] {
        place(&mut game, "gato", "Guau");
        place(&mut game, "perro", "Miau");
        assert_eq!(game.act(PlacingAction::Check).attempts.len(), judged_count);
        assert_eq!(game.placing().progress(), (settled_count, 3));
    }
    assert_eq!(revealed_pieces(&game).len(), 2);
}

#[test]
fn either_miau_matches_either_cat() {
    for seed in 0..10 {
        let mut game = new_game(&[("gato", "Miau"), ("gata", "Miau"), ("perro", "Guau")], Feedback::Immediate, 3, seed);
        assert_eq!(place(&mut game, "gata", "Miau"), [Verdict::Right]);
        assert_eq!(place(&mut game, "gato", "Miau"), [Verdict::Right]);
    }
}

#[test]
fn a_pair_that_was_made_already_goes_back_unpunished() {
    let mut game = new_game(&[("a", "x"), ("a", "y"), ("b", "x"), ("b", "y")], Feedback::Immediate, 1, 0);
    assert_eq!(place(&mut game, "a", "x"), [Verdict::Right]);
    assert_eq!(place(&mut game, "a", "x"), []);
    assert_eq!(game.placing().progress(), (1, 4));
    assert_eq!(game.score().points(), 10);
}

#[test]
fn pieces_placed_before_the_time_ran_out_still_count() {
    let mut game = new_game(&ANIMALS, Feedback::AtEnd, 3, 0);
    place(&mut game, "vaca", "Mu");
    assert_eq!(verdicts(game.tick(DEFAULT_TIME_LIMIT)), [Verdict::Right, Verdict::Wrong, Verdict::Wrong]);
    assert!(game.placing().is_finished());
}

/// Any action, also with a piece or a target that does not exist.
fn any_action() -> impl Strategy<Value = PlacingAction> {
    prop_oneof![
        6 => (0..7_usize, 0..7_usize).prop_map(|(piece, target)| PlacingAction::Place { piece, target }),
        1 => (0..7_usize).prop_map(|piece| PlacingAction::SendHome { piece }),
        1 => Just(PlacingAction::Check),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_play_ends_with_each_piece_alone_on_a_true_target(
        seed: u64,
        feedback in prop::sample::select(vec![Feedback::Immediate, Feedback::AtEnd]),
        tries in 0..3,
        pairs in prop::collection::vec(("[abc]", "[xyz]"), 1..6),
        actions in prop::collection::vec(any_action(), 0..80),
    ) {
        let texts: Vec<_> = pairs.iter().map(|(left, right)| (left.as_str(), right.as_str())).collect();
        let mut game = new_game(&texts, feedback, tries, seed);
        for action in actions {
            game.act(action);
        }
        game.tick(DEFAULT_TIME_LIMIT);
        for piece in 0..pairs.len() {
            let target = game.placing().target_of(piece).unwrap();
            prop_assert!(game.pairs.fits(piece, target));
            prop_assert_eq!(game.placing().pieces_on(target), [piece]);
            prop_assert_eq!(&game.pair_of_piece(piece).id, &game.pair_of_target(target).id);
        }
    }
}
