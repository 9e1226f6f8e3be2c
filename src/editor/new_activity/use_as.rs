//! "Use as": makes an activity of another kind from one's questions or pairs.

use std::sync::Arc;

use egui::{Context, Ui};

use crate::activities::{Activity, KINDS, KindInfo};
use crate::base::{Id, Job, t};
use crate::editor::document::Document;
use crate::editor::document::selection::Selection;
use crate::model::{Bank, Losses};
use crate::pack;
use crate::ui::dialogs::dialog;
use crate::ui::{Button, theme, waker};

/// A button for each kind that questions and pairs can become. Returns the one pressed.
pub fn kinds(ui: &mut Ui, chosen: Option<&KindInfo>) -> Option<&'static KindInfo> {
    let button = |kind: &KindInfo| {
        Button::new(t!(kind.name)).emoji(kind.emoji).small().selected(chosen.is_some_and(|own| own.key == kind.key))
    };
    KINDS.iter().filter(|kind| kind.takes_questions_or_pairs()).filter(|kind| button(kind).clicked(ui)).last()
}

pub fn list(ui: &mut Ui, losses: &Losses) {
    for loss in losses.messages() {
        ui.label(theme::note(format!("• {loss}")).color(theme::WARNING));
    }
}

#[derive(Default)]
pub struct Switching {
    kind: Option<&'static KindInfo>,
    job: Option<Job<(Option<Activity>, Losses)>>,
    made: Option<(Option<Activity>, Losses)>,
}

impl Switching {
    /// Returns whether the dialog stays open.
    pub fn show(&mut self, ctx: &Context, document: &mut Document) -> bool {
        let Some(index) = document.selection.activity else { return false };
        self.made = Job::finished(&mut self.job).and_then(Result::ok).or(self.made.take());
        let (source, mut done, mut accepted) = (Arc::clone(&document.pack().activities[index]), false, false);
        let open = dialog::show(ctx, &t!("use-as"), 600.0, |ui| {
            dialog::scrolling(ui, |ui| {
                ui.label(t!("use-as-about", title = source.shown_title()));
                if let Some(kind) = ui.horizontal_wrapped(|ui| kinds(ui, self.kind)).inner {
                    (self.kind, self.made) = (Some(kind), None);
                    self.job = Some(Job::spawn(&waker(ctx), move |_| Ok(switch(&source, kind))));
                }
                match &self.made {
                    Some((None, _)) => drop(ui.label(theme::note(t!("use-as-empty")).color(theme::ERROR))),
                    Some((_, losses)) if losses.messages().next().is_none() => {
                        drop(ui.label(theme::note(t!("use-as-whole")).color(theme::SUCCESS)))
                    }
                    Some((_, losses)) => list(ui, losses),
                    None => drop(ui.label(theme::note(" "))),
                }
            });
            dialog::buttons(ui, |ui| {
                accepted = Button::new(t!("use-as-make"))
                    .primary()
                    .enabled(matches!(self.made, Some((Some(_), _))))
                    .clicked(ui);
                done = Button::new(t!("cancel")).clicked(ui);
            });
        })
        .is_open();
        if let Some((Some(activity), _)) = self.made.take_if(|_| accepted) {
            document.change(None, |pack| pack.activities.insert(index + 1, Arc::new(activity)));
            document.selection = Selection::of_activity(index + 1).within(document.pack());
            ctx.request_repaint();
        }
        open && !done && !accepted
    }
}

fn switch(source: &Activity, kind: &KindInfo) -> (Option<Activity>, Losses) {
    let mut losses = Losses::default();
    let bank = Bank { instructions: String::new(), ..source.bank(&mut losses) };
    losses.note("loss-instructions", usize::from(!source.instructions.trim().is_empty()));
    let mut made = Activity::of_bank(kind, &bank, &mut losses);
    if let Some(activity) = &mut made {
        activity.id = Id::short();
        pack::assign_ids(activity);
    }
    (made, losses)
}
