//! "Who is playing?": every student of a shared computer at a glance.

use egui::{Context, Rect, Ui, Vec2, vec2};

use super::{Action, Services, Who, header};
use crate::base::{t, text};
use crate::store::Profile;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Scene, Tile, layout};

/// With more students than this there is a search box.
const MANY: usize = 12;
const SCENE: Scene = Scene::Meadow;
const FRIENDS: [&str; 4] = ["🦊", "🐼", "🦁", "🐸"];
const FRIEND_SIDE: f32 = 120.0;

/// Starts decoding this screen's pictures for a window of this size, so that its first frame can have them.
pub fn prepare_first_screen(ctx: &Context, window: Vec2) {
    SCENE.prepare(ctx, window);
    for emoji in FRIENDS {
        Art::Emoji(emoji).prepare(ctx, Vec2::splat(FRIEND_SIDE + 2.0 * SMALL_GAP));
    }
}

#[derive(Default)]
pub struct Profiles {
    query: String,
}

impl Profiles {
    pub fn show(&mut self, ui: &mut Ui, services: &Services) -> Option<Action> {
        let (mut row, mut body) = header::frame(ui, SCENE);
        let narrow = layout::is_narrow(body);
        let compact = body.width() < 800.0;
        let own = vec![header::class_tool(compact), header::editor_tool(compact)];
        let mut action = header::tools(ui, &mut row, services, own).show(ui);
        let logo = row.cut_left(if narrow { row.width() } else { 230.0 }, GAP);
        tile::sheet(ui, logo, theme::PARCHMENT);
        let mut logo = logo.shrink2(vec2(SMALL_GAP, 4.0));
        if logo.width() > 140.0 {
            Art::Emoji("🪁").paint(ui, logo.cut_left(44.0, 0.0));
        }
        FittedText::new("Ludoteca", Font::Title, theme::HEADING).label(ui, logo);
        let all = services.store.profiles();
        if all.is_empty() {
            return welcome(ui, body).or(action);
        }
        let mut footer = body.cut_bottom(TARGET, SMALL_GAP).at_most(520.0, TARGET);
        action = newcomers(ui, footer.cut_left((footer.width() - SMALL_GAP) / 2.0, SMALL_GAP), footer).or(action);
        if all.len() > MANY {
            let place = if row.width() > 220.0 {
                row.cut_right(row.width().min(300.0), GAP)
            } else {
                body.cut_top(TARGET, SMALL_GAP)
            };
            input::search(ui, place.at_most(f32::MAX, TARGET), &mut self.query, &t!("search-student"));
        }
        let shown: Vec<_> = all.iter().filter(|profile| text::matches_query(&profile.name, &self.query)).collect();
        if shown.is_empty() {
            header::banner(ui, body.at_most(f32::MAX, 64.0), &t!("nobody-found"), theme::LARGE);
            return action;
        }
        let place = if row.width() > 330.0 && all.len() > MANY {
            row
        } else {
            body.cut_top(if narrow { TARGET } else { 72.0 }, GAP)
        };
        header::banner(
            ui,
            place,
            &t!("who-plays"),
            if place.height() > 60.0 { theme::DISPLAY } else { theme::HEADING },
        );
        let mut card = |ui: &mut Ui, index: usize, rect: Rect| {
            if profile_card(ui, rect, shown[index]) {
                action = Some(Action::Choose(Who::Student(shown[index].id.clone())));
            }
        };
        let cells = layout::grid(body, shown.len(), (0.85, 1.15), 200.0);
        if cells[0].size().min_elem() >= 84.0 {
            cells.into_iter().enumerate().for_each(|(index, cell)| card(ui, index, cell));
        } else {
            layout::cards(&mut layout::column(ui, "profiles", body), shown.len(), vec2(92.0, 104.0), card);
        }
        action
    }
}

fn profile_card(ui: &mut Ui, rect: Rect, profile: &Profile) -> bool {
    // The colour comes from the id, so a child finds the same card however the list grows.
    let tone = Tone::pastel(profile.id.as_str().bytes().map(usize::from).sum());
    let (response, top) = Tile::new(ui.make_persistent_id(&profile.id), &profile.name, tone).show(ui, rect);
    let mut inner = top.shrink(5.0);
    FittedText::new(&profile.name, Font::Bold, 24.0).paint(ui, inner.cut_bottom((inner.height() * 0.3).max(34.0), 0.0));
    Art::Emoji(&profile.avatar).paint(ui, inner);
    response.clicked()
}

fn newcomers(ui: &mut Ui, new: Rect, guest: Rect) -> Option<Action> {
    let new = Button::new(t!("new-student")).glyph(Glyph::Plus).primary().at(ui, new).clicked();
    let guest = Button::new(t!("play-as-guest")).at(ui, guest).clicked();
    new.then_some(Action::NewProfile).or(guest.then_some(Action::Choose(Who::Guest)))
}

fn welcome(ui: &mut Ui, body: Rect) -> Option<Action> {
    let sheet = body.at_most(560.0, 420.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    let mut inner = sheet.shrink(1.5 * GAP);
    let (guest, new) = (inner.cut_bottom(TARGET, SMALL_GAP), inner.cut_bottom(56.0, GAP));
    let friends = inner.cut_top(inner.height() * 0.42, 0.0);
    for (emoji, cell) in FRIENDS.into_iter().zip(layout::grid_of(friends, 4, 4, (1.0, 1.0), FRIEND_SIDE)) {
        Art::Emoji(emoji).paint(ui, cell.expand(SMALL_GAP));
    }
    FittedText::new(&t!("who-plays"), Font::Title, theme::DISPLAY).label(ui, inner.cut_top(inner.height() * 0.5, 0.0));
    FittedText::new(&t!("welcome"), Font::Text, 18.0).label(ui, inner);
    newcomers(ui, new.at_most(340.0, f32::MAX), guest.at_most(340.0, f32::MAX))
}
