//! Shows a question's pictures as large as the window, one at a time.

use egui::{Context, Id, Rect, Sense, Ui, vec2};

use super::dialog;
use crate::base::t;
use crate::media::PackFiles;
use crate::model::{Face, Picture};
use crate::ui::interaction::describe;
use crate::ui::paint::face;
use crate::ui::theme::{self, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::zoom::Zoom;
use crate::ui::{Button, ButtonRow, Cut, Glyph, Tile, layout};

/// The height of the dialog's title and margins, and of the room around it.
const FRAME_HEIGHT: f32 = 130.0;
const BADGE_RADIUS: f32 = 13.0;

/// The open viewer. It is kept in egui's memory, because the game that opens it is not drawn while a dialog is.
#[derive(Clone, Default)]
struct PictureViewer {
    pictures: Vec<Picture>,
    index: usize,
    zoom: Zoom,
}

pub fn open(ctx: &Context, pictures: Vec<Picture>, index: usize) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, PictureViewer { pictures, index, zoom: Zoom::default() }));
    ctx.request_repaint();
}

/// Shows the picture at `index` in `rect`, as a button that opens the viewer on `pictures`.
pub fn show_enlargeable(ui: &Ui, rect: Rect, pictures: &[Picture], index: usize, media: &PackFiles) {
    let picture = &pictures[index];
    let rect = face::fitted_rect(ui, rect, picture, media).unwrap_or(rect);
    face::described_picture(ui, rect, picture, media);
    let name = t!("enlarge-picture", number = index + 1);
    let button_rect = Rect::from_center_size(rect.center(), rect.size().max(vec2(TOUCH_TARGET, TOUCH_TARGET)));
    let response = Tile::new(ui.make_persistent_id(&name), &name, Tone::PAPER).interact(ui, button_rect);
    let corner = rect.right_bottom() - vec2(BADGE_RADIUS, BADGE_RADIUS) * 0.8;
    Glyph::ZoomIn.badge(ui.painter(), corner, BADGE_RADIUS, theme::SOFT_INK);
    crate::ui::widgets::tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
    if response.clicked() {
        open(ui.ctx(), pictures.to_vec(), index);
    }
}

/// Shows the viewer, if it has been opened.
pub fn show(ctx: &Context, media: &PackFiles) {
    let Some(mut viewer) = ctx.data_mut(|data| data.remove_temp::<PictureViewer>(Id::NULL)) else { return };
    let mut is_done = false;
    let state = dialog::show(ctx, &t!("field-imagen"), f32::MAX, |ui| {
        let height = (ctx.content_rect().height() - FRAME_HEIGHT).max(2.0 * TOUCH_TARGET);
        let (_, mut area) = ui.allocate_space(vec2(ui.available_width(), height));
        let bar = area.cut_bottom(TOUCH_TARGET, SMALL_GAP);
        viewer.show_picture(ui, area, media);
        is_done = viewer.show_buttons(ui, bar);
    });
    if state.or_closed_if(is_done).is_open() {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, viewer));
    }
}

impl PictureViewer {
    fn show_picture(&mut self, ui: &mut Ui, viewport: Rect, media: &PackFiles) {
        let picture = &self.pictures[self.index];
        self.zoom.fit(viewport, face::aspect(ui, picture, media).unwrap_or(1.0));
        self.zoom.follow_gestures(ui);
        describe::picture(ui, viewport, "enlarged", &Face::of_picture(picture).words());
        self.zoom.pan(ui.interact(viewport, ui.make_persistent_id("pan"), Sense::DRAG).drag_delta());
        face::picture(&layout::clipped(ui, "picture", viewport), self.zoom.content_rect(), picture, media);
    }

    /// Returns whether the viewer is to be closed.
    fn show_buttons(&mut self, ui: &mut Ui, mut bar: Rect) -> bool {
        if self.pictures.len() > 1 {
            let next = Button::new(t!("next-picture")).glyph(Glyph::Forward).compact(layout::is_narrow(bar));
            if next.show_at_left(ui, &mut bar).clicked() {
                self.index = (self.index + 1) % self.pictures.len();
                self.zoom = Zoom::default();
            }
        }
        for (button, factor) in self.zoom.buttons() {
            if button.show_at_left(ui, &mut bar).clicked() {
                self.zoom.step(factor);
            }
        }
        ButtonRow::new(ui, &mut bar, [(Button::new(t!("close")).primary(), ())]).show(ui).is_some()
    }
}
