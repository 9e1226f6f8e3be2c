use std::sync::Arc;

use proptest::prelude::*;

use super::super::content::Link;
use super::*;
use crate::model::Face;

const ANIMALS: [(&str, &str); 3] = [("gato", "Miau"), ("perro", "Guau"), ("vaca", "Mu")];

fn board(texts: &[(&str, &str)], feedback: Feedback, tries: i32, seed: u64) -> Board {
    let link = |(index, (left, right)): (usize, &(&str, &str))| {
        let id = index.to_string().as_str().into();
        Arc::new(Link { id, left: Face::of_text(left), right: Face::of_text(right), ..Link::default() })
    };
    let settings = Settings { feedback, tries, ..Settings::default() };
    let drag = Drag { settings, pairs: texts.iter().enumerate().map(link).collect(), ..Drag::default() };
    Board::new(&drag, Round::seeded(seed))
}

fn verdicts(events: Vec<Event>) -> Vec<Verdict> {
    events
        .into_iter()
        .filter_map(|event| if let Event::Attempted(done) = event { Some(done.verdict) } else { None })
        .collect()
}

fn put(board: &mut Board, piece: &str, target: &str) -> Vec<Verdict> {
    let table = board.table();
    let find =
        |text| (0..table.tiles().len()).find(|slot| table.face(*slot).text == text && !table.is_done(*slot)).unwrap();
    let action = Action::Drop { piece: find(piece), target: find(target) };
    verdicts(board.act(action))
}

#[test]
fn a_piece_is_shown_its_place_after_its_last_wrong_drop() {
    let mut board = board(&ANIMALS, Feedback::Immediate, 2, 0);
    assert_eq!(put(&mut board, "vaca", "Mu"), [Verdict::Right]);
    assert_eq!(put(&mut board, "gato", "Guau"), [Verdict::Wrong]);
    assert_eq!(board.table().progress(), (1, 3));
    put(&mut board, "gato", "Guau");
    let revealed = board.pieces().iter().find(|piece| piece.revealed).unwrap();
    assert_eq!(board.table().face(revealed.on.unwrap()).text, "Miau");
    assert_eq!(board.score(), Score(6));
}

#[test]
fn no_tries_means_unlimited_and_the_score_stays_at_zero() {
    let mut board = board(&ANIMALS, Feedback::Immediate, 0, 0);
    for _ in 0..9 {
        assert_eq!(put(&mut board, "gato", "Mu"), [Verdict::Wrong]);
    }
    assert_eq!((board.table().progress(), board.score()), ((0, 3), Score(0)));
}

#[test]
fn at_the_end_the_tries_are_checks_of_the_whole_board() {
    let mut board = board(&ANIMALS, Feedback::AtEnd, 2, 0);
    assert_eq!(put(&mut board, "vaca", "Mu"), []);
    assert_eq!(board.act(Action::Check), []);
    for (checked, done) in [(3, 1), (2, 3)] {
        put(&mut board, "gato", "Guau");
        put(&mut board, "perro", "Miau");
        assert_eq!(verdicts(board.act(Action::Check)).len(), checked);
        assert_eq!(board.table().progress().0, done);
    }
    assert_eq!(board.pieces().iter().filter(|piece| piece.revealed).count(), 2);
}

#[test]
fn either_miau_matches_either_cat() {
    for seed in 0..10 {
        let mut board = board(&[("gato", "Miau"), ("gata", "Miau"), ("perro", "Guau")], Feedback::Immediate, 3, seed);
        assert_eq!([put(&mut board, "gata", "Miau"), put(&mut board, "gato", "Miau")], [[Verdict::Right]; 2]);
    }
}

#[test]
fn pieces_placed_before_the_time_ran_out_still_count() {
    let mut board = board(&ANIMALS, Feedback::AtEnd, 3, 0);
    put(&mut board, "vaca", "Mu");
    assert_eq!(verdicts(board.tick(Duration::from_secs(120))), [Verdict::Right, Verdict::Wrong, Verdict::Wrong]);
    assert!(board.table().is_cleared());
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn any_play_ends_with_each_piece_on_a_true_target_of_its_own(
        seed: u64,
        at_end: bool,
        tries in 0..3,
        pairs in prop::collection::vec(("[abc]", "[xyz]"), 1..6),
        moves in prop::collection::vec((0..8_usize, 0..12_usize), 0..80),
    ) {
        let texts: Vec<_> = pairs.iter().map(|(left, right)| (left.as_str(), right.as_str())).collect();
        let mut board = board(&texts, if at_end { Feedback::AtEnd } else { Feedback::Immediate }, tries, seed);
        for (piece, target) in moves {
            board.act(match (piece, target) {
                (7, _) => Action::Check,
                (_, 0) => Action::Lift(piece),
                _ => Action::Drop { piece, target },
            });
        }
        board.tick(Duration::from_secs(120));
        let targets: Vec<usize> = board.pieces().iter().map(|piece| piece.on.unwrap()).collect();
        for (piece, target) in targets.iter().enumerate() {
            prop_assert!(board.table().is_true(piece, *target) && !targets[..piece].contains(target));
        }
    }
}
