//! The card that stands for one activity on a pack's page.

use egui::{Rect, Response, Ui, vec2};

use super::assignment;
use super::pack_progress::best_stars;
use super::standings::Standings;
use crate::activities::Purpose;
use crate::base::t;
use crate::model::walk;
use crate::pack::OpenedPack;
use crate::pack::Route;
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Art, Cut, FittedText, Tile};

/// Shows the card of the activity at `index` in the pack.
pub fn show(ui: &mut Ui, rect: Rect, opened: &OpenedPack, index: usize, standings: &Standings) -> Response {
    let pack = opened.pack();
    let activity = &pack.activities[index];
    let is_playable = opened.is_playable(index);
    let is_shut = assignment::blocking_activity(opened, standings, index).is_some();
    let title = match pack.route {
        Route::InOrder => format!("{}. {}", index + 1, activity.shown_title()),
        Route::Free => activity.shown_title(),
    };
    let stars = best_stars(standings, &pack.id, &activity.id);

    let accessible_name = match stars {
        Some(stars) => format!("{title}, {}", t!("stars", count = u32::from(stars))),
        None if is_shut => format!("{title}, {}", t!("activity-shut")),
        None => title.clone(),
    };
    let tone = if is_playable && !is_shut { Tone::pastel(index) } else { Tone::DISABLED };
    let (response, surface) = Tile::new(ui.make_persistent_id(&activity.id), &accessible_name, tone).show(ui, rect);

    let mut inner = surface.shrink(10.0);
    let icon_rect = inner.cut_left(inner.height(), 12.0);
    ui.painter().circle_filled(icon_rect.center(), icon_rect.width() / 2.0, theme::WHITE);
    if is_playable && !is_shut {
        paint_icon(ui, icon_rect, opened, index, tone);
    } else {
        paint_emoji(ui, icon_rect, "🔒");
    }

    let mut footer = inner.cut_bottom(if inner.height() > 80.0 { 28.0 } else { 22.0 }, 0.0);
    if is_playable {
        let stars_rect = footer.cut_right(footer.height() * 3.1, 4.0);
        glyph::stars(ui.painter(), stars_rect, stars.unwrap_or(0));
    }
    let has_errors = opened.activity_errors[index].is_some();
    let caption = if has_errors { t!("has-errors") } else { t!(activity.content.info().name_key) };
    FittedText::new(&caption, Font::Text, theme::SMALL).align_left().max_rows(1).paint(ui, footer);

    // Two rows fit at these sizes, so the titles of neighbouring cards seldom shrink to different ones.
    let title_size = if inner.height() > 60.0 { theme::LARGE } else { theme::BODY };
    FittedText::new(&title, Font::Bold, title_size).color(tone.ink).align_left().paint(ui, inner);
    response
}

/// Paints the kind's emoji or, if the activity has a picture, that picture with the emoji as a badge.
///
/// The picture tells two activities of one kind apart for a child who cannot read.
fn paint_icon(ui: &mut Ui, rect: Rect, opened: &OpenedPack, index: usize, tone: Tone) {
    let activity = &opened.pack().activities[index];
    let emoji = activity.content.info().emoji;
    // A game's first picture is some detail from deep inside it.
    let is_game = activity.content.info().purpose == Purpose::Games;
    let Some(picture) = walk::first_picture(&**activity).filter(|_| !is_game) else {
        paint_emoji(ui, rect, emoji);
        return;
    };
    face::picture(ui, rect.shrink(rect.width() * 0.11), picture, &opened.bundle.media);
    let badge = Rect::from_min_max(rect.max - rect.size() * 0.4, rect.max).translate(vec2(5.0, 3.0));
    ui.painter().circle(badge.center(), badge.width() / 2.0, theme::WHITE, (2.0, tone.edge));
    paint_emoji(ui, badge, emoji);
}

fn paint_emoji(ui: &mut Ui, circle: Rect, emoji: &str) {
    Art::Emoji(emoji).paint(ui, circle.shrink(circle.width() * 0.1));
}
