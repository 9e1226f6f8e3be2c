//! The screen of a word search: the square of letters, and the list of what to find.

use std::time::Duration;

use egui::{Color32, Key, Pos2, Rect, Response, ScrollArea, Ui, Vec2, vec2};

use super::rules::{HiddenWord, SearchGame, SearchStatus};
use crate::activities::Game;
use crate::base::t;
use crate::model::{Attempt, Face};
use crate::rules::grid::{Cell, Line};
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::game::ending::BoardEnding;
use crate::ui::game::letter_grid::{self, LetterGrid};
use crate::ui::interaction::pen;
use crate::ui::paint::{face, glyph, text};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameStatus, Stage, Tile, layout, motion};

const MAX_CELL_SIDE: f32 = 64.0;
const LIST_WIDTH: f32 = 440.0;
const MIN_LIST_HEIGHT: f32 = 150.0;
const ROW_GAP: f32 = 4.0;
/// The width of the band over a word, as a share of a cell's side.
const BAND_WIDTH: f32 = 0.8;

/// A word search in play.
pub struct SearchView {
    game: SearchGame,
    /// Where the sweep that is under way began.
    anchor: Option<Cell>,
    /// The cell that the pointer or the arrows are on.
    cursor: Cell,
    /// Whether the arrows, rather than the pointer, moved the cursor last.
    shows_cursor: bool,
    /// The word that a hint would be for.
    selected: usize,
    /// The word that was closed last.
    latest: Option<usize>,
    /// Time since a word was closed or a hint was given.
    age: Duration,
    ending: BoardEnding,
}

impl SearchView {
    pub fn new(game: SearchGame) -> Self {
        let ending = BoardEnding::default();
        Self {
            game,
            anchor: None,
            cursor: Cell::default(),
            shows_cursor: false,
            selected: 0,
            latest: None,
            age: Duration::ZERO,
            ending,
        }
    }

    fn present(&mut self, attempts: Vec<Attempt>, stage: &mut Stage<'_>) {
        let Some(last) = attempts.last() else { return };
        stage.play_verdict(last.verdict);
        let words = self.game.words();
        self.latest = words.iter().position(|hidden| hidden.word.id == last.item);
        if !words[self.selected].is_open() {
            self.selected = words.iter().position(HiddenWord::is_open).unwrap_or(0);
        }
        self.age = Duration::ZERO;
        stage.report(attempts);
    }

    fn show_square(&mut self, ui: &mut Ui, sheet: Rect, stage: &Stage<'_>) -> Option<Line> {
        tile::sheet(ui, sheet, theme::WHITE);
        let grid = LetterGrid::new(sheet.shrink(SMALL_GAP), self.game.grid.side);
        let letter = self.game.grid.letter(self.cursor).map(String::from).unwrap_or_default();
        let name = t!("search-grid", letter = letter, row = self.cursor.row + 1, column = self.cursor.column + 1);
        let response = letter_grid::interact(ui, grid.rect, &name, !self.game.is_finished(), stage);
        let swept = self.follow_input(ui, &response, grid, stage);

        for (index, hidden) in self.game.words().iter().enumerate() {
            let drawn_share = if self.latest == Some(index) { motion::ease_out(ui.ctx(), self.age) } else { 1.0 };
            match hidden.status {
                SearchStatus::Hidden if stage.is_live => {}
                // The preview shows the teacher where the words are.
                SearchStatus::Hidden => paint_band(ui, grid, hidden.line, 1.0, theme::SAND),
                SearchStatus::Hinted => paint_band(ui, grid, hidden.line, 0.0, Tone::AMBER.fill),
                SearchStatus::Found => paint_band(ui, grid, hidden.line, drawn_share, band_color(index)),
                SearchStatus::Revealed => paint_band(ui, grid, hidden.line, drawn_share, Tone::DISABLED.edge),
            }
        }
        if let Some(anchor) = self.anchor {
            paint_band(ui, grid, self.game.line_between(anchor, self.cursor), 1.0, Tone::AMBER.fill);
        }
        if self.shows_cursor && response.has_focus() {
            ui.painter().circle_stroke(grid.cell_rect(self.cursor).center(), grid.side * 0.46, (2.5, theme::FOCUS));
        }
        for (cell, letter) in self.game.grid.cells() {
            grid.paint_letter(ui, cell, letter, theme::INK);
        }
        swept
    }

    /// A word is swept in one stroke, or by a press on each end. Returns the sweep that has just ended.
    fn follow_input(&mut self, ui: &Ui, response: &Response, grid: LetterGrid, stage: &Stage<'_>) -> Option<Line> {
        let pointer = response
            .interact_pointer_pos()
            .or(response.hover_pos().filter(|_| ui.input(|input| input.pointer.is_moving())));
        if let Some(position) = pointer {
            self.cursor = grid.cell_at(grid.rect.shrink(1.0).clamp(position));
            self.shows_cursor = false;
        }
        for step in letter_grid::pressed_arrows(ui, response) {
            self.cursor = Some(self.cursor.moved(step, 1))
                .filter(|cell| self.game.grid.letter(*cell).is_some())
                .unwrap_or(self.cursor);
            self.shows_cursor = true;
            ui.ctx().request_repaint();
        }
        if response.drag_started() {
            self.anchor = ui.input(|input| input.pointer.press_origin()).map(|origin| grid.cell_at(origin));
        }
        let is_key_pressed =
            response.has_focus() && (stage.pressed_key(ui, Key::Space) || stage.pressed_key(ui, Key::Enter));
        if !is_key_pressed && !response.clicked() && !response.drag_stopped() {
            return None;
        }
        match self.anchor.take() {
            // A finger seldom lands without sliding a little.
            Some(anchor) if anchor != self.cursor || !response.drag_stopped() => {
                Some(self.game.line_between(anchor, self.cursor))
            }
            _ => {
                self.anchor = Some(self.cursor);
                None
            }
        }
    }

    /// Returns whether a hint was asked for.
    fn show_list(&mut self, ui: &mut Ui, mut rect: Rect, stage: &Stage<'_>) -> bool {
        let mut bar = rect.cut_bottom(if self.game.is_finished() { 0.0 } else { TOUCH_TARGET }, 4.0);
        let faces: Vec<Face> = self.game.words().iter().map(|hidden| self.shown_face(hidden)).collect();
        let longest = faces.iter().map(|face| face.text.chars().count()).max().unwrap_or(0);
        let has_pictures = faces.iter().any(|face| face.picture.is_some());
        let column_width = (longest as f32 * 9.0 + if has_pictures { 70.0 } else { 30.0 }).clamp(100.0, 210.0);
        let least_height = if has_pictures || longest > 22 { 54.0 } else { 32.0 };
        let most_columns = ((rect.width() / column_width) as usize).max(1);
        let roomy_rows = ((rect.height() / (least_height + 20.0)) as usize).max(1);
        let columns = faces.len().div_ceil(roomy_rows).max(2).min(most_columns);
        let rows = faces.len().div_ceil(columns);
        let step =
            vec2(rect.width() / columns as f32, (rect.height() / rows as f32).clamp(least_height, least_height * 2.0));
        let scroll_area = ScrollArea::vertical().min_scrolled_height(theme::MIN_SCROLL_HEIGHT);
        scroll_area.show(&mut layout::column(ui, "words", rect), |ui| {
            let (_, content) = ui.allocate_space(vec2(rect.width(), rows as f32 * step.y - ROW_GAP));
            let row_size = step - vec2(ROW_GAP, ROW_GAP);
            let text_size = shared_text_size(ui, row_size, &faces);
            for (index, face) in faces.iter().enumerate() {
                let corner = content.min + vec2((index % columns) as f32, (index / columns) as f32) * step;
                self.show_row(ui, Rect::from_min_size(corner, row_size), index, face, text_size, stage);
            }
        });
        if self.game.is_finished() {
            return false;
        }
        let is_hinted = self.game.words()[self.selected].status == SearchStatus::Hinted;
        let label = if is_hinted { t!("search-give-up") } else { t!("search-hint") };
        let is_pressed = Button::new(label).emoji("💡").id_salt("hint").show_at_right(ui, &mut bar).clicked();
        if let Some(explanation) =
            self.latest.map(|index| self.game.words()[index].word.explanation.trim()).filter(|text| !text.is_empty())
        {
            tile::sheet(ui, bar, theme::PARCHMENT);
            FittedText::new(explanation, Font::Text, theme::BODY).label(ui, bar.shrink2(vec2(SMALL_GAP, 2.0)));
        }
        is_pressed && self.age >= DOUBLE_CLICK_GUARD
    }

    fn shown_face(&self, hidden: &HiddenWord) -> Face {
        let word = &hidden.word;
        if hidden.is_open() {
            self.game.settings.listed_face(word)
        } else {
            Face::new(word.text.trim(), word.picture.as_ref())
        }
    }

    fn show_row(&mut self, ui: &mut Ui, rect: Rect, index: usize, shown: &Face, text_size: f32, stage: &Stage<'_>) {
        let hidden = &self.game.words()[index];
        let tone = match hidden.status {
            SearchStatus::Found => Tone::pastel(index),
            SearchStatus::Revealed => Tone::DISABLED,
            _ if index == self.selected => Tone { edge: theme::AMBER, ..Tone::PAPER },
            _ => Tone::PAPER,
        };
        let name = if hidden.is_open() {
            t!("search-word", word = shown.words())
        } else {
            t!("search-word-found", word = shown.words())
        };
        let (response, surface) = Tile::new(ui.make_persistent_id(index), &name, tone).show(ui, rect);
        let (picture_rect, text_rect) = split_row(surface, shown);
        if let Some(picture) = &shown.picture {
            face::picture(ui, picture_rect, picture, stage.media);
        }
        row_text(shown).at_most(text_size).color(tone.ink).paint(ui, text_rect);
        if hidden.status == SearchStatus::Found {
            glyph::verdict(ui.painter(), rect.right_top() + vec2(-9.0, 9.0), 8.0, true);
        }
        if response.clicked() {
            stage.narrate(hidden.word.sound.as_ref(), shown);
            self.selected = if hidden.is_open() { index } else { self.selected };
        }
    }
}

/// The places of the picture and of the text on a row of the list.
fn split_row(surface: Rect, shown: &Face) -> (Rect, Rect) {
    let mut inner = surface.shrink2(vec2(6.0, 2.0));
    if shown.picture.is_none() {
        return (Rect::NOTHING, inner);
    }
    let width = if shown.text.is_empty() { inner.width() } else { inner.height().min(inner.width() * 0.4) };
    let picture_rect = inner.cut_left(width, 4.0);
    (picture_rect, inner)
}

fn row_text(shown: &Face) -> FittedText<'_> {
    FittedText::new(&shown.text, Font::Bold, 24.0)
}

fn shared_text_size(ui: &Ui, row_size: Vec2, faces: &[Face]) -> f32 {
    let surface = tile::surface(Rect::from_min_size(Pos2::ZERO, row_size));
    text::shared_size(ui, theme::SMALL, faces.iter().map(|face| (row_text(face), split_row(surface, face).1)))
}

fn band_color(index: usize) -> Color32 {
    let tone = Tone::pastel(index);
    tone.fill.lerp_to_gamma(tone.edge, 0.45)
}

/// Paints a band over the first `share` of a line. With none of it, that is a disc on its first letter.
fn paint_band(ui: &Ui, grid: LetterGrid, line: Line, share: f32, color: Color32) {
    let start = grid.cell_rect(line.start).center();
    let end = start.lerp(grid.cell_rect(line.end()).center(), share);
    pen::paint_stroke(ui.painter(), &[start, end], grid.side * BAND_WIDTH, color);
}

impl Game for SearchView {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        if self.game.words().is_empty() {
            return;
        }
        self.age += stage.elapsed;
        let mut attempts = self.game.tick(stage.elapsed);
        if self.game.is_finished() {
            let notice = self.game.clock().is_out().then(|| t!("blanks-time-is-up"));
            self.ending.show(ui, &mut area, notice, stage);
        }
        let max_side = self.game.grid.side as f32 * MAX_CELL_SIDE;
        let sheet = if layout::is_narrow(area) {
            let side = area.width().min(area.height() - MIN_LIST_HEIGHT).min(max_side).max(2.0 * TOUCH_TARGET);
            area.cut_top(side, SMALL_GAP).at_most(side, side)
        } else {
            let side = area.height().min(area.width() * 0.6).min(max_side);
            area = area.at_most(side + GAP + LIST_WIDTH, side.max(400.0));
            area.cut_left(side, GAP).at_most(side, side)
        };
        if let Some(line) = self.show_square(ui, sheet, stage) {
            attempts.extend(self.game.sweep(line));
            ui.ctx().request_repaint();
        }
        if self.show_list(ui, area, stage) {
            attempts.extend(self.game.hint(self.selected));
            self.age = Duration::ZERO;
            self.latest = None;
            ui.ctx().request_repaint();
        }
        self.present(attempts, stage);
    }

    fn status(&self) -> GameStatus {
        let game = &self.game;
        GameStatus::of_board(game.progress(), game.score(), game.clock(), game.is_finished(), self.ending.is_over())
            .narrated()
    }
}
