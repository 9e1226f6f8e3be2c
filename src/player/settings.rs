//! The settings dialog: language, sound, motion, the PIN and the credits.

use egui::{Context, Id, Ui};

use super::{Action, Services};
use crate::base::{Lang, Message, t};
use crate::store::Profile;
use crate::store::pin::Pin;
use crate::ui::Button;
use crate::ui::dialogs::{dialog, notices};
use crate::ui::theme::{self, Font};
use crate::ui::widgets::input;

/// Each licence's holder, with its text.
const LICENSES: [(&str, &str); 7] = [
    ("Ludoteca", include_str!("../../LICENSE")),
    ("OpenMoji", include_str!("../../assets/licenses/OpenMoji.txt")),
    ("Emojibase", include_str!("../../assets/licenses/Emojibase.txt")),
    ("Nunito", include_str!("../../assets/licenses/Nunito.txt")),
    ("Fredoka", include_str!("../../assets/licenses/Fredoka.txt")),
    ("Cinzel", include_str!("../../assets/licenses/Cinzel.txt")),
    ("DejaVu", include_str!("../../assets/licenses/DejaVu.txt")),
];

pub enum Page {
    Main,
    /// The new PIN, typed twice.
    Pin([String; 2]),
    Credits,
}

/// Shows the page in `slot`, and empties the slot when the dialog closes.
pub fn show(
    ctx: &Context,
    slot: &mut Option<Page>,
    services: &mut Services,
    student: Option<&Profile>,
) -> Option<Action> {
    let (mut action, mut done) = (None, false);
    let page = slot.as_mut()?;
    let open = match page {
        Page::Main => dialog::show(ctx, &t!("settings"), dialog::WIDTH, |ui| {
            dialog::scrolling(ui, |ui| action = main(ui, services, student));
            dialog::buttons(ui, |ui| done = Button::new(t!("close")).primary().clicked(ui));
        })
        .is_open(),
        Page::Pin(typed) => {
            dialog::show(ctx, &t!("pin-title"), dialog::WIDTH, |ui| done = new_pin(ui, typed, &mut services.pin))
                .is_open()
        }
        Page::Credits => dialog::show(ctx, &t!("credits"), 640.0, |ui| {
            dialog::scrolling(ui, credits);
            dialog::buttons(ui, |ui| done = Button::new(t!("close")).primary().clicked(ui));
        })
        .is_open(),
    };
    if done || !open {
        *slot = if matches!(page, Page::Main) { None } else { Some(Page::Main) };
    }
    action
}

fn main(ui: &mut Ui, services: &mut Services, student: Option<&Profile>) -> Option<Action> {
    let mut settings = services.store.settings();
    ui.horizontal(|ui| {
        for lang in Lang::ALL {
            if Button::new(lang.name()).selected(lang == Lang::current()).clicked(ui) {
                settings.lang = lang;
                lang.make_current();
            }
        }
    });
    let mut sound = !settings.muted;
    input::switch(ui, &mut sound, &t!("settings-sound"));
    input::switch(ui, &mut settings.reduced_motion, &t!("settings-reduce-motion"));
    settings.muted = !sound;
    if settings != services.store.settings() {
        services.change_settings(ui.ctx(), |old| *old = settings);
    }
    let mut fullscreen = ui.input(|input| input.viewport().fullscreen == Some(true));
    if input::switch(ui, &mut fullscreen, &t!("settings-fullscreen")).changed() {
        ui.ctx().send_viewport_cmd(egui::ViewportCommand::Fullscreen(fullscreen));
    }
    let mut action = None;
    if let Some(student) = student
        && Button::new(t!("edit-student")).emoji(&student.avatar).wide(ui).clicked()
    {
        action = Some(Action::EditProfile(student.clone()));
    }
    if Button::new(t!(if services.pin.is_set() { "pin-change" } else { "pin-set" })).emoji("🔒").wide(ui).clicked() {
        action = Some(Action::ChangePin);
    }
    if Button::new(t!("credits")).emoji("💛").wide(ui).clicked() {
        action = Some(Action::Credits);
    }
    action
}

/// Returns whether the page is done.
fn new_pin(ui: &mut Ui, typed: &mut [String; 2], pin: &mut Pin) -> bool {
    ui.label(t!("pin-about"));
    let mut sent = false;
    for (text, label) in typed.iter_mut().zip(["pin-new", "pin-repeat"]) {
        let response = ui
            .add(input::large(text, Id::unique(label), &t!(label)).password(true).char_limit(8))
            .accessible_name(t!(label));
        if input::entered(ui, &response) {
            sent = label == "pin-repeat";
            ui.memory_mut(|memory| memory.request_focus(Id::unique("pin-repeat")));
        }
        input::keep_focus(ui, &response);
    }
    let valid = Pin::is_valid(&typed[0]) && typed[0] == typed[1];
    if !valid && !typed[1].is_empty() && typed[1].len() >= typed[0].len() {
        ui.label(theme::note(t!("pin-mismatch")).color(theme::ERROR));
    }
    let (mut cancelled, mut removed) = (false, false);
    dialog::buttons(ui, |ui| {
        sent |= Button::new(t!("save")).primary().enabled(valid).clicked(ui);
        cancelled = Button::new(t!("cancel")).clicked(ui);
        removed = pin.is_set() && Button::new(t!("pin-remove")).clicked(ui);
    });
    let (outcome, news) = match (removed, sent && valid) {
        (true, _) => (pin.clear(), "pin-removed"),
        (_, true) => (pin.set(&typed[0]), "pin-saved"),
        _ => return cancelled,
    };
    match outcome {
        Ok(()) => notices::inform(ui.ctx(), t!(news)),
        Err(error) => notices::failure(ui.ctx(), t!("pin-failed"), &Message::from(error)),
    }
    true
}

fn credits(ui: &mut Ui) {
    ui.label(Font::Bold.text(theme::BODY, concat!("Ludoteca ", env!("CARGO_PKG_VERSION"))));
    for key in ["credits-app", "credits-pictures", "credits-fonts", "credits-voice", "credits-teams"] {
        ui.label(t!(key));
    }
    for (holder, license) in LICENSES {
        ui.collapsing(t!("credits-license", name = holder), |ui| ui.label(theme::note(license)));
    }
}
