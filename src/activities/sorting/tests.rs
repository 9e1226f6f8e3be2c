use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::model::{Face, Verdict};
use crate::rules::placing::PlacingAction;
use crate::tests::seeded;

fn bank_of(pairs: &[(&str, &str)]) -> Bank {
    let pair = |(piece, group): &(&str, &str)| Pair {
        id: (*piece).into(),
        faces: [Face::of_text(piece), Face::of_text(group)],
        ..Pair::default()
    };
    Bank::of_pairs(pairs.iter().map(pair))
}

fn sorting_of(pairs: &[(&str, &str)]) -> Sorting {
    let mut sorting = Sorting::default();
    sorting.replace_from(&bank_of(pairs), &mut Losses::default());
    sorting
}

fn place(game: &mut SortingGame, piece: &str, group: &str) -> Vec<Verdict> {
    let piece = game.pieces.iter().position(|dealt| dealt.face.text == piece).unwrap();
    let target = game.groups.iter().position(|dealt| dealt.name == group).unwrap();
    game.act(PlacingAction::Place { piece, target }).attempts.iter().map(|attempt| attempt.verdict).collect()
}

#[test]
fn only_pairs_that_share_their_second_faces_make_groups() {
    let suits = |pairs: &[(&str, &str)]| INFO.can_be_made_from(&bank_of(pairs));
    assert!(suits(&[("loro", "Aves"), ("pato", "Aves"), ("atún", "Peces")]));
    assert!(!suits(&[("Perú", "Lima"), ("Chile", "Santiago"), ("Cuba", "La Habana")]));
    assert!(!suits(&[("loro", "Aves"), ("pato", "Aves")]));
}

#[test]
fn a_thing_in_two_groups_is_dealt_once_and_is_right_in_either() {
    let sorting = sorting_of(&[("6", "Pares"), ("4", "Pares"), ("6", "Del 3"), ("9", "Del 3")]);
    for group in ["Pares", "Del 3"] {
        let mut game = SortingGame::new(&sorting, Round::seeded(1));
        assert_eq!(game.pieces.len(), 3);
        assert_eq!(place(&mut game, "6", group), [Verdict::Right]);
        assert_eq!(place(&mut game, "9", "Pares"), [Verdict::Wrong]);
    }
}

#[test]
fn pieces_of_different_groups_that_share_an_id_are_marked_apart() {
    let mut sorting = sorting_of(&[("loro", "Aves"), ("pato", "Aves"), ("atún", "Peces")]);
    Arc::make_mut(&mut Arc::make_mut(&mut sorting.groups[1]).pieces[0]).id = "loro".into();
    let mut game = SortingGame::new(&sorting, Round::seeded(1));
    let attempts = (0..3).flat_map(|piece| game.act(PlacingAction::Place { piece, target: 0 }).attempts);
    assert_eq!(attempts.map(|attempt| attempt.key()).collect::<HashSet<_>>().len(), 3);
}

#[test]
fn a_review_keeps_every_group_and_what_was_missed() {
    let sorting = sorting_of(&[("loro", "Aves"), ("pato", "Aves"), ("atún", "Peces"), ("mero", "Peces")]);
    let (Content::Sorting(review), found) = sorting.review_activity(&["pato".into(), "otro".into()]).unwrap() else {
        panic!("the review is of another kind");
    };
    let kept: Vec<_> = review.groups.iter().flat_map(|group| &group.pieces).map(|piece| &piece.face.text).collect();
    assert_eq!(kept, ["pato", "atún"]);
    assert_eq!(found, [Id::from("pato")]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_round_takes_evenly_from_the_groups_and_can_be_solved(group_count in 2..=8_usize, size in 2..20_usize, seed: u64) {
        let texts: Vec<_> = (0..group_count * size).map(|n| (format!("p{n}"), format!("g{}", n / size))).collect();
        let pairs: Vec<_> = texts.iter().map(|(piece, group)| (piece.as_str(), group.as_str())).collect();
        let mut game = SortingGame::new(&sorting_of(&pairs), Round::seeded(seed));
        prop_assert_eq!(game.pieces.len(), if pairs.len() <= 24 { pairs.len() } else { 12 });
        for piece in game.pieces.clone() {
            let (_, group) = pairs.iter().find(|(text, _)| *text == piece.face.text).unwrap();
            prop_assert_eq!(place(&mut game, &piece.face.text, group), [Verdict::Right]);
        }
        prop_assert!(game.placing().is_finished());
        let counts = || (0..group_count).map(|group| game.placing().pieces_on(group).len());
        prop_assert!(counts().max().unwrap() - counts().min().unwrap() <= 1);
    }
}
