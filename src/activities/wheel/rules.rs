//! Spinning the wheel between a quiz's questions.
//!
//! A section is a group of questions, and a face is a slice of the wheel. One section may be on several faces.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::content::{MAX_SECTIONS, Wheel, WheelSection};
use crate::base::{Id, SeededRng};
use crate::model::Question;
use crate::rules::Round;
use crate::rules::quiz::{self, Quiz, QuizRules};

const SPIN_TIME: Duration = Duration::from_millis(2400);
/// How long the wheel is seen at rest before its question.
const REST_TIME: Duration = Duration::from_millis(900);
/// About how many times the wheel goes round in one spin.
const TURNS_PER_SPIN: f32 = 4.0;

/// A spin that is under way, or that has landed and not yet brought its question.
#[derive(Clone, Copy, Debug)]
struct Spin {
    start_position: f32,
    landing_face: usize,
    age: Duration,
}

/// One slice of the wheel.
pub struct WheelFace<'a> {
    pub section_index: usize,
    pub section: &'a WheelSection,
    /// Whether its section has questions left, without which the wheel never stops on it.
    pub has_questions: bool,
}

/// One round of a trivia with a wheel.
pub struct WheelGame {
    pub quiz: Quiz,
    sections: Vec<Arc<WheelSection>>,
    /// The index of the section on each face, clockwise.
    face_sections: Vec<usize>,
    /// The index of the section of each of the round's questions.
    question_sections: HashMap<Id, usize>,
    /// Where the pointer is, or will be when the spin ends: in turns from the start of face 0.
    resting_position: f32,
    spin: Option<Spin>,
    rng: SeededRng,
}

impl WheelGame {
    pub fn new(wheel: &Wheel, mut round: Round<'_>) -> Self {
        let settings = &wheel.settings;
        let options = quiz::draw_options(settings.questions_per_round, true);
        let questions = round.draw(&wheel.questions, options);
        let question_sections = find_question_sections(wheel, &questions);

        let mut sections = settings.usable_sections().to_vec();
        if sections.is_empty() {
            sections.push(Arc::default());
        }
        let face_sections = assign_faces(sections.len(), settings.size.face_count(), &question_sections);

        let rules = QuizRules {
            time_limit: round.time_limit(settings.time_limit),
            points_right: settings.points_right,
            points_wrong: settings.points_wrong,
            typed_answers: settings.typed_answers(),
            ..QuizRules::default()
        };
        let mut quiz = Quiz::new(questions, rules, SeededRng::new(round.rng.next_seed()));
        // The editor's preview goes straight to the question that is being edited.
        if round.previewed_item.is_some() {
            quiz.ask(0);
        }
        let resting_position = 0.5 / face_sections.len() as f32;
        Self { quiz, sections, face_sections, question_sections, resting_position, spin: None, rng: round.rng }
    }

    pub fn face_count(&self) -> usize {
        self.face_sections.len()
    }

    pub fn face(&self, index: usize) -> WheelFace<'_> {
        let section_index = self.face_sections[index];
        let has_questions = self.next_question_of(section_index).is_some();
        WheelFace { section_index, section: &self.sections[section_index], has_questions }
    }

    /// Where the pointer is now, in turns from the start of face 0.
    pub fn position(&self) -> f32 {
        let Some(spin) = self.spin else { return self.resting_position };
        let time_left = 1.0 - spin.age.div_duration_f32(SPIN_TIME).min(1.0);
        // The cube makes the wheel start fast and slow down gently.
        let distance_left = (self.resting_position - spin.start_position) * time_left.powi(3);
        self.resting_position - distance_left
    }

    pub fn face_at_pointer(&self) -> usize {
        let position_in_faces = self.position().rem_euclid(1.0) * self.face_count() as f32;
        position_in_faces as usize % self.face_count()
    }

    /// Whether a spin has started and its question has not come yet. The wheel may have landed already.
    pub fn is_spinning(&self) -> bool {
        self.spin.is_some()
    }

    pub fn has_landed(&self) -> bool {
        self.spin.is_some_and(|spin| spin.age >= SPIN_TIME)
    }

    /// Starts a spin towards a random face that has questions left.
    pub fn spin(&mut self) {
        if self.spin.is_some() || self.quiz.current().is_some() {
            return;
        }
        let open_faces: Vec<usize> = (0..self.face_count()).filter(|face| self.face(*face).has_questions).collect();
        let Some(&landing_face) = open_faces.choose(&mut self.rng) else { return };
        // It stops well inside the face, so that nobody doubts which one it is.
        let within_face: f32 = self.rng.random_range(0.25..0.75);
        let start_position = self.resting_position.rem_euclid(1.0);
        self.resting_position = (landing_face as f32 + within_face) / self.face_count() as f32 - TURNS_PER_SPIN;
        self.spin = Some(Spin { start_position, landing_face, age: Duration::ZERO });
    }

    /// Takes a spin straight to where it lands, for a student who has turned motion off.
    pub fn skip_to_landing(&mut self) {
        if let Some(spin) = &mut self.spin {
            spin.age = spin.age.max(SPIN_TIME);
        }
    }

    /// Lets time pass. Once the wheel has rested, a question of the section that it landed on is asked.
    pub fn tick(&mut self, time: Duration) {
        let Some(spin) = &mut self.spin else { return };
        if spin.age < SPIN_TIME {
            // However slow the frames, one of them shows the wheel at rest.
            spin.age = (spin.age + time).min(SPIN_TIME);
            return;
        }
        spin.age += time;
        if spin.age >= SPIN_TIME + REST_TIME {
            let section = self.face_sections[spin.landing_face];
            let question = self.next_question_of(section).unwrap_or(0);
            self.quiz.ask(question);
            self.spin = None;
        }
    }

    /// The position, among the quiz's pending questions, of the first one in `section`.
    fn next_question_of(&self, section: usize) -> Option<usize> {
        self.quiz.pending().iter().position(|question| self.question_sections.get(&question.id) == Some(&section))
    }
}

fn find_question_sections(wheel: &Wheel, drawn: &[Arc<Question>]) -> HashMap<Id, usize> {
    let mut sections = HashMap::new();
    for question in drawn {
        let index = wheel.questions.iter().position(|other| Arc::ptr_eq(other, question)).unwrap_or(0);
        sections.insert(question.id.clone(), wheel.section_of(index));
    }
    sections
}

/// Chooses the section of each face. With fewer sections than faces, they repeat.
///
/// Every question must be reachable. So a wheel that is too small first drops the sections that have no question in
/// this round, and then grows.
fn assign_faces(section_count: usize, requested_faces: usize, question_sections: &HashMap<Id, usize>) -> Vec<usize> {
    let mut sections: Vec<usize> = (0..section_count).collect();
    if section_count > requested_faces && !question_sections.is_empty() {
        sections.retain(|section| question_sections.values().any(|used| used == section));
    }
    let face_count = match requested_faces.max(sections.len()) {
        0..=2 => 2,
        3 => 3,
        _ => MAX_SECTIONS,
    };
    sections.into_iter().cycle().take(face_count).collect()
}

#[cfg(test)]
mod tests;
