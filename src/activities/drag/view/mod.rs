//! The screen of a drag and drop, which joins its rules to the placing widget and makes its sounds.

mod board;
mod layout;

use egui::{Rect, Ui};

use super::rules::{DragGame, PIECE_SIDE, TARGET_SIDE};
use crate::activities::Game;
use crate::media::SoundEffect;
use crate::rules::placing::{PlacingEvent, PlacingOutcome};
use crate::ui::game::ending::BoardEnding;
use crate::ui::game::placing::{self, PlacingInput, PlacingView};
use crate::ui::{GameStatus, Stage};
use board::DragBoard;
use layout::DragLayout;

/// A drag and drop in play.
pub struct DragView {
    game: DragGame,
    placing_view: PlacingView,
    ending: BoardEnding,
}

impl DragView {
    pub fn new(game: DragGame) -> Self {
        let placing_view = PlacingView::new(game.placing());
        Self { game, placing_view, ending: BoardEnding::default() }
    }

    /// Sounds, animates and reports what has just happened in the game.
    fn present(&mut self, outcome: PlacingOutcome, stage: &mut Stage<'_>) {
        self.play_verdict_effect(&outcome.events, stage);
        for event in outcome.events {
            self.placing_view.animate(event);
            if let PlacingEvent::Right { piece, .. } = event {
                stage.play_sound(self.game.pair_of_piece(piece).sounds[TARGET_SIDE].as_ref());
            }
        }
        stage.report(outcome.attempts);
    }

    /// Plays one effect however many pieces were judged, and the wrong one if any of them was wrong.
    fn play_verdict_effect(&self, events: &[PlacingEvent], stage: &Stage<'_>) {
        let settings = &self.game.settings;
        if events.iter().any(|event| matches!(event, PlacingEvent::Wrong { .. })) {
            stage.play_effect_if(settings.wrong_sound, SoundEffect::Wrong);
        } else if events.iter().any(|event| matches!(event, PlacingEvent::Right { .. })) {
            stage.play_effect_if(settings.right_sound, SoundEffect::Right);
        }
    }

    fn narrate(&self, input: PlacingInput, stage: &Stage<'_>) {
        if let Some(target) = input.pressed_target {
            let pair = self.game.pair_of_target(target);
            stage.narrate(pair.sounds[TARGET_SIDE].as_ref(), &pair.faces[TARGET_SIDE]);
        }
        if let Some(piece) = input.picked_piece {
            let pair = self.game.pair_of_piece(piece);
            stage.narrate(pair.sounds[PIECE_SIDE].as_ref(), &pair.faces[PIECE_SIDE]);
        }
    }
}

impl Game for DragView {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        self.placing_view.advance(stage.elapsed);
        let outcome = self.game.tick(stage.elapsed);
        self.present(outcome, stage);

        let mut check = None;
        if self.game.placing().is_finished() {
            let notice = placing::ending_notice(self.game.placing(), self.game.clock());
            self.ending.show(ui, &mut area, notice, stage);
        } else {
            check = placing::check_bar(ui, &mut area, self.game.placing(), stage);
        }

        let board = DragBoard { game: &self.game, layout: DragLayout::new(&self.game, area), media: stage.media };
        let input = self.placing_view.show(ui, self.game.placing(), &board);
        self.narrate(input, stage);
        if let Some(action) = input.action.or(check) {
            let outcome = self.game.act(action);
            self.present(outcome, stage);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        placing::status(self.game.placing(), self.game.clock(), self.game.score(), self.ending.is_over())
    }
}
