//! The picture of a labelling activity, as large as there is room for, which can be magnified and moved.

use egui::{Pos2, Rect, Sense, Ui};

use crate::activities::labelling::content::PlacedZone;
use crate::model::{Face, Picture};
use crate::ui::interaction::describe;
use crate::ui::paint::face;
use crate::ui::paint::zones::PictureFrame;
use crate::ui::theme::{self, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::widgets::zoom::Zoom;
use crate::ui::{Cut, Stage, layout};

/// How far from a point a press or a drop still counts, at least and as a share of the picture's shorter side.
const MIN_REACH: f32 = 28.0;
const REACH_SHARE: f32 = 0.12;
/// The room that the sheet keeps beside the picture for labels, where there is any to spare.
const LABEL_ROOM: f32 = 200.0;
/// The width at which a scanned page can be read.
const PAGE_WIDTH: f32 = 820.0;
const NARROW_PAGE_WIDTH: f32 = 560.0;

pub struct PictureBoard {
    picture: Option<Picture>,
    pub zoom: Zoom,
    /// Whether it has yet to be magnified to the width of a page, from its top.
    opens_as_page: bool,
}

/// The picture as it is shown in one frame.
pub struct ShownPicture {
    /// It shows nothing outside the sheet.
    pub ui: Ui,
    pub frame: PictureFrame,
    /// Where labels may go.
    pub bounds: Rect,
    /// Where the picture was clicked.
    pub clicked: Option<Pos2>,
    pub hovered: Option<Pos2>,
}

impl PictureBoard {
    pub fn new(picture: Option<Picture>, opens_as_page: bool) -> Self {
        Self { picture, zoom: Zoom::default(), opens_as_page }
    }

    /// Returns `None` until the picture has been decoded, since the places of its zones depend on its shape.
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &Stage<'_>) -> Option<ShownPicture> {
        let picture = self.picture.clone()?;
        let Some(aspect) = face::aspect(ui, &picture, stage.media) else {
            face::picture(ui, area, &picture, stage.media);
            return None;
        };
        let is_page = PictureFrame::is_page(aspect) && stage.is_live;
        let width = (area.height() * aspect + 2.0 * LABEL_ROOM).max(PAGE_WIDTH + 2.0 * (TOUCH_TARGET + SMALL_GAP));
        area = area.at_most(width, f32::MAX);
        let is_narrow = layout::is_narrow(area);
        let mut buttons = match (stage.is_live, is_narrow) {
            (false, _) => Rect::NOTHING,
            (true, true) => area.cut_top(TOUCH_TARGET, 4.0),
            (true, false) => area.cut_right(TOUCH_TARGET, SMALL_GAP),
        };
        tile::sheet(ui, area, theme::WHITE);
        self.zoom.fit(area.shrink(SMALL_GAP), aspect);
        if std::mem::take(&mut self.opens_as_page) && is_page {
            self.zoom.open_page(if is_narrow {
                NARROW_PAGE_WIDTH
            } else {
                PAGE_WIDTH.min(area.width() - 2.0 * SMALL_GAP)
            });
        }
        for (button, factor) in self.zoom.buttons().into_iter().rev().filter(|_| stage.is_live) {
            let rect = if is_narrow {
                buttons.cut_right(TOUCH_TARGET, SMALL_GAP)
            } else {
                buttons.cut_top(TOUCH_TARGET, SMALL_GAP)
            };
            if button.show_at(ui, rect).clicked() {
                self.zoom.step(factor);
            }
        }
        self.zoom.follow_gestures(ui);
        describe::picture(ui, area, "picture", &Face::of_picture(&picture).words());
        let response = ui.interact(area, ui.make_persistent_id("pan"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, crate::base::t!("field-imagen")));
        self.zoom.pan(response.drag_delta());

        let frame = PictureFrame(self.zoom.content_rect());
        let ui = layout::clipped(ui, "sheet", area.shrink(3.0));
        face::picture(&ui, frame.0, &picture, stage.media);
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        Some(ShownPicture {
            ui,
            frame,
            bounds: frame.0.union(area.shrink(SMALL_GAP)),
            clicked,
            hovered: response.hover_pos(),
        })
    }
}

impl ShownPicture {
    /// The position in `zones` of the one at this place on the screen.
    pub fn zone_at<'a>(&self, zones: impl Iterator<Item = &'a PlacedZone>, position: Pos2) -> Option<usize> {
        let shapes: Vec<_> = zones.map(|placed| Some(placed.shape.clone())).collect();
        // A press that is only near a point must not be taken from a shape that it is inside.
        let far_reach = self.frame.0.size().min_elem() * REACH_SHARE;
        let zone_within = |reach| self.frame.zone_at(&shapes, position, reach);
        zone_within(MIN_REACH).or_else(|| zone_within(far_reach)).filter(|_| self.ui.clip_rect().contains(position))
    }
}
