//! Spinning the wheel between a quiz's questions.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::content::{Section, Wheel};
use crate::base::random::FrozenDraws;
use crate::base::{Id, SeededRng};
use crate::rules::Round;
use crate::rules::quiz::{self, Quiz};
use crate::rules::round::Draw;

const SPIN: Duration = Duration::from_millis(2400);
/// How long the wheel is seen at rest before its question.
const REST: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug)]
struct Spin {
    from: f32,
    face: usize,
    age: Duration,
}

pub struct Spinner {
    pub quiz: Quiz,
    sections: Vec<Arc<Section>>,
    /// The section on each face, clockwise.
    faces: Vec<usize>,
    section_of: HashMap<Id, usize>,
    /// Where the pointer is, or will be when the spin ends: in turns from the start of face 0.
    position: f32,
    spin: Option<Spin>,
    rng: SeededRng,
}

impl Spinner {
    pub fn new(wheel: &Wheel, mut round: Round<'_>) -> Self {
        let settings = &wheel.settings;
        let questions =
            round.draw(&wheel.questions, Draw { wanted: settings.count, most: 50, least: 1, shuffled: true });
        let index = |question| wheel.questions.iter().position(|other| Arc::ptr_eq(other, question)).unwrap_or(0);
        let section_of: HashMap<_, _> = questions.iter().map(|q| (q.id.clone(), wheel.section_of(index(q)))).collect();
        let mut sections: Vec<_> = settings.sections.iter().take(6).cloned().collect();
        sections.resize(sections.len().max(1), Arc::default());
        // Every question must be reachable: spare sections leave a small wheel, and then it grows.
        let mut shown: Vec<usize> = (0..sections.len()).collect();
        if shown.len() > settings.faces.count() && !section_of.is_empty() {
            shown.retain(|section| section_of.values().any(|used| used == section));
        }
        let count = [2, 3].into_iter().find(|count| *count >= settings.faces.count().max(shown.len())).unwrap_or(6);
        let rules = quiz::Rules {
            time_limit: round.time_limit(settings.time_limit),
            points_right: settings.points_right,
            points_wrong: settings.points_wrong,
            ignore_accents: settings.ignore_accents,
            ..quiz::Rules::default()
        };
        let mut quiz = Quiz::new(questions, rules, SeededRng::new(round.rng.next_seed()));
        if round.lead.is_some() {
            quiz.ask(0);
        }
        let faces = shown.into_iter().cycle().take(count).collect();
        Self { quiz, sections, faces, section_of, position: 0.5 / count as f32, spin: None, rng: round.rng }
    }

    /// Each face's section with its number, and whether it still has questions.
    pub fn faces(&self) -> impl Iterator<Item = (usize, &Section, bool)> {
        self.faces.iter().map(|section| (*section, &*self.sections[*section], self.next_of(*section).is_some()))
    }

    /// Where the pointer is now, in turns.
    pub fn position(&self) -> f32 {
        let Some(spin) = self.spin else { return self.position };
        let left = 1.0 - spin.age.div_duration_f32(SPIN).min(1.0);
        self.position - (self.position - spin.from) * left.powi(3)
    }

    pub fn face_at_pointer(&self) -> usize {
        (self.position().rem_euclid(1.0) * self.faces.len() as f32) as usize % self.faces.len()
    }

    pub fn is_spinning(&self) -> bool {
        self.spin.is_some()
    }

    pub fn has_landed(&self) -> bool {
        self.spin.is_some_and(|spin| spin.age >= SPIN)
    }

    /// Starts a spin, which skips straight to its end when `instantly`.
    pub fn spin(&mut self, instantly: bool) {
        let open: Vec<usize> = (0..self.faces.len()).filter(|face| self.next_of(self.faces[*face]).is_some()).collect();
        if self.spin.is_some() || self.quiz.showing().is_some() || open.is_empty() {
            return;
        }
        let face = open[self.rng.below(open.len())];
        let from = self.position.rem_euclid(1.0);
        // Well inside the face, so that nobody doubts where it stopped.
        self.position = (face as f32 + 0.25 + self.rng.unit() / 2.0) / self.faces.len() as f32 - 4.0;
        self.spin = Some(Spin { from, face, age: if instantly { SPIN } else { Duration::ZERO } });
    }

    pub fn tick(&mut self, time: Duration) {
        let Some(spin) = &mut self.spin else { return };
        // However slow the frames, one of them shows the wheel at rest.
        spin.age = if spin.age < SPIN { (spin.age + time).min(SPIN) } else { spin.age + time };
        if spin.age >= SPIN + REST {
            let section = self.faces[spin.face];
            self.quiz.ask(self.next_of(section).unwrap_or(0));
            self.spin = None;
        }
    }

    fn next_of(&self, section: usize) -> Option<usize> {
        self.quiz.pending().iter().position(|question| self.section_of.get(&question.id) == Some(&section))
    }
}

#[cfg(test)]
mod tests {
    use super::super::content::Faces;
    use super::*;
    use crate::model::Question;
    use crate::model::question::AnswerStyle;
    use crate::rules::asked_question::Action;
    use crate::rules::quiz::SETTLE;

    fn wheel(faces: Faces, sections: &[&str]) -> Wheel {
        let question = |(index, section): (usize, &&str)| {
            let text = format!("q{index}");
            let answers = vec!["x".to_owned()];
            let base = Question { style: AnswerStyle::Typed, answers, ..Question::default() };
            Arc::new(Question { id: text.as_str().into(), text, section: (*section).into(), ..base })
        };
        let mut wheel = Wheel { questions: sections.iter().enumerate().map(question).collect(), ..Wheel::default() };
        wheel.settings.faces = faces;
        wheel
    }

    #[test]
    fn it_stops_on_the_section_of_the_question_that_follows_until_all_are_asked() {
        for (seed, faces) in (0..60).zip([Faces::Two, Faces::Three, Faces::Six].into_iter().cycle()) {
            let content = wheel(faces, &["facil", "facil", "dificil", "medio", "facil"]);
            let mut spinner = Spinner::new(&content, Round::seeded(seed));
            for _ in 0..5 {
                spinner.spin(false);
                spinner.tick(Duration::from_secs(60));
                assert!(spinner.has_landed());
                let (_, section, open) = spinner.faces().nth(spinner.face_at_pointer()).unwrap();
                let id = section.id.clone();
                assert!(open);
                spinner.tick(REST);
                assert_eq!(spinner.quiz.showing().unwrap().question.section, id.as_str());
                for action in [Action::Type("x".into()), Action::Next] {
                    spinner.quiz.tick(SETTLE);
                    spinner.quiz.act(action);
                }
            }
            assert!(spinner.quiz.is_over());
        }
    }

    #[test]
    fn sections_repeat_on_a_large_wheel_and_a_small_one_keeps_those_in_use() {
        let names = |faces, sections| {
            let spinner = Spinner::new(&wheel(faces, sections), Round::seeded(0));
            spinner.faces().map(|(_, section, _)| section.label.clone()).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(names(Faces::Six, &["facil"]), "Fácil Medio Difícil Fácil Medio Difícil");
        assert_eq!(names(Faces::Two, &["FÁCIL", "dificil"]), "Fácil Difícil");
        assert_eq!(names(Faces::Two, &["", "", ""]), "Fácil Medio Difícil");
    }
}
