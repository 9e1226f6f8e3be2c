//! The arcade's screens: the choice of a game, the field under its question, and the score at the end.

mod balloons;
mod field;
mod frog;
mod menu;
mod moles;

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::content::Arcade;
use super::rules::{ArcadeGame, ArcadeRun, ArcadeSave};
use crate::activities::Game;
use crate::base::t;
use crate::media::SoundEffect;
use crate::model::Verdict;
use crate::rules::Round;
use crate::rules::asked_question::{AskedQuestion, QuestionAction};
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::game::question_options;
use crate::ui::game::question_panel::{footer_height, show_footer, show_prompt};
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, GameStatus, RoundStatus, Scene, Stage, layout, motion};
use field::Field;

const BEST_SCORE_TIME: Duration = Duration::from_millis(2400);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Menu,
    Playing,
    /// The student has beaten their own best.
    NewBest,
    Over,
}

pub struct ArcadeView {
    run: ArcadeRun,
    save: ArcadeSave,
    games: &'static [ArcadeGame],
    game: ArcadeGame,
    screen: Screen,
    /// Whether the student's profile, and not their choice, makes it calm.
    is_untimed: bool,
    is_practice: bool,
    /// The quiz's count of questions asked as of the last frame.
    asked_count: usize,
    /// The time since the screen, the question or its answer appeared.
    age: Duration,
}

impl ArcadeView {
    pub fn new(arcade: &Arcade, round: Round<'_>) -> Self {
        let save: ArcadeSave = round.resume();
        let games = arcade.settings.game.games();
        let is_practice = !round.practice_items.is_empty();
        Self {
            games,
            game: if games.contains(&save.last_game) { save.last_game } else { games[0] },
            screen: if is_practice { Screen::Playing } else { Screen::Menu },
            is_untimed: round.untimed,
            is_practice,
            asked_count: 0,
            age: Duration::ZERO,
            save,
            run: ArcadeRun::new(arcade, round),
        }
    }

    fn open(&mut self, screen: Screen) {
        self.screen = screen;
        self.age = Duration::ZERO;
    }

    fn show_menu(&mut self, ui: &mut Ui, area: Rect, must_be_calm: bool, stage: &mut Stage<'_>) {
        let chosen = menu::show(ui, area, self.games, &mut self.save, must_be_calm, stage);
        if let Some(game) = chosen.filter(|_| self.age >= DOUBLE_CLICK_GUARD) {
            self.game = game;
            self.save.last_game = game;
            stage.save(&self.save);
            self.open(Screen::Playing);
            ui.ctx().request_repaint();
        }
    }

    fn play(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        // The time since the last frame passed before the first question was seen.
        if self.asked_count > 0 {
            self.run.tick(stage.elapsed);
        }
        let Some(asked) = self.run.current() else { return self.finish(ui, stage) };
        if self.asked_count != self.run.quiz().asked_count() {
            self.asked_count = self.run.quiz().asked_count();
            self.age = Duration::ZERO;
            stage.announce(asked.question.sound.as_ref());
        }
        if !self.run.is_calm && !asked.is_answered() {
            ui.ctx().request_repaint();
        } else if asked.advances_automatically() {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        let shown = ui.push_id(self.asked_count, |ui| self.show_question(ui, area, asked, stage));
        let Some(action) = shown.inner else { return };
        if let Some(attempt) = self.run.act(action) {
            self.age = Duration::ZERO;
            stage.speaker.play_effect(SoundEffect::Pop);
            stage.play_verdict(attempt.verdict);
            stage.report([attempt]);
        }
        ui.ctx().request_repaint();
    }

    fn show_question(
        &self,
        ui: &mut Ui,
        area: Rect,
        asked: &AskedQuestion,
        stage: &Stage<'_>,
    ) -> Option<QuestionAction> {
        let is_narrow = layout::is_narrow(area);
        let mut area = area;
        let has_pictures = asked.question.pictures().next().is_some();
        let prompt_share = if has_pictures { 0.27 } else { 0.17 };
        let prompt = area.cut_top((area.height() * prompt_share).max(76.0), SMALL_GAP);
        // The footer lies over the foot of the field, so that nothing moves when it appears.
        let footer = area.clone().cut_bottom(footer_height(area, asked), 0.0).at_most(1040.0, f32::MAX);
        let field = Field {
            rect: area,
            asked,
            passes: if self.run.is_calm { None } else { Some(self.run.passes()) },
            age: self.age,
            number: self.asked_count,
            gain: self.run.last_gain(),
            footer_height: footer.height(),
            stage,
        };
        let typed = if stage.is_live && !asked.is_answered() { question_options::consume_key(ui, asked) } else { None };
        let hit = match self.game {
            ArcadeGame::Balloons => balloons::show(ui, &field),
            ArcadeGame::Moles => moles::show(ui, &field),
            ArcadeGame::Frog => frog::show(ui, &field),
        };
        show_prompt(
            ui,
            prompt.at_most(if is_narrow { f32::MAX } else { 900.0 }, f32::MAX),
            asked,
            Tone::PARCHMENT,
            stage,
        );
        self.show_combo(ui, area);
        let waits_to_be_read = asked.is_answered() && !asked.advances_automatically();
        let next = if waits_to_be_read { show_footer(ui, footer, asked, false, stage) } else { None };
        let skips_pause = asked.advances_automatically() && stage.pressed_continue(ui);
        hit.or(typed).map(QuestionAction::Pick).or(next).or(skips_pause.then_some(QuestionAction::Next))
    }

    fn show_combo(&self, ui: &mut Ui, field: Rect) {
        if self.run.multiplier() < 2 {
            return;
        }
        let has_just_grown = self.run.current().and_then(|asked| asked.result.as_ref()).map(|result| result.verdict);
        let swell = if has_just_grown == Some(Verdict::Right) { motion::pulse(ui.ctx(), self.age) } else { 0.0 };
        let size = if layout::is_narrow(field) { vec2(130.0, 30.0) } else { vec2(190.0, 46.0) };
        let badge = Rect::from_min_size(field.right_top() - vec2(size.x, 0.0), size);
        let surface = tile::paint(ui, badge.expand(6.0 * swell), Tone::PURPLE, false);
        let text = t!("arcade-combo", count = self.run.combo(), times = self.run.multiplier());
        FittedText::new(&text, Font::Bold, theme::LARGE).color(Tone::PURPLE.ink).label(ui, badge.intersect(surface));
    }

    fn finish(&mut self, ui: &Ui, stage: &mut Stage<'_>) {
        let had_best = self.save.best(self.game) > 0;
        let is_best = !self.is_practice && self.save.record(self.game, self.run.score());
        if is_best && stage.is_live {
            stage.save(&self.save);
        }
        stage.play_effect_if(is_best && had_best, SoundEffect::Magic);
        self.open(if is_best && had_best { Screen::NewBest } else { Screen::Over });
        ui.ctx().request_repaint();
    }

    fn show_new_best(&mut self, ui: &mut Ui, area: Rect) {
        let sheet = area.at_most(480.0, 380.0);
        tile::framed(ui, sheet, Tone::SELECTED);
        let mut inner = sheet.shrink(GAP);
        let points = t!("points", count = self.run.score());
        FittedText::new(&points, Font::Numbers, theme::DISPLAY).label(ui, inner.cut_bottom(56.0, 0.0));
        FittedText::new(&t!("new-record"), Font::Title, theme::DISPLAY).label(ui, inner.cut_bottom(56.0, 0.0));
        menu::paint_picture(ui, inner, self.game);
        confetti::paint(ui, ui.clip_rect(), self.age);
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        if self.age >= BEST_SCORE_TIME {
            self.open(Screen::Over);
        }
    }
}

impl Game for ArcadeView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        let must_be_calm = self.is_untimed || motion::is_reduced(ui.ctx()) || !stage.is_live;
        self.run.is_calm = must_be_calm || self.save.prefers_calm;
        // The editor's preview shows the question that is being written.
        if self.screen == Screen::Menu && !stage.is_live {
            self.screen = Screen::Playing;
        }
        match self.screen {
            Screen::Menu => self.show_menu(ui, area, must_be_calm, stage),
            Screen::Playing => self.play(ui, area, stage),
            Screen::NewBest => self.show_new_best(ui, area),
            Screen::Over => {}
        }
    }

    fn status(&self) -> GameStatus {
        let scene = match self.game {
            _ if self.screen == Screen::Menu => Scene::Fair,
            ArcadeGame::Balloons => Scene::Balloons,
            ArcadeGame::Moles => Scene::Field,
            ArcadeGame::Frog => Scene::Riverbank,
        };
        GameStatus::hosted(RoundStatus {
            progress: Some(self.run.quiz().progress()),
            score: self.run.score(),
            shows_score: true,
            is_over: self.screen == Screen::Over,
            scene: Some(scene),
            ..RoundStatus::default()
        })
    }
}
