//! The screen of a rosco: the ring of letters, and the clue with the box for its answer.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Align2, Key, Pos2, Rect, Ui, Vec2, vec2};

use super::rules::RoscoGame;
use crate::activities::Game;
use crate::base::t;
use crate::media::SoundEffect;
use crate::model::{Attempt, Verdict};
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::game::clue;
use crate::ui::game::ending::BoardEnding;
use crate::ui::game::letter_keyboard::{self, LetterKeyboard};
use crate::ui::interaction::{describe, keys};
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Button, Chrome, Cut, FittedText, GameEvent, GameStatus, Glyph, Stage, layout, motion};

const MAX_TYPED_CHARS: usize = 80;
/// The height of the answer's box and the buttons, and of the verdict that takes their place.
const CONTROLS_HEIGHT: f32 = 2.0 * TOUCH_TARGET + SMALL_GAP;
const MIN_CLUE_HEIGHT: f32 = 130.0;
/// With less room than this, the letters go in rows.
const MIN_RING_SIDE: f32 = 210.0;
const LETTERS_PER_ROW: usize = 14;
/// How long a right answer with nothing to read stays.
const RIGHT_ANSWER_TIME: Duration = Duration::from_millis(800);

enum Move {
    Answer,
    Pass,
    GiveUp,
}

/// A rosco in play.
pub struct RoscoView {
    game: RoscoGame,
    typed: String,
    keyboard: LetterKeyboard,
    /// The answer whose verdict is on the screen.
    result: Option<Attempt>,
    /// Time since the letter came up, or since it was answered.
    age: Duration,
    has_announced: bool,
    ending: BoardEnding,
}

impl RoscoView {
    pub fn new(language: &str, game: RoscoGame) -> Self {
        let keyboard = LetterKeyboard::of_text(language, game.ring().iter().map(|ring_word| &ring_word.word.text));
        Self {
            game,
            typed: String::new(),
            keyboard,
            result: None,
            age: Duration::ZERO,
            has_announced: false,
            ending: BoardEnding::default(),
        }
    }

    fn move_on(&mut self, ui: &Ui) {
        self.game.move_on();
        self.typed.clear();
        self.result = None;
        self.age = Duration::ZERO;
        self.has_announced = false;
        ui.ctx().request_repaint();
    }

    fn make_move(&mut self, ui: &Ui, chosen: Move, stage: &mut Stage<'_>) {
        let given = match chosen {
            Move::Answer if !self.typed.trim().is_empty() => Some(self.typed.trim()),
            // A second click or a held key would otherwise pass, or give up, the next letter too.
            _ if self.age < DOUBLE_CLICK_GUARD => return,
            Move::GiveUp => None,
            Move::Answer | Move::Pass => {
                stage.speaker.play_effect(SoundEffect::Flip);
                stage.events.push(GameEvent::TurnPassed);
                return self.move_on(ui);
            }
        };
        self.result = self.game.answer(given);
        self.age = Duration::ZERO;
        if let Some(result) = &self.result {
            stage.play_verdict(result.verdict);
        }
        stage.report(self.result.clone());
        ui.ctx().request_repaint();
    }

    fn paint_letters(&self, ui: &mut Ui, rect: Rect) {
        let count = self.game.ring().len();
        let side = rect.size().min_elem();
        let is_ring = side >= MIN_RING_SIDE;
        let columns = count.div_ceil(count.div_ceil(LETTERS_PER_ROW));
        let radius = if is_ring {
            let touching = (TAU / 2.0 / count.max(9) as f32).sin();
            side / 2.0 * touching / (1.0 + touching)
        } else {
            (rect.width() / columns as f32).min(rect.height() / count.div_ceil(columns) as f32) / 2.0
        };
        for (index, ring_word) in self.game.ring().iter().enumerate() {
            let offset = if is_ring {
                Vec2::angled(TAU * (index as f32 / count as f32 - 0.25)) * (side / 2.0 - radius)
            } else {
                layout::cell_offset(index, count, columns) * 2.0 * radius
            };
            let is_current = index == self.game.current_index();
            let tone = match ring_word.verdict {
                Some(Verdict::Right) => Tone::GREEN,
                Some(_) => Tone::RED,
                None if is_current => Tone::AMBER,
                None => Tone::BLUE,
            };
            let swell = if is_current { 1.0 + 0.25 * motion::pulse(ui.ctx(), self.age) } else { 0.94 };
            paint_letter(ui, rect.center() + offset, radius * swell, radius, ring_word.letter, tone);
            if let Some(verdict) = ring_word.verdict {
                glyph::verdict(
                    ui.painter(),
                    rect.center() + offset + Vec2::splat(radius * 0.62),
                    radius * 0.32,
                    verdict == Verdict::Right,
                );
            }
        }
        let current = &self.game.ring()[self.game.current_index()];
        if is_ring {
            paint_letter(ui, rect.center(), side * 0.2, side * 0.16, current.letter, Tone::PAPER);
        }
        let (done, total) = self.game.progress();
        describe::picture(ui, rect, "ring", &t!("rosco-ring", count = total - done));
    }

    fn show_clue(&self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        let current = &self.game.ring()[self.game.current_index()];
        tile::sheet(ui, rect, theme::PARCHMENT);
        let mut inner = rect.shrink2(vec2(GAP, SMALL_GAP));
        let heading = inner.cut_top((inner.height() * 0.24).min(52.0), 2.0);
        FittedText::new(&current.lead_in(), Font::Bold, 34.0).color(theme::FOCUS).label(ui, heading);
        clue::show(ui, inner, &current.word.clue_face(), current.word.sound.as_ref(), 34.0, stage);
    }

    fn show_controls(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        keyboard_rect: Option<Rect>,
        stage: &Stage<'_>,
    ) -> Option<Move> {
        let mut row = rect.cut_top(TOUCH_TARGET, SMALL_GAP);
        let answer = Button::new(t!("answer")).glyph(Glyph::Check).compact(row.width() < 480.0).primary();
        let answer_rect = row.cut_right(answer.size(ui).x, SMALL_GAP);
        let id = ui.make_persistent_id("typed");
        let text_box = input::large_single_line(&mut self.typed, id, &t!("type-answer")).return_key(None);
        let response = ui
            .place(row, text_box.char_limit(MAX_TYPED_CHARS).align(Align2::LEFT_CENTER))
            .accessible_name(t!("type-answer"));
        if stage.is_live && keys::is_screen_uncovered(ui) {
            input::focus_by_default(ui, &response);
        }
        let is_answered = answer.enabled(!self.typed.trim().is_empty()).show_at(ui, answer_rect).clicked();
        let mut chosen =
            (is_answered || (response.has_focus() && stage.pressed_key(ui, Key::Enter))).then_some(Move::Answer);
        if Button::new(t!("rosco-pass")).glyph(Glyph::Forward).tone(Tone::BLUE).show_at_left(ui, &mut rect).clicked() {
            chosen = Some(Move::Pass);
        }
        if Button::new(t!("rosco-give-up")).show_at_left(ui, &mut rect).clicked() {
            chosen = Some(Move::GiveUp);
        }
        letter_keyboard::show_switch(ui, &mut rect, stage);
        if let Some(press) = keyboard_rect.and_then(|rect| self.keyboard.show(ui, rect)) {
            press.apply(&mut self.typed);
            input::move_cursor_to_end(ui.ctx(), id, &self.typed);
        }
        chosen
    }

    /// Returns whether the student has seen it.
    fn show_result(&self, ui: &mut Ui, rect: Rect, result: &Attempt, stage: &Stage<'_>) -> bool {
        let is_right = result.verdict == Verdict::Right;
        tile::framed(ui, rect, if is_right { Tone::RIGHT } else { Tone::WRONG });
        let mut inner = rect.shrink2(vec2(GAP, SMALL_GAP));
        let goes_by_itself = is_right && result.explanation.trim().is_empty();
        let next = Button::new(t!("next")).glyph(Glyph::Forward).compact(rect.width() < 480.0).primary();
        let wants_next =
            !goes_by_itself && (next.show_at_right(ui, &mut inner).clicked() || stage.pressed_continue(ui));
        let word = result.expected[0].words();
        let verdict = if is_right { t!("word-guessed", word = word) } else { t!("word-missed", word = word) };
        FittedText::new(&format!("{verdict} {}", result.explanation), Font::Bold, 24.0).label(ui, inner);
        if goes_by_itself {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        (wants_next && self.age >= DOUBLE_CLICK_GUARD) || (goes_by_itself && self.age >= RIGHT_ANSWER_TIME)
    }
}

fn paint_letter(ui: &Ui, center: Pos2, radius: f32, text_radius: f32, letter: char, tone: Tone) {
    ui.painter().circle(center, radius, tone.fill, ((radius * 0.08).min(4.0), theme::WHITE));
    let font = Font::Bold.sized((text_radius * 0.6).round().max(4.0) * 2.0);
    ui.painter().text(center, Align2::CENTER_CENTER, letter, font, tone.ink);
}

impl Game for RoscoView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let Some(current) = self.game.ring().get(self.game.current_index()) else { return };
        if !std::mem::replace(&mut self.has_announced, true) && current.verdict.is_none() {
            stage.announce(current.word.sound.as_ref());
        }
        self.age += stage.elapsed;
        if self.result.is_none() {
            stage.report(self.game.tick(stage.elapsed));
        }
        let mut area = area.at_most(1240.0, 760.0);
        if self.game.is_finished() && self.result.is_none() {
            self.ending.show(ui, &mut area, self.game.clock().is_out().then(|| t!("round-time-is-up")), stage);
            return self.paint_letters(ui, area);
        }
        let keyboard_rect =
            letter_keyboard::is_open(ui, stage).then(|| area.cut_bottom(self.keyboard.height(area.width()), SMALL_GAP));
        let letters_rect = if layout::is_narrow(area) {
            let room = area.height() - CONTROLS_HEIGHT - MIN_CLUE_HEIGHT - 2.0 * SMALL_GAP;
            area.cut_top(if room >= MIN_RING_SIDE { room.min(area.width()) } else { 50.0 }, SMALL_GAP)
        } else {
            area.cut_left(area.height().min(area.width() * 0.5), 2.0 * GAP)
        };
        self.paint_letters(ui, letters_rect);
        area = area.at_most(f32::MAX, 440.0);
        let controls_rect = area.cut_bottom(CONTROLS_HEIGHT, SMALL_GAP);
        self.show_clue(ui, area, stage);
        if let Some(result) = &self.result {
            if self.show_result(ui, controls_rect, result, stage) {
                self.move_on(ui);
            }
        } else if let Some(chosen) = self.show_controls(ui, controls_rect, keyboard_rect, stage) {
            self.make_move(ui, chosen, stage);
        }
    }

    fn status(&self) -> GameStatus {
        let is_stopped = self.game.is_finished() || self.result.is_some();
        let mut status = GameStatus::of_board(
            self.game.progress(),
            self.game.score(),
            self.game.clock(),
            is_stopped,
            self.ending.is_over(),
        );
        if let Chrome::Hosted(round) = &mut status.chrome {
            round.shows_feedback = self.result.is_some();
        }
        status
    }
}
