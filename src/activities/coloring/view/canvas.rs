//! The drawing on the screen: it turns touches into marks, and keeps a texture of the result.

use egui::epaint::RectShape;
use egui::{Color32, ColorImage, Context, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use super::tools::{PaintTool, Toolbox};
use crate::activities::coloring::rules::{self, Drawing, DrawingPoint, PAPER_COLOR, PaintMark};
use crate::base::t;
use crate::media::SoundEffect;
use crate::ui::interaction::pen::{self, PenEvent};
use crate::ui::widgets::tile;
use crate::ui::{Stage, theme};

/// The eraser is a brush of this size with the colour of the paper.
const ERASER_SIZE: u16 = 14;
/// The width of the white border around the drawing.
const BORDER: f32 = 4.0;

/// The widget for a drawing that has been loaded.
pub struct Canvas {
    pub drawing: Drawing,
    texture: Option<TextureHandle>,
}

impl Canvas {
    pub fn new(drawing: Drawing) -> Self {
        Self { drawing, texture: None }
    }

    /// Shows the drawing as large as it fits in `area`, and saves it whenever a mark is finished.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, toolbox: &Toolbox, stage: &mut Stage<'_>) {
        let size = vec2(self.drawing.width() as f32, self.drawing.height() as f32);
        let scale = (area.size() / size).min_elem().max(0.001);
        let rect = Rect::from_center_size(area.center(), size * scale);
        for touch in pen::drawing_surface(ui, rect, ui.make_persistent_id("canvas"), &t!("paint-canvas")) {
            match touch {
                PenEvent::Down(position) => self.start_mark(point_in(rect, position), toolbox, stage),
                PenEvent::Moved(_) if toolbox.tool == PaintTool::Bucket => {}
                PenEvent::Moved(position) => self.drawing.extend_stroke(point_in(rect, position)),
                PenEvent::Up => self.save(stage),
            }
        }

        self.update_texture(ui.ctx());
        tile::sheet(ui, rect.expand(BORDER), theme::WHITE);
        if let Some(texture) = &self.texture {
            let whole_texture = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
            let shape = RectShape::filled(rect, theme::RADIUS - BORDER, Color32::WHITE);
            ui.painter().add(shape.with_texture(texture.id(), whole_texture));
        }
    }

    /// Has the host keep the marks, so that the student finds the drawing as it was left.
    pub fn save(&self, stage: &mut Stage<'_>) {
        stage.save(&self.drawing.marks());
    }

    fn start_mark(&mut self, point: DrawingPoint, toolbox: &Toolbox, stage: &Stage<'_>) {
        let mark = match toolbox.tool {
            PaintTool::Bucket => PaintMark::Fill { at: point, color: toolbox.color },
            PaintTool::Brush { size } => PaintMark::Stroke { points: vec![point], color: toolbox.color, size },
            PaintTool::Eraser => PaintMark::Stroke { points: vec![point], color: PAPER_COLOR, size: ERASER_SIZE },
        };
        self.drawing.add(mark);
        if toolbox.tool == PaintTool::Bucket {
            stage.speaker.play_effect(SoundEffect::Flip);
        }
    }

    /// Uploads only the rows that have changed, which the first time are all of them.
    fn update_texture(&mut self, ctx: &Context) {
        let rows = self.drawing.take_changed_rows();
        if rows.is_empty() {
            return;
        }
        let first_row = rows.start;
        let size = [self.drawing.width(), rows.len()];
        let image = ColorImage::from_rgb(size, &self.drawing.render_rows(rows));
        match &mut self.texture {
            Some(texture) => texture.set_partial([0, first_row], image, TextureOptions::LINEAR),
            None => self.texture = Some(ctx.load_texture("drawing", image, TextureOptions::LINEAR)),
        }
    }
}

/// The point of a drawing shown in `rect` that lies under `position`.
fn point_in(rect: Rect, position: Pos2) -> DrawingPoint {
    let fractions = (position - rect.min) / rect.size();
    rules::point_at(fractions.x, fractions.y)
}
