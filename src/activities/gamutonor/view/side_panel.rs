//! The side panel of a mode: the kind of board in free play, the record, the recent games and the board's code.

use egui::{Rect, Ui};

use super::{clipboard, menu};
use crate::activities::gamutonor::rules::save::{FinishedGame, GameMode, GamutonorSave};
use crate::activities::gamutonor::rules::session::SessionEnd;
use crate::activities::gamutonor::rules::spec::{BoardSpec, FREE_PLAY_SIZES, StripKind};
use crate::base::t;
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, Stage, layout};

pub const WIDTH: f32 = 296.0;
const RECORD_HEIGHT: f32 = 124.0;
const RECENT_ROW_HEIGHT: f32 = 28.0;

/// Returns the kind of board that the student asks for.
pub fn show(ui: &mut Ui, rect: Rect, mode: GameMode, save: &GamutonorSave, stage: &Stage<'_>) -> Option<BoardSpec> {
    let code = save.session(mode)?.board.code;
    tile::sheet(ui, rect, theme::PARCHMENT);
    let mut inner = rect.shrink(12.0);

    let code_rect = inner.cut_bottom(TOUCH_TARGET, SMALL_GAP);
    if clipboard::code_button(code).show_at(ui, code_rect).clicked() {
        clipboard::copy(ui, code.to_string());
    }
    let requested = if mode == GameMode::FreePlay { show_board_options(ui, &mut inner, code.spec) } else { None };
    let record_rect = inner.cut_top(RECORD_HEIGHT, SMALL_GAP);
    show_record(ui, record_rect, mode, save.record(mode, code.spec), &stage.student.name);
    show_recent_games(ui, inner, mode, save.recent_games(mode));
    requested
}

/// Takes a line from the top of `rect` for a heading.
fn show_heading(ui: &mut Ui, rect: &mut Rect, heading: &str) {
    let line = rect.cut_top(20.0, 2.0);
    FittedText::new(heading, Font::Bold, theme::SMALL).color(theme::SOFT_INK).align_left().label(ui, line);
}

/// Takes the top of `rect` for the sizes and the puzzle switch. Returns the kind of board that a click asks for.
fn show_board_options(ui: &mut Ui, rect: &mut Rect, current: BoardSpec) -> Option<BoardSpec> {
    let mut requested = None;
    show_heading(ui, rect, &t!("field-tamano"));
    let row = rect.cut_top(TOUCH_TARGET, SMALL_GAP);
    let cells = layout::grid_with_columns(row, FREE_PLAY_SIZES.len(), FREE_PLAY_SIZES.len(), (0.5, 2.0), TOUCH_TARGET);
    for (size, cell) in FREE_PLAY_SIZES.into_iter().zip(cells) {
        let button =
            Button::new(size.to_string()).accessible_name(t!("board-size", size = size)).selected(current.size == size);
        if button.show_at(ui, cell).clicked() {
            requested = Some(BoardSpec::free_play(size, current.strip_kind()));
        }
    }

    let is_puzzle = current.strip_kind() == StripKind::Puzzle;
    let switch = Button::new(t!("puzzle-mode")).selected(is_puzzle);
    let switch = if is_puzzle { switch.glyph(Glyph::Check) } else { switch.emoji("❓") };
    let switch_rect = rect.cut_top(TOUCH_TARGET, 12.0);
    if switch.show_at(ui, switch_rect).clicked() {
        let other_kind = if is_puzzle { StripKind::AllShown } else { StripKind::Puzzle };
        requested = Some(BoardSpec::free_play(current.size, other_kind));
    }
    requested
}

fn show_record(ui: &mut Ui, rect: Rect, mode: GameMode, record: Option<&FinishedGame>, student_name: &str) {
    ui.painter().rect_filled(rect, theme::SMALL_RADIUS, Tone::SELECTED.fill);
    let mut inner = rect.shrink(SMALL_GAP);
    let share_rect = inner.cut_bottom(TOUCH_TARGET, 4.0);
    let share = Button::new(t!("share")).glyph(Glyph::Copy).enabled(record.is_some()).show_at(ui, share_rect);

    let heading = if mode == GameMode::FreePlay { t!("best-time") } else { t!("best-score") };
    show_heading(ui, &mut inner, &heading);
    let summary = match record {
        Some(record) => game_summary(mode, record),
        None => t!("no-record"),
    };
    FittedText::new(&summary, Font::Bold, theme::LARGE).align_left().label(ui, inner);

    if record.is_some() && share.clicked() {
        let text = t!("share-text", mode = menu::mode_name(mode), record = summary);
        let signed = if student_name.is_empty() { text } else { format!("{student_name} · {text}") };
        clipboard::copy(ui, signed);
    }
}

/// Lists as many of `games` as fit.
fn show_recent_games(ui: &mut Ui, mut rect: Rect, mode: GameMode, games: &[FinishedGame]) {
    show_heading(ui, &mut rect, &t!("recent-games"));
    if games.is_empty() {
        let line = rect.cut_top(40.0, 0.0);
        FittedText::new(&t!("no-recent-games"), Font::Text, theme::SMALL)
            .color(theme::SOFT_INK)
            .align_left()
            .label(ui, line);
        return;
    }
    let rows_that_fit = (rect.height() / RECENT_ROW_HEIGHT) as usize;
    for game in games.iter().take(rows_that_fit) {
        let mut row = rect.cut_top(RECENT_ROW_HEIGHT, 0.0);
        let verdict_rect = row.cut_left(20.0, 6.0);
        glyph::verdict(ui.painter(), verdict_rect.center(), 9.0, game.is_won());
        let result = match game.end {
            SessionEnd::Won(_) => t!("result-won"),
            SessionEnd::OutOfTime => t!("result-lost"),
            SessionEnd::SolutionShown => t!("result-shown"),
        };
        let line = format!("{result} · {}", game_summary(mode, game));
        FittedText::new(&line, Font::Text, theme::SMALL).align_left().max_rows(1).label(ui, row);
    }
}

/// The figures of a game that matter in its mode.
fn game_summary(mode: GameMode, game: &FinishedGame) -> String {
    let points = t!("points", count = game.score);
    let time = text::format_clock(game.seconds);
    match mode {
        GameMode::Campaign => format!("{points} · {}", t!("level", level = game.level)),
        GameMode::Hardcore => format!("{points} · {time}"),
        GameMode::FreePlay => {
            let size = t!("board-size", size = game.spec.size);
            let puzzle_mark = if game.spec.strip_kind() == StripKind::Puzzle { " ❓" } else { "" };
            format!("{time} · {size}{puzzle_mark}")
        }
    }
}
