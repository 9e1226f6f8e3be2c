//! The screen of a crossword: the clue, the grid and, where there is room, the list of clues.

use std::time::Duration;

use egui::{Align2, Key, Rect, ScrollArea, StrokeKind, Ui, vec2};

use super::rules::{CrosswordGame, Entry, EntryStatus};
use crate::activities::Game;
use crate::base::t;
use crate::model::{Attempt, Face, Verdict};
use crate::rules::grid::{Cell, Step};
use crate::ui::game::clue;
use crate::ui::game::ending::BoardEnding;
use crate::ui::game::letter_grid::{self, LetterGrid};
use crate::ui::game::letter_keyboard::{self, KeyPress, LetterKeyboard};
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::widgets::zoom::Zoom;
use crate::ui::{Button, ButtonRow, Cut, FittedText, GameStatus, Glyph, Stage, Tile, layout, motion};

const MAX_CELL_SIDE: f32 = 58.0;
/// A grid whose cells would be smaller is magnified, and follows the word that is being written.
const MIN_CELL_SIDE: f32 = 23.0;
const CLUE_HEIGHT: f32 = 72.0;
const LIST_WIDTH: f32 = 400.0;
const MIN_WIDTH_FOR_LIST: f32 = 860.0;
const LIST_ROW_HEIGHT: f32 = 46.0;
const REFUSAL_PAUSE: Duration = Duration::from_millis(900);

#[derive(Clone, Copy)]
enum Tool {
    Previous,
    Next,
    GiveLetter,
}

/// A crossword in play.
pub struct CrosswordView {
    game: CrosswordGame,
    keyboard: LetterKeyboard,
    zoom: Zoom,
    /// The word and the square that were last brought into view.
    followed: Option<(usize, Cell)>,
    /// The attempt that was judged last, and how long ago.
    judged: Option<(Attempt, Duration)>,
    ending: BoardEnding,
}

impl CrosswordView {
    pub fn new(language: &str, game: CrosswordGame) -> Self {
        let letters = game.squares().values().map(|square| square.solution);
        let keyboard = LetterKeyboard::of_capitals(language, letters).with_erase();
        Self { game, keyboard, zoom: Zoom::default(), followed: None, judged: None, ending: BoardEnding::default() }
    }

    fn present(&mut self, attempts: Vec<Attempt>, stage: &mut Stage<'_>) {
        if let Some(last) = attempts.last() {
            stage.play_verdict(last.verdict);
            self.judged = Some((last.clone(), Duration::ZERO));
        }
        stage.report(attempts);
    }

    fn has_just_refused_a_word(&self, attempts_in_this_frame: &[Attempt]) -> bool {
        let is_recent =
            self.judged.as_ref().is_some_and(|(_, age)| *age < REFUSAL_PAUSE) || !attempts_in_this_frame.is_empty();
        is_recent && self.game.current().is_some_and(|entry| entry.status == EntryStatus::Wrong)
    }

    /// Shows the clue and the tools at the top of `area`.
    fn show_clue(&self, ui: &mut Ui, area: &mut Rect, stage: &Stage<'_>) -> Option<Tool> {
        let entry = self.game.current()?;
        let is_narrow = layout::is_narrow(*area);
        let mut row = area.cut_top(CLUE_HEIGHT, SMALL_GAP);
        let mut bar = if is_narrow { area.cut_bottom(TOUCH_TARGET, SMALL_GAP) } else { row };
        letter_keyboard::show_switch(ui, &mut bar, stage);
        let tools = [
            (Button::icon(Glyph::Back, t!("crossword-previous")), Tool::Previous),
            (Button::icon(Glyph::Forward, t!("crossword-next")), Tool::Next),
            (Button::new(t!("crossword-give-letter")).emoji("💡"), Tool::GiveLetter),
        ];
        let tools = ButtonRow::new(ui, &mut bar, tools);
        row = if is_narrow { row } else { bar };
        tile::framed(ui, row, if entry.status == EntryStatus::Wrong { Tone::WRONG } else { Tone::PARCHMENT });
        let mut inner = row.shrink2(vec2(10.0, 5.0));
        let label = format!("{} {}", entry.number, if entry.line.step == Step::RIGHT { "→" } else { "↓" });
        FittedText::new(&label, Font::Bold, theme::LARGE)
            .color(theme::FOCUS)
            .max_rows(1)
            .paint(ui, inner.cut_left(52.0, 4.0));
        let mut shown = entry.word.clue_face();
        if entry.status == EntryStatus::Wrong {
            shown.text = format!("{} {}", t!("crossword-not-that"), shown.text);
        }
        clue::show(ui, inner, &shown, entry.word.sound.as_ref(), 24.0, stage);
        tools.show(ui)
    }

    fn show_list(&mut self, ui: &mut Ui, rect: Rect, has_moved: bool, stage: &Stage<'_>) {
        tile::sheet(ui, rect, theme::PARCHMENT);
        let mut pressed = None;
        let scroll_area = ScrollArea::vertical().min_scrolled_height(theme::MIN_SCROLL_HEIGHT);
        scroll_area.show(&mut layout::column(ui, "clues", rect.shrink(10.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let entries = self.game.entries();
            for (index, entry) in entries.iter().enumerate() {
                if index == 0 || entries[index - 1].line.step != entry.line.step {
                    ui.label(Font::Bold.text(theme::BODY, direction_name(entry)));
                }
                let (_, row) = ui.allocate_space(vec2(ui.available_width(), LIST_ROW_HEIGHT));
                let is_current = index == self.game.current_index();
                if is_current && has_moved {
                    ui.scroll_to_rect(row, None);
                }
                if show_list_row(ui, row, entry, is_current, stage) {
                    pressed = Some(index);
                }
            }
        });
        if let Some(index) = pressed {
            self.game.select(index);
        }
    }

    fn show_grid(&mut self, ui: &mut Ui, area: Rect, has_moved: bool, stage: &Stage<'_>) {
        let size = vec2(self.game.columns as f32, self.game.rows as f32);
        let viewport = area.shrink(SMALL_GAP).at_most(size.x * MAX_CELL_SIDE, size.y * MAX_CELL_SIDE);
        self.zoom.fit(viewport, size.x / size.y);
        self.zoom.set_least_width(if stage.is_live { size.x * MIN_CELL_SIDE } else { 0.0 });
        if let (true, Some(entry), Some(cursor)) = (has_moved, self.game.current(), self.game.cursor()) {
            for cell in [entry.line.end(), entry.line.start, cursor] {
                self.zoom.reveal(LetterGrid::new(self.zoom.content_rect(), self.game.columns).cell_rect(cell));
            }
        }
        let grid = LetterGrid::new(self.zoom.content_rect(), self.game.columns);
        let sheet = grid.rect.intersect(viewport).expand(SMALL_GAP);
        tile::sheet(ui, sheet, theme::SAND);
        let name = self.game.current().map(|entry| format!("{}. {}", entry_name(entry), self.game.written(entry)));
        let name = t!("crossword-grid", word = name.unwrap_or_default());
        let response = letter_grid::interact(ui, sheet, &name, !self.game.is_finished(), stage);
        self.zoom.pan(response.drag_delta());
        if let Some(position) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            self.game.press(grid.cell_at(position));
        }
        for step in letter_grid::pressed_arrows(ui, &response) {
            self.game.move_cursor(step);
        }
        if response.has_focus() && stage.pressed_key(ui, Key::Enter) {
            self.game.select_next(1);
        }
        self.paint_squares(&layout::clipped(ui, "squares", sheet.shrink(2.0)), grid, stage);
    }

    fn paint_squares(&self, ui: &Ui, grid: LetterGrid, stage: &Stage<'_>) {
        let current = self.game.current().filter(|_| !self.game.is_finished());
        for (&cell, square) in self.game.squares() {
            let through = || self.game.entries().iter().filter(|entry| entry.line.index_of(cell).is_some());
            let has_status = |status| through().any(|entry| entry.status == status);
            let is_current = current.is_some_and(|entry| entry.line.index_of(cell).is_some());
            let tone = match () {
                _ if is_current && self.game.cursor() == Some(cell) => Tone::AMBER,
                _ if has_status(EntryStatus::Solved) => Tone::RIGHT,
                _ if square.is_fixed => Tone::ICE,
                _ if has_status(EntryStatus::Wrong) => Tone::WRONG,
                _ if is_current => Tone::SELECTED,
                _ => Tone::PAPER,
            };
            let mut rect = grid.cell_rect(cell).shrink(0.5);
            if let Some((attempt, age)) =
                self.judged.as_ref().filter(|(last, _)| through().any(|entry| entry.word.id == last.item))
            {
                rect = match attempt.verdict {
                    Verdict::Right => rect.expand(3.0 * motion::pulse(ui.ctx(), *age)),
                    _ => rect.translate(vec2(motion::shake(ui.ctx(), *age), 0.0)),
                };
            }
            let stroke = if is_current { (2.0, Tone::AMBER.edge) } else { (1.0, theme::SOFT_INK) };
            ui.painter().rect(rect, grid.side * 0.1, tone.fill, stroke, StrokeKind::Inside);
            if let Some(number) = square.number {
                let font = Font::Bold.sized((grid.side * 0.28).round().max(8.0));
                ui.painter().text(rect.min + vec2(3.0, 1.0), Align2::LEFT_TOP, number, font, theme::SOFT_INK);
            }
            if let Some(letter) = square.typed {
                grid.paint_letter(ui, cell, letter, theme::INK);
            } else if !stage.is_live {
                // The preview shows the teacher how the words cross.
                grid.paint_letter(ui, cell, square.solution, theme::SOFT_INK);
            }
        }
    }
}

fn direction_name(entry: &Entry) -> String {
    if entry.line.step == Step::RIGHT { t!("crossword-across") } else { t!("crossword-down") }
}

fn entry_name(entry: &Entry) -> String {
    let clue = entry.word.clue_face().words();
    t!(
        "crossword-entry",
        number = entry.number,
        direction = direction_name(entry),
        count = entry.line.length,
        clue = clue
    )
}

/// Returns whether the row was pressed.
fn show_list_row(ui: &mut Ui, row: Rect, entry: &Entry, is_current: bool, stage: &Stage<'_>) -> bool {
    let tone = match entry.status {
        EntryStatus::Solved => Tone::RIGHT,
        EntryStatus::Revealed => Tone::ICE,
        _ if is_current => Tone::SELECTED,
        _ => Tone::PAPER,
    };
    let name = entry_name(entry);
    let (response, surface) = Tile::new(ui.make_persistent_id(&name), &name, tone).show(ui, row);
    let mut inner = surface.shrink2(vec2(6.0, 2.0));
    FittedText::new(&entry.number.to_string(), Font::Numbers, theme::BODY).paint(ui, inner.cut_left(24.0, 4.0));
    let Face { text, picture, .. } = entry.word.clue_face();
    if let Some(picture) = &picture {
        face::picture(ui, inner.cut_left(inner.height(), SMALL_GAP), picture, stage.media);
    }
    FittedText::new(&text, Font::Text, 15.0).align_left().max_rows(2).paint(ui, inner);
    response.clicked()
}

impl Game for CrosswordView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        if self.game.entries().is_empty() {
            return;
        }
        let mut area = area.at_most(1240.0, f32::MAX);
        if let Some((_, age)) = &mut self.judged {
            *age += stage.elapsed;
        }
        let mut attempts = self.game.tick(stage.elapsed);
        let place = self.game.cursor().map(|cursor| (self.game.current_index(), cursor));
        let has_moved = std::mem::replace(&mut self.followed, place) != place;
        let mut presses = letter_keyboard::typed_keys(ui, stage);
        let mut tool = None;
        if self.game.is_finished() {
            let notice = self.game.clock().is_out().then(|| t!("blanks-time-is-up"));
            self.ending.show(ui, &mut area, notice, stage);
        } else {
            if letter_keyboard::is_open(ui, stage) {
                let rect = area.cut_bottom(self.keyboard.height(area.width()), SMALL_GAP);
                presses.extend(self.keyboard.show(ui, rect));
            }
            tool = self.show_clue(ui, &mut area, stage);
        }
        let list_rect = (area.width() >= MIN_WIDTH_FOR_LIST).then(|| area.cut_right(LIST_WIDTH, GAP));
        self.show_grid(ui, area, has_moved, stage);
        if let Some(rect) = list_rect {
            self.show_list(ui, rect, has_moved, stage);
        }
        match tool {
            Some(Tool::Previous) => self.game.select_next(-1),
            Some(Tool::Next) => self.game.select_next(1),
            Some(Tool::GiveLetter) => attempts.extend(self.game.give_letter()),
            None => {}
        }
        for press in &presses {
            match press {
                // The rest of a word that was too long must not write over its start.
                KeyPress::Character(_) if self.has_just_refused_a_word(&attempts) => {}
                KeyPress::Character(letter) => attempts.extend(self.game.type_letter(*letter)),
                KeyPress::Erase => self.game.erase(),
            }
        }
        if tool.is_some()
            || !presses.is_empty()
            || place != self.game.cursor().map(|cell| (self.game.current_index(), cell))
        {
            ui.ctx().request_repaint();
        }
        self.present(attempts, stage);
    }

    fn status(&self) -> GameStatus {
        GameStatus::of_board(
            self.game.progress(),
            self.game.score(),
            self.game.clock(),
            self.game.is_finished(),
            self.ending.is_over(),
        )
    }
}
