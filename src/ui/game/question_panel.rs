//! The parts of a question on the screen: its prompt, its options or text box, and how it went.

use std::time::Duration;

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::base::t;
use crate::model::question::AnswerStyle;
use crate::model::{Attempt, Face, Verdict};
use crate::rules::asked_question::{Action, AskedQuestion};
use crate::ui::interaction::keys;
use crate::ui::paint::{face, glyph, text};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Stage, Tile, layout, motion};

#[derive(Default)]
pub struct QuestionPanel {
    typed: String,
    /// Time since the question appeared, or since it was answered.
    pub age: Duration,
}

/// The room that [`footer`] needs under a board as wide as `area`.
pub fn footer_height(area: Rect, showing: &AskedQuestion) -> f32 {
    match (layout::is_narrow(area), &showing.result) {
        (false, _) => (area.height() * 0.15).clamp(72.0, 100.0),
        (true, Some(result)) if !result.explanation.is_empty() => 132.0,
        (true, Some(_)) if showing.question.style == AnswerStyle::Typed => 96.0,
        (true, _) => TARGET + SMALL_GAP,
    }
}

/// How the answer went or, until there is one, the question's buttons.
pub fn footer(ui: &mut Ui, rect: Rect, showing: &AskedQuestion, may_skip: bool, stage: &Stage<'_>) -> Option<Action> {
    match &showing.result {
        Some(result) => feedback(ui, rect, result, showing.question.style, stage),
        None => controls(ui, rect, showing, may_skip, stage),
    }
}

fn is_pictured(showing: &AskedQuestion) -> bool {
    showing.options.iter().any(|option| option.picture.is_some())
}

impl QuestionPanel {
    /// The prompt, on a sheet of `paper`, over the answers.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        showing: &AskedQuestion,
        paper: Tone,
        stage: &Stage<'_>,
    ) -> Option<Action> {
        let question = &showing.question;
        let share = match (question.style, question.picture.is_some(), is_pictured(showing)) {
            (AnswerStyle::Typed, ..) => 0.62,
            (_, true, false) if showing.options.len() <= 4 => 0.5,
            (_, true, _) => 0.4,
            (_, false, false) if showing.options.len() <= 4 => 0.4,
            _ => 0.28,
        };
        prompt(ui, area.cut_top(area.height() * share, GAP), showing, paper, stage);
        match question.style {
            AnswerStyle::Options => self.options(ui, area, showing, stage),
            AnswerStyle::Typed => self.typing(ui, area, showing, stage),
        }
    }

    pub fn options(&self, ui: &mut Ui, area: Rect, showing: &AskedQuestion, stage: &Stage<'_>) -> Option<Action> {
        let pictured = is_pictured(showing);
        let longest = showing.options.iter().map(|option| option.text.chars().count()).max().unwrap_or(0);
        let (aspect, tallest) = match longest {
            _ if pictured => ((0.8, 1.5), 300.0),
            0..=12 if !layout::is_narrow(area) => ((1.5, 4.2), 200.0),
            0..=7 => ((1.2, 3.2), 130.0),
            _ => ((2.4, 12.0), 130.0),
        };
        let open = showing.result.is_none();
        let mut picked = if open && stage.live { keys::digit(ui) } else { None };
        let cells = layout::grid(area, showing.options.len(), aspect, tallest);
        for (position, (option, mut cell)) in showing.options.iter().zip(cells).enumerate() {
            if showing.removed.contains(&position) {
                ui.painter().rect_filled(cell, tile::radius(cell), theme::WHITE.gamma_multiply(0.25));
                Art::Emoji("🛡️").paint_tinted(ui, cell.at_most(56.0, 56.0), theme::WHITE.gamma_multiply(0.7));
                continue;
            }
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
            // The badge goes beside the text where there is room, and otherwise on the corner.
            let is_wide = !pictured && top.width() > 180.0;
            let inset = if is_wide {
                34.0
            } else if pictured {
                0.0
            } else {
                6.0
            };
            face::paint(ui, top.shrink2(vec2(inset, 0.0)), &shown, tone.ink, stage.media);
            let corner = if is_wide {
                top.left_center() + vec2(24.0, 0.0)
            } else {
                top.left_top() + Vec2::splat(if pictured { 20.0 } else { 7.0 })
            };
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

    fn typing(&mut self, ui: &mut Ui, area: Rect, showing: &AskedQuestion, stage: &Stage<'_>) -> Option<Action> {
        let mut row = area.at_most(620.0, 64.0);
        if let Some(result) = &showing.result {
            let right = result.verdict == Verdict::Right;
            let top = tile::paint(ui, row, if right { Tone::RIGHT } else { Tone::WRONG }, false);
            glyph::verdict(ui.painter(), top.left_center() + vec2(28.0, 0.0), 16.0, right);
            FittedText::new(&self.typed, Font::Bold, theme::HEADING).label(ui, top.shrink2(vec2(52.0, 4.0)));
            return None;
        }
        let button = Button::new(t!("answer")).glyph(Glyph::Check).compact(layout::is_narrow(area)).primary();
        let place = row.cut_right(button.size(ui).x.max(64.0), SMALL_GAP);
        let edit = input::large(&mut self.typed, ui.make_persistent_id("typed"), &t!("type-answer"));
        let edit = edit.char_limit(300).align(Align2::LEFT_CENTER);
        let response = ui.place(row, edit).accessible_name(t!("type-answer"));
        let sent = input::entered(ui, &response) | button.at(ui, place).clicked();
        if stage.live && keys::is_on_top(ui) {
            input::keep_focus(ui, &response);
        }
        sent.then(|| Action::Type(self.typed.clone()))
    }
}

fn prompt(ui: &mut Ui, rect: Rect, showing: &AskedQuestion, paper: Tone, stage: &Stage<'_>) {
    let question = &showing.question;
    tile::framed(ui, rect, paper);
    let narrow = layout::is_narrow(rect);
    let mut inner = rect.shrink(if narrow { 10.0 } else { GAP });
    if let Some(sound) = &question.sound {
        let alone = question.prompt().is_blank();
        let place =
            if alone { inner.at_most(96.0, 96.0) } else { inner.cut_right(56.0, SMALL_GAP).at_most(56.0, 56.0) };
        stage.listen_button(ui, place, sound);
    } else if !face::is_arithmetic(&question.text) {
        let options = showing.options.iter().map(|option| option.text.trim()).filter(|text| !text.is_empty());
        let words: Vec<_> = [question.text.trim()].into_iter().chain(options).collect();
        stage.voice_button(ui, &mut inner, None, &words.join(".\n"));
    }
    if let Some(picture) = &question.picture {
        let place = match (question.text.trim().is_empty(), narrow) {
            (true, _) => inner,
            (false, true) => inner.cut_top(inner.height() * 0.58, 4.0),
            (false, false) => inner.cut_left((inner.height() * 1.4).min(inner.width() * 0.42), GAP),
        };
        face::described_picture(ui, place, picture, stage.media);
    }
    let (font, size) = if face::is_arithmetic(&question.text) {
        // A sum is read at a glance only when it is on one line.
        let one_line =
            inner.width() * theme::BODY / (text::width(ui, &question.text, Font::Numbers, theme::BODY) * 1.05);
        (Font::Numbers, one_line.clamp(24.0, 96.0))
    } else {
        (Font::Bold, if narrow { 24.0 } else { theme::DISPLAY })
    };
    FittedText::new(&question.text, font, size).color(paper.ink).label(ui, inner);
}

/// The buttons of a question that is still open.
fn controls(
    ui: &mut Ui,
    mut footer: Rect,
    showing: &AskedQuestion,
    may_skip: bool,
    stage: &Stage<'_>,
) -> Option<Action> {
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
        FittedText::new(&t!("pick-all"), Font::Bold, 18.0).label(ui, hint.shrink(4.0));
    }
    action
}

fn feedback(ui: &mut Ui, footer: Rect, result: &Attempt, style: AnswerStyle, stage: &Stage<'_>) -> Option<Action> {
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
    if !right && style == AnswerStyle::Typed {
        let answers: Vec<String> = result.expected.iter().map(Face::words).collect();
        headline = format!("{headline} {}", t!("feedback-answer", answer = answers.join(", ")));
    }
    let height = if result.explanation.is_empty() { inner.height() } else { inner.height() * 0.38 };
    FittedText::new(&headline, Font::Bold, theme::LARGE).left().label(ui, inner.cut_top(height, 0.0));
    FittedText::new(&result.explanation, Font::Text, 18.0).left().label(ui, inner);
    (next.clicked() || stage.go_on(ui)).then_some(Action::Next)
}
