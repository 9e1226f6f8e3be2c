//! A game for teams at one screen: setting it up, and playing it. Nothing is recorded.

use std::sync::Arc;

use egui::{Context, Ui};

use super::Services;
use crate::base::{t, text};
use crate::host::teams::{EMBLEMS, Teams};
use crate::host::{Host, Mode};
use crate::rules::Round;
use crate::rules::teams::MOST;
use crate::store::library::OpenedPack;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::widgets::input;
use crate::ui::{Art, Button, GameEvent, theme};

#[derive(Clone)]
pub struct Setup {
    pub shelved: Arc<OpenedPack>,
    activity: usize,
    count: usize,
    /// An empty one is the emblem's.
    names: [String; MOST],
}

pub struct TeamGame {
    pub setup: Setup,
    host: Host,
}

/// The activities that teams can play, each with the most teams that it has questions for.
pub fn playable(shelved: &OpenedPack) -> impl Iterator<Item = (usize, usize)> {
    let turns = shelved.pack().activities.iter().map(|activity| activity.content.kind().turns().min(MOST)).enumerate();
    turns.filter(|(index, turns)| *turns > 1 && shelved.is_playable(*index))
}

impl Setup {
    /// With the teams of the last game, if there was one.
    pub fn new(shelved: Arc<OpenedPack>, last: Option<Self>) -> Self {
        let (count, names) = last.map_or((2, Default::default()), |last| (last.count, last.names));
        let activity = playable(&shelved).next().map_or(0, |(index, _)| index);
        Self { shelved, activity, count, names }
    }

    pub fn show(&mut self, ctx: &Context) -> DialogOutcome<()> {
        let mut answer = DialogOutcome::Waiting;
        let open = dialog::show(ctx, &t!("team-play"), 560.0, |ui| {
            dialog::scrolling(ui, |ui| self.choices(ui));
            dialog::buttons(ui, |ui| {
                if Button::new(t!("team-start")).primary().clicked(ui) {
                    answer = DialogOutcome::Chose(());
                } else if Button::new(t!("cancel")).clicked(ui) {
                    answer = DialogOutcome::Cancelled;
                }
            });
        })
        .is_open();
        if open { answer } else { DialogOutcome::Cancelled }
    }

    fn choices(&mut self, ui: &mut Ui) {
        ui.label(t!("team-about"));
        let mut most = 2;
        ui.horizontal_wrapped(|ui| {
            for (index, teams) in playable(&self.shelved) {
                let activity = &self.shelved.pack().activities[index];
                let button =
                    Button::new(text::excerpt(&activity.shown_title(), 26)).emoji(activity.content.info().emoji);
                if button.selected(index == self.activity).clicked(ui) {
                    self.activity = index;
                }
                most = if index == self.activity { teams } else { most };
            }
        });
        ui.label(theme::note(t!("team-how-many")));
        ui.horizontal_wrapped(|ui| {
            for count in 2..=MOST {
                let button = Button::new(count.to_string()).named(t!("team-count", count = count));
                if button.selected(count == self.count).enabled(count <= most).clicked(ui) {
                    self.count = count;
                }
            }
        });
        self.count = self.count.min(most);
        for (name, (emblem, key)) in self.names.iter_mut().zip(EMBLEMS).take(self.count) {
            ui.horizontal(|ui| {
                let (_, place) = ui.allocate_space(egui::Vec2::splat(theme::CONTROL));
                Art::Emoji(emblem).paint(ui, place);
                let edit = input::line(name, egui::Id::unique(key), &t!(key)).char_limit(20);
                ui.add(edit).accessible_name(t!("team-name", name = t!(key)));
            });
        }
    }
}

impl TeamGame {
    pub fn start(setup: Setup, services: &mut Services) -> Self {
        let round = Round { teams: setup.count, ..Round::seeded(services.rng.next_seed()) };
        let mut host =
            Host::new(&setup.shelved.pack().activities[setup.activity], &setup.shelved.bundle, round, Mode::Play);
        let name = |(name, (_, key)): (&String, (&str, &'static str))| {
            if name.trim().is_empty() { t!(key) } else { name.trim().to_owned() }
        };
        host.teams = Some(Teams::new(setup.names.iter().zip(EMBLEMS).take(setup.count).map(name).collect()));
        Self { setup, host }
    }

    /// Returns `false` once the teams have left.
    pub fn show(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        for event in self.host.show(ui, ui.max_rect(), &services.speaker) {
            ui.ctx().request_repaint();
            match event {
                GameEvent::Again(_) => *self = Self::start(self.setup.clone(), services),
                GameEvent::ToggleMute => services.toggle_mute(ui.ctx()),
                GameEvent::Leave => {
                    services.speaker.hush();
                    return false;
                }
                _ => {}
            }
        }
        true
    }
}
