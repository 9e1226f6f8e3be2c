//! The first board, played with a guide.

use egui::{Rect, Ui};

use super::desk::{Desk, Outcome, Trim};
use super::pieces::Marks;
use crate::activities::gamutonor::rules::Bout;
use crate::activities::gamutonor::rules::board::Spec;
use crate::activities::gamutonor::rules::code::Code;
use crate::activities::gamutonor::rules::table::Table;
use crate::base::t;
use crate::ui::{Button, Cut, GameEvent, Glyph, Stage};

pub struct Lesson {
    bout: Bout,
    desk: Desk,
}

impl Lesson {
    pub fn new() -> Self {
        let code = Code { spec: Spec::free(4, true), seed: 0 };
        let table = Table::new(code, &[6, 35, 8, 12], &[2, 4, 5, 7], &[false, false, false, true]);
        Self { bout: Bout::new(table, 0, 0, 0), desk: Desk::default() }
    }

    /// The step follows from the board, so the student may also run ahead.
    fn step(&self) -> (&'static str, Option<usize>, &'static [usize]) {
        let (table, picked) = (&self.bout.table, &self.desk.picked);
        let is_open = |target: usize| table.targets[target].solved.is_none();
        match () {
            () if is_open(0) && is_open(2) && picked.target != Some(0) => ("lesson-target", Some(0), &[]),
            () if is_open(0) => ("lesson-tiles", Some(0), &[0, 1]),
            () if is_open(2) => ("lesson-second", Some(2), &[0, 1]),
            () if table.tiles[3].shown().is_none() => ("lesson-hidden", None, &[3]),
            () if table.is_solved() => ("lesson-done", None, &[]),
            () => ("lesson-alone", None, &[]),
        }
    }

    /// Returns whether the student has finished or skipped it.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) -> bool {
        let (words, target, tiles) = self.step();
        self.desk.pointed = Marks { target, tiles: tiles.to_vec() };
        let done = self.bout.table.is_solved();
        let button = if done {
            Button::new(t!("lesson-play")).glyph(Glyph::Play).primary()
        } else {
            Button::new(t!("lesson-skip"))
        };
        let trim =
            Trim { headline: done.then(|| t!("summary-two")), words: Some(t!(words)), buttons: vec![((), button)] };
        let outcome = self.desk.show(ui, area.at_most(900.0, 620.0), &mut self.bout, trim, stage);
        // Guided answers say nothing about the student.
        stage.events.retain(|event| !matches!(event, GameEvent::Attempted(_)));
        matches!(outcome, Some(Outcome::Pressed(())))
    }
}
