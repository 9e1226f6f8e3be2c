//! Shows a quiz's question and turns input into its actions.

use std::time::Duration;

use egui::{Align2, Rect, Ui, Vec2, vec2};

use super::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use super::{Button, Cut, Fit, Glyph, Stage, Status, Tile, face, glyph, input, keys, layout, motion, tile};
use crate::base::t;
use crate::media::Effect;
use crate::model::question::Style;
use crate::model::{Attempt, Face, Verdict};
use crate::rules::Feedback;
use crate::rules::quiz::{Action, Quiz, Showing};

#[derive(Default)]
pub struct QuestionView {
    /// The quiz's count of questions asked, as of the last frame.
    asked: usize,
    typed: String,
    /// Time since the question appeared, or since it was answered.
    age: Duration,
}

pub fn status(quiz: &Quiz) -> Status {
    Status {
        progress: Some(quiz.progress()),
        score: quiz.score().0,
        // A score that moves would tell whether the answer was right.
        shows_score: quiz.rules.feedback == Feedback::Immediate,
        clock: quiz.showing().and_then(|showing| showing.clock.left()),
        timed: quiz.showing().is_some_and(|showing| showing.result.is_none() && showing.clock.left().is_some()),
        moves: None,
        over: quiz.is_over(),
    }
}

impl QuestionView {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, quiz: &mut Quiz, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        if self.asked == quiz.asked() {
            let timed_out = quiz.tick(stage.elapsed);
            self.report(timed_out, quiz, stage);
        }
        let Some(showing) = quiz.showing() else { return ui.ctx().request_repaint() };
        if self.asked != quiz.asked() {
            *self = Self { asked: quiz.asked(), ..Self::default() };
            stage.announce(showing.question.sound.as_ref());
        }
        if showing.goes_on_alone() {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        let action = ui.push_id(self.asked, |ui| self.board(ui, area, showing, quiz.rules.may_skip, stage)).inner;
        if let Some(action) = action {
            let attempt = quiz.act(action);
            self.report(attempt, quiz, stage);
            ui.ctx().request_repaint();
        }
    }

    fn report(&mut self, attempt: Option<Attempt>, quiz: &Quiz, stage: &mut Stage<'_>) {
        let Some(attempt) = attempt else { return };
        stage.speaker.effect(match (quiz.rules.feedback, attempt.verdict) {
            (Feedback::AtEnd, _) => Effect::Flip,
            (_, Verdict::Right) => Effect::Right,
            _ => Effect::Wrong,
        });
        self.age = Duration::ZERO;
        stage.attempts.push(attempt);
    }

    fn board(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        showing: &Showing,
        may_skip: bool,
        stage: &Stage<'_>,
    ) -> Option<Action> {
        let question = &showing.question;
        let mut area = area.at_most(1040.0, 720.0);
        let footer_height = match (layout::is_narrow(area), &showing.result) {
            (false, _) => (area.height() * 0.15).clamp(72.0, 100.0),
            (true, Some(result)) if !result.explanation.is_empty() => 132.0,
            (true, Some(_)) if question.style == Style::Typed => 96.0,
            (true, _) => TARGET + SMALL_GAP,
        };
        let footer = area.cut_bottom(footer_height, GAP);
        if showing.result.is_none() && stage.live {
            ui.multiply_opacity(motion::arrive(ui.ctx(), self.age));
        }
        let pictured_options = showing.options.iter().any(|option| option.picture.is_some());
        let share = match (question.style, question.picture.is_some(), pictured_options) {
            (Style::Typed, ..) => 0.62,
            (_, true, false) if showing.options.len() <= 4 => 0.5,
            (_, true, _) => 0.4,
            (_, false, false) if showing.options.len() <= 4 => 0.4,
            _ => 0.28,
        };
        prompt(ui, area.cut_top(area.height() * share, GAP), showing, stage);
        let answer = match question.style {
            Style::Options => self.options(ui, area, showing, pictured_options, stage),
            Style::Typed => self.typing(ui, area, showing, stage),
        };
        let other = match &showing.result {
            Some(result) => feedback(ui, footer, result, question.style, stage),
            None => controls(ui, footer, showing, may_skip, stage),
        };
        answer.or(other)
    }

    fn options(&self, ui: &mut Ui, area: Rect, showing: &Showing, pictured: bool, stage: &Stage<'_>) -> Option<Action> {
        let longest = showing.options.iter().map(|option| option.text.chars().count()).max().unwrap_or(0);
        let (aspect, tallest) = match longest {
            _ if pictured => ((0.8, 1.5), 300.0),
            0..=12 if !layout::is_narrow(area) => ((1.5, 4.2), 200.0),
            _ => ((2.4, 12.0), 130.0),
        };
        let open = showing.result.is_none();
        let mut picked = if open && stage.live { keys::digit(ui) } else { None };
        let cells = layout::grid(area, showing.options.len(), aspect, tallest);
        for (position, (option, mut cell)) in showing.options.iter().zip(cells).enumerate() {
            let is_picked = showing.picked[position];
            let mark = (!open && (option.right || is_picked)).then_some(option.right);
            let tone = match mark {
                Some(true) => Tone::RIGHT,
                Some(false) => Tone::WRONG,
                None if !open => Tone::SPENT,
                None if is_picked => Tone::BLUE,
                None => Tone::pastel(position),
            };
            match mark {
                Some(true) => cell = cell.expand(5.0 * motion::pulse(ui.ctx(), self.age)),
                Some(false) => cell = cell.translate(vec2(motion::shake(ui.ctx(), self.age), 0.0)),
                None => {}
            }
            let shown = option.face();
            let name = shown.words();
            let body = Tile::new(ui.make_persistent_id(position), &name, tone).active(open).selected(is_picked);
            let (response, top) = body.show(ui, cell);
            if response.clicked() {
                picked = Some(position);
            }
            let inset = if pictured { 0.0 } else { 34.0 };
            face::paint(ui, top.shrink2(vec2(inset, 0.0)), &shown, tone.ink, stage.media);
            let corner =
                if pictured { top.left_top() + Vec2::splat(20.0) } else { top.left_center() + vec2(24.0, 0.0) };
            match mark {
                Some(right) => glyph::verdict(ui.painter(), corner, 16.0, right),
                None if is_picked => Glyph::Check.badge(ui.painter(), corner, 14.0, tone.edge),
                None => {
                    ui.painter().circle(corner, 13.0, theme::WHITE, (1.5, tone.edge));
                    let font = Font::Numbers.sized(theme::SMALL);
                    ui.painter().text(corner, Align2::CENTER_CENTER, position + 1, font, theme::SOFT_INK);
                }
            }
        }
        picked.map(Action::Pick)
    }

    fn typing(&mut self, ui: &mut Ui, area: Rect, showing: &Showing, stage: &Stage<'_>) -> Option<Action> {
        let mut row = area.at_most(620.0, 64.0);
        if let Some(result) = &showing.result {
            let right = result.verdict == Verdict::Right;
            let top = tile::paint(ui, row, if right { Tone::RIGHT } else { Tone::WRONG }, false);
            glyph::verdict(ui.painter(), top.left_center() + vec2(28.0, 0.0), 16.0, right);
            Fit::new(&self.typed, Font::Bold, theme::HEADING).label(ui, top.shrink2(vec2(52.0, 4.0)));
            return None;
        }
        let button = Button::new(t!("answer")).glyph(Glyph::Check).compact(layout::is_narrow(area)).primary();
        let place = row.cut_right(button.size(ui).x.max(64.0), SMALL_GAP);
        let edit = input::large(&mut self.typed, ui.make_persistent_id("typed"), &t!("type-answer"));
        let edit = edit.char_limit(300);
        let response = ui.place(row, edit).accessible_name(t!("type-answer"));
        let sent = input::entered(ui, &response) | button.at(ui, place).clicked();
        if stage.live && keys::is_on_top(ui) {
            input::keep_focus(ui, &response);
        }
        sent.then(|| Action::Type(self.typed.clone()))
    }
}

fn prompt(ui: &mut Ui, rect: Rect, showing: &Showing, stage: &Stage<'_>) {
    let question = &showing.question;
    tile::sheet(ui, rect, theme::PARCHMENT);
    let narrow = layout::is_narrow(rect);
    let mut inner = rect.shrink(if narrow { 10.0 } else { GAP });
    if let Some(sound) = &question.sound {
        let alone = question.prompt().is_blank();
        let place =
            if alone { inner.at_most(96.0, 96.0) } else { inner.cut_right(56.0, SMALL_GAP).at_most(56.0, 56.0) };
        stage.listen_button(ui, place, sound);
    }
    if let Some(picture) = &question.picture {
        let place = match (question.text.trim().is_empty(), narrow) {
            (true, _) => inner,
            (false, true) => inner.cut_top(inner.height() * 0.58, 4.0),
            (false, false) => inner.cut_left((inner.height() * 1.4).min(inner.width() * 0.42), GAP),
        };
        face::described_picture(ui, place, picture, stage.media);
    }
    Fit::new(&question.text, Font::Bold, if narrow { 24.0 } else { theme::DISPLAY }).label(ui, inner);
}

/// The buttons of a question that is still open.
fn controls(ui: &mut Ui, mut footer: Rect, showing: &Showing, may_skip: bool, stage: &Stage<'_>) -> Option<Action> {
    let mut action = None;
    if may_skip && Button::new(t!("skip")).left_of(ui, &mut footer).clicked() {
        action = Some(Action::Skip);
    }
    if showing.question.needs_all() {
        let confirm = Button::new(t!("check")).primary().enabled(showing.picked.contains(&true));
        if confirm.right_of(ui, &mut footer).clicked() || stage.go_on(ui) {
            action = Some(Action::Confirm);
        }
        let hint = footer.at_most(360.0, TARGET);
        tile::sheet(ui, hint, theme::PARCHMENT);
        Fit::new(&t!("pick-all"), Font::Bold, 18.0).label(ui, hint.shrink(4.0));
    }
    action
}

fn feedback(ui: &mut Ui, footer: Rect, result: &Attempt, style: Style, stage: &Stage<'_>) -> Option<Action> {
    let right = result.verdict == Verdict::Right;
    tile::sheet(ui, footer, if right { Tone::RIGHT.fill } else { Tone::WRONG.fill });
    let narrow = layout::is_narrow(footer);
    let mut inner = footer.shrink2(vec2(if narrow { 10.0 } else { GAP }, 4.0));
    let next = Button::new(t!("next")).glyph(Glyph::Forward).compact(narrow).primary().right_of(ui, &mut inner);
    if !narrow {
        glyph::verdict(ui.painter(), inner.cut_left(44.0, GAP).center(), 22.0, right);
    }
    let mut headline = t!(match (right, result.given.is_empty()) {
        (true, _) => "feedback-right",
        (false, true) => "feedback-none",
        (false, false) => "feedback-wrong",
    });
    // Right options are marked on the board, but a typed answer has to be spelled out.
    if !right && style == Style::Typed {
        let answers: Vec<String> = result.expected.iter().map(Face::words).collect();
        headline = format!("{headline} {}", t!("feedback-answer", answer = answers.join(", ")));
    }
    let height = if result.explanation.is_empty() { inner.height() } else { inner.height() * 0.38 };
    Fit::new(&headline, Font::Bold, theme::LARGE).left().label(ui, inner.cut_top(height, 0.0));
    Fit::new(&result.explanation, Font::Text, 18.0).left().label(ui, inner);
    (next.clicked() || stage.go_on(ui)).then_some(Action::Next)
}
