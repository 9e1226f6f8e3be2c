//! The three places that offer what can be done to rows: the Edit menu, a row's context menu, and the bar of a selection.

use egui::{Key, KeyboardShortcut, Modifiers, Rect, Ui, vec2};

use super::RowAction;
use crate::base::t;
use crate::editor::command::Command;
use crate::editor::document::{Document, Rows};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Button, ButtonRow, Cut, FittedText, Glyph, layout};

const MENU_WIDTH: f32 = 290.0;
const BAR_HEIGHT: f32 = 50.0;

impl RowAction {
    const ALL: [Self; 5] = [Self::Cut, Self::Copy, Self::Duplicate, Self::Send, Self::Delete];

    fn label(self) -> String {
        match self {
            Self::Cut => t!("cut"),
            Self::Copy => t!("copy"),
            Self::Duplicate => t!("duplicate"),
            Self::Send => t!("send-to"),
            Self::Delete => t!("delete"),
        }
    }

    fn glyph(self) -> Glyph {
        match self {
            Self::Cut => Glyph::Scissors,
            Self::Copy => Glyph::Copy,
            Self::Duplicate => Glyph::Plus,
            Self::Send => Glyph::Forward,
            Self::Delete => Glyph::Trash,
        }
    }

    fn keys(self, ui: &Ui) -> String {
        match self {
            Self::Cut => with_command_key(ui, Key::X),
            Self::Copy => with_command_key(ui, Key::C),
            Self::Duplicate => with_command_key(ui, Key::D),
            Self::Send => String::new(),
            Self::Delete => t!("key-delete"),
        }
    }
}

/// Shows the entries that act on `rows`, which are greyed out without any.
pub fn show_row_entries(ui: &mut Ui, rows: Option<&Rows>, commands: &mut Vec<Command>) {
    ui.set_width(MENU_WIDTH);
    ui.spacing_mut().item_spacing.y = 0.0;
    for action in RowAction::ALL {
        let command = rows.map(|rows| Command::ActOnRows(action, rows.clone()));
        show_entry(ui, action.label(), action.keys(ui), command, commands);
        if action == RowAction::Copy {
            show_entry(ui, t!("paste"), with_command_key(ui, Key::V), Some(Command::RequestPaste), commands);
        }
    }
    let mark_all = rows.map(|rows| Command::MarkAll(rows.list.clone()));
    show_entry(ui, t!("select-all"), with_command_key(ui, Key::A), mark_all, commands);
}

pub fn show_edit_menu(ui: &mut Ui, document: &Document, commands: &mut Vec<Command>) {
    show_row_entries(ui, document.rows_in_hand().as_ref(), commands);
    ui.separator();
    show_entry(ui, t!("find-and-replace"), with_command_key(ui, Key::H), Some(Command::Find), commands);
    let toggle_table = document.selection.item_list(document.pack()).map(|_| Command::ToggleTable);
    show_entry(ui, t!("table-or-cards"), with_command_key(ui, Key::T), toggle_table, commands);
    show_entry(ui, t!("next-pane"), Key::F6.name().to_owned(), Some(Command::FocusNextPane), commands);
}

fn show_entry(ui: &mut Ui, label: String, keys: String, command: Option<Command>, commands: &mut Vec<Command>) {
    let button = egui::Button::new(&label).shortcut_text(theme::note(keys));
    if ui.add_enabled(command.is_some(), button).accessible_name(label).clicked() {
        commands.extend(command);
    }
}

fn with_command_key(ui: &Ui, key: Key) -> String {
    ui.ctx().format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, key))
}

/// While several rows are marked, shows a bar at the bottom of `area`, where it moves none of them.
pub fn show_selection_bar(ui: &mut Ui, bar: Rect, rows: &Rows, commands: &mut Vec<Command>) {
    ui.painter().rect_filled(bar, 0.0, Tone::MARKED.fill);
    ui.painter().hline(bar.x_range(), bar.top(), (1.0, Tone::MARKED.edge));
    let mut row = bar.shrink2(vec2(12.0, 0.0)).at_most(860.0, f32::MAX);
    let mut buttons = Vec::new();
    for action in RowAction::ALL {
        let button = Button::new(action.label()).glyph(action.glyph()).compact(bar.width() < 800.0).small();
        buttons.push((button, Command::ActOnRows(action, rows.clone())));
    }
    buttons.push((Button::icon(Glyph::Cross, t!("select-none")).flat(), Command::ClearMarks));
    let buttons = ButtonRow::new(ui, &mut row, buttons);
    FittedText::new(&t!("rows-selected", count = rows.count()), Font::Bold, theme::BODY).align_left().label(ui, row);
    commands.extend(buttons.show(&mut layout::column(ui, "selection", bar)));
}

/// The place of the [selection's bar](show_selection_bar), taken from the bottom of `area`.
pub fn cut_selection_bar(area: &mut Rect) -> Rect {
    area.cut_bottom(BAR_HEIGHT, 0.0)
}
