//! The dialog that turns and crops a picture.

use egui::epaint::Vertex;
use egui::{Color32, Context, Mesh, Pos2, Rect, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::base::t;
use crate::editor::form::zone_gesture::{self, ZoneGesture};
use crate::media::PackFiles;
use crate::media::picture::crop::Crop;
use crate::model::zone::WHOLE_PICTURE;
use crate::model::{Picture, ZoneShape};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::interaction::pen::{self, PenEvent};
use crate::ui::paint::zones::PictureFrame;
use crate::ui::theme;
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, Glyph};

const DIALOG_WIDTH: f32 = 860.0;
const CONTROLS_HEIGHT: f32 = 110.0;
const HANDLE_SIDE: f32 = 12.0;

pub struct CropDialog {
    pub picture: Picture,
    crop: Crop,
    gesture: Option<ZoneGesture>,
}

impl CropDialog {
    pub fn new(picture: Picture) -> Self {
        Self { picture, crop: Crop::NONE, gesture: None }
    }

    pub fn show(&mut self, ctx: &Context, media: &PackFiles) -> DialogOutcome<Crop> {
        let mut outcome = DialogOutcome::Waiting;
        let state = dialog::show(ctx, &t!("crop-picture"), DIALOG_WIDTH, |ui| {
            ui.label(theme::note(t!("crop-how")));
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), dialog::list_height(ctx, CONTROLS_HEIGHT)));
            if let Some(blob) = media.get(&self.picture.file) {
                self.show_canvas(ui, area, Art::Blob(&blob));
            }
            dialog::buttons(ui, |ui| {
                if Button::new(t!("crop-apply")).primary().enabled(self.crop != Crop::NONE).clicked(ui) {
                    outcome = DialogOutcome::Chose(self.crop);
                }
                if Button::new(t!("cancel")).clicked(ui) {
                    outcome = DialogOutcome::Cancelled;
                }
                if Button::new(t!("crop-turn")).glyph(Glyph::Redo).clicked(ui) {
                    self.crop = self.crop.turned();
                }
            });
        });
        if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
    }

    fn show_canvas(&mut self, ui: &mut Ui, area: Rect, art: Art<'_>) {
        let Some(texture) = art.texture(ui.ctx(), area.size().max_elem()) else { return };
        let upright = art.aspect(ui.ctx()).unwrap_or(1.0);
        let aspect = if self.crop.quarter_turns.is_multiple_of(2) { upright } else { 1.0 / upright };
        let room = area.shrink(HANDLE_SIDE);
        let frame = PictureFrame(room.at_most(room.height() * aspect, room.width() / aspect));
        for event in pen::drawing_surface(ui, area, ui.make_persistent_id("crop"), &t!("crop-canvas")) {
            self.follow_pen(event, frame);
        }

        let corners = |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        let mut texture_corners = corners(Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        texture_corners.rotate_right(self.crop.quarter_turns);
        let mut mesh = Mesh::with_texture(texture);
        for (pos, uv) in corners(frame.0).into_iter().zip(texture_corners) {
            mesh.vertices.push(Vertex { pos, uv, color: Color32::WHITE });
        }
        mesh.indices = vec![0, 1, 2, 0, 2, 3];
        ui.painter().add(mesh);
        let kept = frame.rect(self.crop.kept);
        tile::paint_around_hole(ui, kept, |ui| {
            ui.painter().rect_filled(frame.0, 0.0, theme::DIALOG_BACKDROP);
        });
        let shape = ZoneShape::Box(self.crop.kept);
        frame.paint_shape(ui.painter(), &shape, theme::FOCUS);
        for handle in zone_gesture::handles(&shape) {
            let rect = Rect::from_center_size(frame.position(handle), Vec2::splat(HANDLE_SIDE));
            ui.painter().rect(rect, 2.0, theme::WHITE, (2.0, theme::FOCUS), StrokeKind::Inside);
        }
    }

    fn follow_pen(&mut self, event: PenEvent, frame: PictureFrame) {
        match event {
            PenEvent::Down(pen) => {
                let pen = frame.0.clamp(pen);
                let begin = |shapes: &[Option<ZoneShape>]| ZoneGesture::begin(pen, frame, shapes, Some(0), false);
                // The whole picture cannot be moved, so a stroke inside it marks a new part.
                let corners = zone_gesture::handles(&ZoneShape::Box(self.crop.kept));
                let is_at_corner = corners.into_iter().any(|corner| frame.position(corner).distance(pen) < HANDLE_SIDE);
                let marks_anew = self.crop.kept == WHOLE_PICTURE && !is_at_corner;
                self.gesture = if marks_anew { begin(&[]) } else { begin(&[Some(ZoneShape::Box(self.crop.kept))]) };
            }
            PenEvent::Moved(pen) => {
                let Some(gesture) = &mut self.gesture else { return };
                gesture.follow(pen, frame);
                if let ZoneShape::Box(kept) = gesture.shape {
                    self.crop.kept = kept;
                }
            }
            PenEvent::Up => self.gesture = None,
        }
    }
}
