//! A teacher's boards, one after another, up to the usual summary.

use egui::{Rect, Ui};

use super::desk::{Desk, Outcome, Trim};
use super::lesson::Lesson;
use crate::activities::Game;
use crate::activities::gamutonor::content::Settings;
use crate::activities::gamutonor::rules::board::Spec;
use crate::activities::gamutonor::rules::code::Code;
use crate::activities::gamutonor::rules::save::Save;
use crate::activities::gamutonor::rules::{self, Bout, End};
use crate::base::{Message, SeededRng, t};
use crate::rules::Round;
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, RoundStatus, Stage, Status};

#[derive(Clone, Copy)]
enum Pressed {
    Lesson,
    Code,
    Solution,
    Next,
}

pub struct Series {
    spec: Result<Spec, Message>,
    /// The boards to practise again. With none, they are dealt.
    practice: Vec<Code>,
    total: usize,
    done: usize,
    seconds: i32,
    bout: Option<Bout>,
    desk: Desk,
    lesson: Option<Lesson>,
    save: Save,
    rng: SeededRng,
}

impl Series {
    pub fn new(settings: &Settings, round: Round<'_>) -> Self {
        let mut practice: Vec<Code> = round.practice.iter().filter_map(rules::code_of).collect();
        practice.dedup();
        let save: Save = round.resume();
        let mut series = Self {
            spec: settings.spec().map_err(|(_, cause)| cause),
            total: if practice.is_empty() {
                settings.boards.clamp(1, Settings::MOST_BOARDS) as usize
            } else {
                practice.len()
            },
            practice,
            done: 0,
            seconds: round.time_limit(settings.time_limit),
            bout: None,
            desk: Desk::default(),
            lesson: (!save.taught && !round.unlocked).then(Lesson::new),
            save,
            rng: round.rng,
        };
        series.deal(0);
        series
    }

    fn deal(&mut self, score: u32) {
        let again = self.practice.get(self.done).and_then(|code| code.spec.board(code.seed));
        let table = again.or_else(|| self.spec.as_ref().ok()?.deal(&mut self.rng));
        self.bout = table.map(|table| Bout::new(table, 1, score, self.seconds));
        self.desk.clear();
    }
}

impl Game for Series {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        if let Some(lesson) = &mut self.lesson {
            if lesson.show(ui, area, stage) {
                (self.lesson, self.save.taught) = (None, true);
                stage.save(&self.save);
            }
            return;
        }
        let Some(bout) = &mut self.bout else {
            let sheet = area.at_most(420.0, 160.0);
            tile::sheet(ui, sheet, theme::PARCHMENT);
            let cause = self.spec.as_ref().err().map(Message::to_string).unwrap_or_default();
            return FittedText::new(&cause, Font::Bold, 18.0).label(ui, sheet.shrink(GAP));
        };
        let next =
            Button::new(t!(if self.done + 1 < self.total { "next" } else { "finish" })).glyph(Glyph::Forward).primary();
        let buttons = match bout.end {
            None => vec![
                (Pressed::Lesson, Button::new(t!("how-to-play")).emoji("🎓")),
                (Pressed::Code, super::code_button(bout)),
            ],
            Some(_) if bout.can_show_solution() => {
                vec![(Pressed::Solution, Button::new(t!("show-solution"))), (Pressed::Next, next)]
            }
            Some(_) => vec![(Pressed::Next, next)],
        };
        let (headline, words) = super::ending(bout, t!("board-solved")).unzip();
        let was_open = bout.end.is_none();
        match self.desk.show(ui, area.at_most(1000.0, 700.0), bout, Trim { headline, words, buttons }, stage) {
            Some(Outcome::Moved) if was_open && bout.end == Some(End::OutOfTime) => stage.report(bout.unanswered()),
            Some(Outcome::Pressed(Pressed::Lesson)) => self.lesson = Some(Lesson::new()),
            Some(Outcome::Pressed(Pressed::Code)) => super::copy(ui, bout.table.code.to_string()),
            Some(Outcome::Pressed(Pressed::Solution)) => bout.show_solution(),
            Some(Outcome::Pressed(Pressed::Next)) => {
                self.done += 1;
                let score = bout.score;
                if self.done < self.total {
                    self.deal(score);
                }
            }
            _ => {}
        }
    }

    fn status(&self) -> Status {
        let bout = self.bout.as_ref().filter(|_| self.lesson.is_none());
        let clock = bout.and_then(|bout| bout.time_left);
        let round = RoundStatus {
            progress: Some((self.done, self.total)),
            score: self.bout.as_ref().map_or(0, |bout| bout.score),
            shows_score: true,
            over: self.done == self.total,
            ..RoundStatus::default()
        };
        Status { timed: clock.is_some() && bout.is_some_and(|bout| bout.end.is_none()), clock, ..Status::hosted(round) }
    }
}
