//! What goes into a review pack.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{class_files, class_of, figures_of};
use crate::activities::{Activity, TRIVIA};
use crate::base::{Id, Problem};
use crate::model::check::BlankItems;
use crate::model::{AttemptKey, Losses, walk};
use crate::pack::{Bundle, bundled};
use crate::report::results::Wording;
use crate::report::review::{self, Review};
use crate::report::{ResultFile, simulation};

fn review_without_packs(files: Vec<ResultFile>) -> Option<Review> {
    review::make(&figures_of(&class_of(files)), "Repaso".into(), |_| None)
}

/// The review for a student who missed only `stored_id` in `activity`. The result file has no words to rebuild it from.
fn review_of_one_miss(bundle: &Bundle, activity: &Activity, stored_id: Id) -> Option<Review> {
    // This student misses the first question and no other.
    let mut file = simulation::student(1, 1);
    file.rounds.truncate(1);
    let round = &mut file.rounds[0];
    round.pack = bundle.pack.id.clone();
    round.activity = activity.id.clone();
    round.answers[0].wording = Arc::new(Wording { id: stored_id, prompt: String::new(), expected: String::new() });
    review::make(&figures_of(&class_of(vec![file])), "Repaso".into(), |_| Some(bundle.clone()))
}

#[test]
fn a_review_of_a_pack_that_is_not_here_is_rebuilt_from_what_a_quarter_missed() {
    let review = review_without_packs(class_files()).unwrap();
    assert_eq!(review.rebuilt_count, 14);
    assert!(review.bundle.check(BlankItems::Report).is_empty());

    let bank = review.bundle.pack.activities[0].to_bank(&mut Losses::default());
    assert_eq!(bank.items.len(), 7);
    let first_question = bank.questions().next().unwrap();
    let options: Vec<_> = first_question.options.iter().map(|option| (option.text.as_str(), option.right)).collect();
    assert_eq!(options, [("uno", true), ("tres", false), ("dos", false)]);
}

#[test]
fn there_is_no_review_when_nothing_was_missed() {
    let perfect_student = simulation::student(0, 1);
    assert!(review_without_packs(vec![perfect_student]).is_none());
}

#[test]
fn a_review_of_each_built_in_activity_keeps_the_missed_item_with_its_media() {
    let mut reviewed_kinds = BTreeSet::new();
    for bundle in bundled::all() {
        for activity in &bundle.pack.activities {
            let Some(last_item_id) = walk::item_ids(activity.as_ref()).pop() else { continue };
            // The academy makes its sums up, and names each by its text.
            let missed_id = if activity.kind == "academia" { "45 + 28".into() } else { last_item_id };
            let Some(review) = review_of_one_miss(&bundle, activity, missed_id) else { continue };

            let errors: Vec<_> =
                review.bundle.check(BlankItems::Report).into_iter().filter(Problem::is_error).collect();
            assert!(errors.is_empty(), "{errors:?}");
            assert_eq!(review.rebuilt_count, 0);
            // One pair, word or label would be no game, so those reviews are filled up with others.
            let expected_count = match activity.kind.as_str() {
                "arcade" | "memoria" | "drag_and_drop" => 4,
                "crucigrama" | "etiquetar" | "rosco" | "sopa_de_letras" => 3,
                _ => 1,
            };
            assert_eq!(walk::count_items(review.bundle.pack.activities[0].as_ref()), expected_count);
            reviewed_kinds.insert(activity.kind.clone());
        }
    }
    assert_eq!(
        Vec::from_iter(reviewed_kinds),
        [
            "academia",
            "adivina",
            "arcade",
            "completar",
            "crucigrama",
            "drag_and_drop",
            "etiquetar",
            "memoria",
            "ordenar",
            "rompecabezas",
            "rosco",
            "sopa_de_letras",
            "trazar",
            "trivia_ruleta",
            "trivia_simple",
            "video"
        ]
    );
}

#[test]
fn a_review_of_a_missed_part_holds_the_whole_item() {
    let is_trivia = |activity: &Activity| activity.kind == TRIVIA.key;
    let has_trivia = |bundle: &Bundle| bundle.pack.activities.iter().any(|activity| is_trivia(activity));
    let bundle = bundled::all().into_iter().find(has_trivia).unwrap();
    let trivia = bundle.pack.activities.iter().find(|activity| is_trivia(activity)).unwrap();
    let item_id = walk::item_ids(trivia.as_ref()).pop().unwrap();
    let missed_part = AttemptKey { item: item_id.clone(), part: Some(2) };

    let review = review_of_one_miss(&bundle, trivia, missed_part.to_stored()).unwrap();

    assert_eq!(review.rebuilt_count, 0);
    assert_eq!(review.bundle.pack.activities.len(), 1);
    assert_eq!(walk::item_ids(review.bundle.pack.activities[0].as_ref()), [item_id]);
}
