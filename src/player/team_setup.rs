//! The dialog that sets up a team game: which activity, how many teams, and their names.

use std::sync::Arc;

use egui::{Context, Id, Ui, Vec2};

use super::actions::PackActivity;
use crate::base::{t, text};
use crate::host::teams::{EMBLEMS, Emblem};
use crate::rules::teams::MAX_TEAMS;
use crate::store::library::OpenedPack;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::widgets::input;
use crate::ui::{Art, Button, theme};

const MIN_TEAMS: usize = 2;
const MAX_NAME_CHARS: usize = 20;
const MAX_SHOWN_TITLE_CHARS: usize = 26;

/// How many teams there are, and what they are called.
#[derive(Clone)]
pub struct TeamLineup {
    pub count: usize,
    /// There is one for every possible team, so that lowering the count loses nothing that was typed.
    typed_names: [String; MAX_TEAMS],
}

impl Default for TeamLineup {
    fn default() -> Self {
        Self { count: MIN_TEAMS, typed_names: Default::default() }
    }
}

impl TeamLineup {
    /// The name of each team that plays. One that was given none is called after its emblem.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (typed, emblem) in self.typed_names.iter().zip(EMBLEMS).take(self.count) {
            let typed = typed.trim();
            names.push(if typed.is_empty() { t!(emblem.name_key) } else { typed.to_owned() });
        }
        names
    }
}

/// An activity that teams can play.
pub struct TeamActivity {
    /// The activity's index in its pack.
    index: usize,
    /// Each team needs at least one question.
    max_teams: usize,
}

pub fn team_activities(opened: &OpenedPack) -> impl Iterator<Item = TeamActivity> {
    let activities = opened.pack().activities.iter().enumerate();
    activities
        .map(|(index, activity)| TeamActivity {
            index,
            max_teams: activity.content.kind().team_question_count().min(MAX_TEAMS),
        })
        .filter(|activity| activity.max_teams >= MIN_TEAMS && opened.is_playable(activity.index))
}

/// Everything that is chosen before a team game.
#[derive(Clone)]
pub struct TeamSetup {
    pub activity: PackActivity,
    pub lineup: TeamLineup,
}

impl TeamSetup {
    /// Starts with the pack's first activity that teams can play.
    pub fn new(opened: Arc<OpenedPack>, lineup: TeamLineup) -> Self {
        let index = team_activities(&opened).next().map_or(0, |activity| activity.index);
        Self { activity: PackActivity { opened, index }, lineup }
    }

    /// Returns `Chose` when the game is to start.
    pub fn show(&mut self, ctx: &Context) -> DialogOutcome<()> {
        let mut outcome = DialogOutcome::Waiting;
        let state = dialog::show(ctx, &t!("team-play"), 560.0, |ui| {
            dialog::scrolling(ui, |ui| self.show_choices(ui));
            dialog::buttons(ui, |ui| {
                if Button::new(t!("team-start")).primary().clicked(ui) {
                    outcome = DialogOutcome::Chose(());
                } else if Button::new(t!("cancel")).clicked(ui) {
                    outcome = DialogOutcome::Cancelled;
                }
            });
        });
        if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
    }

    fn show_choices(&mut self, ui: &mut Ui) {
        ui.label(t!("team-about"));
        ui.horizontal_wrapped(|ui| self.show_activity_buttons(ui));

        let max_teams = self.max_teams();
        ui.label(theme::note(t!("team-how-many")));
        ui.horizontal_wrapped(|ui| self.show_count_buttons(ui, max_teams));
        self.lineup.count = self.lineup.count.min(max_teams);

        for (name, emblem) in self.lineup.typed_names.iter_mut().zip(EMBLEMS).take(self.lineup.count) {
            ui.horizontal(|ui| show_name_field(ui, name, emblem));
        }
    }

    /// The most teams that the chosen activity has questions for.
    fn max_teams(&self) -> usize {
        let chosen = team_activities(&self.activity.opened).find(|activity| activity.index == self.activity.index);
        chosen.map_or(MIN_TEAMS, |activity| activity.max_teams)
    }

    fn show_activity_buttons(&mut self, ui: &mut Ui) {
        let opened = &self.activity.opened;
        for TeamActivity { index, .. } in team_activities(opened) {
            let activity = &opened.pack().activities[index];
            let label = text::excerpt(&activity.shown_title(), MAX_SHOWN_TITLE_CHARS);
            let button = Button::new(label).emoji(activity.content.info().emoji);
            if button.selected(index == self.activity.index).clicked(ui) {
                self.activity.index = index;
            }
        }
    }

    fn show_count_buttons(&mut self, ui: &mut Ui, max_teams: usize) {
        for count in MIN_TEAMS..=MAX_TEAMS {
            let button = Button::new(count.to_string()).accessible_name(t!("team-count", count = count));
            if button.selected(count == self.lineup.count).enabled(count <= max_teams).clicked(ui) {
                self.lineup.count = count;
            }
        }
    }
}

fn show_name_field(ui: &mut Ui, name: &mut String, emblem: Emblem) {
    let (_, emblem_rect) = ui.allocate_space(Vec2::splat(theme::CONTROL_HEIGHT));
    Art::Emoji(emblem.emoji).paint(ui, emblem_rect);
    let default_name = t!(emblem.name_key);
    let field = input::single_line(name, Id::unique(emblem.name_key), &default_name).char_limit(MAX_NAME_CHARS);
    ui.add(field).accessible_name(t!("team-name", name = default_name));
}
