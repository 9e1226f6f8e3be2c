//! The first screen, "Who is playing?", which shows every student of a shared computer at a glance.

use egui::{Context, Rect, Response, Ui, Vec2, vec2};

use super::actions::{PlayerAction, User};
use super::header::{self, MIN_WIDTH_FOR_LABELS, ScreenAreas};
use super::services::Services;
use crate::base::{t, text};
use crate::model::Profile;
use crate::store::school::Group;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Scene, Tile, layout};

const SCENE: Scene = Scene::Meadow;
const MAX_PROFILES_WITHOUT_SEARCH: usize = 12;
/// When fitting every card on the screen would make them smaller than this, they scroll instead.
const MIN_FITTED_CARD_SIDE: f32 = 84.0;
const SCROLLING_CARD_SIZE: Vec2 = vec2(92.0, 104.0);
const WELCOME_EMOJIS: [&str; 4] = ["🦊", "🐼", "🦁", "🐸"];
const WELCOME_EMOJI_SIDE: f32 = 120.0;

/// Starts decoding this screen's pictures for a window of this size, so that its first frame can have them.
pub fn prepare_first_screen(ctx: &Context, window_size: Vec2) {
    SCENE.preload(ctx, window_size);
    for emoji in WELCOME_EMOJIS {
        Art::Emoji(emoji).preload(ctx, Vec2::splat(WELCOME_EMOJI_SIDE + 2.0 * SMALL_GAP));
    }
}

/// Paints this screen's scene and nothing else, for the frames before the language and the profiles are known.
pub fn paint_first_backdrop(ui: &Ui) {
    SCENE.paint(ui, ui.max_rect(), 0.0);
}

#[derive(Default)]
pub struct ProfilesScreen {
    search: String,
}

impl ProfilesScreen {
    pub fn show(&mut self, ui: &mut Ui, services: &Services, shown_group: &mut Option<String>) -> Option<PlayerAction> {
        let mut areas = header::begin_screen(ui, SCENE);
        let from_header = show_header(ui, &mut areas, services);
        let profiles = services.store.profiles();
        if profiles.is_empty() {
            return show_welcome(ui, areas.body).or(from_header);
        }

        let mut footer = areas.body.cut_bottom(TOUCH_TARGET, SMALL_GAP).at_most(520.0, TOUCH_TARGET);
        let new_profile_rect = footer.cut_left((footer.width() - SMALL_GAP) / 2.0, SMALL_GAP);
        let from_footer = show_newcomer_buttons(ui, new_profile_rect, footer);
        let groups = &services.store.school().groups;
        if !groups.is_empty() {
            show_groups(ui, areas.body.cut_top(TOUCH_TARGET, SMALL_GAP), groups, shown_group);
        }
        let group = groups.iter().find(|group| Some(&group.name) == shown_group.as_ref());
        *shown_group = group.map(|group| group.name.clone());
        let members: Vec<_> =
            profiles.iter().filter(|profile| group.is_none_or(|group| group.members.contains(&profile.id))).collect();
        let from_cards = self.show_profiles(ui, areas, &members);
        from_cards.or(from_footer).or(from_header)
    }

    fn show_profiles(&mut self, ui: &mut Ui, mut areas: ScreenAreas, profiles: &[&Profile]) -> Option<PlayerAction> {
        let is_crowded = profiles.len() > MAX_PROFILES_WITHOUT_SEARCH;
        if is_crowded {
            self.show_search(ui, &mut areas);
        }
        let ScreenAreas { header, mut body } = areas;
        let matching: Vec<_> = profiles
            .iter()
            .copied()
            .filter(|profile| !is_crowded || text::matches_query(&profile.name, &self.search))
            .collect();
        if matching.is_empty() {
            header::show_banner(ui, body.at_most(f32::MAX, 64.0), &t!("nobody-found"), theme::LARGE);
            return None;
        }

        // With many students the title moves up into the header, which leaves more room for their cards.
        let title_rect = if is_crowded && header.width() > 330.0 {
            header
        } else {
            body.cut_top(if layout::is_narrow(body) { TOUCH_TARGET } else { 72.0 }, GAP)
        };
        let title_size = if title_rect.height() > 60.0 { theme::DISPLAY } else { theme::HEADING };
        header::show_banner(ui, title_rect, &t!("who-plays"), title_size);
        show_cards(ui, body, &matching)
    }

    /// The search box takes its room from the header if it fits there, and otherwise from the top of the body.
    fn show_search(&mut self, ui: &mut Ui, areas: &mut ScreenAreas) {
        let free_width = areas.header.width();
        let rect = if free_width > 220.0 {
            areas.header.cut_right(free_width.min(300.0), GAP)
        } else {
            areas.body.cut_top(TOUCH_TARGET, SMALL_GAP)
        };
        input::search(ui, rect.at_most(f32::MAX, TOUCH_TARGET), &mut self.search, &t!("search-student"));
    }
}

/// Shows the buttons and the logo, and leaves in `areas.header` the room between them.
fn show_header(ui: &mut Ui, areas: &mut ScreenAreas, services: &Services) -> Option<PlayerAction> {
    let is_compact = areas.body.width() < MIN_WIDTH_FOR_LABELS;
    let teacher_buttons = vec![header::classroom_button(is_compact), header::editor_button(is_compact)];
    let action = header::reserve_buttons(ui, &mut areas.header, services, teacher_buttons).show(ui);
    let logo_width = if layout::is_narrow(areas.body) { areas.header.width() } else { 230.0 };
    let logo_rect = areas.header.cut_left(logo_width, GAP);
    show_logo(ui, logo_rect);
    action
}

/// Shows a button for each group or, when they do not fit in `row`, a list that drops down.
fn show_groups(ui: &mut Ui, row: Rect, groups: &[Group], shown_group: &mut Option<String>) {
    let mut buttons = vec![(None, Button::new(t!("all-groups")))];
    buttons.extend(groups.iter().map(|group| (Some(group.name.clone()), Button::new(&group.name))));
    let width = buttons.iter().map(|(_, button)| button.size(ui).x + SMALL_GAP).sum::<f32>() - SMALL_GAP;
    if width > row.width() {
        let options = groups.iter().map(|group| (group.name.clone(), group.name.clone()));
        return input::drop_down(
            ui,
            row.at_most(320.0, TOUCH_TARGET),
            &t!("group"),
            shown_group,
            &t!("all-groups"),
            options,
        );
    }
    let mut row = row.at_most(width, TOUCH_TARGET);
    for (name, button) in buttons {
        if button.selected(name == *shown_group).show_at_left(ui, &mut row).clicked() {
            *shown_group = name;
        }
    }
}

fn show_logo(ui: &mut Ui, rect: Rect) {
    tile::sheet(ui, rect, theme::PARCHMENT);
    let mut inner = rect.shrink2(vec2(SMALL_GAP, 4.0));
    if inner.width() > 140.0 {
        let kite_rect = inner.cut_left(44.0, 0.0);
        Art::Emoji("🪁").paint(ui, kite_rect);
    }
    FittedText::new("Ludoteca", Font::Title, theme::HEADING).label(ui, inner);
}

fn show_cards(ui: &mut Ui, area: Rect, profiles: &[&Profile]) -> Option<PlayerAction> {
    let mut action = None;
    let mut show_card_at = |ui: &mut Ui, index: usize, rect: Rect| {
        let profile = profiles[index];
        if show_card(ui, rect, profile).clicked() {
            action = Some(PlayerAction::SignIn(User::Student(profile.id.clone())));
        }
    };
    let fitted_cells = layout::grid(area, profiles.len(), (0.85, 1.15), 200.0);
    if fitted_cells[0].size().min_elem() >= MIN_FITTED_CARD_SIDE {
        for (index, cell) in fitted_cells.into_iter().enumerate() {
            show_card_at(ui, index, cell);
        }
    } else {
        let mut list = layout::column(ui, "profiles", area);
        layout::scrolling_cards(&mut list, profiles.len(), SCROLLING_CARD_SIZE, show_card_at);
    }
    action
}

fn show_card(ui: &mut Ui, rect: Rect, profile: &Profile) -> Response {
    // The colour comes from the id, so a child finds the same card however the list grows.
    let tone = Tone::pastel(profile.id.as_str().bytes().map(usize::from).sum());
    let (response, surface) = Tile::new(ui.make_persistent_id(&profile.id), &profile.name, tone).show(ui, rect);
    let mut inner = surface.shrink(5.0);
    let name_rect = inner.cut_bottom((inner.height() * 0.3).max(34.0), 0.0);
    FittedText::new(&profile.name, Font::Bold, 24.0).paint(ui, name_rect);
    Art::Emoji(&profile.avatar).paint(ui, inner);
    response
}

/// Shows the two buttons for somebody who has no profile.
fn show_newcomer_buttons(ui: &mut Ui, new_profile_rect: Rect, guest_rect: Rect) -> Option<PlayerAction> {
    let new_profile = Button::new(t!("new-student")).glyph(Glyph::Plus).primary().show_at(ui, new_profile_rect);
    let guest = Button::new(t!("play-as-guest")).show_at(ui, guest_rect);
    if new_profile.clicked() {
        Some(PlayerAction::NewProfile)
    } else if guest.clicked() {
        Some(PlayerAction::SignIn(User::Guest))
    } else {
        None
    }
}

/// What the screen shows while there are no profiles.
fn show_welcome(ui: &mut Ui, area: Rect) -> Option<PlayerAction> {
    let sheet = area.at_most(560.0, 420.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    let mut inner = sheet.shrink(1.5 * GAP);
    let guest_rect = inner.cut_bottom(TOUCH_TARGET, SMALL_GAP).at_most(340.0, f32::MAX);
    let new_profile_rect = inner.cut_bottom(56.0, GAP).at_most(340.0, f32::MAX);

    let emojis_rect = inner.cut_top(inner.height() * 0.42, 0.0);
    let count = WELCOME_EMOJIS.len();
    let cells = layout::grid_with_columns(emojis_rect, count, count, (1.0, 1.0), WELCOME_EMOJI_SIDE);
    for (emoji, cell) in WELCOME_EMOJIS.into_iter().zip(cells) {
        Art::Emoji(emoji).paint(ui, cell.expand(SMALL_GAP));
    }

    let title_rect = inner.cut_top(inner.height() * 0.5, 0.0);
    FittedText::new(&t!("who-plays"), Font::Title, theme::DISPLAY).label(ui, title_rect);
    FittedText::new(&t!("welcome"), Font::Text, 18.0).label(ui, inner);
    show_newcomer_buttons(ui, new_profile_rect, guest_rect)
}
