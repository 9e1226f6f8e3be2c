//! Puts a formula into a text box, or changes the one at its cursor. Every range and position is in bytes.

use std::ops::Range;

use egui::{Id, Key, Modifiers, Rect, Sense, Ui};

use super::formula_dialog::FormulaDialog;
use crate::base::t;
use crate::formula::{self, from_typed};
use crate::ui::dialogs::dialog::DialogOutcome;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, Tone};
use crate::ui::{FittedText, Tile};

/// The room that a box keeps at its right end for the button.
pub const WIDTH: f32 = 30.0;

/// The dialog of one box, which egui's memory holds for as long as it is open.
#[derive(Clone, Default)]
struct OpenDialog {
    dialog: FormulaDialog,
    /// What the formula takes the place of.
    replaced: Range<usize>,
}

/// Where the cursor goes when the box has the keyboard again.
#[derive(Clone, Copy, Default)]
struct CursorAfterDialog(usize);

/// Shows the button at the right end of the box `id` while that is in use, and returns whether it was pressed.
///
/// Tab passes it by, since it would double the stops of every form. The keyboard has Ctrl+M.
pub fn show_in_box(ui: &mut Ui, id: Id, box_rect: Rect) -> bool {
    if !ui.memory(|memory| memory.has_focus(id)) && !ui.rect_contains_pointer(box_rect) {
        return false;
    }
    let corner = box_rect.with_min_x(box_rect.right() - WIDTH - 2.0).with_max_y(box_rect.top() + CONTROL_HEIGHT);
    let name = t!("formula-insert");
    let tile = Tile::new(id.with("formula"), &name, Tone::PAPER).sense(Sense::CLICK);
    let (response, surface) = tile.show(ui, corner.shrink(3.0));
    FittedText::new("√x", Font::Bold, theme::SMALL).max_rows(1).paint(ui, surface);
    response.on_hover_text(name).clicked()
}

/// Opens the dialog when `is_pressed` or on Ctrl+M, and shows it while it is open. Returns whether it has just closed.
pub fn edit(ui: &Ui, id: Id, text: &mut String, selected: Range<usize>, is_pressed: bool) -> bool {
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    if is_pressed || (has_focus && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::M))) {
        let (replaced, typed) = what_to_edit(text, selected);
        ui.data_mut(|data| data.insert_temp(id, OpenDialog { dialog: FormulaDialog::new(typed), replaced }));
        ui.memory_mut(|memory| memory.surrender_focus(id));
    }
    let Some(mut open) = ui.data_mut(|data| data.remove_temp::<OpenDialog>(id)) else { return false };
    let cursor = match open.dialog.show(ui.ctx()) {
        DialogOutcome::Waiting => {
            ui.data_mut(|data| data.insert_temp(id, open));
            return false;
        }
        DialogOutcome::Chose(latex) if text.get(open.replaced.clone()).is_some() => {
            let formula = formula::delimit(&latex);
            text.replace_range(open.replaced.clone(), &formula);
            open.replaced.start + formula.len()
        }
        DialogOutcome::Chose(_) | DialogOutcome::Cancelled => open.replaced.end,
    };
    ui.data_mut(|data| data.insert_temp(id, CursorAfterDialog(cursor)));
    true
}

/// Where typing goes on in the box `id`, if its dialog has just closed.
pub fn take_cursor(ui: &Ui, id: Id) -> Option<usize> {
    ui.data_mut(|data| data.remove_temp::<CursorAfterDialog>(id)).map(|cursor| cursor.0)
}

/// What the dialog replaces and starts from: the formula at the cursor, the selection, or the maths just typed.
fn what_to_edit(text: &str, selected: Range<usize>) -> (Range<usize>, String) {
    let touched = formula::ranges(text).find(|range| range.start <= selected.end && selected.start <= range.end);
    if let Some(range) = touched {
        return (range.clone(), from_typed::from_latex(formula::latex_at(text, range)));
    }
    let range = if selected.is_empty() { maths_before(text, selected.end)..selected.end } else { selected };
    (range.clone(), text[range].to_owned())
}

/// Where the `3/4`, `1 1/2` or `H2O` that ends at `cursor` starts. After an ordinary word, it is `cursor` itself.
fn maths_before(text: &str, cursor: usize) -> usize {
    let is_digit = |character: char| character.is_ascii_digit();
    let before_word = text[..cursor].trim_end_matches(|character: char| !character.is_whitespace() && character != '¿');
    let word = &text[before_word.len()..cursor];
    let is_maths = word.contains(['/', '^']) || (word.contains(is_digit) && word.contains(char::is_alphabetic));
    if !is_maths || word.contains('\\') {
        return cursor;
    }
    let before_whole_part = before_word.strip_suffix(' ').map(|before| before.trim_end_matches(is_digit));
    match before_whole_part {
        Some(before) if before.len() + 1 < before_word.len() && word.starts_with(is_digit) && word.contains('/') => {
            before.len()
        }
        _ => before_word.len(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dialog_starts_from_the_maths_at_the_cursor() {
        for (text, replaced, typed) in [
            ("¿3/4", "3/4", "3/4"),
            ("Son 12 1/2", "12 1/2", "12 1/2"),
            ("El H2O", "H2O", "H2O"),
            ("Calcula ", "", ""),
            ("Hay 20", "", ""),
            (r"Es \(\frac{1}{2}\)", r"\(\frac{1}{2}\)", "1/2"),
        ] {
            let (range, start) = what_to_edit(text, text.len()..text.len());
            assert_eq!((&text[range], start.as_str()), (replaced, typed));
        }
    }
}
