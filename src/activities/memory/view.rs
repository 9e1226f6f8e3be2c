//! Draws the cards and turns them over.

use std::time::Duration;

use egui::emath::TSTransform;
use egui::{Context, Rect, Response, Ui, UiBuilder, vec2};

use super::content::TurnAnimation;
use super::rules::{MemoryEvent, MemoryGame};
use crate::activities::Game;
use crate::base::t;
use crate::media::SoundEffect;
use crate::ui::game::ending::BoardEnding;
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Cut, GameStatus, RoundStatus, Stage, Tile, layout, motion};

/// The range of a card's width over its height.
const CARD_ASPECT: (f32, f32) = (0.75, 1.1);
const MAX_CARD_HEIGHT: f32 = 200.0;
/// Longer than any turn takes, so that the cards are at rest when the game starts.
const AT_REST: Duration = Duration::from_secs(1);

/// A memory game in play.
pub struct MemoryView {
    game: MemoryGame,
    cards: Vec<CardMotion>,
    /// Whether the round's first pair lies face up. The editor's preview shows it so, until a card is turned.
    previews_first_pair: bool,
    ending: BoardEnding,
}

/// Which way a card lies or is turning to, and since when.
#[derive(Clone, Copy)]
struct CardMotion {
    is_face_up: bool,
    age: Duration,
}

/// How a card looks at one moment of its turn.
struct CardPose {
    shows_face: bool,
    is_at_rest: bool,
    width_scale: f32,
    opacity: f32,
}

impl CardMotion {
    /// The old side shrinks or fades away in the first half of a turn, and the new one comes in the second.
    fn pose(self, ctx: &Context, animation: TurnAnimation) -> CardPose {
        let progress = match animation {
            TurnAnimation::Instant => 1.0,
            TurnAnimation::Flip | TurnAnimation::Fade => motion::progress(ctx, self.age, theme::MOTION_SECONDS),
        };
        let visibility = (2.0 * progress - 1.0).abs();
        CardPose {
            shows_face: if progress >= 0.5 { self.is_face_up } else { !self.is_face_up },
            is_at_rest: progress >= 1.0,
            width_scale: if animation == TurnAnimation::Flip { visibility.max(0.04) } else { 1.0 },
            opacity: if animation == TurnAnimation::Fade { visibility } else { 1.0 },
        }
    }
}

impl MemoryView {
    pub fn new(game: MemoryGame, previews_first_pair: bool) -> Self {
        let mut view = Self { game, cards: Vec::new(), previews_first_pair, ending: BoardEnding::default() };
        for slot in 0..view.game.table().slot_count() {
            let is_face_up = view.is_previewed(slot);
            view.cards.push(CardMotion { is_face_up, age: AT_REST });
        }
        view
    }

    fn is_previewed(&self, slot: usize) -> bool {
        self.previews_first_pair && self.game.table().pair_index(slot) == 0
    }

    /// Sounds and reports what has just happened in the game.
    fn present(&self, events: Vec<MemoryEvent>, stage: &mut Stage<'_>) {
        let settings = &self.game.settings;
        for event in events {
            match event {
                MemoryEvent::Turned => stage.play_effect_if(settings.flip_sound, SoundEffect::Flip),
                MemoryEvent::Mismatched => stage.play_effect_if(settings.wrong_sound, SoundEffect::Wrong),
                MemoryEvent::Matched(slot) => {
                    stage.play_effect_if(settings.right_sound, SoundEffect::Right);
                    stage.play_sound(self.game.table().pair(slot).sounds[0].as_ref());
                }
                MemoryEvent::Attempted(attempt) => stage.report([*attempt]),
            }
        }
    }

    /// Starts turning the cards that the game has turned, and lets time pass for the others.
    fn advance_cards(&mut self, time: Duration) {
        for slot in 0..self.cards.len() {
            let is_face_up = self.game.is_face_up(slot) || self.is_previewed(slot);
            let card = &mut self.cards[slot];
            if card.is_face_up == is_face_up {
                card.age += time;
            } else {
                *card = CardMotion { is_face_up, age: Duration::ZERO };
            }
        }
    }

    /// Follows the author's grid, unless it makes the cards too small to press.
    fn cells(&self, area: Rect) -> Vec<Rect> {
        let card_count = self.cards.len();
        if let Some(columns) = self.game.settings.columns(card_count) {
            let cells = layout::grid_with_columns(area, card_count, columns, CARD_ASPECT, MAX_CARD_HEIGHT);
            if cells[0].size().min_elem() >= TOUCH_TARGET {
                return cells;
            }
        }
        layout::grid(area, card_count, CARD_ASPECT, MAX_CARD_HEIGHT)
    }

    fn show_card(&self, ui: &mut Ui, slot: usize, cell: Rect, stage: &Stage<'_>) -> Response {
        let card = self.cards[slot];
        let card_face = self.game.table().face(slot);
        let name = if card.is_face_up {
            t!("card-up", number = slot + 1, face = card_face.words())
        } else {
            t!("card", number = slot + 1)
        };
        let button = Tile::new(ui.make_persistent_id(slot), &name, Tone::PURPLE);
        let response = button.active(!self.game.has_ended()).interact(ui, cell);

        let pose = card.pose(ui.ctx(), self.game.settings.turn_animation);
        let tone = if pose.shows_face { self.face_tone(slot) } else { back_tone(&response) };
        let mut card_ui = ui.new_child(UiBuilder::new().id_salt(slot));
        card_ui.multiply_opacity(pose.opacity);
        let surface = tile::paint(&card_ui, cell.at_most(cell.width() * pose.width_scale, f32::MAX), tone, false);

        // The face is laid out at its full size and then shrunk, so that its text does not wrap anew as it turns.
        let full_surface = Rect::from_center_size(surface.center(), vec2(cell.width(), surface.height()));
        let shrink = TSTransform::new(surface.center().to_vec2() * (1.0 - pose.width_scale), pose.width_scale);
        card_ui.with_visual_transform(shrink, |ui| {
            if pose.shows_face {
                let faces = (0..self.cards.len()).map(|slot| self.game.table().face(slot));
                let size = face::shared_text_size(ui, full_surface.size(), faces);
                face::paint_at_most(ui, full_surface, card_face, tone.ink, size, stage.media);
            } else {
                face::preload(ui, full_surface, card_face, stage.media);
                paint_card_back(ui, full_surface);
            }
        });

        if pose.shows_face && pose.is_at_rest && tone != Tone::PAPER {
            let radius = (cell.size().min_elem() * 0.11).clamp(8.0, 14.0);
            let inset = radius * 0.6;
            glyph::verdict(card_ui.painter(), cell.right_top() + vec2(-inset, inset), radius, tone == Tone::RIGHT);
        }
        tile::focus_ring(&card_ui, &response, tile::radius(cell));
        response
    }

    fn face_tone(&self, slot: usize) -> Tone {
        if self.game.table().is_matched(slot) {
            Tone::RIGHT
        } else if self.game.is_mismatched(slot) {
            Tone::WRONG
        } else {
            Tone::PAPER
        }
    }

    fn turn_card(&mut self, slot: usize, stage: &mut Stage<'_>) {
        self.previews_first_pair = false;
        stage.narrate(None, self.game.table().face(slot));
        let events = self.game.turn(slot);
        self.present(events, stage);
    }
}

fn back_tone(response: &Response) -> Tone {
    let mut tone = Tone::PURPLE;
    if response.hovered() {
        tone.fill = tone.fill.lerp_to_gamma(theme::WHITE, 0.15);
    }
    tone
}

fn paint_card_back(ui: &mut Ui, rect: Rect) {
    let side = rect.size().min_elem();
    let ring = (side * 0.025, Tone::PASTELS[2].edge);
    ui.painter().circle(rect.center(), side * 0.3, Tone::PURPLE.edge, ring);
    Art::Emoji("⭐").paint(ui, rect.at_most(side * 0.52, side * 0.52));
}

impl Game for MemoryView {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        let events = self.game.tick(stage.elapsed);
        self.present(events, stage);
        self.advance_cards(stage.elapsed);
        if self.game.has_ended() {
            let notice = if self.game.clock().is_out() { Some(t!("time-is-up")) } else { None };
            self.ending.show(ui, &mut area, notice, stage);
        }
        for (slot, cell) in self.cells(area).into_iter().enumerate() {
            if self.show_card(ui, slot, cell, stage).clicked() {
                self.turn_card(slot, stage);
                ui.ctx().request_repaint();
            }
        }
        if let Some(time_left) = self.game.mismatch_time_left() {
            ui.ctx().request_repaint_after(time_left);
        }
    }

    fn status(&self) -> GameStatus {
        let settings = &self.game.settings;
        let clock = self.game.clock();
        let round = RoundStatus {
            progress: Some(self.game.table().progress()),
            score: self.game.score().points(),
            shows_score: true,
            moves: if settings.shows_moves { Some(self.game.moves()) } else { None },
            is_over: self.ending.is_over(),
            narrates: true,
            ..RoundStatus::default()
        };
        let shown_time = clock.left().unwrap_or(clock.elapsed());
        GameStatus {
            clock: if settings.shows_clock { Some(shown_time) } else { None },
            is_timed: !self.game.has_ended() && clock.left().is_some(),
            ..GameStatus::hosted(round)
        }
    }
}
