//! A club's crest: its team's picture, or a shield with its initials.

use egui::{Align2, Rect, Shape, Ui, vec2};

use crate::activities::legend::content::Legend;
use crate::activities::legend::rules::career::Club;
use crate::media::PackFiles;
use crate::model::Picture;
use crate::model::check::parse_color;
use crate::ui::Cut;
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, Tone, dark};

/// The shield's corners in a square of side 1.
pub const SHIELD: [(f32, f32); 8] =
    [(0.06, 0.1), (0.5, 0.0), (0.94, 0.1), (0.94, 0.6), (0.8, 0.82), (0.5, 1.0), (0.2, 0.82), (0.06, 0.6)];

pub fn picture<'a>(legend: &'a Legend, club: &Club) -> Option<&'a Picture> {
    let team = legend.teams.iter().find(|team| team.id == club.id)?;
    team.picture.as_ref()
}

/// The colours of the shield. A team with no colour gets one from its name, and a selection is plain.
pub fn tone(club: &Club) -> Tone {
    if club.id.is_empty() {
        return dark::PLAIN;
    }
    let name_hash: usize = club.name.bytes().map(usize::from).sum();
    let fallback = theme::SWATCHES[name_hash % theme::SWATCHES.len()];
    let color = parse_color(&club.color).or(parse_color(fallback));
    Tone::from_fill(color.unwrap_or_default())
}

/// Paints the crest in the largest square that fits in `rect`.
pub fn paint(ui: &mut Ui, rect: Rect, legend: &Legend, club: &Club, media: &PackFiles) {
    let side = rect.size().min_elem();
    let square = rect.at_most(side, side);
    if let Some(picture) = picture(legend, club) {
        face::picture(ui, square, picture, media);
        return;
    }
    let tone = tone(club);
    let corners = SHIELD.map(|(x, y)| square.lerp_inside(vec2(x, y)));
    let outline = (side / 24.0, tone.fill.lerp_to_gamma(theme::WHITE, 0.45));
    ui.painter().add(Shape::convex_polygon(corners.to_vec(), tone.fill, outline));

    let letter_scale = if club.initials.chars().count() > 2 { 0.3 } else { 0.42 };
    let font_size = (side * letter_scale).round().max(1.0);
    let center = square.lerp_inside(vec2(0.5, 0.46));
    ui.painter().text(center, Align2::CENTER_CENTER, &club.initials, Font::Bold.sized(font_size), tone.ink);
}
