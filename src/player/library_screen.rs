//! The library: packs by their covers, with a search and a filter by level.

use std::cmp::Reverse;

use chrono::NaiveDate;
use egui::{Rect, Response, ScrollArea, Ui, Vec2, vec2};

use super::actions::PlayerAction;
use super::header::{self, HeaderButton, MIN_WIDTH_FOR_LABELS, ScreenAreas};
use super::pending_work;
use super::review_offer::ReviewPart;
use super::services::Services;
use super::suggestions;
use crate::activities::Purpose;
use crate::base::{calendar, t, text};
use crate::classwork::pack_progress::PackProgress;
use crate::model::Profile;
use crate::pack::LEVELS;
use crate::store::library::{LibraryEntry, PackSummary};
use crate::store::standings::Standings;
use crate::ui::interaction::keys;
use crate::ui::paint::cover;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Button, Cut, FittedText, Glyph, Scene, Tile, layout};

const MAX_BODY_WIDTH: f32 = 1240.0;
/// In a narrower body, the search box and the levels each get a row of their own.
const MIN_WIDTH_FOR_ONE_FILTER_ROW: f32 = 900.0;
/// The width that the levels need beside the search box.
const LEVELS_WIDTH: f32 = 650.0;

const MAX_PACKS_WITHOUT_FILTERS: usize = 4;
const MAX_SHOWN_NAME_CHARS: usize = 18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shelf {
    /// The packs that a teacher has added.
    Class,
    Games,
    Practice,
}

impl Shelf {
    const ALL: [Self; 3] = [Self::Class, Self::Games, Self::Practice];

    fn of(entry: &LibraryEntry) -> Self {
        let Some(built_in) = entry.built_in_pack() else { return Self::Class };
        let first = built_in.pack().activities.first();
        if first.is_some_and(|activity| activity.content.info().purpose == Purpose::Games) {
            Self::Games
        } else {
            Self::Practice
        }
    }
}

fn show_shelf_name(ui: &mut Ui, shelf: Shelf) {
    let name = match shelf {
        Shelf::Class => t!("shelf-class"),
        Shelf::Games => t!("shelf-games"),
        Shelf::Practice => t!("shelf-practice"),
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 34.0));
    let width = crate::ui::paint::text::width(ui, &name, Font::Bold, theme::LARGE) + 2.0 * GAP;
    let label = Rect::from_min_size(row.min + vec2(6.0, 2.0), vec2(width, row.height()));
    ui.painter().rect_filled(label, theme::RADIUS, theme::INK);
    FittedText::new(&name, Font::Bold, theme::LARGE).color(theme::PARCHMENT).label(ui, label);
}

/// What the library is filtered by.
#[derive(Default)]
pub struct LibraryScreen {
    search: String,
    /// With no level chosen, packs of every level are shown.
    level: Option<&'static str>,
}

impl LibraryScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        services: &Services,
        student: Option<&Profile>,
        standings: &Standings,
        review: &[ReviewPart],
    ) -> Option<PlayerAction> {
        let ScreenAreas { header, body } = header::begin_screen(ui, Scene::Classroom);
        let is_narrow = layout::is_narrow(body);
        let mut action = show_header(ui, header, services, student, teacher_buttons(body));

        let mut body = body.at_most(MAX_BODY_WIDTH, f32::MAX);
        let hidden = &services.store.school().hidden_packs;
        let mut packs: Vec<&LibraryEntry> = services
            .library
            .packs()
            .iter()
            .map(|entry| &**entry)
            .filter(|entry| !hidden.contains(&entry.summary.id))
            .collect();
        // Pending work comes first, and of that what is due soonest.
        packs.sort_by_cached_key(|entry| {
            let due = || calendar::parse_day(&entry.summary.due).unwrap_or(NaiveDate::MAX);
            Reverse(pending_work::is_pending(&entry.summary, standings).then(|| Reverse(due())))
        });
        if packs.is_empty() && !hidden.is_empty() {
            return show_all_hidden(ui, body).or(action);
        }
        action = suggestions::show(ui, &mut body, &packs, standings, review).or(action);
        if packs.len() > MAX_PACKS_WITHOUT_FILTERS {
            self.show_filters(ui, &mut body, is_narrow);
        } else {
            *self = Self::default();
        }
        let matching: Vec<_> = packs.into_iter().filter(|entry| self.matches(&entry.summary)).collect();
        if matching.is_empty() && services.library_is_ready() {
            self.show_nothing_found(ui, body);
        }
        let mut list = layout::column(ui, "shelves", body);
        let usual_size = card_size(body, is_narrow);
        ScrollArea::vertical().auto_shrink(false).show(&mut list, |ui| {
            for shelf in Shelf::ALL {
                let packs: Vec<_> = matching.iter().filter(|entry| Shelf::of(entry) == shelf).collect();
                if packs.is_empty() {
                    continue;
                }
                if packs.len() < matching.len() {
                    show_shelf_name(ui, shelf);
                }
                layout::cards(ui, packs.len(), usual_size, |ui, index, rect| {
                    if show_card(ui, rect, packs[index], standings).clicked() {
                        action = Some(PlayerAction::OpenPack(packs[index].summary.id.clone()));
                    }
                });
            }
        });
        action
    }

    fn matches(&self, summary: &PackSummary) -> bool {
        let has_level = self.level.is_none_or(|chosen| summary.levels.iter().any(|level| level == chosen));
        has_level && text::matches_query(&summary.search_text, &self.search)
    }

    /// Shows the search box and the levels, in room from the top of `body`.
    fn show_filters(&mut self, ui: &mut Ui, body: &mut Rect, is_narrow: bool) {
        let mut first_row = cut_filter_row(body);
        let search_rect;
        let levels_rect;
        if body.width() < MIN_WIDTH_FOR_ONE_FILTER_ROW {
            search_rect = first_row;
            levels_rect = cut_filter_row(body);
        } else {
            search_rect = first_row.cut_left((first_row.width() - LEVELS_WIDTH).min(420.0), GAP);
            levels_rect = first_row;
        }
        input::search(ui, search_rect, &mut self.search, &t!("search-pack"));
        self.show_levels(ui, levels_rect, is_narrow);
    }

    fn show_levels(&mut self, ui: &mut Ui, mut row: Rect, is_narrow: bool) {
        let buttons = self.level_buttons(is_narrow);
        let gap = if is_narrow { 4.0 } else { SMALL_GAP };
        let needed_width: f32 = buttons.iter().map(|(_, button)| button.size(ui).x + gap).sum();
        let extra_per_button = (row.width() + gap - needed_width) / buttons.len() as f32;
        for (level, button) in buttons {
            let rect = row.cut_left(button.size(ui).x + extra_per_button, gap);
            if button.show_at(ui, rect).clicked() {
                // Pressing the chosen level again shows all of them.
                self.level = if self.level == level { None } else { level };
            }
        }
    }

    /// Each button, after the value of [`Self::level`] that it stands for.
    fn level_buttons(&self, is_narrow: bool) -> Vec<(Option<&'static str>, Button<'static>)> {
        let mut buttons = Vec::new();
        // A narrow window has no room for "all".
        if !is_narrow {
            buttons.push((None, Button::new(t!("level-all")).selected(self.level.is_none())));
        }
        for &(level, label_key) in LEVELS.iter() {
            let button = Button::new(t!(label_key)).selected(self.level == Some(level));
            buttons.push((Some(level), if is_narrow { button.small() } else { button }));
        }
        buttons
    }

    fn show_nothing_found(&mut self, ui: &mut Ui, area: Rect) {
        let sheet = area.at_most(440.0, 170.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(GAP);
        let button_rect = inner.cut_bottom(TOUCH_TARGET, GAP);
        if Button::new(t!("show-all-packs")).primary().show_at(ui, button_rect).clicked() {
            *self = Self::default();
        }
        FittedText::new(&t!("no-pack-found"), Font::Bold, theme::LARGE).label(ui, inner);
    }
}

fn show_all_hidden(ui: &mut Ui, area: Rect) -> Option<PlayerAction> {
    let sheet = area.at_most(440.0, 190.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    let mut inner = sheet.shrink(GAP);
    let choose = Button::new(t!("visible-packs")).show_at(ui, inner.cut_bottom(TOUCH_TARGET, GAP));
    FittedText::new(&t!("all-hidden"), Font::Bold, theme::LARGE).label(ui, inner);
    choose.clicked().then_some(PlayerAction::ChooseVisiblePacks)
}

fn teacher_buttons(body: Rect) -> Vec<HeaderButton> {
    let is_compact = body.width() < MIN_WIDTH_FOR_LABELS;
    let add_pack = Button::new(t!("add-pack")).glyph(Glyph::Plus).compact(is_compact);
    let mut buttons = vec![(add_pack, PlayerAction::PickPacks)];
    // This header is fuller than the others, so the class's button is the first to lose its label, and then to go.
    if !layout::is_narrow(body) {
        buttons.push(header::classroom_button(body.width() < 980.0));
    }
    buttons.push(header::editor_button(is_compact));
    buttons
}

fn show_header(
    ui: &mut Ui,
    mut row: Rect,
    services: &Services,
    student: Option<&Profile>,
    teacher_buttons: Vec<HeaderButton>,
) -> Option<PlayerAction> {
    let buttons = header::reserve_buttons(ui, &mut row, services, teacher_buttons);
    let sign_out = sign_out_button(student).show_at_left(ui, &mut row);
    let signs_out = sign_out.clicked() || (!ui.ctx().text_edit_focused() && keys::consume_escape(ui));
    let action = buttons.show(ui);
    if action.is_none() && signs_out { Some(PlayerAction::Back) } else { action }
}

/// The button that shows who is signed in.
fn sign_out_button(student: Option<&Profile>) -> Button<'_> {
    let name = student.map_or_else(|| t!("guest"), |student| student.name.clone());
    let avatar = student.map_or("🙂", |student| &student.avatar);
    let label = text::excerpt(&name, MAX_SHOWN_NAME_CHARS);
    Button::new(label).emoji(avatar).accessible_name(t!("change-student", name = name))
}

fn cut_filter_row(body: &mut Rect) -> Rect {
    body.cut_top(TOUCH_TARGET, SMALL_GAP).shrink2(vec2(6.0, 0.0))
}

fn card_size(area: Rect, is_narrow: bool) -> Vec2 {
    if is_narrow {
        vec2(150.0, 210.0)
    } else if area.height() < 540.0 {
        vec2(176.0, 200.0)
    } else {
        vec2(228.0, 262.0)
    }
}

fn show_card(ui: &mut Ui, rect: Rect, entry: &LibraryEntry, standings: &Standings) -> Response {
    let summary = &entry.summary;
    let progress = PackProgress::new(&summary.id, summary.playable_activities.iter(), standings);
    let title = entry.title();
    let accessible_name =
        t!("pack-card", title = &title, done = progress.finished_activities, total = progress.playable_activities);
    let is_pending = pending_work::is_pending(summary, standings);
    let tone = if is_pending { Tone::SELECTED } else { Tone::PAPER };
    let (response, surface) = Tile::new(ui.make_persistent_id(&summary.id), &accessible_name, tone).show(ui, rect);

    let mut inner = surface.shrink(10.0);
    let progress_rect = inner.cut_bottom(24.0, 2.0);
    let title_rect = inner.cut_bottom(54.0, 4.0);
    progress.paint(ui, progress_rect);
    let title_size = if rect.width() < 220.0 { theme::BODY } else { theme::LARGE };
    FittedText::new(&title, Font::Bold, title_size).max_rows(2).paint(ui, title_rect);
    cover::paint(ui, inner, entry.cover.as_ref(), &summary.title);
    if is_pending {
        let ribbon = inner.cut_top(26.0, 4.0);
        ui.painter().rect_filled(ribbon, theme::SMALL_RADIUS, Tone::AMBER.fill);
        FittedText::new(&pending_work::due_text(summary), Font::Bold, theme::SMALL)
            .max_rows(1)
            .paint(ui, ribbon.shrink2(vec2(4.0, 0.0)));
    }
    response
}
