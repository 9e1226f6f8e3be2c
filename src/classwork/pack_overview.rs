//! One pack: what it is about, and its activities.

use egui::{Context, Rect, Ui, vec2};

use super::pack_progress::{PackProgress, best_stars};
use super::standings::Standings;
use super::{activity_card, assignment};
use crate::base::{calendar, t, text};
use crate::pack::{LEVELS, OpenedPack, Pack};
use crate::ui::dialogs::notices;
use crate::ui::paint::cover;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, Tone, layout};

const MAX_BODY_WIDTH: f32 = 1160.0;
/// The list of cards keeps this margin at its sides, so what is above and below it does too.
const SIDE_MARGIN: f32 = 6.0;

pub enum OverviewChoice {
    /// The activity at this index.
    Play(usize),
    HandIn,
    Teams,
}

/// What is shown of a pack in one frame.
pub struct PackOverview<'a> {
    pub opened: &'a OpenedPack,
    pub standings: &'a Standings,
    /// A guest has nothing to hand in.
    pub can_hand_in: bool,
    /// Whether a student or a guest is signed in.
    pub has_user: bool,
    pub offers_teams: bool,
}

impl PackOverview<'_> {
    pub fn show(&self, ui: &mut Ui, body: Rect) -> Option<OverviewChoice> {
        let is_narrow = layout::is_narrow(body);
        let mut body = body.at_most(MAX_BODY_WIDTH, f32::MAX);
        let about_height = if is_narrow { 150.0 } else { (body.height() * 0.27).clamp(130.0, 180.0) };
        let about_rect = body.cut_top(about_height, SMALL_GAP).shrink2(vec2(SIDE_MARGIN, 0.0));
        self.show_about(ui, about_rect);

        if let Some(hint) = self.stars_hint() {
            let rect = body.cut_top(40.0, SMALL_GAP).shrink2(vec2(SIDE_MARGIN, 0.0));
            tile::sheet(ui, rect, Tone::SELECTED.fill);
            FittedText::new(&format!("⭐ {hint}"), Font::Bold, theme::BODY).label(ui, rect.shrink(2.0));
        }
        let from_footer = self.show_footer(ui, &mut body);
        let from_cards = self.show_activities(ui, body, is_narrow);
        from_cards.or(from_footer)
    }

    /// Shows the cover, the title, the description and the student's progress.
    fn show_about(&self, ui: &mut Ui, rect: Rect) {
        let pack = self.opened.pack();
        let is_narrow = layout::is_narrow(rect);
        tile::sheet(ui, rect, theme::PARCHMENT);
        let mut inner = rect.shrink(12.0);

        let cover_rect =
            if is_narrow { inner.cut_left(96.0, 10.0) } else { inner.cut_left(inner.height() * 1.45, GAP) };
        cover::paint(ui, cover_rect, self.opened.bundle.cover().as_ref(), &pack.title);

        let mut footer = inner.cut_bottom(24.0, 0.0);
        let progress_rect = footer.cut_right(260.0, GAP);
        PackProgress::new(&pack.id, self.opened.playable_activities(), self.standings).paint(ui, progress_rect);
        FittedText::new(&byline(pack), Font::Text, theme::SMALL)
            .color(theme::SOFT_INK)
            .align_left()
            .max_rows(1)
            .label(ui, footer);

        if let Some(due) = pack.due_day() {
            let when = assignment::due_in_words(due, calendar::today());
            FittedText::new(&format!("📅 {when}"), Font::Bold, theme::BODY)
                .color(theme::WARNING)
                .align_left()
                .max_rows(1)
                .label(ui, inner.cut_bottom(24.0, 0.0));
        }
        let has_description = !pack.description.trim().is_empty();
        let title_rect = if has_description { inner.cut_top(inner.height() * 0.45, 0.0) } else { inner };
        let title_size = if is_narrow { theme::LARGE } else { theme::DISPLAY };
        FittedText::new(&pack.shown_title(), Font::Title, title_size).align_left().label(ui, title_rect);
        FittedText::new(&pack.description, Font::Text, 18.0).align_left().label(ui, inner);
    }

    /// Shows the buttons for team play, for handing in and for the next activity, in room from the bottom of `body`.
    fn show_footer(&self, ui: &mut Ui, body: &mut Rect) -> Option<OverviewChoice> {
        let pack = self.opened.pack();
        let next = assignment::next_activity(self.opened, self.standings)
            .filter(|_| pack.is_assignment() || (self.has_been_played() && pack.activities.len() > 1));
        let is_compact = layout::is_narrow(*body) && next.is_some();
        let mut buttons = Vec::new();
        if self.can_hand_in && self.has_been_played() {
            let tone = if next.is_none() { Tone::AMBER } else { Tone::PAPER };
            buttons.push((Button::new(t!("hand-in")).emoji("📤").tone(tone), OverviewChoice::HandIn));
        }
        if let Some(index) = next {
            let name = t!("work-next", title = text::excerpt(&pack.activities[index].shown_title(), 30));
            let label = if is_compact { t!("work-continue") } else { name.clone() };
            let play = OverviewChoice::Play(index);
            buttons.push((Button::new(label).accessible_name(name).glyph(Glyph::Play).primary(), play));
        }

        if buttons.is_empty() && !self.offers_teams {
            return None;
        }
        let mut row = body.cut_bottom(TOUCH_TARGET, SMALL_GAP).shrink2(vec2(SIDE_MARGIN, 0.0));
        let buttons = ButtonRow::new(ui, &mut row, buttons);
        let teams = Button::new(t!("team-play")).emoji("🏆").compact(is_compact);
        let wants_teams = self.offers_teams && teams.show_at_left(ui, &mut row).clicked();
        buttons.show(ui).or(wants_teams.then_some(OverviewChoice::Teams))
    }

    /// Says why the path has not moved on, after an activity was finished with too few stars.
    fn stars_hint(&self) -> Option<String> {
        let pack = self.opened.pack();
        let next = &pack.activities[assignment::next_activity(self.opened, self.standings)?];
        best_stars(self.standings, &pack.id, &next.id)?;
        Some(t!("activity-shut-detail", title = next.shown_title(), stars = u32::from(pack.stars_needed())))
    }

    fn has_been_played(&self) -> bool {
        let mut in_this_pack = self.standings.iter().filter(|(key, _)| key.pack == self.opened.pack().id);
        in_this_pack.any(|(_, standing)| standing.stars.is_some() || !standing.history.is_empty())
    }

    fn show_activities(&self, ui: &mut Ui, rect: Rect, is_narrow: bool) -> Option<OverviewChoice> {
        let pack = self.opened.pack();
        let card_size = if is_narrow || rect.height() < 380.0 { vec2(300.0, 94.0) } else { vec2(340.0, 128.0) };
        let mut list = layout::column(ui, pack.id.as_str(), rect);
        let mut clicked = None;
        layout::scrolling_cards(&mut list, pack.activities.len(), card_size, |ui, index, rect| {
            if activity_card::show(ui, rect, self.opened, index, self.standings).clicked() {
                clicked = Some(index);
            }
        });
        let index = clicked?;
        if !self.opened.is_playable(index) {
            self.explain_unplayable(ui.ctx(), index);
            return None;
        }
        if let Some(blocking) =
            assignment::blocking_activity(self.opened, self.standings, index).filter(|_| self.has_user)
        {
            let title = pack.activities[blocking].shown_title();
            notices::toast(ui.ctx(), t!("activity-shut-detail", title = title, stars = u32::from(pack.stars_needed())));
            return None;
        }
        Some(OverviewChoice::Play(index))
    }

    fn explain_unplayable(&self, ctx: &Context, index: usize) {
        let cause = match &self.opened.activity_errors[index] {
            Some(error) => error.to_string(),
            None => t!("kind-unknown-about"),
        };
        notices::alert(ctx, t!("cannot-play"), &[cause]);
    }
}

/// Whichever of its subject, course, author, levels and licence the pack gives, on one line.
fn byline(pack: &Pack) -> String {
    let mut facts = vec![pack.subject.clone(), pack.course.clone(), pack.author.clone()];
    facts.extend(pack.levels.iter().map(|level| level_label(level)));
    facts.push(pack.license.clone());
    facts.retain(|fact| !fact.trim().is_empty());
    facts.join(" · ")
}

/// A known level is translated, and any other is shown as its author wrote it.
fn level_label(level: &str) -> String {
    match LEVELS.iter().find(|(known, _)| *known == level) {
        Some((_, label_key)) => t!(label_key),
        None => level.to_owned(),
    }
}
