//! The settings dialog: language, sound, motion, the PIN and the credits.

use egui::{Context, Ui, ViewportCommand};

use super::actions::PlayerAction;
use super::pin_form::PinForm;
use super::services::Services;
use crate::base::{Lang, t};
use crate::model::Profile;
use crate::ui::Button;
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::theme::{self, Font};
use crate::ui::widgets::input;

const CREDITS_WIDTH: f32 = 640.0;

/// The name of each licensed work, with its licence's text.
const LICENSES: [(&str, &str); 8] = [
    ("Ludoteca", include_str!("../../LICENSE")),
    ("OpenMoji", include_str!("../../assets/licenses/OpenMoji.txt")),
    ("Emojibase", include_str!("../../assets/licenses/Emojibase.txt")),
    ("Nunito", include_str!("../../assets/licenses/Nunito.txt")),
    ("Fredoka", include_str!("../../assets/licenses/Fredoka.txt")),
    ("Cinzel", include_str!("../../assets/licenses/Cinzel.txt")),
    ("KaTeX", include_str!("../../assets/licenses/KaTeX.txt")),
    ("DejaVu", include_str!("../../assets/licenses/DejaVu.txt")),
];

/// The page that the settings dialog is at.
pub enum SettingsPage {
    Main,
    Pin(PinForm),
    Credits,
}

impl SettingsPage {
    /// Closing the main page cancels the dialog. Closing any other goes back to the main one.
    pub fn show(
        &mut self,
        ctx: &Context,
        services: &mut Services,
        student: Option<&Profile>,
    ) -> DialogOutcome<PlayerAction> {
        let state = match self {
            Self::Main => return show_main_page(ctx, services, student),
            Self::Pin(form) => form.show(ctx, &mut services.pin),
            Self::Credits => show_page(ctx, &t!("credits"), CREDITS_WIDTH, show_credits),
        };
        if state.is_closed() {
            *self = Self::Main;
        }
        DialogOutcome::Waiting
    }
}

/// Shows content that scrolls, above a Close button.
fn show_page(ctx: &Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> DialogState {
    let mut pressed_close = false;
    let state = dialog::show(ctx, title, width, |ui| {
        dialog::scrolling(ui, content);
        dialog::buttons(ui, |ui| pressed_close = Button::new(t!("close")).primary().clicked(ui));
    });
    state.or_closed_if(pressed_close)
}

fn show_main_page(ctx: &Context, services: &mut Services, student: Option<&Profile>) -> DialogOutcome<PlayerAction> {
    let mut action = None;
    let state = show_page(ctx, &t!("settings"), dialog::WIDTH, |ui| {
        show_stored_settings(ui, services);
        show_fullscreen_switch(ui);
        action = show_links(ui, services, student);
    });
    match action {
        Some(action) => DialogOutcome::Chose(action),
        None if state.is_closed() => DialogOutcome::Cancelled,
        None => DialogOutcome::Waiting,
    }
}

fn show_stored_settings(ui: &mut Ui, services: &mut Services) {
    let mut edited = services.store.settings();
    ui.horizontal(|ui| {
        for lang in Lang::ALL {
            if Button::new(lang.name()).selected(lang == Lang::current()).clicked(ui) {
                edited.lang = lang;
                lang.make_current();
            }
        }
    });
    let mut has_sound = !edited.muted;
    input::switch(ui, &mut has_sound, &t!("settings-sound"));
    edited.muted = !has_sound;
    input::switch(ui, &mut edited.reduced_motion, &t!("settings-reduce-motion"));
    if edited != services.store.settings() {
        services.change_settings(ui.ctx(), |settings| *settings = edited);
    }
}

fn show_fullscreen_switch(ui: &mut Ui) {
    let mut is_fullscreen = ui.input(|input| input.viewport().fullscreen == Some(true));
    if input::switch(ui, &mut is_fullscreen, &t!("settings-fullscreen")).changed() {
        ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(is_fullscreen));
    }
}

/// Shows the buttons that lead to the student's profile and to the other pages.
fn show_links(ui: &mut Ui, services: &Services, student: Option<&Profile>) -> Option<PlayerAction> {
    let mut action = None;
    if let Some(student) = student
        && Button::new(t!("edit-student")).emoji(&student.avatar).show_wide(ui).clicked()
    {
        action = Some(PlayerAction::EditProfile(student.clone()));
    }
    if !services.is_player_only {
        if Button::new(t!("visible-packs")).emoji("👀").show_wide(ui).clicked() {
            action = Some(PlayerAction::ChooseVisiblePacks);
        }
        if Button::new(t!("backup")).emoji("💾").show_wide(ui).clicked() {
            action = Some(PlayerAction::ShowBackup);
        }
    }
    let pin_label = if services.pin.is_set() { t!("pin-change") } else { t!("pin-set") };
    if Button::new(pin_label).emoji("🔒").show_wide(ui).clicked() {
        action = Some(PlayerAction::ChangePin);
    }
    if Button::new(t!("credits")).emoji("💛").show_wide(ui).clicked() {
        action = Some(PlayerAction::ShowCredits);
    }
    action
}

fn show_credits(ui: &mut Ui) {
    ui.label(Font::Bold.text(theme::BODY, concat!("Ludoteca ", env!("CARGO_PKG_VERSION"))));
    ui.label(t!("credits-app"));
    ui.label(t!("credits-pictures"));
    ui.label(t!("credits-fonts"));
    ui.label(t!("credits-voice"));
    ui.label(t!("credits-teams"));
    for (work, license) in LICENSES {
        ui.collapsing(t!("credits-license", name = work), |ui| ui.label(theme::note(license)));
    }
}
