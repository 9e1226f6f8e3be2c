//! Draws the cards and turns them over.

use std::time::Duration;

use egui::emath::TSTransform;
use egui::{Rect, Ui, UiBuilder, Vec2, vec2};

use super::content::Turning;
use super::rules::{Board, Event};
use crate::activities::Game;
use crate::base::t;
use crate::media::Effect;
use crate::ui::game::ending::Ending;
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Cut, RoundStatus, Stage, Status, Tile, layout, motion};

pub struct Play {
    board: Board,
    /// For each card, whether it is face up and for how long it has been that way.
    cards: Vec<(bool, Duration)>,
    /// The editor's preview shows the pair being edited until a card is turned.
    shows_lead: bool,
    ending: Ending,
}

impl Play {
    pub fn new(board: Board, shows_lead: bool) -> Self {
        let card = |tile: &crate::rules::matching::Tile| (shows_lead && tile.pair == 0, Duration::from_secs(1));
        Self { cards: board.table().tiles().iter().map(card).collect(), board, shows_lead, ending: Ending::default() }
    }

    fn react(&self, events: Vec<Event>, stage: &mut Stage<'_>) {
        let settings = &self.board.settings;
        for event in events {
            match event {
                Event::Turned => stage.effect(settings.flip_sound, Effect::Flip),
                Event::Missed => stage.effect(settings.wrong_sound, Effect::Wrong),
                Event::Matched(slot) => {
                    stage.effect(settings.right_sound, Effect::Right);
                    stage.play(self.board.table().pair(slot).sounds[0].as_ref());
                }
                Event::Attempted(attempt) => stage.report([*attempt]),
            }
        }
    }

    fn cells(&self, area: Rect) -> Vec<Rect> {
        let (count, aspect) = (self.cards.len(), (0.75, 1.1));
        let asked =
            self.board.settings.columns(count).map(|columns| layout::grid_of(area, count, columns, aspect, 200.0));
        asked
            .filter(|cells| cells[0].size().min_elem() >= TARGET)
            .unwrap_or_else(|| layout::grid(area, count, aspect, 200.0))
    }

    /// Returns whether the card was pressed.
    fn card(&self, ui: &mut Ui, slot: usize, cell: Rect, stage: &Stage<'_>) -> bool {
        let (table, (up, age)) = (self.board.table(), self.cards[slot]);
        let shown = table.face(slot);
        let name =
            if up { t!("card-up", number = slot + 1, face = shown.words()) } else { t!("card", number = slot + 1) };
        let body = Tile::new(ui.make_persistent_id(slot), &name, Tone::PURPLE);
        let response = body.active(!self.board.has_ended()).interact(ui, cell);
        let turning = self.board.settings.turning;
        let time = if turning == Turning::Instant { 1.0 } else { motion::progress(ui.ctx(), age, theme::MOTION) };
        let face_up = up == (time >= 0.5);
        let amount = (2.0 * time - 1.0).abs();
        let tone = match face_up {
            false if response.hovered() => {
                Tone { fill: Tone::PURPLE.fill.lerp_to_gamma(theme::WHITE, 0.15), ..Tone::PURPLE }
            }
            false => Tone::PURPLE,
            true if table.is_done(slot) => Tone::RIGHT,
            true if self.board.is_mismatched(slot) => Tone::WRONG,
            true => Tone::PAPER,
        };
        let mut ui = ui.new_child(UiBuilder::new().id_salt(slot));
        let scale = if turning == Turning::Flip { amount.max(0.04) } else { 1.0 };
        ui.multiply_opacity(if turning == Turning::Fade { amount } else { 1.0 });
        let top = tile::paint(&ui, cell.at_most(cell.width() * scale, f32::MAX), tone, false);
        // The face is laid out at its full size, so that its text does not wrap anew as it turns.
        let full = Rect::from_center_size(top.center(), vec2(cell.width(), top.height()));
        let shrink = TSTransform::new(top.center().to_vec2() * (1.0 - scale), scale);
        ui.with_visual_transform(shrink, |ui| {
            if face_up {
                face::paint(ui, full, shown, tone.ink, stage.media);
            } else {
                face::prepare(ui, full, shown, stage.media);
                let side = full.size().min_elem();
                ui.painter().circle(
                    full.center(),
                    side * 0.3,
                    Tone::PURPLE.edge,
                    (side * 0.025, Tone::PASTELS[2].edge),
                );
                Art::Emoji("⭐").paint(ui, full.at_most(side * 0.52, side * 0.52));
            }
        });
        if face_up && time >= 1.0 && tone != Tone::PAPER {
            let radius = (cell.size().min_elem() * 0.11).clamp(8.0, 14.0);
            glyph::verdict(
                ui.painter(),
                cell.right_top() + vec2(-1.0, 1.0) * Vec2::splat(radius * 0.6),
                radius,
                tone == Tone::RIGHT,
            );
        }
        tile::focus_ring(&ui, &response, tile::radius(cell));
        response.clicked()
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        let events = self.board.tick(stage.elapsed);
        self.react(events, stage);
        for (slot, (up, age)) in self.cards.iter_mut().enumerate() {
            let is_up = self.board.is_up(slot) || self.shows_lead && self.board.table().tiles()[slot].pair == 0;
            *age = if std::mem::replace(up, is_up) == is_up { *age + stage.elapsed } else { Duration::ZERO };
        }
        if self.board.has_ended() {
            let reason = self.board.clock().is_out().then(|| t!("time-is-up"));
            self.ending.show(ui, &mut area, reason, stage);
        }
        for (slot, cell) in self.cells(area).into_iter().enumerate() {
            if self.card(ui, slot, cell, stage) {
                self.shows_lead = false;
                stage.narrate(None, self.board.table().face(slot));
                let events = self.board.turn(slot);
                self.react(events, stage);
                ui.ctx().request_repaint();
            }
        }
        if let Some(hold) = self.board.hold() {
            ui.ctx().request_repaint_after(hold);
        }
    }

    fn status(&self) -> Status {
        let (settings, clock) = (&self.board.settings, self.board.clock());
        let running = !self.board.has_ended();
        let round = RoundStatus {
            progress: Some(self.board.table().progress()),
            score: self.board.score().0,
            shows_score: true,
            moves: settings.counts_moves.then_some(self.board.moves()),
            over: self.ending.is_over(),
            narrates: true,
            ..RoundStatus::default()
        };
        Status {
            clock: settings.shows_clock.then(|| clock.left().unwrap_or(clock.elapsed())),
            timed: running && clock.left().is_some(),
            ..Status::hosted(round)
        }
    }
}
