//! A pack's page in the desktop's player: its overview, under the teacher's buttons.

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::actions::{EditorRequest, PackActivity, PlayerAction};
use super::header::{self, HeaderButton, ScreenAreas};
use super::services::Services;
use super::team_setup;
use crate::base::{t, text};
use crate::classwork::pack_overview::{OverviewChoice, PackOverview};
use crate::model::Profile;
use crate::store::library::OpenedPack;
use crate::store::standings::Standings;
use crate::ui::interaction::keys;
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Scene, layout};

const PROGRESS_REFRESH_INTERVAL: Duration = Duration::from_millis(200);

/// What a pack's page shows in one frame.
pub struct PackPage<'a> {
    pub opened: &'a Arc<OpenedPack>,
    /// How far the pack's copy into the library is, from 0 to 1, while that goes on.
    pub install_progress: Option<f32>,
    pub standings: &'a Standings,
    /// Nobody else has anything to hand in.
    pub student: Option<&'a Profile>,
    /// Whether a student or a guest is signed in.
    pub has_user: bool,
}

impl PackPage<'_> {
    pub fn show(&self, ui: &mut Ui, services: &Services) -> Option<PlayerAction> {
        let ScreenAreas { header, body } = header::begin_screen(ui, Scene::Meadow);
        let is_narrow = layout::is_narrow(body);
        let from_header = self.show_header(ui, header, services, is_narrow);

        let overview = PackOverview {
            opened: self.opened,
            standings: self.standings,
            can_hand_in: self.student.is_some(),
            has_user: self.has_user,
            offers_teams: team_setup::team_activities(self.opened).next().is_some(),
        };
        let from_overview = overview.show(ui, body).map(|choice| match choice {
            OverviewChoice::Play(index) => PlayerAction::Play(PackActivity { opened: Arc::clone(self.opened), index }),
            OverviewChoice::HandIn => PlayerAction::HandIn { pack: self.opened.pack().id.clone() },
            OverviewChoice::Teams => PlayerAction::SetUpTeams(Arc::clone(self.opened)),
        });
        from_overview.or(from_header)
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
        } else if self.has_user {
            self.show_who_plays(ui, row);
        }
        action
    }

    /// On a shared computer, a child has to see that the work is not going under a classmate's name.
    fn show_who_plays(&self, ui: &mut Ui, mut row: Rect) {
        let name = self.student.map_or_else(|| t!("guest"), |student| text::excerpt(&student.name, 24));
        let width = crate::ui::paint::text::width(ui, &name, Font::Bold, theme::BODY) + TOUCH_TARGET + GAP;
        let sheet = row.cut_left(width, 0.0).at_most(f32::MAX, TOUCH_TARGET);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(4.0);
        Art::Emoji(self.student.map_or("🙂", |student| &student.avatar)).paint(ui, inner.cut_left(40.0, 0.0));
        if inner.width() > GAP {
            FittedText::new(&name, Font::Bold, theme::BODY).max_rows(1).label(ui, inner);
        }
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
}

fn show_install_progress(ui: &mut Ui, rect: Rect, fraction: f32) {
    ui.ctx().request_repaint_after(PROGRESS_REFRESH_INTERVAL);
    tile::sheet(ui, rect, theme::PARCHMENT);
    let mut inner = rect.shrink2(vec2(12.0, 7.0));
    let bar_rect = inner.cut_bottom(10.0, 2.0);
    glyph::progress_bar(ui.painter(), bar_rect, fraction);
    FittedText::new(&t!("pack-copying"), Font::Bold, theme::SMALL).max_rows(1).label(ui, inner);
}
