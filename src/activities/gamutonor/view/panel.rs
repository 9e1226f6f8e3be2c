//! The side panel of a mode: the kind of board in free play, the record, and the recent games.

use egui::{Rect, Ui};

use super::menu;
use crate::activities::gamutonor::rules::End;
use crate::activities::gamutonor::rules::board::{FREE_SIZES, Spec};
use crate::activities::gamutonor::rules::save::{Entry, Mode, Save};
use crate::base::t;
use crate::ui::paint::{glyph, text};
use crate::ui::theme::{self, Font, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, Glyph, Stage, layout};

pub const WIDTH: f32 = 296.0;

/// Returns the kind of board that the student asks for.
pub fn show(ui: &mut Ui, rect: Rect, mode: Mode, save: &Save, stage: &Stage<'_>) -> Option<Spec> {
    let bout = save.log(mode).bout.as_ref()?;
    let spec = bout.table.code.spec;
    tile::sheet(ui, rect, theme::PARCHMENT);
    let mut inner = rect.shrink(12.0);
    if super::code_button(bout).at(ui, inner.cut_bottom(TARGET, SMALL_GAP)).clicked() {
        super::copy(ui, bout.table.code.to_string());
    }
    let asked = (mode == Mode::Free).then(|| choose(ui, &mut inner, spec)).flatten();
    let record = save.record(mode, Some(spec));
    let mut card = inner.cut_top(124.0, SMALL_GAP);
    ui.painter().rect_filled(card, theme::SMALL_RADIUS, Tone::CHOSEN.fill);
    card = card.shrink(SMALL_GAP);
    let share =
        Button::new(t!("share")).glyph(Glyph::Copy).enabled(record.is_some()).at(ui, card.cut_bottom(TARGET, 4.0));
    heading(ui, &mut card, if mode == Mode::Free { "best-time" } else { "best-score" });
    FittedText::new(&record.map_or_else(|| t!("no-record"), |record| words(mode, record)), Font::Bold, theme::LARGE)
        .left()
        .label(ui, card);
    if let Some(record) = record.filter(|_| share.clicked()) {
        let who = if stage.student.name.is_empty() { String::new() } else { format!("{} · ", stage.student.name) };
        super::copy(
            ui,
            format!("{who}{}", t!("share-text", mode = t!(menu::describe(mode).1), record = words(mode, record))),
        );
    }
    heading(ui, &mut inner, "recent-games");
    if save.log(mode).recent.is_empty() {
        FittedText::new(&t!("no-recent-games"), Font::Text, theme::SMALL)
            .color(theme::SOFT_INK)
            .left()
            .label(ui, inner.cut_top(40.0, 0.0));
    }
    for entry in save.log(mode).recent.iter().take((inner.height() / 28.0) as usize) {
        let (mut row, won) = (inner.cut_top(28.0, 0.0), matches!(entry.end, End::Won(_)));
        glyph::verdict(ui.painter(), row.cut_left(20.0, 6.0).center(), 9.0, won);
        let result = t!(match entry.end {
            End::Won(_) => "result-won",
            End::OutOfTime => "result-lost",
            End::Shown => "result-shown",
        });
        FittedText::new(&format!("{result} · {}", words(mode, entry)), Font::Text, theme::SMALL)
            .left()
            .rows(1)
            .label(ui, row);
    }
    asked
}

fn heading(ui: &mut Ui, rect: &mut Rect, key: &'static str) {
    FittedText::new(&t!(key), Font::Bold, theme::SMALL)
        .color(theme::SOFT_INK)
        .left()
        .label(ui, rect.cut_top(20.0, 2.0));
}

fn choose(ui: &mut Ui, rect: &mut Rect, spec: Spec) -> Option<Spec> {
    let (mut asked, puzzle) = (None, spec.hidden > 0);
    heading(ui, rect, "field-tamano");
    let row = rect.cut_top(TARGET, SMALL_GAP);
    for (size, cell) in FREE_SIZES.into_iter().zip(layout::grid_of(row, 5, 5, (0.5, 2.0), TARGET)) {
        let button = Button::new(size.to_string()).named(t!("board-size", size = size)).selected(spec.size == size);
        asked = button.at(ui, cell).clicked().then(|| Spec::free(size, puzzle)).or(asked);
    }
    let button = Button::new(t!("puzzle-mode")).selected(puzzle);
    let button = if puzzle { button.glyph(Glyph::Check) } else { button.emoji("❓") };
    button.at(ui, rect.cut_top(TARGET, 12.0)).clicked().then(|| Spec::free(spec.size, !puzzle)).or(asked)
}

fn words(mode: Mode, entry: &Entry) -> String {
    let (points, time) = (t!("points", count = entry.score), text::clock(entry.seconds));
    match mode {
        Mode::Campaign => format!("{points} · {}", t!("level", level = entry.level)),
        Mode::Hardcore => format!("{points} · {time}"),
        Mode::Free => format!(
            "{time} · {}{}",
            t!("board-size", size = entry.spec.size),
            if entry.spec.hidden > 0 { " ❓" } else { "" }
        ),
    }
}
