//! The screen on which a picture's zones are pressed: to find the one that is named, or to learn what each is.

use std::time::Duration;

use egui::{Rect, Ui, Vec2, vec2};

use super::board::{PictureBoard, ShownPicture};
use crate::activities::Game;
use crate::activities::labelling::content::{LabelMode, Labelling};
use crate::activities::labelling::rules::PointingGame;
use crate::base::t;
use crate::media::SoundEffect;
use crate::model::{Face, Verdict};
use crate::rules::Round;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::game::clue;
use crate::ui::game::ending::BoardEnding;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameStatus, Glyph, RoundStatus, Stage, Tile, layout, motion};

const BAR_HEIGHT: f32 = 64.0;
const MAX_BAR_WIDTH: f32 = 900.0;
const EXPLANATION_HEIGHT: f32 = 88.0;

/// A picture whose zones are pressed.
pub struct PointingView {
    game: PointingGame,
    picture: PictureBoard,
    /// When the picture is explored rather than asked about, whether each zone has been looked at.
    visited: Option<Vec<bool>>,
    /// The zone that was pressed last.
    pressed: Option<usize>,
    /// Time since a zone was pressed, or a name came up.
    age: Duration,
    has_announced: bool,
    ending: BoardEnding,
    is_over: bool,
}

impl PointingView {
    pub fn new(labelling: &Labelling, round: Round<'_>) -> Self {
        let game = PointingGame::new(labelling, round);
        Self {
            visited: (labelling.settings.mode == LabelMode::Explore).then(|| vec![false; game.zones.len()]),
            game,
            picture: PictureBoard::new(labelling.picture.clone(), false),
            pressed: None,
            age: Duration::ZERO,
            has_announced: false,
            ending: BoardEnding::default(),
            is_over: false,
        }
    }

    /// Shows the name to find over the picture, and how the last press went under it.
    fn show_question(&mut self, ui: &mut Ui, area: &mut Rect, stage: &mut Stage<'_>) {
        let Some(wanted) = self.game.wanted().map(|index| self.game.zones[index].clone()) else { return };
        if !std::mem::replace(&mut self.has_announced, true) {
            stage.announce(wanted.zone.sound.as_ref());
        }
        let prompt_rect = area.cut_top(BAR_HEIGHT, SMALL_GAP).at_most(MAX_BAR_WIDTH, f32::MAX);
        tile::sheet(ui, prompt_rect, theme::PARCHMENT);
        let prompt = Face::of_text(&t!("pointing-find", label = wanted.label()));
        clue::show(ui, prompt_rect.shrink2(vec2(GAP, 4.0)), &prompt, wanted.zone.sound.as_ref(), theme::HEADING, stage);

        let mut bar = area.cut_bottom(BAR_HEIGHT, SMALL_GAP).at_most(MAX_BAR_WIDTH, f32::MAX);
        let Some(outcome) = self.game.outcome() else {
            if let Some(pressed) = self.pressed {
                tile::framed(ui, bar, Tone::WRONG);
                let correction = t!("pointing-that-is", label = self.game.zones[pressed].label());
                FittedText::new(&correction, Font::Bold, theme::LARGE).label(ui, bar.shrink2(vec2(GAP, 4.0)));
            }
            return;
        };
        let explanation = wanted.zone.explanation.trim();
        let verdict = match outcome {
            Verdict::Right => (!explanation.is_empty()).then(|| t!("feedback-right")),
            _ if self.game.clock().is_out() => Some(t!("round-time-is-up")),
            _ => Some(t!("pointing-shown", label = wanted.label())),
        };
        self.ending.show(
            ui,
            &mut bar,
            verdict.map(|verdict| format!("{verdict} {explanation}").trim_end().to_owned()),
            stage,
        );
        if self.ending.is_over() {
            self.is_over = !self.game.advance();
            self.ending = BoardEnding::default();
            self.pressed = None;
            self.has_announced = false;
            ui.ctx().request_repaint();
        }
    }

    /// Shows what the last zone that was pressed is, and the button that finishes.
    fn show_explanation(&mut self, ui: &mut Ui, area: &mut Rect, stage: &Stage<'_>) {
        let bar = area.cut_bottom(EXPLANATION_HEIGHT, SMALL_GAP).at_most(MAX_BAR_WIDTH, f32::MAX);
        tile::sheet(ui, bar, theme::PARCHMENT);
        let mut inner = bar.shrink2(vec2(10.0, 4.0));
        let finish = Button::new(t!("finish")).glyph(Glyph::Check).compact(layout::is_narrow(bar)).primary();
        self.is_over = finish.show_at_right(ui, &mut inner).clicked();
        let Some(placed) = self.pressed.map(|index| &self.game.zones[index]) else {
            return FittedText::new(&t!("exploring-how"), Font::Bold, theme::LARGE).label(ui, inner);
        };
        let words = match placed.zone.explanation.trim() {
            "" => placed.label().to_owned(),
            explanation => format!("{}: {explanation}", placed.label()),
        };
        clue::show(ui, inner, &Face::of_text(&words), placed.zone.sound.as_ref(), 24.0, stage);
    }

    /// The colour of a zone whose label is in view.
    fn label_tone(&self, zone: usize) -> Option<Tone> {
        match (&self.visited, self.game.outcome()) {
            (Some(_), _) if self.pressed == Some(zone) => Some(Tone::AMBER),
            (Some(visited), _) => visited[zone].then_some(Tone::pastel(0)),
            (None, Some(Verdict::Right)) if self.game.is_wanted(zone) => Some(Tone::RIGHT),
            (None, Some(_)) if self.game.is_wanted(zone) => Some(Tone::ICE),
            (None, _) => (self.pressed == Some(zone)).then_some(Tone::WRONG),
        }
    }

    /// Returns the zone that was pressed.
    fn show_zones(&mut self, shown: &mut ShownPicture) -> Option<usize> {
        let zones = &self.game.zones;
        let text_size = if layout::is_narrow(shown.ui.max_rect()) { theme::SMALL } else { theme::LARGE };
        let size_of = |label| {
            vec2((text::width(&shown.ui, label, Font::Bold, text_size) + text_size).min(260.0), text_size * 1.9)
        };
        let sized: Vec<_> = zones.iter().map(|placed| (&placed.shape, size_of(placed.label()))).collect();
        let label_rects = shown.frame.place_labels(&sized, shown.bounds);
        let hovered = shown.hovered.and_then(|position| shown.zone_at(zones.iter(), position));
        let mut pressed = shown.clicked.and_then(|position| shown.zone_at(zones.iter(), position));
        for (index, placed) in zones.iter().enumerate() {
            let color = self
                .label_tone(index)
                .map_or(if hovered == Some(index) { theme::AMBER } else { Tone::BLUE.fill }, |tone| tone.edge);
            shown.frame.paint_shape(shown.ui.painter(), &placed.shape, color);
            // This is how the keyboard and a screen reader press the zone.
            let rect = Rect::from_center_size(shown.frame.position(placed.shape.anchor()), Vec2::splat(20.0));
            let name = placed.name(index);
            let response = Tile::new(shown.ui.make_persistent_id(index), &name, Tone::PAPER).interact(&shown.ui, rect);
            tile::focus_ring(&shown.ui, &response, 10.0);
            if response.gained_focus() {
                self.picture.zoom.reveal(rect);
            }
            if response.clicked() {
                pressed = Some(index);
            }
        }
        for (index, rect) in label_rects.into_iter().enumerate() {
            let Some(tone) = self.label_tone(index) else { continue };
            let rect = rect.expand(if self.pressed == Some(index) {
                4.0 * motion::pulse(shown.ui.ctx(), self.age)
            } else {
                0.0
            });
            shown.frame.paint_leader(shown.ui.painter(), &zones[index].shape, rect, tone.edge);
            let surface = tile::paint(&shown.ui, rect, tone, false);
            FittedText::new(zones[index].label(), Font::Bold, text_size)
                .paint(&mut shown.ui, surface.shrink2(vec2(3.0, 0.0)));
        }
        pressed
    }

    fn press(&mut self, zone: usize, stage: &mut Stage<'_>) {
        // A double click must not use up two tries.
        if self.pressed == Some(zone) && self.age < DOUBLE_CLICK_GUARD {
            return;
        }
        if let Some(visited) = &mut self.visited {
            visited[zone] = true;
            let placed = &self.game.zones[zone];
            stage.speaker.play_effect(SoundEffect::Flip);
            stage.narrate(placed.zone.sound.as_ref(), &Face::of_text(placed.label()));
            stage.report([self.game.visit(zone)]);
        } else {
            let Some(attempt) = self.game.press(zone) else { return };
            stage.play_verdict(attempt.verdict);
            stage.report([attempt]);
        }
        self.pressed = Some(zone);
        self.age = Duration::ZERO;
    }
}

impl Game for PointingView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        stage.report(self.game.tick(stage.elapsed));
        let mut area = area.at_most(1300.0, f32::MAX);
        if self.visited.is_some() {
            self.show_explanation(ui, &mut area, stage);
        } else {
            self.show_question(ui, &mut area, stage);
        }
        if let Some(zone) = self.picture.show(ui, area, stage).and_then(|mut shown| self.show_zones(&mut shown)) {
            self.press(zone, stage);
            ui.ctx().request_repaint();
        }
    }

    fn status(&self) -> GameStatus {
        let Some(visited) = &self.visited else {
            let is_stopped = self.game.outcome().is_some();
            return GameStatus::of_board(
                self.game.progress(),
                self.game.score(),
                self.game.clock(),
                is_stopped,
                self.is_over,
            );
        };
        let count = visited.iter().filter(|is_visited| **is_visited).count();
        let seen_percent = Some(100 * count / visited.len().max(1));
        GameStatus::hosted(RoundStatus {
            progress: Some((count, visited.len())),
            seen_percent,
            is_over: self.is_over,
            ..RoundStatus::default()
        })
        .narrated()
    }
}
