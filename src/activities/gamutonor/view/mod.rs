//! The whole game: its menu, its lesson and its three modes.

mod arena;
mod desk;
mod lesson;
mod menu;
mod numpad;
mod panel;
mod pieces;
mod series;

use std::time::Duration;

use egui::{Rect, Ui};

use super::rules::save::{Mode, Save};
use super::rules::{Bout, End};
use crate::activities::Game;
use crate::base::{SeededRng, t};
use crate::media::Effect;
use crate::rules::Round;
use crate::rules::quiz::SETTLE;
use crate::ui::dialogs::notices;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font};
use crate::ui::{Button, FittedText, Glyph, Scene, Stage, Status};
use arena::Arena;
use lesson::Lesson;
use menu::{Choice, Menu};
pub use series::Series;

enum Screen {
    Menu(Menu),
    /// With the mode that follows it.
    Lesson(Box<Lesson>, Option<Mode>),
    Arena(Box<Arena>),
}

pub struct Play {
    save: Save,
    screen: Screen,
    /// Time on the menu.
    age: Duration,
    untimed: bool,
    unlocked: bool,
    rng: SeededRng,
    /// The second of the board's clock at which it was last saved.
    saved_at: Option<u64>,
}

impl Play {
    pub fn new(round: Round<'_>) -> Self {
        let (save, screen) = (round.resume(), Screen::Menu(Menu::default()));
        Self {
            save,
            screen,
            age: Duration::ZERO,
            untimed: round.untimed,
            unlocked: round.unlocked,
            rng: round.rng,
            saved_at: None,
        }
    }

    fn enter(&mut self, mode: Mode) {
        if !self.save.taught {
            self.screen = Screen::Lesson(Box::new(Lesson::new()), Some(mode));
            return;
        }
        match self.save.bout(mode) {
            Some(bout) if bout.end.is_none() => bout.time_left = bout.time_left.filter(|_| !self.untimed),
            _ => self.save.deal(mode, self.untimed, &mut self.rng),
        }
        self.screen = Screen::Arena(Box::new(Arena::new(mode)));
    }

    fn bout(&self) -> Option<&Bout> {
        let Screen::Arena(arena) = &self.screen else { return None };
        self.save.log(arena.mode).bout.as_ref().filter(|_| !arena.shows_panel)
    }

    /// Returns whether the saved game has changed.
    fn draw(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) -> bool {
        match &mut self.screen {
            Screen::Arena(arena) => return arena.show(ui, area, &mut self.save, (self.untimed, &mut self.rng), stage),
            Screen::Lesson(lesson, next) => {
                FittedText::new(&t!("how-to-play"), Font::Numbers, theme::DISPLAY)
                    .color(theme::WHITE)
                    .label(ui, stage.heading);
                if !lesson.show(ui, area, stage) {
                    return false;
                }
                let next = *next;
                self.save.taught = true;
                self.back();
                next.into_iter().for_each(|mode| self.enter(mode));
            }
            Screen::Menu(menu) => {
                self.age += stage.elapsed;
                let choice = menu.show(ui, area, &self.save, self.unlocked || self.save.has_hardcore(), stage);
                match choice.filter(|_| self.age >= SETTLE) {
                    None => return false,
                    Some(Choice::Mode(mode)) => self.enter(mode),
                    Some(Choice::Lesson) => self.screen = Screen::Lesson(Box::new(Lesson::new()), None),
                    Some(Choice::Board(table)) => {
                        self.save.play_freely(table, true);
                        self.enter(Mode::Free);
                    }
                }
                stage.speaker.effect(Effect::Tick);
            }
        }
        true
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let changed = self.draw(ui, area, stage);
        let second = self.bout().map(|bout| bout.elapsed.as_secs());
        if std::mem::replace(&mut self.saved_at, second) != second || changed {
            stage.save(&self.save);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> Status {
        let bout = self.bout().filter(|bout| bout.end.is_none());
        let left = bout.and_then(|bout| bout.time_left);
        let stopwatch = bout.filter(|bout| !bout.is_scored() && self.save.stopwatch).map(|bout| bout.elapsed);
        Status { clock: left.or(stopwatch), timed: left.is_some(), ..Status::long_game(Scene::Workshop) }
    }

    fn back(&mut self) -> bool {
        match &mut self.screen {
            Screen::Menu(_) => return false,
            Screen::Arena(arena) if arena.shows_panel => arena.shows_panel = false,
            _ => (self.screen, self.age) = (Screen::Menu(Menu::default()), Duration::ZERO),
        }
        true
    }
}

/// The headline and the details of a board that has ended.
fn ending(bout: &Bout, praise: String) -> Option<(String, String)> {
    Some(match bout.end? {
        End::Won(_) if !bout.is_scored() => (praise, t!("solved-in", time = text::clock(bout.elapsed.as_secs()))),
        End::Won([board, 0]) => (praise, t!("board-bonus", board = board)),
        End::Won([board, time]) => (praise, t!("board-bonuses", board = board, time = time)),
        End::OutOfTime => (t!("out-of-time"), format!("{}.", t!("points", count = bout.score))),
        End::Shown => (t!("solution"), t!("solution-detail")),
    })
}

fn code_button(bout: &Bout) -> Button<'static> {
    let code = bout.table.code.to_string();
    Button::new(t!("code-named", code = code)).glyph(Glyph::Copy)
}

fn copy(ui: &Ui, text: String) {
    notices::inform(ui.ctx(), t!("copied", text = &text));
    ui.ctx().copy_text(text);
}
