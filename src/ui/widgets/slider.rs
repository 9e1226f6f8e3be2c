//! A knob on a bar.

use egui::{EventFilter, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::tile;
use crate::ui::paint::glyph;
use crate::ui::{Cut, theme};

const KNOB_RADIUS: f32 = 12.0;
const TRACK_HEIGHT: f32 = 12.0;
/// The room at each end of the track, into which the knob overhangs.
const END_MARGIN: f32 = 14.0;

/// Chooses a value from 0 to 1 with the pointer or the arrow keys.
pub struct Slider<'a> {
    /// What a screen reader calls it.
    name: &'a str,
    value: f32,
    /// How far one press of an arrow key moves it.
    arrow_step: f32,
}

pub struct SliderResponse {
    /// The value that the user has moved it to in this frame.
    pub moved_to: Option<f32>,
    pub is_dragging: bool,
}

impl<'a> Slider<'a> {
    pub fn new(name: &'a str, value: f32, arrow_step: f32) -> Self {
        Self { name, value, arrow_step }
    }

    pub fn show(self, ui: &Ui, rect: Rect) -> SliderResponse {
        let track = rect.shrink2(vec2(END_MARGIN, 0.0)).at_most(f32::MAX, TRACK_HEIGHT);
        let response = ui.interact(rect, ui.make_persistent_id(self.name), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(format!("{:.0}%", self.value * 100.0)),
            ..WidgetInfo::labeled(Role::Slider, true, self.name)
        });

        let by_pointer =
            response.interact_pointer_pos().map(|pointer| (pointer.x - track.left()) / track.width().max(1.0));
        let by_keys = self.value_after_arrow_keys(ui, &response);
        let moved_to = by_pointer.or(by_keys).map(|value| value.clamp(0.0, 1.0));

        let shown_value = moved_to.unwrap_or(self.value);
        glyph::progress_bar(ui.painter(), track, shown_value);
        let knob_center = pos2(track.left() + shown_value * track.width(), track.center().y);
        ui.painter().circle(knob_center, KNOB_RADIUS, theme::WHITE, (3.0, theme::SUCCESS));
        tile::focus_ring(ui, &response, theme::SMALL_RADIUS);
        SliderResponse { moved_to, is_dragging: response.is_pointer_button_down_on() }
    }

    fn value_after_arrow_keys(&self, ui: &Ui, response: &Response) -> Option<f32> {
        if !response.has_focus() {
            return None;
        }
        // The arrows would otherwise move the focus to the next widget.
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let steps = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        if steps == 0.0 { None } else { Some(self.value + steps * self.arrow_step) }
    }
}
