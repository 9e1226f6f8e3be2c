//! Imported questions and pairs become any kind of activity that takes them.

use std::collections::BTreeSet;

use super::support::import_text;
use crate::activities::{Activity, KindInfo};
use crate::model::check::{self, BlankItems};
use crate::model::{Bank, Losses, Question};
use crate::pack;

/// What a bank has after being made into an activity.
struct Converted {
    bank: Bank,
    loss_keys: Vec<&'static str>,
}

fn activity_of(bank: &Bank, kind: &str, losses: &mut Losses) -> Activity {
    Activity::from_bank(KindInfo::find(kind).unwrap(), bank, losses).unwrap()
}

/// Makes an activity of this kind, and asserts that it has no errors.
fn convert(bank: &Bank, kind: &str) -> Converted {
    let mut losses = Losses::default();
    let mut activity = activity_of(bank, kind, &mut losses);
    pack::assign_ids(&mut activity);
    let problems = check::check(activity.content.record(), &|_, _| None, BlankItems::Report);
    assert!(!problems.iter().any(|problem| problem.is_error()), "{kind}: {problems:?}");
    Converted {
        bank: activity.to_bank(&mut Losses::default()),
        loss_keys: losses.messages().map(|loss| loss.key()).collect(),
    }
}

fn option_texts(question: &Question) -> BTreeSet<&str> {
    question.options.iter().map(|option| option.text.as_str()).collect()
}

#[test]
fn pairs_become_any_game_and_no_wrong_option_is_also_right() {
    let imported = import_text("gato\tfelino\ngato\tmamífero\nloro\tave\ngallo\tave\nrana\tanfibio");
    let bank = &imported.activities[0].bank;
    for kind in ["memoria", "drag_and_drop", "slider", "trivia_simple", "trivia_ruleta", "academia"] {
        let converted = convert(bank, kind);
        assert_eq!(converted.bank.items.len(), 5, "{kind}");
        assert!(converted.loss_keys.is_empty(), "{kind}: {:?}", converted.loss_keys);
    }

    let trivia = convert(bank, "trivia_simple").bank;
    let questions: Vec<_> = trivia.questions().collect();
    assert_eq!(option_texts(questions[0]), BTreeSet::from(["felino", "ave", "anfibio"]));
    assert_eq!(questions[2].options.len(), 4);
    assert_eq!(option_texts(questions[2]).len(), 4, "an option is repeated");
}

#[test]
fn categories_become_sections_and_realms_and_losses_are_said() {
    let rows: String = (0..20).map(|row| format!("P{row};a;b;Tema {}\n", row % 7)).collect();
    let imported = import_text(&format!("pregunta;a;b;tema\n{rows}"));
    let bank = &imported.activities[0].bank;

    let wheel = activity_of(bank, "trivia_ruleta", &mut Losses::default());
    let sections: Vec<_> = wheel.content.record().references().into_iter().map(|(_, label)| label).collect();
    assert_eq!(sections, ["Tema 0", "Tema 1", "Tema 2", "Tema 3", "Tema 4", "Otras"]);

    for (kind, expected_losses) in [
        ("trivia_ruleta", vec!["loss-merged-categories"]),
        ("academia", vec![]),
        ("memoria", vec!["loss-categories", "loss-wrong-options"]),
    ] {
        let converted = convert(bank, kind);
        assert_eq!(converted.bank.items.len(), 20, "{kind}");
        assert_eq!(converted.loss_keys, expected_losses, "{kind}");
    }
}
