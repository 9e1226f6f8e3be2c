//! The top of a worksheet: lines for a name and a date, the title, and what to do.

use egui::pos2;

use super::Version;
use crate::activities::Activity;
use crate::base::t;
use crate::model::Block;
use crate::print::strip::{Pen, Strip, rect_at};
use crate::print::text::{self, TextStyle};

const TITLE_TOP: f32 = 32.0;
const VERSION_BOX_WIDTH: f32 = 76.0;

pub fn strip(activity: &Activity, version: Version, first_block: &Block, width: f32) -> Strip {
    let mut strip = Strip { keep_with_next: true, ..Strip::default() };
    draw_blank_to_fill(&mut strip, &t!("print-name"), 0.0, width - 165.0);
    draw_blank_to_fill(&mut strip, &t!("print-date"), width - 150.0, width);

    if let Some(label) = version.label() {
        let version_box = rect_at(width - VERSION_BOX_WIDTH, TITLE_TOP, VERSION_BOX_WIDTH, 24.0);
        strip.draw_rect(version_box, Pen::THICK);
        strip.draw_centered_text(version_box, &label, TextStyle::STRONG);
    }

    let mut y = TITLE_TOP;
    y += strip.draw_wrapped_text(pos2(0.0, y), width - 90.0, &activity.shown_title(), TextStyle::bold(18.0));
    let instructions = instructions(activity, first_block);
    if !instructions.is_empty() {
        y += strip.draw_wrapped_text(pos2(0.0, y + 2.0), width, &instructions, TextStyle::plain(11.0));
    }
    strip.height = y + 14.0;
    strip
}

/// Draws a label, and a line to write on from its end to `right`.
fn draw_blank_to_fill(strip: &mut Strip, label: &str, left: f32, right: f32) {
    strip.draw_text(pos2(left, 0.0), label, TextStyle::BODY);
    let line_start = left + text::width(label, TextStyle::BODY) + 4.0;
    strip.draw_horizontal_line(line_start, right, 14.0, Pen::THIN);
}

/// An author's "drag" or "turn over" means nothing on paper, so those activities get instructions of their own.
fn instructions(activity: &Activity, first_block: &Block) -> String {
    match first_block {
        Block::Matching(_) => t!("print-how-matching"),
        // The author's words may be all that says by what to sort or to order, so they stay.
        Block::Groups(_) => format!("{} {}", activity.instructions, t!("print-how-groups")).trim().to_owned(),
        Block::Sequences(_) => format!("{} {}", activity.instructions, t!("print-how-sequences")).trim().to_owned(),
        Block::Task(task) => task.clone(),
        Block::GapTexts(task, _) => format!("{} {task}", activity.instructions).trim().to_owned(),
        Block::Cards(_) => t!("print-how-cards"),
        Block::Tracing(..) => t!("print-how-tracing"),
        Block::Board(board) => t!("print-how-board", signs = &board.signs),
        _ => activity.instructions.trim().to_owned(),
    }
}
