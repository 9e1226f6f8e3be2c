//! Exports read back the same, and one kind becomes another.

use proptest::prelude::*;

use super::*;
use crate::activities::{Activity, KindInfo};
use crate::export;
use crate::model::question::{PickMode, QuestionOption};
use crate::model::{Bank, Pair};

fn words() -> impl Strategy<Value = String> {
    let signs = [
        "=",
        "~",
        "#",
        "{",
        "}",
        ":",
        "::",
        "\\",
        "\\n",
        "->",
        "%5%",
        "*",
        "//",
        "[html]",
        "<b>",
        "&amp;",
        "|",
        "\"",
        ",",
        "2",
        "ñ",
        "a b",
        "x\ny",
        "=1+1",
        "Verdadero",
    ];
    prop::collection::vec(prop::sample::select(signs.to_vec()), 1..4).prop_map(|parts| parts.concat())
}

fn question() -> impl Strategy<Value = Question> {
    let maybe = || prop::option::of(words()).prop_map(Option::unwrap_or_default);
    let options = prop::collection::vec((words(), any::<bool>(), maybe()), 2..=6);
    (words(), options, maybe(), maybe(), any::<bool>(), 0..4).prop_map(
        |(text, options, explanation, category, pinned, form)| {
            let question = Question { text, explanation, category: category.replace('\n', " "), ..Question::default() };
            let option = |(index, (text, right, comment))| {
                Arc::new(QuestionOption { text, right: right || index == 1, comment, ..QuestionOption::default() })
            };
            match form {
                0 => Question {
                    style: AnswerStyle::Typed,
                    answers: options.into_iter().map(|own| own.0).collect(),
                    ..question
                },
                1 => Question {
                    style: AnswerStyle::Typed,
                    answers: vec!["-3.5".into()],
                    tolerance: Some(0.25),
                    ..question
                },
                _ => {
                    let own =
                        Question { options: options.into_iter().enumerate().map(option).collect(), pinned, ..question };
                    Question {
                        mode: if form == 2 && own.right_options().count() > 1 { PickMode::All } else { PickMode::Any },
                        ..own
                    }
                }
            }
        },
    )
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn questions_and_pairs_come_back_unchanged(
        questions in prop::collection::vec(question(), 1..4),
        pairs in prop::collection::vec([words(), words()], 1..4),
    ) {
        let pairs = pairs
            .iter()
            .map(|texts| Pair { faces: texts.each_ref().map(|text| Face::of_text(text)), ..Pair::default() });
        let banks = [
            Bank::from_iter(questions.into_iter().map(Arc::new)),
            Bank { title: "Une: [a]".into(), ..Bank::of_pairs(pairs) },
        ];
        let faces = |bank: &Bank| bank.pairs().map(|pair| pair.faces.clone()).collect::<Vec<_>>();
        for bytes in [export::xlsx(&banks).unwrap(), export::gift(&banks)] {
            let harvest = of_bytes(&bytes).unwrap();
            prop_assert_eq!(Vec::from_iter(harvest.lots[0].bank.questions()), Vec::from_iter(banks[0].questions()));
            prop_assert_eq!(faces(&harvest.lots[1].bank), faces(&banks[1]));
        }
    }
}

#[test]
fn the_template_imports_cleanly_in_both_languages() {
    for lang in crate::base::Lang::ALL {
        lang.make_current();
        let harvest = of_bytes(export::template().unwrap()).unwrap();
        let marks: Vec<_> = items(&harvest).iter().map(|line| line.replace(|c| !"*+=".contains(c), "")).collect();
        assert_eq!((marks, notes(&harvest)), (vec!["*".to_owned(), "++".into(), "==".into()], vec![]));
    }
}

fn switched(bank: &Bank, kind: &str) -> (Bank, Vec<&'static str>) {
    let mut losses = Losses::default();
    let mut activity = Activity::of_bank(KindInfo::find(kind).unwrap(), bank, &mut losses).unwrap();
    pack::assign_ids(&mut activity);
    let problems = crate::model::check::check(activity.content.record(), &|_, _| None, Blanks::Report);
    assert!(!problems.iter().any(|problem| problem.is_error()), "{kind}: {problems:?}");
    (activity.bank(&mut Losses::default()), losses.messages().map(|loss| loss.key).collect())
}

#[test]
fn pairs_become_any_game_and_no_wrong_option_is_also_right() {
    let bank = &pasted("gato\tfelino\ngato\tmamífero\nloro\tave\ngallo\tave\nrana\tanfibio").lots[0].bank;
    for kind in ["memoria", "drag_and_drop", "slider", "trivia_simple", "trivia_ruleta", "academia"] {
        let (made, losses) = switched(bank, kind);
        assert_eq!((made.items.len(), losses), (5, vec![]), "{kind}");
    }
    let options = |question: &Question| {
        question.options.iter().map(|own| own.text.clone()).collect::<std::collections::BTreeSet<_>>()
    };
    let questions: Vec<_> = switched(bank, "trivia_simple").0.questions().cloned().collect();
    assert_eq!(options(&questions[0]), ["felino", "ave", "anfibio"].map(String::from).into());
    assert_eq!((questions[2].options.len(), options(&questions[2]).len()), (4, 4));
}

#[test]
fn categories_become_sections_and_realms_and_losses_are_said() {
    let rows: String = (0..20).map(|row| format!("P{row};a;b;Tema {}\n", row % 7)).collect();
    let bank = &pasted(&format!("pregunta;a;b;tema\n{rows}")).lots[0].bank;
    let labels = |kind| {
        Activity::of_bank(KindInfo::find(kind).unwrap(), bank, &mut Losses::default())
            .unwrap()
            .content
            .record()
            .references()
    };
    assert_eq!(
        labels("trivia_ruleta").into_iter().map(|(_, label)| label).collect::<Vec<_>>(),
        ["Tema 0", "Tema 1", "Tema 2", "Tema 3", "Tema 4", "Otras"]
    );
    for (kind, losses) in [
        ("trivia_ruleta", vec!["loss-merged-categories"]),
        ("academia", vec![]),
        ("memoria", vec!["loss-categories", "loss-wrong-options"]),
    ] {
        let (made, said) = switched(bank, kind);
        assert_eq!((made.items.len(), said), (20, losses));
    }
}
