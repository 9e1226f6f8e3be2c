//! What is exported imports back the same.

use std::sync::Arc;

use proptest::prelude::*;

use crate::base::Lang;
use crate::export::{self, gift};
use crate::import::tests::support::{import_file, item_lines, note_keys};
use crate::model::question::{AnswerStyle, PickMode, QuestionOption};
use crate::model::{Bank, Face, Losses, Pair, Question};
use crate::tests::seeded;

/// What GIFT, HTML, a spreadsheet or the importer's guesses could take for something other than text.
const TRICKY_FRAGMENTS: &[&str] = &[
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

fn tricky_text() -> impl Strategy<Value = String> {
    let fragment = prop::sample::select(TRICKY_FRAGMENTS);
    prop::collection::vec(fragment, 1..4).prop_map(|fragments| fragments.concat())
}

fn tricky_or_empty_text() -> impl Strategy<Value = String> {
    prop::option::of(tricky_text()).prop_map(Option::unwrap_or_default)
}

prop_compose! {
    fn any_option()(text in tricky_text(), right in any::<bool>(), comment in tricky_or_empty_text()) -> QuestionOption {
        QuestionOption { text, right, comment, ..QuestionOption::default() }
    }
}

prop_compose! {
    fn question_without_answers()(
        text in tricky_text(),
        explanation in tricky_or_empty_text(),
        category in tricky_or_empty_text(),
    ) -> Question {
        Question { text, explanation, category: category.replace('\n', " "), ..Question::default() }
    }
}

prop_compose! {
    fn typed_question()(
        question in question_without_answers(),
        answers in prop::collection::vec(tricky_text(), 2..=6),
    ) -> Question {
        Question { style: AnswerStyle::Typed, answers, ..question }
    }
}

prop_compose! {
    fn numeric_question()(question in question_without_answers()) -> Question {
        Question { style: AnswerStyle::Typed, answers: vec!["-3.5".into()], tolerance: Some(0.25), ..question }
    }
}

prop_compose! {
    /// It has `mode` when more than one of its options is right, and at least one always is.
    fn question_with_options(mode: PickMode)(
        mut question in question_without_answers(),
        mut options in prop::collection::vec(any_option(), 2..=6),
        pinned in any::<bool>(),
    ) -> Question {
        options[1].right = true;
        question.options = options.into_iter().map(Arc::new).collect();
        question.has_fixed_order = pinned;
        question.mode = if question.right_options().count() > 1 { mode } else { PickMode::Any };
        question
    }
}

fn any_question() -> impl Strategy<Value = Question> {
    prop_oneof![
        typed_question(),
        numeric_question(),
        question_with_options(PickMode::All),
        question_with_options(PickMode::Any)
    ]
}

prop_compose! {
    fn any_pair()(front in tricky_text(), back in tricky_text()) -> Pair {
        Pair { faces: [Face::of_text(&front), Face::of_text(&back)], ..Pair::default() }
    }
}

fn questions_of(bank: &Bank) -> Vec<&Arc<Question>> {
    bank.questions().collect()
}

fn faces_of(bank: &Bank) -> Vec<&[Face; 2]> {
    bank.pairs().map(|pair| &pair.faces).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn questions_and_pairs_come_back_unchanged(
        questions in prop::collection::vec(any_question(), 1..4),
        pairs in prop::collection::vec(any_pair(), 1..4),
    ) {
        let banks = [
            Bank::from_iter(questions.into_iter().map(Arc::new)),
            Bank { title: "Une: [a]".into(), ..Bank::of_pairs(pairs.into_iter()) },
        ];
        let imported = import_file(export::to_xlsx(&banks).unwrap()).unwrap();
        prop_assert_eq!(questions_of(&imported.activities[0].bank), questions_of(&banks[0]));
        prop_assert_eq!(faces_of(&imported.activities[1].bank), faces_of(&banks[1]));

        let mut banks = banks.to_vec();
        gift::keep_expressible(&mut banks, &mut Losses::default());
        let imported = import_file(export::to_gift(&banks)).unwrap();
        prop_assert_eq!(imported.activities.len(), banks.len());
        for (activity, bank) in imported.activities.iter().zip(&banks) {
            prop_assert_eq!(questions_of(&activity.bank), questions_of(bank));
            prop_assert_eq!(faces_of(&activity.bank), faces_of(bank));
        }
    }
}

#[test]
fn the_template_imports_cleanly_in_both_languages() {
    let is_answer_mark = |c: &char| matches!(c, '*' | '+' | '=');
    for lang in Lang::ALL {
        lang.make_current();
        let imported = import_file(export::xlsx_template().unwrap()).unwrap();
        let lines = item_lines(&imported);
        let marks: Vec<String> = lines.iter().map(|line| line.chars().filter(is_answer_mark).collect()).collect();
        assert_eq!(marks, ["*", "++", "=="]);
        let notes = note_keys(&imported);
        assert!(notes.is_empty(), "{notes:?}");
    }
}

#[test]
fn gift_has_only_what_moodle_reads_as_meant() {
    let typed = |answer: &str, tolerance| Question {
        text: "P".into(),
        style: AnswerStyle::Typed,
        answers: vec![answer.into()],
        tolerance,
        ..Question::default()
    };
    let option = |text: &str, right| Arc::new(QuestionOption { text: text.into(), right, ..QuestionOption::default() });
    let choice = Question {
        text: "H2 -> ?".into(),
        options: vec![option("%50", true), option("%5%", false)],
        ..Question::default()
    };
    let questions = [typed("3,14", Some(0.01)), typed("1.000,5", None), typed("a -> b", None), choice];
    let mut banks = vec![Bank::from_iter(questions.map(Arc::new))];
    let mut losses = Losses::default();
    gift::keep_expressible(&mut banks, &mut losses);

    let expected = "[plain]P {#\n\t=3.14:0.01\n}\n\n[plain]P {#\n\t=1000.5:0\n}\n\n[plain]H2 -> ? {\n\t=[plain]%50\n\t~[plain]%5%\n}\n\n";
    assert_eq!(String::from_utf8(export::to_gift(&banks)).unwrap(), expected);
    assert_eq!(losses.messages().map(|message| message.key()).collect::<Vec<_>>(), ["loss-not-in-gift"]);
}
