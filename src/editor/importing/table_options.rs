//! The controls that correct how a text or a table is read: its encoding, separator, sheets, header and columns.

use egui::{ComboBox, Id, Label, RichText, Ui};

use crate::base::encoding::Encoding;
use crate::base::{t, text};
use crate::editor::form::text_box::{remember_typed_text, text_being_typed};
use crate::import::table::{ColumnRole, SheetOptions, SheetOverview, separated};
use crate::import::{ImportOptions, Imported};
use crate::ui::Button;
use crate::ui::theme::{self, Font};
use crate::ui::widgets::input;

/// The translation keys of the names of [`separated::COMMON_SEPARATORS`], in the same order.
const SEPARATOR_LABELS: [&str; 4] = ["separator-tab", "separator-semicolon", "separator-comma", "separator-bar"];
const MAX_SEPARATOR_CHARS: usize = 16;
const MAX_SHEET_NAME_CHARS: usize = 24;
const MAX_CELL_CHARS: usize = 40;
const COLUMN_WIDTH: f32 = 132.0;
const ROLE_MENU_HEIGHT: f32 = 520.0;

/// Shows how the source was read, and writes the teacher's corrections to `options`.
pub fn show(ui: &mut Ui, imported: &Imported, options: &mut ImportOptions, open_sheet: &mut usize) {
    if imported.encoding.is_some() || imported.separator.is_some() {
        ui.horizontal_wrapped(|ui| {
            if let Some(encoding) = imported.encoding {
                show_encoding_menu(ui, encoding, options);
            }
            if let Some(separator) = &imported.separator {
                show_separators(ui, separator, options);
            }
        });
    }
    show_sheet(ui, &imported.sheets, options, open_sheet);
}

fn show_encoding_menu(ui: &mut Ui, current: Encoding, options: &mut ImportOptions) {
    ui.label(theme::note(t!("import-encoding")));
    let menu = ComboBox::from_id_salt("encoding").selected_text(current.name()).show_ui(ui, |ui| {
        for encoding in Encoding::common() {
            ui.selectable_value(&mut options.encoding, Some(encoding), encoding.name());
        }
    });
    menu.response.accessible_name(t!("import-encoding"));
}

fn show_separators(ui: &mut Ui, current: &str, options: &mut ImportOptions) {
    let separator_before = options.separator.clone();
    ui.label(theme::note(t!("import-separator")));
    for (separator, label_key) in separated::COMMON_SEPARATORS.into_iter().zip(SEPARATOR_LABELS) {
        if Button::new(t!(label_key)).small().selected(current == separator).clicked(ui) {
            options.separator = Some(separator.to_owned());
        }
    }
    show_custom_separator_box(ui, current, options);

    // Another separator gives other columns, to which the old corrections do not apply.
    if options.separator != separator_before {
        options.sheets.clear();
    }
}

fn show_custom_separator_box(ui: &mut Ui, current: &str, options: &mut ImportOptions) {
    let id = Id::unique("separator");
    let current_custom = if separated::COMMON_SEPARATORS.contains(&current) { "" } else { current };
    let mut typed = text_being_typed(ui, id).unwrap_or_else(|| current_custom.to_owned());

    let widget =
        input::single_line(&mut typed, id, &t!("separator-other")).desired_width(70.0).char_limit(MAX_SEPARATOR_CHARS);
    if ui.add(widget).accessible_name(t!("import-separator")).changed() {
        options.separator = if typed.is_empty() { None } else { Some(typed.clone()) };
    }
    remember_typed_text(ui, id, typed);
}

/// Shows the open sheet, and tabs for the others if there are any.
fn show_sheet(ui: &mut Ui, sheets: &[SheetOverview], options: &mut ImportOptions, open_sheet: &mut usize) {
    // Reading again with other options may have left fewer sheets.
    let index = (*open_sheet).min(sheets.len().saturating_sub(1));
    *open_sheet = index;
    let Some(sheet) = sheets.get(index) else { return };
    let choices_before = options.sheets.get(&index).cloned().unwrap_or_default();
    let mut choices = choices_before.clone();

    if sheets.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            if let Some(pressed) = show_sheet_tabs(ui, sheets, index) {
                *open_sheet = pressed;
            }
            let label = if sheet.is_wanted { t!("import-sheet-skip") } else { t!("import-sheet-use") };
            if Button::new(label).flat().clicked(ui) {
                choices.is_wanted = Some(!sheet.is_wanted);
            }
        });
    }

    let mut has_header = sheet.has_header;
    if input::switch(ui, &mut has_header, &t!("import-header")).changed() {
        choices.has_header = Some(has_header);
        // The roles are guessed from the header, so they have to be guessed again.
        choices.roles = None;
    }
    show_columns(ui, sheet, &mut choices);

    if choices != choices_before {
        options.sheets.insert(index, choices);
    }
}

/// Returns the index of the tab that was pressed. The sheets that will be imported have a check mark.
fn show_sheet_tabs(ui: &mut Ui, sheets: &[SheetOverview], open_sheet: usize) -> Option<usize> {
    let mut pressed = None;
    for (index, sheet) in sheets.iter().enumerate() {
        let check_mark = if sheet.is_wanted { "✓ " } else { "" };
        let label = format!("{check_mark}{}", text::excerpt(&sheet.name, MAX_SHEET_NAME_CHARS));
        if Button::new(label).small().selected(index == open_sheet).clicked(ui) {
            pressed = Some(index);
        }
    }
    pressed
}

/// Shows the sheet's first rows, each column under the menu that says what it holds.
fn show_columns(ui: &mut Ui, sheet: &SheetOverview, choices: &mut SheetOptions) {
    let mut roles = sheet.roles.clone();
    egui::ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for (column, role) in roles.iter_mut().enumerate() {
                ui.vertical(|ui| show_column(ui, sheet, column, role));
            }
        });
    });
    if roles != sheet.roles {
        choices.roles = Some(roles);
    }
}

fn show_column(ui: &mut Ui, sheet: &SheetOverview, column: usize, role: &mut ColumnRole) {
    ui.set_width(COLUMN_WIDTH);
    ui.spacing_mut().item_spacing.y = 1.0;
    let color = if *role == ColumnRole::Unused { theme::SOFT_INK } else { theme::INK };
    let role_label = Font::Bold.text(theme::SMALL, t!(role.label_key())).color(color);
    show_role_menu(ui, column, role_label, role);

    for (index, row) in sheet.rows.iter().enumerate() {
        let cell = row.get(column).map_or("", String::as_str);
        // The space gives an empty cell the height of a line, which keeps the columns level.
        let cell = text::excerpt(cell, MAX_CELL_CHARS) + " ";
        let mut label = Font::Text.text(theme::SMALL, cell).color(color);
        if index == 0 && sheet.has_header {
            label = label.italics();
        }
        ui.add(Label::new(label).truncate());
    }
}

fn show_role_menu(ui: &mut Ui, column: usize, label: RichText, chosen: &mut ColumnRole) {
    let combo_box = ComboBox::from_id_salt(column).width(COLUMN_WIDTH).height(ROLE_MENU_HEIGHT).selected_text(label);
    let menu = combo_box.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (role, label_key) in ColumnRole::ALL {
            ui.selectable_value(chosen, role, t!(label_key));
        }
    });
    menu.response.accessible_name(t!("import-column", number = column + 1));
}
