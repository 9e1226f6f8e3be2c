//! Pictures to label, and pictures to cut up.

use egui::{Rect, Vec2, pos2, vec2};

use super::{Worksheet, grid_offset};
use crate::media::picture;
use crate::model::ZoneShape;
use crate::model::block::{PaperJigsaw, PaperLabels};
use crate::print::strip::{Graphic, Pen, Strip, outline_of, rect_at};
use crate::print::text::TextStyle;
use crate::ui::Cut;
use crate::ui::paint::zones::PictureFrame;

const NUMBER_SIZE: Vec2 = vec2(22.0, 18.0);
const LINE_STEP: f32 = 28.0;
const LINE_COLUMNS: usize = 2;
const WORD_BOX_ROOM: f32 = 60.0;
const MODEL_HEIGHT: f32 = 90.0;
const WHITE: Pen = Pen::Fill(255);

impl Worksheet<'_> {
    pub(super) fn add_labels(&mut self, labels: &PaperLabels) {
        self.add_word_box(&labels.word_box);
        let frame_in = |height: f32| {
            let room = rect_at(0.0, 0.0, self.width, height);
            PictureFrame(room.at_most(height * labels.aspect, self.width / labels.aspect))
        };
        // A box that is a line to write on needs no other under the picture.
        let needs_line = |shape: &ZoneShape| labels.is_solved || frame_in(self.width).writing_box(shape).is_none();
        let line_count = labels.zones.iter().filter(|(shape, _)| needs_line(shape)).count();
        let lines_height = line_count.div_ceil(LINE_COLUMNS) as f32 * LINE_STEP;
        let word_box_room = if labels.word_box.is_empty() { 0.0 } else { WORD_BOX_ROOM };
        let room =
            (self.height_under_header - word_box_room - lines_height - 14.0).max(self.height_under_header * 0.55);
        let height = room.min(self.width / labels.aspect);
        let frame = frame_in(height);

        let mut strip = Strip::of_height(height + 6.0);
        strip.draw_picture(frame.0, &labels.picture, self.media);
        let sized: Vec<_> = labels.zones.iter().map(|(shape, _)| (shape, NUMBER_SIZE)).collect();
        let places = frame.place_labels(&sized, rect_at(0.0, 0.0, self.width, height));
        let mut lines = Vec::new();
        for (index, ((shape, label), place)) in labels.zones.iter().zip(places).enumerate() {
            draw_zone(&mut strip, frame, shape, place, index + 1);
            if needs_line(shape) {
                lines.push((index + 1, label));
            }
            if !labels.is_solved {
                self.answers.push(format!("{}. {label}", index + 1));
            }
        }
        self.strips.push(strip);
        for row in lines.chunks(LINE_COLUMNS) {
            self.add_label_lines(row, labels.is_solved);
        }
    }

    fn add_label_lines(&mut self, row: &[(usize, &String)], is_solved: bool) {
        let step = vec2(self.width / LINE_COLUMNS as f32, 0.0);
        let mut strip = Strip::of_height(LINE_STEP);
        for (column, (number, label)) in row.iter().enumerate() {
            let corner = pos2(0.0, 10.0) + grid_offset(column, LINE_COLUMNS, step);
            strip.draw_text(corner, &format!("{number}."), TextStyle::STRONG);
            if is_solved {
                let height = strip.draw_wrapped_text(corner + vec2(24.0, 0.0), step.x - 36.0, label, TextStyle::BODY);
                strip.height = strip.height.max(corner.y + height);
            } else {
                strip.draw_horizontal_line(corner.x + 24.0, corner.x + step.x - 16.0, LINE_STEP - 3.0, Pen::THIN);
            }
        }
        self.strips.push(strip);
    }

    pub(super) fn add_jigsaw(&mut self, jigsaw: &PaperJigsaw) {
        let aspect = jigsaw.width as f32 / (jigsaw.pixels.len() / 3 / jigsaw.width as usize) as f32;
        let height = (self.width / aspect).min(self.height_under_header - MODEL_HEIGHT - 30.0);
        let mut strip = Strip::of_height(MODEL_HEIGHT + height + 26.0);
        let number = self.next_exercise_number();
        strip.draw_text(pos2(0.0, 0.0), &number, TextStyle::STRONG);
        strip.draw_picture(rect_at(0.0, 0.0, self.width, MODEL_HEIGHT), &jigsaw.model, self.media);
        let rect = rect_at(0.0, MODEL_HEIGHT + 10.0, self.width, height).at_most(height * aspect, height);
        strip.draw(Graphic::Picture(rect, picture::rgb_to_png_blob(jigsaw.pixels.clone(), jigsaw.width)));
        for (index, outline) in jigsaw.outlines.iter().enumerate() {
            let mut points: Vec<_> = outline.iter().map(|point| rect.lerp_inside(*point)).collect();
            let corner = points[0];
            points.push(corner);
            strip.draw(Graphic::Path(points.clone(), Pen::White(2.6)));
            strip.draw(Graphic::Path(points, Pen::THICK));
            if jigsaw.order.is_some() {
                draw_number(&mut strip, Rect::from_min_size(corner, NUMBER_SIZE), index + 1);
            }
        }
        self.strips.push(strip);
        self.answers.extend(jigsaw.order.iter().map(|order| format!("{number} {order}")));
    }
}

fn draw_zone(strip: &mut Strip, frame: PictureFrame, shape: &ZoneShape, place: Rect, number: usize) {
    if frame.writing_box(shape).is_some() {
        strip.draw(Graphic::Path(outline_of(place), WHITE));
        strip.draw_rect(place, Pen::THIN);
        strip.draw_text(place.min + vec2(2.0, 0.0), &number.to_string(), TextStyle::bold(7.0));
        return;
    }
    match shape {
        ZoneShape::Point(_) => {}
        ZoneShape::Box(rect) => strip.draw_rect(frame.rect(*rect), Pen::Dashed),
        ZoneShape::Outline(corners) => {
            let points = corners.iter().chain(&corners[..1]).map(|corner| frame.position(*corner));
            strip.draw(Graphic::Path(points.collect(), Pen::Dashed));
        }
    }
    let anchor = frame.position(shape.anchor());
    strip.draw(Graphic::Path(vec![anchor, place.clamp(anchor)], Pen::White(3.0)));
    strip.draw(Graphic::Path(vec![anchor, place.clamp(anchor)], Pen::THICK));
    strip.draw_dot(anchor, 2.5);
    draw_number(strip, place, number);
}

fn draw_number(strip: &mut Strip, rect: Rect, number: usize) {
    strip.draw(Graphic::Path(outline_of(rect), WHITE));
    strip.draw_rect(rect, Pen::THICK);
    strip.draw_centered_text(rect, &number.to_string(), TextStyle::STRONG);
}
