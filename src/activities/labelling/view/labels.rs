//! The screen on which labels are dragged to a picture's zones, or typed there.

use egui::{Rect, Ui, vec2};

use super::board::{PictureBoard, ShownPicture};
use crate::activities::Game;
use crate::activities::labelling::content::{Labelling, PlacedZone};
use crate::activities::labelling::rules;
use crate::model::ZoneShape;
use crate::rules::blanks::{BlankBoard, BlankStatus};
use crate::rules::{Round, Score};
use crate::ui::game::blanks::{BlankLook, BlanksView};
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Cut, GameStatus, Stage, layout};

/// A picture with a blank for each zone.
pub struct LabelsView {
    zones: Vec<PlacedZone>,
    /// For each blank, the index of its zone.
    asked: Vec<usize>,
    board: BlankBoard,
    blanks: BlanksView,
    picture: PictureBoard,
    points: i32,
}

impl LabelsView {
    pub fn new(labelling: &Labelling, round: Round<'_>) -> Self {
        let zones = labelling.placed_zones();
        let language = round.language;
        let (board, asked) = rules::deal_board(labelling, &zones, round);
        let has_writing_boxes = zones.iter().all(|placed| matches!(placed.shape, ZoneShape::Box(_)));
        let picture = PictureBoard::new(labelling.picture.clone(), has_writing_boxes);
        Self {
            blanks: BlanksView::new(&board, language),
            zones,
            asked,
            board,
            picture,
            points: labelling.settings.points,
        }
    }

    fn asked_zones(&self) -> impl Iterator<Item = &PlacedZone> {
        self.asked.iter().map(|index| &self.zones[*index])
    }

    fn show_blanks(&mut self, shown: &mut ShownPicture, stage: &Stage<'_>) {
        let is_small = layout::is_narrow(shown.ui.max_rect()) || self.asked.len() > 16;
        let (text_size, height, max_width) =
            if is_small { (theme::SMALL, 30.0, 112.0) } else { (theme::LARGE, 42.0, 200.0) };
        // Every blank is as wide, so that none tells which label it is for.
        let widest = self
            .asked_zones()
            .map(|placed| text::width(&shown.ui, placed.label(), Font::Bold, text_size))
            .fold(0.0, f32::max);
        let size = vec2((widest + text_size * 1.2).min(max_width).max(height * 1.6), height);
        let sized: Vec<_> = self.asked_zones().map(|placed| (&placed.shape, size)).collect();
        let rects = shown.frame.place_labels(&sized, shown.bounds);
        for (blank, (placed, rect)) in self.asked_zones().zip(&rects).enumerate() {
            let color = if self.blanks.highlighted() == Some(blank) { theme::AMBER } else { Tone::BLUE.fill };
            shown.frame.paint_leader(shown.ui.painter(), &placed.shape, *rect, color);
            if shown.frame.writing_box(&placed.shape).is_none() {
                shown.frame.paint_shape(shown.ui.painter(), &placed.shape, color);
            }
        }
        if let Some(blank) = self.blanks.blank_to_reveal() {
            self.picture.zoom.reveal(rects[blank]);
            shown.ui.ctx().request_repaint();
        }
        for (blank, rect) in rects.into_iter().enumerate() {
            let name = self.zones[self.asked[blank]].name(self.asked[blank]);
            let text_size = ((rect.height() * 0.3).round() * 2.0).clamp(8.0, 24.0);
            self.blanks.show_blank(
                &mut shown.ui,
                blank,
                BlankLook { rect, name: &name, text_size },
                &mut self.board,
                stage,
            );
        }
        if let Some(blank) = shown.clicked.and_then(|position| shown.zone_at(self.asked_zones(), position)) {
            self.blanks.tap_blank(blank, &mut self.board, stage);
        }
    }
}

impl Game for LabelsView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let mut area = area.at_most(1300.0, f32::MAX);
        let controls = self.blanks.begin(ui, &mut area, &mut self.board, stage);
        let Some(mut shown) = self.picture.show(ui, area, stage) else { return };
        self.show_blanks(&mut shown, stage);
        let asked_zones = || self.asked.iter().map(|index| &self.zones[*index]);
        self.blanks.end(ui, controls, &mut self.board, "", &|position| shown.zone_at(asked_zones(), position), stage);
    }

    fn status(&self) -> GameStatus {
        let blanks = self.board.blanks();
        let progress = (blanks.iter().filter(|blank| !blank.needs_entry()).count(), blanks.len());
        let score = Score::of(self.board.count_with(BlankStatus::Right), self.points);
        GameStatus::of_board(progress, score, self.board.clock(), self.board.is_finished(), self.blanks.bar.is_over())
            .narrated()
    }
}
