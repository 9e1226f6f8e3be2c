//! Draws a worked solution: the columns on squared paper, and its steps.

use egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use crate::activities::academy::arithmetic::Sum;
use crate::activities::academy::arithmetic::working::{Ink, Working};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, layout};

pub fn show(ui: &mut Ui, rect: Rect, sum: Sum, paper: Tone) {
    let (working, narrow) = (Working::of(sum), layout::is_narrow(rect));
    tile::framed(ui, rect, paper);
    let mut inner = rect.shrink(if narrow { 10.0 } else { GAP });
    let columns = if narrow {
        inner.cut_top(inner.height() * 0.52, SMALL_GAP)
    } else {
        inner.cut_left(inner.width() * 0.42, GAP)
    };
    squares(ui, columns, &working);
    let name = t!("worked", sum = format!("{sum} = {}", sum.answer()));
    describe::picture(ui, columns, "worked", &name);
    // An equation stays on one line.
    let unbroken = |step: String| {
        "+−×=".chars().fold(step, |step, sign| step.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}")))
    };
    let steps: Vec<String> = working.steps.iter().map(|step| unbroken(format!("• {step}"))).collect();
    FittedText::new(&steps.join("\n"), Font::Text, 24.0).left().label(ui, inner);
}

fn squares(ui: &Ui, rect: Rect, working: &Working) {
    let cells = working
        .marks
        .iter()
        .map(|mark| Rect::from_min_size(pos2(mark.column as f32, mark.row as f32), Vec2::splat(1.0)));
    let extent = cells.fold(Rect::NOTHING, Rect::union);
    // Sizes go in steps, to spare the font atlas.
    let side = (((rect.size() / (extent.size() + vec2(0.4, 0.4))).min_elem() / 4.0).floor() * 4.0).clamp(8.0, 64.0);
    let at = |column: f32, row: f32| rect.center() + (pos2(column, row) - extent.center()) * side;
    let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    painter.rect_filled(rect, theme::SMALL_RADIUS, theme::WHITE);
    let (origin, reach) = (at(0.0, 0.0), (rect.size().max_elem() / side) as i32 + 8);
    for line in -reach..reach {
        painter.hline(rect.x_range(), origin.y + line as f32 * side, (1.0, Tone::PASTELS[0].fill));
        painter.vline(origin.x + line as f32 * side, rect.y_range(), (1.0, Tone::PASTELS[0].fill));
    }
    for ends in &working.lines {
        painter.line_segment(ends.map(|(column, row)| at(column as f32, row as f32)), (2.5, theme::INK));
    }
    for mark in &working.marks {
        let (scale, color) = match mark.ink {
            Ink::Plain => (0.875, theme::INK),
            Ink::Small => (0.625, theme::ERROR),
            Ink::Struck => (0.875, theme::SOFT_INK),
            Ink::Result => (0.875, theme::SUCCESS),
        };
        let center = at(mark.column as f32 + 0.5, mark.row as f32 + if mark.ink == Ink::Small { 0.62 } else { 0.5 });
        painter.text(center, Align2::CENTER_CENTER, &mark.text, Font::Numbers.sized(side * scale), color);
        if mark.ink == Ink::Struck {
            let slash = vec2(0.3, -0.34) * side;
            painter.line_segment([center - slash, center + slash], (2.0, theme::ERROR));
        }
    }
}
