use super::content::GapSettings;
use super::marking::WordMark;
use super::*;
use crate::model::check::{BlankItems, check};
use crate::model::question::AnswerStyle;
use crate::model::{Attempt, Question, Verdict};
use crate::rules::blanks::FillMethod;

fn gaps_of(mode: GapMode, sources: &[&str]) -> Gaps {
    let text_of =
        |source: &&str| Arc::new(GapText { id: (*source).into(), source: source.to_string(), ..GapText::default() });
    Gaps {
        settings: GapSettings { mode, ..Default::default() },
        texts: sources.iter().map(text_of).collect(),
        ..Gaps::default()
    }
}

fn in_words(attempt: &Attempt) -> String {
    let given = attempt.given.first().map_or("", |face| &face.text);
    format!("{} {} {given} {:?}", attempt.prompt.text, attempt.expected[0].text, attempt.verdict)
}

#[test]
fn each_gap_is_an_attempt_that_quotes_its_sentence() {
    let mut game =
        GapsGame::new(&gaps_of(GapMode::Type, &["Sale el [Sol]. Por el [este|oriente|~oeste]."]), Round::seeded(1));
    let board = &mut game.exercise.board;
    board.fill(0, "luna".into());
    board.fill(1, "Oriente".into());
    let attempts = board.check();
    assert_eq!(
        attempts.iter().map(in_words).collect::<Vec<_>>(),
        ["Sale el _____. Sol luna Wrong", "Por el _____. este Oriente Right"]
    );
    assert_eq!([attempts[0].part, attempts[1].part], [Some(0), Some(1)]);
    assert_eq!(game.score().points(), 10);
}

#[test]
fn a_letter_is_offered_once_however_many_gaps_it_serves() {
    let game = GapsGame::new(&gaps_of(GapMode::Drag, &["[v|~b]i[v|~b]a el [b|~v]urro"]), Round::seeded(1));
    assert_eq!(*game.exercise.board.method(), FillMethod::Drag(vec!["b".into(), "v".into()]));
}

#[test]
fn a_lone_gap_borrows_from_other_texts_and_without_any_the_teacher_is_warned() {
    let both = gaps_of(GapMode::Pick, &["El [gato] maúlla", "El [perro] ladra"]);
    let mut options = GapsGame::new(&both, Round::seeded(1)).exercise.board.blanks()[0].options.clone();
    options.sort();
    assert_eq!(options, ["gato", "perro"]);
    let problem_count = |gaps: &Gaps| check(gaps, &|_, _| None, BlankItems::Report).len();
    assert_eq!([problem_count(&both), problem_count(&gaps_of(GapMode::Pick, &["El [gato] maúlla"]))], [0, 1]);
}

#[test]
fn marks_run_out_and_a_word_is_judged_by_its_place() {
    let mut game = GapsGame::new(&gaps_of(GapMode::Mark, &["El [sobre] está sobre la [mes]a"]), Round::seeded(1));
    let rules::Exercise { cloze, board, marking: Some(marking), .. } = &mut game.exercise else {
        panic!("nothing to mark")
    };
    for word in [3, 5, 1] {
        marking.toggle(word, cloze, board);
    }
    assert_eq!(marking.mark_of(1), WordMark::None);
    let verdicts = |attempts: Vec<Attempt>| attempts.iter().map(|attempt| attempt.verdict).collect::<Vec<_>>();
    assert_eq!(verdicts(marking.check(board)), [Verdict::Wrong, Verdict::Right]);
    marking.toggle(1, cloze, board);
    assert_eq!(verdicts(marking.check(board)), [Verdict::Right]);
}

#[test]
fn only_questions_with_a_blank_become_texts() {
    let bank = |text: &str, answer: &str| {
        let question = Question {
            text: text.into(),
            style: AnswerStyle::Typed,
            answers: vec![answer.into()],
            ..Question::default()
        };
        Bank::from_iter([Arc::new(question)])
    };
    assert!(!INFO.can_be_made_from(&bank("¿Qué maúlla?", "gato")));
    assert!(!INFO.can_be_made_from(&bank("El ___ maúlla", "a|b")));
    let mut gaps = Gaps::default();
    gaps.replace_from(&bank("[1] El ___ maúlla", "gato"), &mut Losses::default());
    assert_eq!((gaps.texts[0].source.as_str(), gaps.settings.mode), ("[[1] El [gato] maúlla", GapMode::Type));
}
