//! Draws the board, and turns dragging, tapping and keys into moves.

use std::time::Duration;

use egui::{Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::content::Celebration;
use super::layout::{cells, halves};
use super::rules::{Action, Board, Event};
use crate::activities::Game;
use crate::base::t;
use crate::media::Effect;
use crate::rules::Feedback;
use crate::ui::game::ending::Ending;
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, Glyph, RoundStatus, Stage, Status, Tile, motion};

/// How long a piece that came back is marked as wrong.
const BLAME: Duration = Duration::from_millis(900);

/// How one piece is moving.
#[derive(Clone, Copy, Default)]
struct Motion {
    /// Where it was last drawn, and where its glide began.
    drawn: Option<Rect>,
    from: Option<Rect>,
    /// The target that it rested on in the last frame.
    on: Option<usize>,
    age: Duration,
    wrong: bool,
}

pub struct Play {
    board: Board,
    motions: Vec<Motion>,
    /// The piece that was tapped, and waits for a target.
    chosen: Option<usize>,
    /// The piece in the student's hand, and how far it has been carried.
    held: Option<(usize, Vec2)>,
    ending: Ending,
}

impl Motion {
    fn restart(&mut self) {
        *self = Self { from: self.drawn, age: Duration::ZERO, wrong: false, ..*self };
    }
}

impl Play {
    pub fn new(board: Board) -> Self {
        let motions = vec![Motion::default(); board.pieces().len()];
        Self { board, motions, chosen: None, held: None, ending: Ending::default() }
    }

    fn react(&mut self, events: Vec<Event>, stage: &mut Stage<'_>) {
        let settings = &self.board.settings;
        let erred = events.iter().any(|event| matches!(event, Event::Wrong(_)));
        stage.effect(erred && settings.wrong_sound, Effect::Wrong);
        stage.effect(!erred && settings.right_sound && matches!(events.first(), Some(Event::Right(_))), Effect::Right);
        for event in events {
            match event {
                Event::Right(piece) => {
                    self.motions[piece].restart();
                    stage.play(self.board.table().pair(piece).sounds[1].as_ref());
                }
                Event::Wrong(piece) => {
                    self.motions[piece].restart();
                    self.motions[piece].wrong = true;
                }
                Event::Attempted(attempt) => stage.report([*attempt]),
            }
        }
    }

    /// Returns whether the target was pressed.
    fn target(&self, ui: &mut Ui, slot: usize, cells: &[Rect], aimed: bool, stage: &Stage<'_>) -> bool {
        let (table, cell) = (self.board.table(), cells[slot]);
        let shown = table.face(slot);
        let name = t!("target", face = shown.words());
        let response =
            Tile::new(ui.make_persistent_id(slot), &name, Tone::PAPER).active(!table.is_done(slot)).interact(ui, cell);
        let revealed = self.board.pieces().iter().any(|piece| piece.on == Some(slot) && piece.revealed);
        let lit = aimed || self.chosen.is_some() && response.hovered();
        let fill = match table.is_done(slot) {
            true if revealed => Tone::SPENT.fill,
            true => Tone::RIGHT.fill,
            false if lit => Tone::AMBER.fill,
            false => theme::PARCHMENT,
        };
        tile::sheet(ui, cell, fill);
        let (socket, rest) = halves(cell, cells[0]);
        ui.painter().rect_filled(socket, tile::radius(socket), theme::SAND);
        let mut outline = Vec::new();
        egui::epaint::tessellator::path::rounded_rectangle(
            &mut outline,
            egui::epaint::RoundedRect::new(socket.shrink(1.0), tile::radius(socket)),
        );
        outline.extend(outline.first().copied());
        let edge = if self.chosen.is_some() || self.held.is_some() { theme::AMBER } else { theme::LINE };
        ui.painter().extend(Shape::dashed_line(&outline, Stroke::new(2.0, edge), 7.0, 5.0));
        face::paint(ui, rest, shown, theme::INK, stage.media);
        let corner = cell.right_top() + vec2(-8.0, 8.0);
        if table.is_done(slot) && !revealed {
            glyph::verdict(ui.painter(), corner, 12.0, true);
        } else if table.pair(slot).sounds[1].is_some() {
            Glyph::Sound.badge(ui.painter(), corner, 12.0, Tone::BLUE.fill);
        }
        tile::focus_ring(ui, &response, tile::radius(cell));
        response.clicked()
    }

    fn piece(
        &mut self,
        ui: &mut Ui,
        index: usize,
        cells: &[Rect],
        aim: Option<usize>,
        stage: &Stage<'_>,
    ) -> Option<Action> {
        let (table, piece) = (self.board.table(), self.board.pieces()[index]);
        let (state, done) = (&mut self.motions[index], table.is_done(index));
        let rest = piece.on.map_or(cells[index], |target| halves(cells[target], cells[0]).0);
        if std::mem::replace(&mut state.on, piece.on) != piece.on && !state.wrong {
            state.restart();
        }
        let shown = table.face(index);
        let name = t!("piece", face = shown.words());
        let body = Tile::new(ui.make_persistent_id(index), &name, Tone::PAPER).sense(Sense::click_and_drag());
        let response = body.active(!done).selected(self.chosen == Some(index)).interact(ui, rest);
        let sound = table.pair(index).sounds[0].as_ref();
        let mut action = None;
        if response.dragged() {
            if self.held.is_none() {
                stage.narrate(sound, &table.pair(index).faces[0]);
            }
            let carried = ui.input(|input| Some(input.pointer.latest_pos()? - input.pointer.press_origin()?));
            (self.held, self.chosen) = (Some((index, carried.unwrap_or_default())), None);
        } else if self.held.is_some_and(|(held, _)| held == index) {
            self.held = None;
            state.restart();
            action = Some(aim.map_or(Action::Lift(index), |target| Action::Drop { piece: index, target }));
        } else if response.clicked() {
            // A placed piece covers its target, so it stands in for it.
            action = self
                .chosen
                .filter(|chosen| *chosen != index)
                .zip(piece.on)
                .map(|(piece, target)| Action::Drop { piece, target });
            self.chosen = (self.chosen != Some(index) && action.is_none()).then_some(index);
            if self.chosen.is_some() {
                stage.narrate(sound, &table.pair(index).faces[0]);
            }
        }
        let carried = self.held.filter(|(held, _)| *held == index).map(|(_, carried)| carried);
        let glide = state.from.map_or(rest, |from| from.lerp_towards(&rest, motion::arrive(ui.ctx(), state.age)));
        let mut rect = carried.map_or(glide, |carried| rest.translate(carried).expand(4.0));
        state.drawn = Some(rect);
        let blamed = state.wrong && state.age < BLAME;
        if blamed {
            ui.ctx().request_repaint_after(BLAME - state.age);
            rect = rect.translate(vec2(motion::shake(ui.ctx(), state.age), 0.0));
        } else if done && self.board.settings.celebration == Celebration::Bounce {
            rect = rect.translate(vec2(0.0, -14.0 * motion::pulse(ui.ctx(), state.age)));
        }
        let tone = match done {
            _ if blamed => Tone::WRONG,
            true => Tone::PAPER,
            false if self.chosen == Some(index) => Tone::AMBER,
            false => Tone::PASTELS[0],
        };
        if carried.is_some() {
            tile::sheet(ui, rect, tone.edge);
        }
        let top = tile::paint(ui, rect, tone, false);
        face::paint(ui, top, shown, tone.ink, stage.media);
        let corner = rect.right_top() + vec2(-8.0, 8.0);
        if blamed {
            glyph::verdict(ui.painter(), corner, 12.0, false);
        } else if sound.is_some() && !done {
            Glyph::Sound.badge(ui.painter(), corner, 12.0, Tone::BLUE.fill);
        }
        tile::focus_ring(ui, &response, tile::radius(rest));
        action
    }

    fn check_button(&self, ui: &mut Ui, bar: Rect, stage: &Stage<'_>) -> bool {
        let label = self.board.checks_left().map_or_else(|| t!("check"), |left| t!("check-left", count = left));
        let button = Button::new(label).named(t!("check")).primary().enabled(self.board.may_check());
        button.at(ui, bar.at_most(320.0, TARGET)).clicked() || stage.go_on(ui)
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        self.motions.iter_mut().for_each(|motion| motion.age += stage.elapsed);
        let events = self.board.tick(stage.elapsed);
        self.react(events, stage);
        let (count, mut action) = (self.motions.len(), None);
        if self.board.table().is_cleared() {
            let revealed = self.board.pieces().iter().any(|piece| piece.revealed);
            let reason = if self.board.clock().is_out() { "time-is-up" } else { "places-shown" };
            self.ending.show(ui, &mut area, revealed.then(|| t!(reason)), stage);
        } else if self.board.settings.feedback == Feedback::AtEnd {
            action = self.check_button(ui, area.cut_bottom(64.0, SMALL_GAP), stage).then_some(Action::Check);
        }
        let cells = cells(&self.board, area);
        let pointer = ui.input(|input| input.pointer.latest_pos()).filter(|_| self.held.is_some());
        let is_under = |slot: &usize| pointer.is_some_and(|pointer| cells[*slot].expand(4.0).contains(pointer));
        let aim = (count..2 * count).filter(|slot| !self.board.table().is_done(*slot)).find(is_under);
        for target in count..2 * count {
            if self.target(ui, target, &cells, aim == Some(target), stage) {
                match self.chosen.take() {
                    Some(piece) => action = Some(Action::Drop { piece, target }),
                    None => {
                        let pair = self.board.table().pair(target);
                        stage.narrate(pair.sounds[1].as_ref(), &pair.faces[1]);
                    }
                }
            }
        }
        // The piece in hand is drawn last, over the others.
        let held = self.held.map(|(piece, _)| piece);
        for piece in (0..count).filter(|piece| Some(*piece) != held).chain(held) {
            action = self.piece(ui, piece, &cells, aim, stage).or(action);
        }
        if let Some(action) = action {
            let events = self.board.act(action);
            self.react(events, stage);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> Status {
        let (table, left) = (self.board.table(), self.board.clock().left());
        let round = RoundStatus {
            progress: Some(table.progress()),
            score: self.board.score().0,
            shows_score: true,
            narrates: true,
            over: self.ending.is_over(),
            ..RoundStatus::default()
        };
        Status { clock: left, timed: left.is_some() && !table.is_cleared(), ..Status::hosted(round) }
    }
}
