//! The controls that correct how a text or a table is read.

use egui::{ComboBox, Ui};

use crate::base::encoding::Encoding;
use crate::base::{t, text};
use crate::import::table::{Overview, Role, SheetChoices, separated};
use crate::import::{ImportOptions, Imported};
use crate::ui::Button;
use crate::ui::theme::{self, Font};
use crate::ui::widgets::input;

const COLUMN: f32 = 132.0;

pub fn show(ui: &mut Ui, harvest: &Imported, choices: &mut ImportOptions, open: &mut usize) {
    if harvest.encoding.is_some() || harvest.separator.is_some() {
        ui.horizontal_wrapped(|ui| {
            if let Some(found) = harvest.encoding {
                ui.label(theme::note(t!("import-encoding")));
                let menu = ComboBox::from_id_salt("encoding").selected_text(found.name()).show_ui(ui, |ui| {
                    Encoding::common()
                        .for_each(|own| drop(ui.selectable_value(&mut choices.encoding, Some(own), own.name())));
                });
                menu.response.accessible_name(t!("import-encoding"));
            }
            if let Some(found) = &harvest.separator {
                separators(ui, found, choices);
            }
        });
    }
    *open = (*open).min(harvest.tables.len().saturating_sub(1));
    let Some(table) = harvest.tables.get(*open) else { return };
    let mut own = choices.sheets.get(open).cloned().unwrap_or_default();
    let (sheet, before) = (*open, own.clone());
    let (is_wanted, mut has_header) = (table.is_wanted, table.has_header);
    if harvest.tables.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for (index, other) in harvest.tables.iter().enumerate() {
                let button = Button::new(format!(
                    "{}{}",
                    if other.is_wanted { "✓ " } else { "" },
                    text::excerpt(&other.name, 24)
                ));
                *open = if button.small().selected(index == sheet).clicked(ui) { index } else { *open };
            }
            if Button::new(t!(if is_wanted { "import-sheet-skip" } else { "import-sheet-use" })).quiet().clicked(ui) {
                own.is_wanted = Some(!is_wanted);
            }
        });
    }
    if input::switch(ui, &mut has_header, &t!("import-header")).changed() {
        (own.has_header, own.roles) = (Some(has_header), None);
    }
    columns(ui, table, &mut own);
    if own != before {
        choices.sheets.insert(sheet, own);
    }
}

fn separators(ui: &mut Ui, found: &str, choices: &mut ImportOptions) {
    let before = choices.separator.clone();
    ui.label(theme::note(t!("import-separator")));
    for (sign, name) in
        separated::COMMON.into_iter().zip(["separator-tab", "separator-semicolon", "separator-comma", "separator-bar"])
    {
        if Button::new(t!(name)).small().selected(found == sign).clicked(ui) {
            choices.separator = Some(sign.to_owned());
        }
    }
    let id = egui::Id::unique("separator");
    let typing = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut other =
        typing.unwrap_or_else(|| if separated::COMMON.contains(&found) { String::new() } else { found.to_owned() });
    let response = ui.add(input::line(&mut other, id, &t!("separator-other")).desired_width(70.0).char_limit(16));
    if response.accessible_name(t!("import-separator")).changed() {
        choices.separator = Some(other.clone()).filter(|other| !other.is_empty());
    }
    ui.data_mut(|data| data.insert_temp(id, other));
    if choices.separator != before {
        choices.sheets.clear();
    }
}

/// The first rows, each column under the menu that says what it is.
fn columns(ui: &mut Ui, table: &Overview, choices: &mut SheetChoices) {
    let mut roles = table.roles.clone();
    egui::ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for (column, role) in roles.iter_mut().enumerate() {
                ui.vertical(|ui| {
                    ui.set_width(COLUMN);
                    ui.spacing_mut().item_spacing.y = 1.0;
                    let ink = if *role == Role::Unused { theme::SOFT_INK } else { theme::INK };
                    let label = Font::Bold.text(theme::SMALL, t!(role.label())).color(ink);
                    let menu = ComboBox::from_id_salt(column).width(COLUMN).height(520.0).selected_text(label).show_ui(
                        ui,
                        |ui| {
                            ui.spacing_mut().item_spacing.y = 0.0;
                            Role::ALL
                                .into_iter()
                                .for_each(|(own, label)| drop(ui.selectable_value(role, own, t!(label))));
                        },
                    );
                    menu.response.accessible_name(t!("import-column", number = column + 1));
                    for (index, row) in table.rows.iter().enumerate() {
                        let cell = text::excerpt(row.get(column).map_or("", String::as_str), 40) + " ";
                        let cell = Font::Text.text(theme::SMALL, cell).color(ink);
                        ui.add(
                            egui::Label::new(if index == 0 && table.has_header { cell.italics() } else { cell })
                                .truncate(),
                        );
                    }
                });
            }
        });
    });
    if roles != table.roles {
        choices.roles = Some(roles);
    }
}
