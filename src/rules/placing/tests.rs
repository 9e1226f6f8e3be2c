use proptest::prelude::*;

use super::PlacingEvent::{Revealed, Right, Wrong};
use super::*;
use crate::tests::seeded;

/// A key that lists, for each piece, the targets that it fits.
struct ListedKey(Vec<Vec<usize>>);

impl AnswerKey for ListedKey {
    fn fits(&self, piece: usize, target: usize) -> bool {
        self.0[piece].contains(&target)
    }
}

fn new_game(fitting_targets: &[&[usize]], capacities: &[usize], feedback: Feedback, tries: Option<u32>) -> Placing {
    let setup = PlacingSetup { piece_count: fitting_targets.len(), capacities: capacities.to_vec(), feedback, tries };
    let key = ListedKey(fitting_targets.iter().map(|targets| targets.to_vec()).collect());
    Placing::new(setup, key)
}

fn place(game: &mut Placing, piece: usize, target: usize) -> Vec<PlacingEvent> {
    game.act(PlacingAction::Place { piece, target })
}

#[test]
fn a_wrong_piece_goes_home_and_is_revealed_after_its_last_try() {
    let mut game = new_game(&[&[0], &[1]], &[1, 1], Feedback::Immediate, Some(2));
    assert_eq!(place(&mut game, 0, 1), [Wrong { piece: 0, target: 1 }]);
    assert_eq!(game.target_of(0), None);

    let events = place(&mut game, 0, 1);
    assert_eq!(events, [Wrong { piece: 0, target: 1 }, Revealed { piece: 0, target: 0, unanswered: false }]);
    assert_eq!(game.status(0), PieceStatus::Revealed);
    assert!(!game.can_move(0));
    assert!(!game.can_receive(0));
}

#[test]
fn a_spare_piece_is_never_revealed_and_is_not_needed_to_finish() {
    let mut game = new_game(&[&[], &[0]], &[1], Feedback::Immediate, Some(1));
    assert_eq!(game.progress(), (0, 1));
    assert_eq!(place(&mut game, 0, 0), [Wrong { piece: 0, target: 0 }]);
    assert_eq!(place(&mut game, 1, 0), [Right { piece: 1, target: 0 }]);
    assert!(game.is_finished());
    assert!(!game.can_move(0));
}

#[test]
fn a_board_with_spare_pieces_can_be_checked_once_its_targets_are_full() {
    let mut game = new_game(&[&[0], &[1], &[]], &[1, 1], Feedback::AtEnd, None);
    assert_eq!(place(&mut game, 0, 0), []);
    assert_eq!(game.act(PlacingAction::Check), []);
    place(&mut game, 2, 1);
    assert_eq!(game.act(PlacingAction::Check), [Right { piece: 0, target: 0 }, Wrong { piece: 2, target: 1 }]);
    assert_eq!(game.checks_left(), None);
}

#[test]
fn the_last_check_reveals_what_is_missing() {
    let mut game = new_game(&[&[0], &[]], &[1], Feedback::AtEnd, Some(1));
    place(&mut game, 1, 0);
    let events = game.act(PlacingAction::Check);
    assert_eq!(events, [Wrong { piece: 1, target: 0 }, Revealed { piece: 0, target: 0, unanswered: true }]);
    assert!(game.is_finished());
}

#[test]
fn a_target_holds_many_pieces_in_the_order_of_their_arrival() {
    let mut game = new_game(&[&[0], &[0], &[1]], &[3, 3], Feedback::Immediate, None);
    place(&mut game, 1, 0);
    place(&mut game, 0, 0);
    assert_eq!(game.pieces_on(0), [1, 0]);
    assert!(game.can_receive(0));
    assert_eq!(game.progress(), (2, 3));
}

#[test]
fn a_piece_changes_places_with_the_last_to_arrive_on_a_full_target() {
    let mut game = new_game(&[&[0], &[0], &[1]], &[2, 1], Feedback::AtEnd, None);
    place(&mut game, 0, 0);
    place(&mut game, 2, 0);
    place(&mut game, 1, 1);
    place(&mut game, 1, 0);
    assert_eq!(game.pieces_on(0), [0, 1]);
    assert_eq!(game.pieces_on(1), [2]);

    game.act(PlacingAction::SendHome { piece: 2 });
    assert_eq!(game.target_of(2), None);
}

#[test]
fn equal_pieces_are_interchangeable() {
    let mut game = new_game(&[&[0, 2], &[1], &[0, 2]], &[1, 1, 1], Feedback::Immediate, None);
    assert_eq!(place(&mut game, 2, 0), [Right { piece: 2, target: 0 }]);
    let events = game.finish();
    assert!(events.contains(&Revealed { piece: 0, target: 2, unanswered: true }));
}

#[test]
fn a_true_answer_that_would_strand_another_piece_goes_home_unpunished() {
    let mut game = new_game(&[&[0, 1], &[0]], &[1, 1], Feedback::Immediate, Some(1));
    assert_eq!(place(&mut game, 0, 0), []);
    assert_eq!(game.target_of(0), None);
    assert_eq!(place(&mut game, 0, 1), [Right { piece: 0, target: 1 }]);
}

/// The size of the largest solution, found by trying every target and none for each piece in turn.
fn largest_solution(fitting_targets: &[&[usize]], room: &mut [usize]) -> usize {
    let Some((targets, later_pieces)) = fitting_targets.split_first() else { return 0 };
    let mut largest = largest_solution(later_pieces, room);
    for &target in *targets {
        if room[target] > 0 {
            room[target] -= 1;
            largest = largest.max(1 + largest_solution(later_pieces, room));
            room[target] += 1;
        }
    }
    largest
}

/// Any action, also with a piece or a target that does not exist.
fn any_action() -> impl Strategy<Value = PlacingAction> {
    prop_oneof![
        6 => (0..8_usize, 0..5_usize).prop_map(|(piece, target)| PlacingAction::Place { piece, target }),
        1 => (0..8_usize).prop_map(|piece| PlacingAction::SendHome { piece }),
        2 => Just(PlacingAction::Check),
    ]
}

fn assert_pieces_and_targets_agree(game: &Placing, capacities: &[usize]) {
    for (target, capacity) in capacities.iter().enumerate() {
        let mut listed = game.pieces_on(target).to_vec();
        listed.sort_unstable();
        let lying_there: Vec<_> =
            (0..game.piece_count()).filter(|piece| game.target_of(*piece) == Some(target)).collect();
        assert_eq!(listed, lying_there);
        assert!(listed.len() <= *capacity);
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// A piece that fits no target is spare, and so are those for which there is no room.
    #[test]
    fn any_play_ends_in_a_largest_solution_with_each_piece_settled_once(
        mut fitting_targets in prop::collection::vec(prop::collection::vec(0..4_usize, 0..3), 1..8),
        capacities in prop::collection::vec(1..4_usize, 1..5),
        feedback in prop::sample::select(vec![Feedback::Immediate, Feedback::AtEnd]),
        tries in prop::option::of(1..4_u32),
        actions in prop::collection::vec(any_action(), 0..80),
    ) {
        for targets in &mut fitting_targets {
            targets.retain(|target| *target < capacities.len());
        }
        let fitting_targets: Vec<&[usize]> = fitting_targets.iter().map(Vec::as_slice).collect();
        let mut game = new_game(&fitting_targets, &capacities, feedback, tries);

        let mut events = Vec::new();
        for action in actions {
            events.extend(game.act(action));
            assert_pieces_and_targets_agree(&game, &capacities);
        }
        events.extend(game.finish());
        assert_pieces_and_targets_agree(&game, &capacities);

        let mut settled_on = vec![None; game.piece_count()];
        for event in events {
            match event {
                Wrong { piece, target } => prop_assert!(!fitting_targets[piece].contains(&target)),
                Right { piece, target } | Revealed { piece, target, .. } => {
                    prop_assert!(fitting_targets[piece].contains(&target));
                    prop_assert_eq!(settled_on[piece], None);
                    settled_on[piece] = Some(target);
                }
            }
        }
        for (piece, target) in settled_on.iter().enumerate() {
            prop_assert_eq!(game.target_of(piece), *target);
        }
        let solution_size = largest_solution(&fitting_targets, &mut capacities.clone());
        prop_assert_eq!(game.progress(), (solution_size, solution_size));
    }
}
