//! The top of a worksheet: the school, lines for a name and a date, the title, and what to do.

use egui::pos2;

use super::{SheetStyle, Version};
use crate::base::t;
use crate::print::strip::{Pen, Strip, rect_at};
use crate::print::text::{self, TextStyle};

/// How far under the top of the line for the name the title is.
const TITLE_TOP: f32 = 32.0;
const VERSION_BOX_WIDTH: f32 = 76.0;
const INSTRUCTIONS_STYLE: TextStyle = TextStyle::plain(11.0);

/// What starts the sheets of one student.
pub fn of_pack(school: &str, title: &str, version: Version, width: f32) -> Strip {
    let mut strip = Strip { keep_with_next: true, ..Strip::default() };
    draw_blank_to_fill(&mut strip, &t!("print-name"), 0.0, width - 165.0);
    draw_blank_to_fill(&mut strip, &t!("print-date"), width - 150.0, width);
    if let Some(label) = version.label() {
        let version_box = rect_at(width - VERSION_BOX_WIDTH, TITLE_TOP, VERSION_BOX_WIDTH, 24.0);
        strip.draw_rect(version_box, Pen::THICK);
        strip.draw_centered_text(version_box, &label, TextStyle::STRONG);
    }
    strip.height =
        TITLE_TOP + strip.draw_wrapped_text(pos2(0.0, TITLE_TOP), width - 90.0, title, TextStyle::bold(18.0));
    let mut whole = Strip::school_heading(school, width);
    whole.append(strip);
    whole
}

pub fn of_activity(title: &str, instructions: &str, version: Version, style: &SheetStyle<'_>) -> Strip {
    let width = style.content_size.x;
    let mut strip = Strip { keep_with_next: true, ..Strip::default() };
    if !style.is_compact {
        strip = of_pack(style.heading, title, version, width);
    } else if !style.repeats_pack_title {
        strip.height = 6.0 + strip.draw_wrapped_text(pos2(0.0, 6.0), width, title, TextStyle::bold(14.0));
        strip.draw_horizontal_line(0.0, width, strip.height, Pen::THIN);
    }
    if !instructions.is_empty() {
        strip.height += strip.draw_wrapped_text(pos2(0.0, strip.height + 2.0), width, instructions, INSTRUCTIONS_STYLE);
    }
    strip.height += if style.is_compact { 8.0 } else { 14.0 };
    strip
}

/// Draws a label, and a line to write on from its end to `right`.
fn draw_blank_to_fill(strip: &mut Strip, label: &str, left: f32, right: f32) {
    strip.draw_text(pos2(left, 0.0), label, TextStyle::BODY);
    let line_start = left + text::width(label, TextStyle::BODY) + 4.0;
    strip.draw_horizontal_line(line_start, right, 14.0, Pen::THIN);
}
