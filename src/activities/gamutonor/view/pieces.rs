//! Draws a board's targets, its strip, and the equation that takes shape between them.

use egui::{Rect, Ui, Vec2, vec2};

use crate::activities::gamutonor::rules::table::{Sight, Table};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, Glyph, Tile, layout, motion};

/// Targets and tiles that are set apart: those picked, or those that a hint points at.
#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub target: Option<usize>,
    pub tiles: Vec<usize>,
}

pub struct Pieces<'a> {
    pub table: &'a Table,
    pub picked: &'a Marks,
    pub pointed: &'a Marks,
    pub active: bool,
    /// The hidden tile whose first digit has been typed.
    pub typing: Option<(usize, u32)>,
}

impl Pieces<'_> {
    pub fn targets(&self, ui: &mut Ui, rect: Rect) -> Option<usize> {
        let (mut pressed, count) = (None, self.table.targets.len());
        for (index, (target, cell)) in self.table.targets.iter().zip(cells(rect, count, (0.95, 1.5), 150.0)).enumerate()
        {
            let (equation, is_picked) = (self.table.equation_of(index), self.picked.target == Some(index));
            let name = match equation {
                Some(equation) => format!("{equation} = {}", target.number),
                None => t!("target-number", number = target.number),
            };
            let tone = match target.solved {
                Some((pair, _)) => Tone::pastel(pair),
                None if is_picked => Tone::AMBER,
                None => Tone::PURPLE,
            };
            let body = Tile::new(ui.make_persistent_id(("target", index)), &name, tone).selected(is_picked);
            let (response, top) = body.active(self.active && equation.is_none()).show(ui, cell);
            let mut inner = top.shrink2(vec2(4.0, 2.0));
            if let Some(equation) = equation {
                let text = equation.to_string().replace(' ', if top.width() < 90.0 { "" } else { "\u{a0}" });
                FittedText::new(&text, Font::Numbers, 24.0).paint(ui, inner.cut_bottom(inner.height() * 0.38, 0.0));
                Glyph::Check.badge(
                    ui.painter(),
                    top.right_top() + vec2(-5.0, 5.0),
                    (top.height() * 0.13).max(8.0),
                    theme::SUCCESS,
                );
            }
            FittedText::new(&target.number.to_string(), Font::Numbers, (top.width() * 0.42).min(56.0))
                .color(tone.ink)
                .paint(ui, inner);
            point(ui, cell, self.pointed.target == Some(index) && !is_picked);
            pressed = response.clicked().then_some(index).or(pressed);
        }
        pressed
    }

    pub fn strip(&self, ui: &mut Ui, rect: Rect) -> Option<usize> {
        let mut pressed = None;
        let places = cells(rect, self.table.tiles.len(), (0.9, 1.2), 92.0);
        let tray = places.iter().fold(Rect::NOTHING, |tray, place| tray.union(*place)).expand(6.0);
        ui.painter().rect_filled(tray, theme::RADIUS, theme::VEIL.gamma_multiply(0.6));
        for (index, (own, cell)) in self.table.tiles.iter().zip(places).enumerate() {
            let (id, is_picked) = (ui.make_persistent_id(("tile", index)), self.picked.tiles.contains(&index));
            let (pair, has_left) = (self.table.pair_of(index), self.table.has_left(index));
            // Once the board has ended, the strip stays to be looked at.
            let gone = motion::follow(ui.ctx(), id.with("gone"), f32::from(has_left && self.active));
            let text = match (own.shown(), self.typing) {
                (Some(number), _) => number.to_string(),
                (None, Some((tile, tens))) if tile == index => format!("{tens}_"),
                (None, _) => "?".into(),
            };
            ui.painter().rect_filled(cell, tile::radius(cell), theme::WHITE.gamma_multiply(0.1));
            if gone >= 1.0 {
                // What it was still bounds its hidden neighbours.
                FittedText::new(&text, Font::Numbers, theme::LARGE)
                    .color(theme::WHITE.gamma_multiply(0.6))
                    .paint(ui, cell);
                continue;
            }
            let tone = match (own.sight, pair) {
                _ if is_picked => Tone::AMBER,
                (Sight::Found, _) => Tone::GREEN,
                (Sight::Hidden, _) => Tone::DARK,
                (Sight::Shown, Some(pair)) => Tone::pastel(pair),
                (Sight::Shown, None) => Tone::PAPER,
            };
            let name = match own.sight {
                Sight::Hidden => t!("tile-hidden", place = index + 1),
                Sight::Found => t!("tile-found", number = own.number),
                Sight::Shown => t!("tile-number", number = own.number),
            };
            let lift = motion::follow(ui.ctx(), id.with("lift"), f32::from(is_picked)) * 5.0;
            let place = cell.shrink2(cell.size() * 0.45 * gone).translate(vec2(0.0, -lift));
            let (response, top) =
                Tile::new(id, &name, tone).selected(is_picked).active(self.active && !has_left).show(ui, place);
            FittedText::new(&text, Font::Numbers, (top.width() * 0.56).min(48.0))
                .color(tone.ink)
                .paint(ui, top.shrink(2.0));
            point(ui, cell, self.pointed.tiles.contains(&index) && !is_picked);
            if let Some(pair) = pair.filter(|_| !has_left) {
                let (corner, tone) = (top.right_top() + vec2(-5.0, 5.0), Tone::pastel(pair));
                ui.painter().circle(corner, 10.0, tone.fill, (2.0, tone.edge));
                let letter = char::from(b'A' + pair as u8);
                ui.painter().text(corner, egui::Align2::CENTER_CENTER, letter, Font::Bold.sized(12.0), theme::INK);
            }

            pressed = response.clicked().then_some(index).or(pressed);
        }
        pressed
    }
}

/// As few rows as keep the pieces large, filled from the left so that the strip reads in order.
fn cells(rect: Rect, count: usize, aspect: (f32, f32), tallest: f32) -> Vec<Rect> {
    let by_rows = (1..=4).rev().map(|rows| layout::grid_of(rect, count, count.div_ceil(rows), aspect, tallest));
    by_rows.max_by(|a, b| a[0].size().min_elem().total_cmp(&b[0].size().min_elem())).unwrap_or_default()
}

fn point(ui: &Ui, cell: Rect, is_pointed: bool) {
    if is_pointed {
        ui.painter().rect_stroke(
            cell.expand(2.0),
            tile::radius(cell) + 2.0,
            (4.0, Tone::AMBER.fill),
            egui::StrokeKind::Outside,
        );
    }
}

/// Two numbers, their sign, an equals sign and a target. Those that are `None` are empty boxes.
pub fn equation(ui: &mut Ui, rect: Rect, terms: &[Option<String>; 5]) {
    let side = rect.height();
    let widths = [1.3, 0.8, 1.3, 0.8, 1.7].map(|width| width * side);
    let mut row = rect.at_most(widths.iter().sum::<f32>() + 4.0 * 2.0, side);
    let spoken: Vec<_> = terms.iter().map(|term| term.as_deref().unwrap_or("_")).collect();
    describe::text(ui, row, "equation", &t!("equation", sum = spoken.join(" ")));
    for (index, (term, width)) in terms.iter().zip(widths).enumerate() {
        let place = row.cut_left(width, 2.0);
        if index.is_multiple_of(2) {
            let (fill, edge) = if term.is_some() { (theme::WHITE, theme::AMBER) } else { (theme::SAND, theme::LINE) };
            ui.painter().rect(place, SMALL_GAP, fill, (2.0, edge), egui::StrokeKind::Inside);
        } else if term.is_none() {
            ui.painter().circle_stroke(place.center(), side * 0.2, (2.0, theme::LINE));
        }
        FittedText::new(term.as_deref().unwrap_or_default(), Font::Numbers, theme::DISPLAY)
            .paint(ui, place.shrink2(Vec2::splat(GAP / 8.0)));
    }
}
