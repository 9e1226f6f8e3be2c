//! The welcome screen, where a student names their hero and picks an avatar before starting.

use egui::{Rect, Response, Ui, vec2};

use crate::activities::academy::rules::{Hero, SavedGame};
use crate::base::t;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Stage, Tile, layout};

const AVATARS: [&str; 8] = ["🧙", "🧝", "🧛", "🧚", "🦸", "🦹", "🧜", "🥷"];
const MAX_NAME_CHARS: usize = 40;
const TITLE_HEIGHT: f32 = 150.0;
/// The height of the form without its avatars and its buttons.
const FORM_BASE_HEIGHT: f32 = 226.0;
const AVATAR_ROW_HEIGHT: f32 = 66.0;
const BUTTON_ROW_HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct WelcomeScreen {
    /// The hero as it is being changed. It is taken from the stage when first shown.
    edited_hero: Option<Hero>,
    is_confirming_restart: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WelcomeChoice {
    Resume,
    NewAdventure,
}

impl WelcomeScreen {
    pub fn show(&mut self, ui: &mut Ui, area: Rect, saved: &mut SavedGame, stage: &Stage<'_>) -> Option<WelcomeChoice> {
        let is_narrow = layout::is_narrow(area);
        let can_resume = saved.adventure.is_some();
        let avatars_height = if is_narrow { 2.0 * AVATAR_ROW_HEIGHT } else { AVATAR_ROW_HEIGHT };
        let buttons_height = if is_narrow && can_resume { 2.0 * TOUCH_TARGET + SMALL_GAP } else { BUTTON_ROW_HEIGHT };
        let form_height = FORM_BASE_HEIGHT + avatars_height + buttons_height;

        let mut column = area.at_most(700.0, TITLE_HEIGHT + form_height);
        let form = column.cut_bottom(form_height, SMALL_GAP);
        show_title(ui, column, stage.title);
        tile::framed(ui, form, Tone { edge: theme::AMBER, ..Tone::PARCHMENT });
        let mut content = form.shrink(GAP);
        let buttons_rect = content.cut_bottom(buttons_height, GAP);
        let greeting_rect = content.cut_top(40.0, SMALL_GAP);
        show_greeting(ui, greeting_rect, saved.best_score);

        let current = Hero { name: stage.student.name.clone(), avatar: stage.student.avatar.clone() };
        let hero = self.edited_hero.get_or_insert_with(|| current.clone());
        let name_response = show_hero_form(ui, content, hero);
        let name_entered = input::submitted(ui, &name_response);

        let mut choice = self.show_buttons(ui, buttons_rect, can_resume);
        let wants_default = name_entered || stage.pressed_continue(ui);
        if wants_default && choice.is_none() {
            choice = Some(if can_resume { WelcomeChoice::Resume } else { WelcomeChoice::NewAdventure });
        }
        if choice.is_some() {
            self.save_hero(&current, saved);
        }
        choice
    }

    /// A name that was left empty keeps its `current` value. A hero who is left as they were follows the profile.
    fn save_hero(&mut self, current: &Hero, saved: &mut SavedGame) {
        let Some(mut hero) = self.edited_hero.take() else { return };
        let typed_name = hero.name.trim();
        hero.name = if typed_name.is_empty() { current.name.clone() } else { typed_name.to_owned() };
        if hero != *current {
            saved.hero = Some(hero);
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, mut rect: Rect, can_resume: bool) -> Option<WelcomeChoice> {
        if !can_resume {
            let begin = Button::new(t!("adventure-begin")).emoji("⚔️").primary().show_at(ui, rect);
            return begin.clicked().then_some(WelcomeChoice::NewAdventure);
        }
        let is_stacked = rect.height() > 2.0 * TOUCH_TARGET;
        let first =
            if is_stacked { rect.cut_top(TOUCH_TARGET, SMALL_GAP) } else { rect.cut_left(rect.width() / 2.0, GAP) };
        let second = rect;

        // Starting over takes a press on the second button and then on the first, so a double click cannot do it.
        if self.is_confirming_restart {
            let erase = Button::new(t!("adventure-erase")).tone(Tone::RED).show_at(ui, first);
            if Button::new(t!("cancel")).show_at(ui, second).clicked() {
                self.is_confirming_restart = false;
            }
            return erase.clicked().then_some(WelcomeChoice::NewAdventure);
        }
        let resume = Button::new(t!("adventure-resume")).glyph(Glyph::Play).primary().show_at(ui, first);
        if Button::new(t!("adventure-restart")).glyph(Glyph::Undo).show_at(ui, second).clicked() {
            self.is_confirming_restart = true;
        }
        resume.clicked().then_some(WelcomeChoice::Resume)
    }
}

fn show_title(ui: &mut Ui, rect: Rect, title: &str) {
    tile::framed(ui, rect, Tone::NIGHT);
    FittedText::new(title, Font::Title, 48.0).color(Tone::NIGHT.ink).label(ui, rect.shrink2(vec2(GAP, 6.0)));
}

fn show_greeting(ui: &mut Ui, rect: Rect, best_score: u32) {
    let greeting = if best_score > 0 { t!("welcome-best", count = best_score) } else { t!("welcome-apprentice") };
    FittedText::new(&greeting, Font::Title, theme::HEADING).label(ui, rect);
}

/// Returns the response of the name's field.
fn show_hero_form(ui: &mut Ui, mut rect: Rect, hero: &mut Hero) -> Response {
    let mut name_row = rect.cut_top(80.0, SMALL_GAP);
    let portrait_rect = name_row.cut_left(80.0, SMALL_GAP);
    let name_label_rect = name_row.cut_top(28.0, 2.0);
    Art::Emoji(&hero.avatar).paint(ui, portrait_rect);
    FittedText::new(&t!("welcome-name"), Font::Bold, theme::BODY).align_left().paint(ui, name_label_rect);
    let name_id = ui.make_persistent_id("name");
    let name_field = input::large_single_line(&mut hero.name, name_id, &t!("student-name")).char_limit(MAX_NAME_CHARS);
    let name_response = ui.place(name_row, name_field).accessible_name(t!("welcome-name"));

    let avatars_label_rect = rect.cut_top(28.0, 4.0);
    FittedText::new(&t!("welcome-avatar"), Font::Bold, theme::BODY).align_left().label(ui, avatars_label_rect);
    show_avatar_picker(ui, rect, &mut hero.avatar);
    name_response
}

fn show_avatar_picker(ui: &mut Ui, rect: Rect, chosen: &mut String) {
    let fits_two_rows = rect.height() > 100.0;
    let columns = if fits_two_rows { AVATARS.len() / 2 } else { AVATARS.len() };
    let cells = layout::grid_with_columns(rect, AVATARS.len(), columns, (0.9, 1.3), 70.0);
    for (avatar, cell) in AVATARS.into_iter().zip(cells) {
        let is_chosen = *chosen == avatar;
        let tone = if is_chosen { Tone::AMBER } else { Tone::PAPER };
        let tile = Tile::new(ui.make_persistent_id(avatar), avatar, tone).selected(is_chosen);
        let (response, face) = tile.show(ui, cell);
        Art::Emoji(avatar).paint(ui, face.shrink(2.0));
        if response.clicked() {
            avatar.clone_into(chosen);
        }
    }
}
