//! "Use as": makes an activity of another kind from the questions or pairs of the selected one.

use std::sync::Arc;

use egui::{Context, Ui};

use crate::activities::{Activity, KINDS, KindInfo};
use crate::base::{Id, Job, t};
use crate::editor::document::{Document, Selection};
use crate::model::{Bank, Losses};
use crate::pack;
use crate::ui::dialogs::dialog::{self, DialogState};
use crate::ui::{Button, theme, waker};

const DIALOG_WIDTH: f32 = 600.0;

/// The dialog in which the teacher picks a kind and sees what it would lose, before the new activity is added.
#[derive(Default)]
pub struct UseAsDialog {
    /// The kinds that the activity can become, which are worked out in the dialog's first frame.
    offered_kinds: Option<Vec<&'static KindInfo>>,
    chosen_kind: Option<&'static KindInfo>,
    conversion_job: Option<Job<Conversion>>,
    conversion: Option<Conversion>,
}

/// An activity turned into another kind.
struct Conversion {
    /// `None` when nothing in the original suits the new kind.
    activity: Option<Activity>,
    losses: Losses,
}

impl UseAsDialog {
    pub fn show(&mut self, ctx: &Context, document: &mut Document) -> DialogState {
        let Some(index) = document.selection.activity else { return DialogState::Closed };
        if let Some(Ok(conversion)) = Job::take_finished(&mut self.conversion_job) {
            self.conversion = Some(conversion);
        }

        let original = &document.pack().activities[index];
        let mut accepted = false;
        let mut cancelled = false;
        let state = dialog::show(ctx, &t!("use-as"), DIALOG_WIDTH, |ui| {
            dialog::scrolling(ui, |ui| self.show_body(ui, original));
            dialog::buttons(ui, |ui| {
                let has_activity = self.conversion.as_ref().is_some_and(|conversion| conversion.activity.is_some());
                accepted = Button::new(t!("use-as-make")).primary().enabled(has_activity).clicked(ui);
                cancelled = Button::new(t!("cancel")).clicked(ui);
            });
        });

        if accepted {
            self.insert_new_activity(ctx, document, index + 1);
        }
        state.or_closed_if(accepted || cancelled)
    }

    fn show_body(&mut self, ui: &mut Ui, original: &Arc<Activity>) {
        ui.label(t!("use-as-about", title = original.shown_title()));
        let offered = self.offered_kinds.get_or_insert_with(|| kinds_for(&[&original.to_bank(&mut Losses::default())]));
        if offered.is_empty() {
            ui.label(theme::note(t!("use-as-empty")).color(theme::ERROR));
        }
        let pressed_kind = ui.horizontal_wrapped(|ui| show_kind_buttons(ui, offered, self.chosen_kind)).inner;
        if let Some(kind) = pressed_kind {
            self.start_conversion(ui.ctx(), Arc::clone(original), kind);
        }
        match &self.conversion {
            Some(conversion) => conversion.show_report(ui),
            None => {
                // A blank line keeps the report's place, so that the dialog does not jump when it comes.
                ui.label(theme::note(" "));
            }
        }
    }

    fn start_conversion(&mut self, ctx: &Context, original: Arc<Activity>, kind: &'static KindInfo) {
        self.chosen_kind = Some(kind);
        self.conversion = None;
        self.conversion_job = Some(Job::spawn(&waker(ctx), move |_| Ok(Conversion::new(&original, kind))));
    }

    fn insert_new_activity(&mut self, ctx: &Context, document: &mut Document, index: usize) {
        let Some(Conversion { activity: Some(activity), .. }) = self.conversion.take() else { return };
        document.change(|pack| pack.activities.insert(index, Arc::new(activity)));
        document.select(Selection::of_activity(index));
        ctx.request_repaint();
    }
}

impl Conversion {
    fn new(original: &Activity, kind: &KindInfo) -> Self {
        let mut losses = Losses::default();
        // The instructions were written for the original's game, and would mislead in another.
        let bank = Bank { instructions: String::new(), ..original.to_bank(&mut losses) };
        if !original.instructions.trim().is_empty() {
            losses.add("loss-instructions", 1);
        }

        let mut activity = Activity::from_bank(kind, &bank, &mut losses);
        if let Some(activity) = &mut activity {
            activity.id = Id::short();
            pack::assign_ids(activity);
        }
        Self { activity, losses }
    }

    /// Says whether everything, nothing or only a part of the original carries over.
    fn show_report(&self, ui: &mut Ui) {
        if self.activity.is_none() {
            ui.label(theme::note(t!("use-as-empty")).color(theme::ERROR));
        } else if self.losses.messages().next().is_none() {
            ui.label(theme::note(t!("use-as-whole")).color(theme::SUCCESS));
        } else {
            show_losses(ui, &self.losses);
        }
    }
}

/// The kinds that the questions or pairs of some of these banks can become.
pub fn kinds_for(banks: &[&Bank]) -> Vec<&'static KindInfo> {
    let games = KINDS.iter().filter(|kind| kind.takes_questions_or_pairs());
    games.filter(|kind| banks.iter().any(|bank| kind.can_be_made_from(bank))).collect()
}

/// Shows a button for each of `kinds`, and returns the one that was pressed.
pub fn show_kind_buttons(
    ui: &mut Ui,
    kinds: &[&'static KindInfo],
    chosen: Option<&KindInfo>,
) -> Option<&'static KindInfo> {
    let mut pressed = None;
    for &kind in kinds {
        let is_chosen = chosen.is_some_and(|chosen| chosen.key == kind.key);
        if Button::new(t!(kind.name_key)).emoji(kind.emoji).small().selected(is_chosen).clicked(ui) {
            pressed = Some(kind);
        }
    }
    pressed
}

/// Lists what a conversion leaves out.
pub fn show_losses(ui: &mut Ui, losses: &Losses) {
    for loss in losses.messages() {
        ui.label(theme::note(format!("• {loss}")).color(theme::WARNING));
    }
}
