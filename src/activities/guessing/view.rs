//! The screen of a guessing game: a bear that hangs from balloons, the word, and the letters.

use std::time::Duration;

use egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::rules::GuessingGame;
use crate::activities::Game;
use crate::base::{letters, t};
use crate::media::SoundEffect;
use crate::model::Verdict;
use crate::rules::Clock;
use crate::ui::game::clue;
use crate::ui::game::ending::BoardEnding;
use crate::ui::game::letter_keyboard::{self, KeyPress, LetterKeyboard};
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Cut, GameStatus, Stage, layout, motion};

const MAX_LETTER_WIDTH: f32 = 66.0;
/// A word whose letters would be narrower is broken into rows.
const MIN_LETTER_WIDTH: f32 = 24.0;
const BALLOONS_PER_ROW: usize = 4;

/// A guessing game in play.
pub struct GuessingView {
    game: GuessingGame,
    keyboard: LetterKeyboard,
    /// The letter that was tried last, and how long ago.
    latest: Option<(char, Duration)>,
    has_announced: bool,
    ending: BoardEnding,
}

impl GuessingView {
    pub fn new(language: &str, game: GuessingGame) -> Self {
        let keyboard = LetterKeyboard::of_capitals(language, game.words().iter().flat_map(|word| word.letters()));
        Self { game, keyboard, latest: None, has_announced: false, ending: BoardEnding::default() }
    }

    fn guess(&mut self, letter: char, stage: &mut Stage<'_>) {
        if self.game.verdict().is_some() || self.game.was_right(letter).is_some() {
            return;
        }
        let attempt = self.game.guess(letter);
        self.latest = Some((letter, Duration::ZERO));
        match &attempt {
            Some(attempt) => stage.play_verdict(attempt.verdict),
            None if self.game.was_right(letter) == Some(true) => stage.speaker.play_effect(SoundEffect::Snap),
            None => stage.speaker.play_effect(SoundEffect::Pop),
        }
        stage.report(attempt);
    }

    /// The bear sinks a little with each balloon that bursts, and with none left it has only landed.
    fn paint_balloons(&self, ui: &mut Ui, rect: Rect) {
        let tries = self.game.tries();
        let left = self.game.tries_left();
        let unit = (rect.height() / 9.0).min(rect.width() / 6.5);
        let lift = if self.game.verdict() == Some(Verdict::Right) { 1.15 } else { left as f32 / tries as f32 };
        let lift = motion::animate_to(ui.ctx(), ui.make_persistent_id("lift"), lift);
        let bear = pos2(rect.center().x, rect.bottom() - unit * 1.2 - lift * (rect.height() - unit * 7.6));
        let balloon_at = |index: usize| {
            let row = (index / BALLOONS_PER_ROW) as f32;
            bear + vec2(layout::cell_offset(index, tries, BALLOONS_PER_ROW).x * 1.35, -2.9 - row * 1.25) * unit
        };
        for index in 0..left {
            ui.painter().line_segment([bear, balloon_at(index)], (1.5, theme::SOFT_INK));
        }
        for index in (0..left).rev() {
            paint_balloon(ui, balloon_at(index), unit * 0.75, index);
        }
        if let Some((_, age)) = self.latest.filter(|(letter, _)| self.game.was_right(*letter) == Some(false))
            && motion::pulse(ui.ctx(), age) > 0.05
        {
            let size = unit * 2.2 * motion::pulse(ui.ctx(), age);
            Art::Emoji("💥").paint(ui, Rect::from_center_size(balloon_at(left), Vec2::splat(size)));
        }
        Art::Emoji("🧸").paint(ui, Rect::from_center_size(bear, Vec2::splat(unit * 3.0)));
        describe::picture(ui, rect, "balloons", &t!("guessing-balloons", count = left));
    }

    fn show_word(&self, ui: &mut Ui, rect: Rect, text: &str) {
        let rows = rows_of(text, (rect.width() / MIN_LETTER_WIDTH).max(1.0) as usize);
        let longest = rows.iter().map(Vec::len).max().unwrap_or(1) as f32;
        let width = (rect.width() / longest).min(rect.height() / rows.len() as f32 / 1.3).min(MAX_LETTER_WIDTH);
        let step = vec2(width, width * 1.3);
        for (row_index, row) in rows.iter().enumerate() {
            for (column, character) in row.iter().enumerate().filter(|(_, character)| **character != ' ') {
                let offset = vec2(
                    column as f32 - (row.len() - 1) as f32 / 2.0,
                    row_index as f32 - (rows.len() - 1) as f32 / 2.0,
                );
                self.paint_letter(ui, Rect::from_center_size(rect.center() + offset * step, step * 0.92), *character);
            }
        }
        let spoken = |character: char| if character == '_' { t!("guessing-hidden") } else { character.to_string() };
        let pattern: Vec<String> = self.game.pattern().chars().map(spoken).collect();
        describe::text(ui, rect, "word", &t!("guessing-word", letters = pattern.join(", ")));
    }

    fn paint_letter(&self, ui: &Ui, mut rect: Rect, character: char) {
        let font = Font::Bold.sized((rect.width() * 0.4).round().max(3.0) * 2.0);
        let is_shown = self.game.shows(character);
        let tone = match self.game.verdict() {
            Some(Verdict::Right) => Tone::RIGHT,
            Some(_) if !is_shown => Tone::ICE,
            _ if is_shown => Tone::pastel(1),
            _ => Tone::PAPER,
        };
        if let Some((_, age)) = self.latest.filter(|(letter, _)| Some(*letter) == letters::plain_letter(character)) {
            rect = rect.translate(vec2(0.0, -10.0 * motion::pulse(ui.ctx(), age)));
        }
        let surface =
            if letters::plain_letter(character).is_some() { tile::paint(ui, rect, tone, false) } else { rect };
        if is_shown || self.game.verdict().is_some() {
            ui.painter().text(surface.center(), Align2::CENTER_CENTER, character.to_uppercase(), font, theme::INK);
        }
    }

    /// Keeps the finished word in view, and then goes on to the next.
    fn show_ending(&mut self, ui: &mut Ui, mut rect: Rect, stage: &Stage<'_>) {
        let Some(word) = self.game.word() else { return };
        let notice = match self.game.verdict() {
            Some(Verdict::Right) if word.explanation.trim().is_empty() => None,
            Some(Verdict::Right) => Some(t!("word-guessed", word = word.text.trim())),
            _ => Some(t!("word-missed", word = word.text.trim())),
        };
        let notice = notice.map(|verdict| format!("{verdict} {}", word.explanation).trim_end().to_owned());
        self.ending.show(ui, &mut rect, notice, stage);
        if self.ending.is_over() && self.game.advance() {
            self.ending = BoardEnding::default();
            self.latest = None;
            self.has_announced = false;
            ui.ctx().request_repaint();
        }
    }
}

fn paint_balloon(ui: &Ui, center: Pos2, radius: f32, index: usize) {
    let color = theme::CONFETTI[index % theme::CONFETTI.len()];
    ui.painter().circle_filled(center + vec2(0.0, radius * 1.22), radius * 0.13, color);
    ui.painter().add(egui::Shape::ellipse_filled(center, vec2(radius, radius * 1.2), color));
    ui.painter().add(egui::Shape::ellipse_filled(
        center - Vec2::splat(radius * 0.42),
        vec2(0.16, 0.28) * radius,
        theme::WHITE.gamma_multiply(0.6),
    ));
}

/// Breaks `text` between its words where it can, into rows of at most `max_length` characters.
fn rows_of(text: &str, max_length: usize) -> Vec<Vec<char>> {
    let mut rows: Vec<Vec<char>> = Vec::new();
    for word in text.split_whitespace().map(|word| word.chars().collect::<Vec<_>>()) {
        match rows.last_mut() {
            Some(row) if row.len() + 1 + word.len() <= max_length => row.extend([' '].into_iter().chain(word)),
            _ => rows.extend(word.chunks(max_length).map(<[char]>::to_vec)),
        }
    }
    rows
}

impl Game for GuessingView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let Some(word) = self.game.word().cloned() else { return };
        if !std::mem::replace(&mut self.has_announced, true) {
            stage.announce(word.sound.as_ref());
        }
        self.game.tick(stage.elapsed);
        if let Some((_, age)) = &mut self.latest {
            *age += stage.elapsed;
        }
        let mut area = area.at_most(1100.0, 720.0);
        let is_narrow = layout::is_narrow(area);
        let keys_height = self.keyboard.height(area.width()) * if is_narrow { 1.0 } else { 1.3 };
        let keys_rect = area.cut_bottom(keys_height, SMALL_GAP);
        let mut word_rect = if is_narrow { area.cut_bottom(96.0, SMALL_GAP) } else { Rect::NOTHING };
        let balloons_share = if is_narrow && !word.has_clue() {
            1.0
        } else if is_narrow {
            0.42
        } else {
            0.28
        };
        self.paint_balloons(ui, area.cut_left(area.width() * balloons_share, SMALL_GAP));
        if !is_narrow {
            word_rect = area.cut_bottom(area.height() * if word.has_clue() { 0.45 } else { 1.0 }, GAP);
        }
        if word.has_clue() {
            let sheet = area.at_most(if word.clue.trim().is_empty() { 340.0 } else { f32::MAX }, 220.0);
            tile::sheet(ui, sheet, theme::PARCHMENT);
            clue::show(ui, sheet.shrink(10.0), &word.clue_face(), word.sound.as_ref(), theme::HEADING, stage);
        }
        self.show_word(ui, word_rect, word.text.trim());
        if self.game.verdict().is_some() {
            return self.show_ending(ui, keys_rect, stage);
        }
        let used_tone =
            |letter| self.game.was_right(letter).map(|is_right| if is_right { Tone::RIGHT } else { Tone::DISABLED });
        let mut presses = letter_keyboard::typed_keys(ui, stage);
        presses.extend(self.keyboard.show_with_used_keys(ui, keys_rect, used_tone));
        for press in presses {
            if let KeyPress::Character(letter) = press {
                self.guess(letter, stage);
                ui.ctx().request_repaint();
            }
        }
    }

    fn status(&self) -> GameStatus {
        GameStatus::of_board(self.game.progress(), self.game.score(), &Clock::default(), true, self.ending.is_over())
    }
}
