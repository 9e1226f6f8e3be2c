//! One item on the screen, from its appearing until the student has seen how it went.

use std::time::Duration;

use egui::{Rect, Ui};

use super::working;
use crate::activities::academy::rules::{Item, Posed};
use crate::media::Effect;
use crate::model::{Attempt, Verdict};
use crate::rules::asked_question::Action;
use crate::rules::quiz::SETTLE;
use crate::ui::game::question_panel::{self, QuestionPanel};
use crate::ui::theme::{GAP, Tone};
use crate::ui::{Cut, Stage, layout, motion};

const LINGER: Duration = Duration::from_millis(900);
const BRISK_LINGER: Duration = Duration::from_millis(500);

pub struct Turn {
    pub posed: Posed,
    board: QuestionPanel,
    /// Against the clock: no worked solution and no waiting for the student.
    brisk: bool,
    ignore_accents: bool,
}

pub enum Outcome {
    Answered(Box<Attempt>),
    Done,
}

impl Turn {
    pub fn new(posed: Posed, brisk: bool, ignore_accents: bool, stage: &Stage<'_>) -> Self {
        stage.announce(posed.showing.question.sound.as_ref());
        Self { posed, board: QuestionPanel::default(), brisk, ignore_accents }
    }

    pub fn is_open(&self) -> bool {
        self.posed.showing.result.is_none()
    }

    /// Whether it is telling the student something, and needs the whole area for that.
    pub fn is_explaining(&self) -> bool {
        !self.is_open() && !self.brisk && !self.posed.showing.goes_on_alone()
    }

    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, paper: Tone, stage: &mut Stage<'_>) -> Option<Outcome> {
        self.board.age += stage.elapsed;
        let (is_open, is_explaining) = (self.is_open(), self.is_explaining());
        let showing = &mut self.posed.showing;
        if is_open {
            showing.clock.advance(stage.elapsed);
        }
        let footer = (is_explaining || is_open && showing.question.needs_all())
            .then(|| area.cut_bottom(question_panel::footer_height(area, showing), GAP));
        let ui = &mut layout::column(ui, self.posed.item.id().as_str(), area);
        if is_open && stage.live {
            ui.multiply_opacity(motion::arrive(ui.ctx(), self.board.age));
        }
        let answer = match self.posed.item {
            Item::Sum(sum) if is_explaining => {
                self.board.options(ui, area.cut_bottom(64.0, GAP), showing, stage);
                working::show(ui, area, sum, paper);
                None
            }
            _ => self.board.show(ui, area, showing, paper, stage),
        };
        let action = answer.or(footer.and_then(|footer| question_panel::footer(ui, footer, showing, false, stage)));
        if !is_open && !is_explaining {
            let was_right = showing.result.as_ref().is_some_and(|result| result.verdict == Verdict::Right);
            ui.ctx().request_repaint_after(Duration::from_millis(50));
            return (self.board.age >= if self.brisk && was_right { BRISK_LINGER } else { LINGER })
                .then_some(Outcome::Done);
        }
        let action = action.filter(|_| self.board.age >= SETTLE)?;
        ui.ctx().request_repaint();
        if action == Action::Next {
            return Some(Outcome::Done);
        }
        let attempt = showing.respond(&action, self.ignore_accents)?;
        let attempt = self.posed.name(attempt);
        self.board.age = Duration::ZERO;
        stage.speaker.effect(if attempt.verdict == Verdict::Right { Effect::Right } else { Effect::Wrong });
        stage.report([attempt.clone()]);
        Some(Outcome::Answered(Box::new(attempt)))
    }
}
