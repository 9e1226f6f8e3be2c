//! The banners over the library: the pack to go on with, and today's review.

use egui::{Rect, Ui, vec2};

use super::actions::PlayerAction;
use super::pending_work;
use super::review_offer::ReviewPart;
use crate::base::t;
use crate::classwork::pack_progress::PackProgress;
use crate::store::library::LibraryEntry;
use crate::store::standings::Standings;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, layout};

const BANNER_HEIGHT: f32 = 76.0;
const NARROW_BANNER_HEIGHT: f32 = 64.0;

struct Banner {
    emoji: &'static str,
    title: String,
    detail: String,
    button: String,
    tone: Tone,
    action: PlayerAction,
}

/// Shows the banners in room from the top of `body`. `packs` has the most urgent work first.
pub fn show(
    ui: &mut Ui,
    body: &mut Rect,
    packs: &[&LibraryEntry],
    standings: &Standings,
    review: &[ReviewPart],
) -> Option<PlayerAction> {
    let banners: Vec<_> = [continue_banner(packs, standings), review_banner(review)].into_iter().flatten().collect();
    if banners.is_empty() {
        return None;
    }
    let is_narrow = layout::is_narrow(*body);
    let mut row =
        if is_narrow { Rect::NOTHING } else { body.cut_top(BANNER_HEIGHT, SMALL_GAP).shrink2(vec2(6.0, 0.0)) };
    let width = (row.width() + GAP) / banners.len() as f32 - GAP;
    let mut action = None;
    for banner in banners {
        let rect = if is_narrow { body.cut_top(NARROW_BANNER_HEIGHT, SMALL_GAP) } else { row.cut_left(width, GAP) };
        action = banner.show(ui, rect).or(action);
    }
    action
}

/// The most urgent work or, with none, the unfinished pack that was played last.
fn continue_banner(packs: &[&LibraryEntry], standings: &Standings) -> Option<Banner> {
    let work = packs.first().filter(|entry| pending_work::is_pending(&entry.summary, standings));
    let entry = work.or_else(|| {
        let (key, _) = standings
            .iter()
            .filter(|(_, standing)| standing.played_at > 0)
            .max_by_key(|(_, standing)| standing.played_at)?;
        packs.iter().find(|entry| entry.summary.id == key.pack)
    })?;
    let summary = &entry.summary;
    let progress = PackProgress::new(&summary.id, summary.playable_activities.iter(), standings);
    let done = t!("work-part", done = progress.finished_activities, total = progress.playable_activities);
    let action = PlayerAction::ContinuePack(summary.id.clone());
    if work.is_some() {
        let button = if progress.finished_activities == 0 { t!("work-start") } else { t!("work-continue") };
        let title = t!("work-title", title = entry.title());
        let detail = format!("{} · {done}", pending_work::due_text(summary));
        return Some(Banner { emoji: "🎒", title, detail, button, tone: Tone::SELECTED, action });
    }
    let is_unfinished = progress.finished_activities < progress.playable_activities;
    let title = t!("last-played", title = entry.title());
    is_unfinished.then(|| Banner {
        emoji: "🧭",
        title,
        detail: done,
        button: t!("work-continue"),
        tone: Tone::SELECTED,
        action,
    })
}

fn review_banner(review: &[ReviewPart]) -> Option<Banner> {
    let count: usize = review.iter().map(|part| part.items.len()).sum();
    (count > 0).then(|| Banner {
        emoji: "🧠",
        title: t!("review-today"),
        detail: t!("review-count", count = count),
        button: t!("review-start"),
        tone: Tone::PASTELS[2],
        action: PlayerAction::StartReview,
    })
}

impl Banner {
    fn show(self, ui: &mut Ui, rect: Rect) -> Option<PlayerAction> {
        tile::framed(ui, rect, self.tone);
        let mut inner = rect.shrink2(vec2(12.0, SMALL_GAP));
        let is_roomy = rect.width() > 460.0;
        if is_roomy {
            Art::Emoji(self.emoji).paint(ui, inner.cut_left(inner.height(), SMALL_GAP));
        }
        let button =
            Button::new(self.button).glyph(Glyph::Play).compact(!is_roomy).primary().show_at_right(ui, &mut inner);
        let title_rect = inner.cut_top(inner.height() * 0.55, 0.0);
        let title_size = if is_roomy { theme::LARGE } else { theme::BODY };
        FittedText::new(&self.title, Font::Bold, title_size).align_left().max_rows(1).label(ui, title_rect);
        FittedText::new(&self.detail, Font::Text, theme::BODY).align_left().label(ui, inner);
        button.clicked().then_some(self.action)
    }
}
