//! The menu: three modes, the lesson, and a box for a board's code.

use egui::{Rect, Response, Ui, vec2};

use crate::activities::gamutonor::rules::board::NumberBoard;
use crate::activities::gamutonor::rules::code::BoardCode;
use crate::activities::gamutonor::rules::save::{GameMode, GamutonorSave, HARDCORE_LEVEL};
use crate::base::t;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::{input, tile};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Stage, Tile, layout};

/// The box is longer than any code, to leave room for spaces and dashes.
const MAX_TYPED_CHARS: usize = 24;

#[derive(Default)]
pub struct Menu {
    typed_code: String,
    /// Whether the code in the box was tried and gave no board.
    is_code_rejected: bool,
}

pub enum MenuChoice {
    Mode(GameMode),
    Lesson,
    TypedBoard(NumberBoard),
}

pub fn mode_emoji(mode: GameMode) -> &'static str {
    match mode {
        GameMode::Campaign => "🏆",
        GameMode::FreePlay => "🌈",
        GameMode::Hardcore => "🔥",
    }
}

pub fn mode_name(mode: GameMode) -> String {
    match mode {
        GameMode::Campaign => t!("mode-campaign"),
        GameMode::FreePlay => t!("mode-free"),
        GameMode::Hardcore => t!("mode-hardcore"),
    }
}

impl Menu {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        save: &GamutonorSave,
        has_hardcore: bool,
        stage: &Stage<'_>,
    ) -> Option<MenuChoice> {
        let is_narrow = layout::is_narrow(area);
        let mut area = area.at_most(960.0, 600.0);
        let title_share = if is_narrow { 0.2 } else { 0.26 };
        let title_rect = area.cut_top(area.height() * title_share, SMALL_GAP);
        let footer_height = if is_narrow { 2.0 * TOUCH_TARGET + 48.0 } else { TOUCH_TARGET + 40.0 };
        let footer = area.cut_bottom(footer_height, GAP);

        show_title(ui, title_rect, stage.title);
        let columns = if is_narrow { 1 } else { GameMode::ALL.len() };
        let cells = layout::grid_with_columns(area, GameMode::ALL.len(), columns, (0.5, 6.0), 320.0);
        let cards = GameMode::ALL.map(|mode| {
            let is_locked = mode == GameMode::Hardcore && !has_hardcore;
            if is_locked { ModeCard::locked(mode) } else { ModeCard::unlocked(mode, save) }
        });
        let mut mode_choice = None;
        for (card, cell) in cards.iter().zip(cells) {
            if card.show(ui, cell, &cards).clicked() {
                mode_choice = Some(MenuChoice::Mode(card.mode));
            }
        }
        let footer_choice = self.show_footer(ui, footer, is_narrow);
        mode_choice.or(footer_choice)
    }

    /// Shows the box for a code, and the button of the lesson.
    fn show_footer(&mut self, ui: &mut Ui, rect: Rect, is_narrow: bool) -> Option<MenuChoice> {
        tile::sheet(ui, rect, theme::PARCHMENT);
        let mut inner = rect.shrink2(vec2(12.0, SMALL_GAP));
        let mut code_row = inner.cut_bottom(TOUCH_TARGET, SMALL_GAP);
        let lesson_rect =
            if is_narrow { inner.cut_top(TOUCH_TARGET, 0.0) } else { code_row.cut_right(240.0, 2.0 * GAP) };
        self.show_code_caption(ui, inner.expand2(vec2(0.0, 4.0)));

        let play_button = Button::new(t!("code-play")).glyph(Glyph::Play).compact(is_narrow).tone(Tone::BLUE);
        let play_rect = code_row.cut_right(play_button.size(ui).x, SMALL_GAP);
        let id = ui.make_persistent_id("code");
        let edit = input::large_single_line(&mut self.typed_code, id, &t!("code")).char_limit(MAX_TYPED_CHARS);
        let code_box = ui.place(code_row, edit).accessible_name(t!("code"));
        if code_box.changed() {
            self.is_code_rejected = false;
        }
        let pressed_enter = input::submitted(ui, &code_box);
        let play = play_button.show_at(ui, play_rect);
        if pressed_enter || play.clicked() {
            let board = BoardCode::parse(&self.typed_code).and_then(BoardCode::board);
            self.is_code_rejected = board.is_none();
            return board.map(MenuChoice::TypedBoard);
        }

        let lesson = Button::new(t!("how-to-play")).emoji("🎓").show_at(ui, lesson_rect);
        if lesson.clicked() { Some(MenuChoice::Lesson) } else { None }
    }

    fn show_code_caption(&self, ui: &mut Ui, rect: Rect) {
        let caption = if self.is_code_rejected { t!("code-unknown") } else { t!("code-about") };
        let color = if self.is_code_rejected { theme::ERROR } else { theme::SOFT_INK };
        FittedText::new(&caption, Font::Bold, theme::SMALL).color(color).align_left().label(ui, rect);
    }
}

fn show_title(ui: &mut Ui, mut rect: Rect, title: &str) {
    let subtitle_rect = rect.cut_bottom(40.0, 0.0);
    FittedText::new(&t!("gamutonor-subtitle"), Font::Bold, 24.0).color(theme::WHITE).label(ui, subtitle_rect);
    FittedText::new(title, Font::Numbers, 96.0).color(Tone::AMBER.fill).label(ui, rect);
}

/// The large button that opens a mode.
struct ModeCard {
    mode: GameMode,
    description: String,
    tone: Tone,
    is_locked: bool,
}

impl ModeCard {
    fn locked(mode: GameMode) -> Self {
        Self { mode, description: t!("mode-locked", level = HARDCORE_LEVEL), tone: Tone::DISABLED, is_locked: true }
    }

    fn unlocked(mode: GameMode, save: &GamutonorSave) -> Self {
        let (description, tone) = match mode {
            GameMode::Campaign => (campaign_description(save), Tone::AMBER),
            GameMode::FreePlay => (t!("mode-free-about"), Tone::PASTELS[0]),
            GameMode::Hardcore => (t!("mode-hardcore-about"), Tone::TOWER),
        };
        Self { mode, description, tone, is_locked: false }
    }

    fn description_text(&self) -> FittedText<'_> {
        FittedText::new(&self.description, Font::Text, 18.0).color(self.tone.ink)
    }

    fn show(&self, ui: &mut Ui, rect: Rect, siblings: &[Self]) -> Response {
        let name = mode_name(self.mode);
        let spoken_name = format!("{name}: {}", self.description);
        let id = ui.make_persistent_id(mode_emoji(self.mode));
        let (response, face) = Tile::new(id, &spoken_name, self.tone).active(!self.is_locked).show(ui, rect);

        let mut inner = face.shrink(10.0);
        let is_wide = rect.aspect_ratio() > 2.0;
        let picture =
            if is_wide { inner.cut_left(inner.height(), SMALL_GAP) } else { inner.cut_top(inner.height() * 0.5, 0.0) };
        let diameter = picture.size().min_elem();
        let emoji = if self.is_locked { "🔒" } else { mode_emoji(self.mode) };
        ui.painter().circle_filled(picture.center(), diameter / 2.0, theme::WHITE);
        Art::Emoji(emoji).paint(ui, picture.shrink(diameter * 0.1));

        let name_rect = inner.cut_top(inner.height() * 0.4, 0.0);
        FittedText::new(&name, Font::Bold, 34.0).color(self.tone.ink).paint(ui, name_rect);
        let size = text::shared_size(ui, 0.0, siblings.iter().map(|card| (card.description_text(), inner)));
        self.description_text().at_most(size).paint(ui, inner);
        response
    }
}

/// Says at which level the campaign goes on or, if none is under way, what the campaign is.
fn campaign_description(save: &GamutonorSave) -> String {
    match save.campaign_level() {
        1 => t!("mode-campaign-about"),
        level => t!("mode-campaign-resume", level = level),
    }
}
