//! A round of arcade: its pace, its combo and its points. Options keep coming back, so being slow is never wrong.

use std::sync::Arc;
use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::content::{Arcade, GameChoice, Pace, USUAL_OPTION_COUNT};
use crate::base::SeededRng;
use crate::model::question::{AnswerStyle, QuestionOption};
use crate::model::{Attempt, Face, Question, Verdict};
use crate::rules::asked_question::{AskedQuestion, QuestionAction};
use crate::rules::quiz::{self, Quiz, QuizRules};
use crate::rules::{ItemOrder, Round};

const POINTS_PER_ANSWER: u32 = 100;
/// What an instant answer adds. It falls to nothing in the time of one pass.
const MAX_SPEED_POINTS: f32 = 50.0;
const MAX_MULTIPLIER: u32 = 5;
/// The multiplier goes up after this many right answers in a row.
const ANSWERS_PER_MULTIPLIER: u32 = 2;
/// How long the options take to cross the field once, at the usual pace.
const PASS_SECONDS: f32 = 8.0;
const SPEED_UP_PER_ANSWER: f32 = 0.09;
const MAX_SPEED_LEVEL: u32 = 12;
/// A wrong answer takes back this many of the speed's rises.
const SLOWDOWN_LEVELS: u32 = 3;
/// How many other questions are looked at for the wrong options of a typed one.
const MAX_DONOR_QUESTIONS: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArcadeGame {
    #[default]
    Balloons,
    Moles,
    Frog,
}

impl GameChoice {
    pub fn games(self) -> &'static [ArcadeGame] {
        match self {
            Self::Any => &[ArcadeGame::Balloons, ArcadeGame::Moles, ArcadeGame::Frog],
            Self::Balloons => &[ArcadeGame::Balloons],
            Self::Moles => &[ArcadeGame::Moles],
            Self::Frog => &[ArcadeGame::Frog],
        }
    }
}

/// What is kept for a student between rounds. A serde key may be added but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ArcadeSave {
    /// The best score in each game, in the order of [`ArcadeGame`].
    best: [u32; 3],
    pub last_game: ArcadeGame,
    pub prefers_calm: bool,
}

impl ArcadeSave {
    pub fn best(&self, game: ArcadeGame) -> u32 {
        self.best[game as usize]
    }

    /// Returns whether `score` is a new best.
    pub fn record(&mut self, game: ArcadeGame, score: u32) -> bool {
        let is_best = score > self.best(game);
        if is_best {
            self.best[game as usize] = score;
        }
        is_best
    }
}

pub struct ArcadeRun {
    quiz: Quiz,
    pace: Pace,
    /// Whether the options stand still, and no points go to speed.
    pub is_calm: bool,
    /// How many times the options have crossed the field since the question appeared. It stops at the answer.
    passes: f32,
    speed_level: u32,
    combo: u32,
    score: u32,
    last_gain: u32,
}

impl ArcadeRun {
    pub fn new(arcade: &Arcade, mut round: Round<'_>) -> Self {
        let settings = &arcade.settings;
        let options = quiz::draw_options(settings.questions_per_round, settings.order == ItemOrder::Random);
        let drawn = round.draw(&arcade.questions, options);
        let questions = drawn.iter().map(|question| with_one_hit(question, arcade, &mut round.rng)).collect();
        let mut quiz = Quiz::new(questions, QuizRules::default(), round.rng);
        quiz.ask(0);
        Self {
            quiz,
            pace: settings.pace,
            is_calm: round.untimed,
            passes: 0.0,
            speed_level: 0,
            combo: 0,
            score: 0,
            last_gain: 0,
        }
    }

    pub fn quiz(&self) -> &Quiz {
        &self.quiz
    }

    pub fn current(&self) -> Option<&AskedQuestion> {
        self.quiz.current()
    }

    pub fn passes(&self) -> f32 {
        self.passes
    }

    /// How many answers in a row have been right.
    pub fn combo(&self) -> u32 {
        self.combo
    }

    /// What the points of the next right answer are multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.combo / ANSWERS_PER_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// The points of the latest answer.
    pub fn last_gain(&self) -> u32 {
        self.last_gain
    }

    fn passes_per_second(&self) -> f32 {
        let pace = match self.pace {
            Pace::Slow => 0.65,
            Pace::Usual => 1.0,
            Pace::Fast => 1.4,
        };
        pace * (1.0 + SPEED_UP_PER_ANSWER * self.speed_level as f32) / PASS_SECONDS
    }

    pub fn tick(&mut self, time: Duration) {
        if self.current().is_some_and(|asked| !asked.is_answered()) {
            self.passes += time.as_secs_f32() * self.passes_per_second();
        }
        // The quiz has no time limit, so the time that passes never makes an attempt.
        self.quiz.tick(time);
        self.ask_next();
    }

    /// Applies the action, and returns the attempt if that answers the question.
    pub fn act(&mut self, action: QuestionAction) -> Option<Attempt> {
        let attempt = self.quiz.act(action);
        if let Some(attempt) = &attempt {
            self.count_answer(attempt.verdict);
        }
        self.ask_next();
        attempt
    }

    fn ask_next(&mut self) {
        if self.quiz.current().is_none() {
            self.quiz.ask(0);
            self.passes = 0.0;
        }
    }

    fn count_answer(&mut self, verdict: Verdict) {
        if verdict != Verdict::Right {
            self.last_gain = 0;
            self.combo = 0;
            self.speed_level = self.speed_level.saturating_sub(SLOWDOWN_LEVELS);
            return;
        }
        let speed_share = if self.is_calm { 0.0 } else { (1.0 - self.passes).max(0.0) };
        self.last_gain = (POINTS_PER_ANSWER + (MAX_SPEED_POINTS * speed_share) as u32) * self.multiplier();
        self.score += self.last_gain;
        self.combo += 1;
        self.speed_level = (self.speed_level + 1).min(MAX_SPEED_LEVEL);
    }
}

/// The question in a form that one hit answers.
///
/// A typed one gets other questions' answers as its wrong options, and one that needs all its right options keeps one.
fn with_one_hit(question: &Arc<Question>, arcade: &Arcade, rng: &mut SeededRng) -> Arc<Question> {
    let mut options: Vec<Arc<QuestionOption>> = Vec::new();
    if question.style == AnswerStyle::Typed {
        let keys: Vec<Face> = question.answers.iter().map(|key| Face::of_text(key)).collect();
        let mut faces: Vec<Face> = keys.iter().take(1).cloned().collect();
        let mut donors: Vec<_> = arcade.questions.sample(rng, MAX_DONOR_QUESTIONS).collect();
        donors.shuffle(rng);
        for face in donors.into_iter().filter_map(|donor| donor.right_faces().into_iter().next()) {
            let is_taken = keys.iter().chain(&faces).any(|other| other.looks_like(&face));
            if !is_taken && faces.len() < USUAL_OPTION_COUNT {
                faces.push(face);
            }
        }
        for (index, Face { text, picture, .. }) in faces.into_iter().enumerate() {
            options.push(Arc::new(QuestionOption { text, picture, right: index == 0, ..QuestionOption::default() }));
        }
    } else if question.needs_all_right_options() {
        let right: Vec<_> = question.right_options().collect();
        options.extend(right.choose(rng).map(|option| Arc::new(QuestionOption::clone(option))));
        options.extend(question.options.iter().filter(|option| !option.right).cloned());
    } else {
        return Arc::clone(question);
    }
    Arc::new(Question {
        id: question.id.clone(),
        options,
        style: AnswerStyle::Options,
        answers: Default::default(),
        ..Question::clone(question)
    })
}
