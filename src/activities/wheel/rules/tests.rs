use super::*;
use crate::activities::wheel::content::WheelSize;
use crate::model::question::AnswerStyle;
use crate::rules::asked_question::QuestionAction;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;

const ANSWER: &str = "x";

/// A wheel with the default sections, and one question for each name in `question_sections`.
fn wheel_of(size: WheelSize, question_sections: &[&str]) -> Wheel {
    let mut wheel = Wheel::default();
    wheel.settings.size = size;
    for (index, section) in question_sections.iter().enumerate() {
        let text = format!("q{index}");
        wheel.questions.push(Arc::new(Question {
            id: text.as_str().into(),
            text,
            section: (*section).into(),
            style: AnswerStyle::Typed,
            answers: vec![ANSWER.to_owned()],
            ..Question::default()
        }));
    }
    wheel
}

fn answer_and_go_on(quiz: &mut Quiz) {
    for action in [QuestionAction::Type(ANSWER.into()), QuestionAction::Next] {
        quiz.tick(DOUBLE_CLICK_GUARD);
        quiz.act(action);
    }
}

fn face_labels(size: WheelSize, question_sections: &[&str]) -> String {
    let game = WheelGame::new(&wheel_of(size, question_sections), Round::seeded(0));
    let labels: Vec<&str> = (0..game.face_count()).map(|face| game.face(face).section.label.as_str()).collect();
    labels.join(" ")
}

#[test]
fn it_stops_on_the_section_of_the_question_that_follows_until_all_are_asked() {
    let sizes = [WheelSize::Two, WheelSize::Three, WheelSize::Six];
    for (seed, size) in (0..60).zip(sizes.into_iter().cycle()) {
        let wheel = wheel_of(size, &["facil", "facil", "dificil", "medio", "facil"]);
        let mut game = WheelGame::new(&wheel, Round::seeded(seed));
        for _ in 0..wheel.questions.len() {
            game.spin();
            game.tick(Duration::from_secs(60));
            assert!(game.has_landed());

            let face = game.face(game.face_at_pointer());
            assert!(face.has_questions);
            let section_id = face.section.id.clone();
            game.tick(REST_TIME);
            assert_eq!(game.quiz.current().unwrap().question.section, section_id.as_str());
            answer_and_go_on(&mut game.quiz);
        }
        assert!(game.quiz.is_over());
    }
}

#[test]
fn sections_repeat_on_a_large_wheel_and_a_small_one_keeps_those_in_use() {
    assert_eq!(face_labels(WheelSize::Six, &["facil"]), "Fácil Medio Difícil Fácil Medio Difícil");
    assert_eq!(face_labels(WheelSize::Two, &["FÁCIL", "dificil"]), "Fácil Difícil");
    assert_eq!(face_labels(WheelSize::Two, &["", "", ""]), "Fácil Medio Difícil");
}
