//! One pack: what it is about, and its activities.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Rect, Ui, vec2};

use super::actions::{EditorRequest, PackActivity, PlayerAction};
use super::header::{self, HeaderButton, ScreenAreas};
use super::pack_progress::PackProgress;
use super::services::Services;
use super::{activity_card, team_setup};
use crate::base::t;
use crate::pack::{LEVELS, Pack};
use crate::store::library::OpenedPack;
use crate::store::standings::Standings;
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::paint::{cover, glyph};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, Scene, layout};

const MAX_BODY_WIDTH: f32 = 1160.0;
/// The list of cards keeps this margin at its sides, so what is above and below it does too.
const SIDE_MARGIN: f32 = 6.0;
const PROGRESS_REFRESH_INTERVAL: Duration = Duration::from_millis(200);

/// What a pack's page shows in one frame.
pub struct PackPage<'a> {
    pub opened: &'a Arc<OpenedPack>,
    /// How far the pack's copy into the library is, from 0 to 1, while that goes on.
    pub install_progress: Option<f32>,
    pub standings: &'a Standings,
    /// Whether a student is signed in. Nobody else has anything to hand in.
    pub is_student: bool,
}

impl PackPage<'_> {
    pub fn show(&self, ui: &mut Ui, services: &Services) -> Option<PlayerAction> {
        let ScreenAreas { header, body } = header::begin_screen(ui, Scene::Meadow);
        let is_narrow = layout::is_narrow(body);
        let from_header = self.show_header(ui, header, services, is_narrow);

        let mut body = body.at_most(MAX_BODY_WIDTH, f32::MAX);
        let about_height = if is_narrow { 150.0 } else { (body.height() * 0.27).clamp(130.0, 180.0) };
        let about_rect = body.cut_top(about_height, SMALL_GAP).shrink2(vec2(SIDE_MARGIN, 0.0));
        self.show_about(ui, about_rect);

        let from_footer = self.show_footer(ui, &mut body);
        let from_cards = self.show_activities(ui, body, is_narrow);
        from_cards.or(from_footer).or(from_header)
    }

    fn show_header(&self, ui: &mut Ui, mut row: Rect, services: &Services, is_narrow: bool) -> Option<PlayerAction> {
        let buttons = header::reserve_buttons(ui, &mut row, services, self.teacher_buttons(is_narrow));
        let back = Button::new(t!("library")).glyph(Glyph::Back).compact(is_narrow).show_at_left(ui, &mut row);
        let goes_back = back.clicked() || keys::consume_escape(ui);
        let mut action = buttons.show(ui);
        if action.is_none() && goes_back {
            action = Some(PlayerAction::Back);
        }
        if let Some(fraction) = self.install_progress {
            let rect = row.cut_right(row.width().min(360.0), 0.0);
            show_install_progress(ui, rect, fraction);
        }
        action
    }

    fn teacher_buttons(&self, is_compact: bool) -> Vec<HeaderButton> {
        let has_library_copy = self.opened.file.is_some();
        let mut buttons = Vec::new();
        if self.install_progress.is_none() {
            let label = if has_library_copy { t!("edit-pack") } else { t!("edit-copy") };
            let edit = Button::new(label).glyph(Glyph::Pencil).compact(is_compact);
            buttons.push((edit, PlayerAction::OpenEditor(EditorRequest::LibraryPack(Arc::clone(self.opened)))));
        }
        if has_library_copy {
            let remove = Button::icon(Glyph::Trash, t!("remove-pack"));
            buttons.push((remove, PlayerAction::RemovePack(Arc::clone(self.opened))));
        }
        buttons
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

        let has_description = !pack.description.trim().is_empty();
        let title_rect = if has_description { inner.cut_top(inner.height() * 0.45, 0.0) } else { inner };
        let title_size = if is_narrow { theme::LARGE } else { theme::DISPLAY };
        FittedText::new(&pack.shown_title(), Font::Title, title_size).align_left().label(ui, title_rect);
        FittedText::new(&pack.description, Font::Text, 18.0).align_left().label(ui, inner);
    }

    /// Shows the buttons for team play and for handing in, if either applies, in room from the bottom of `body`.
    fn show_footer(&self, ui: &mut Ui, body: &mut Rect) -> Option<PlayerAction> {
        let can_hand_in = self.is_student && self.has_been_played();
        let can_play_in_teams = team_setup::team_activities(self.opened).next().is_some();
        if !can_hand_in && !can_play_in_teams {
            return None;
        }
        let mut row = body.cut_bottom(TOUCH_TARGET, SMALL_GAP).shrink2(vec2(SIDE_MARGIN, 0.0));
        let mut action = None;
        if can_play_in_teams && Button::new(t!("team-play")).emoji("🏆").show_at_left(ui, &mut row).clicked() {
            action = Some(PlayerAction::SetUpTeams(Arc::clone(self.opened)));
        }
        if can_hand_in && Button::new(t!("hand-in")).emoji("📤").primary().show_at_right(ui, &mut row).clicked() {
            action = Some(PlayerAction::HandIn { pack: self.opened.pack().id.clone() });
        }
        action
    }

    fn has_been_played(&self) -> bool {
        let mut in_this_pack = self.standings.iter().filter(|(key, _)| key.pack == self.opened.pack().id);
        in_this_pack.any(|(_, standing)| standing.stars.is_some() || !standing.history.is_empty())
    }

    fn show_activities(&self, ui: &mut Ui, rect: Rect, is_narrow: bool) -> Option<PlayerAction> {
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
        Some(PlayerAction::Play(PackActivity { opened: Arc::clone(self.opened), index }))
    }

    fn explain_unplayable(&self, ctx: &Context, index: usize) {
        let cause = match &self.opened.activity_errors[index] {
            Some(error) => error.to_string(),
            None => t!("kind-unknown-about"),
        };
        notices::alert(ctx, t!("cannot-play"), &[cause]);
    }
}

fn show_install_progress(ui: &mut Ui, rect: Rect, fraction: f32) {
    ui.ctx().request_repaint_after(PROGRESS_REFRESH_INTERVAL);
    tile::sheet(ui, rect, theme::PARCHMENT);
    let mut inner = rect.shrink2(vec2(12.0, 7.0));
    let bar_rect = inner.cut_bottom(10.0, 2.0);
    glyph::progress_bar(ui.painter(), bar_rect, fraction);
    FittedText::new(&t!("pack-copying"), Font::Bold, theme::SMALL).max_rows(1).label(ui, inner);
}

/// Whichever of its author, levels and licence the pack gives, on one line.
fn byline(pack: &Pack) -> String {
    let mut facts = vec![pack.author.clone()];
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
