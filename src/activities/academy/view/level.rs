//! A run on the screen: its questions, in a realm, in its room or in the tower.

use std::time::Duration;

use egui::{Align2, Rect, Ui, vec2};

use super::hud::{self, Hud};
use super::look::Look;
use super::turn::{Outcome, Turn};
use super::{abilities, room};
use crate::activities::academy::rules::{Ability, Item, News, Place, Quest, Step};
use crate::base::t;
use crate::media::Effect;
use crate::rules::quiz::SETTLE;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::{Button, Cut, Stage, layout, motion};

const NOTE: Duration = Duration::from_millis(3500);

pub struct Level {
    pub hud: Hud,
    turn: Option<Turn>,
    /// Which of the room's questions the turn is, and of how many.
    in_room: Option<(usize, usize)>,
    /// In a narrow window, the lesson is in front of the room's question.
    rereading: bool,
    /// Time since the screen last changed.
    age: Duration,
    note: Option<(String, Duration)>,
    gain: Option<(u32, Duration)>,
}

impl Level {
    pub fn new(quest: &Quest) -> Option<Self> {
        let run = quest.run()?.clone();
        let hud = Hud { look: Look::of(&quest.academy, &run.place), run, purse: quest.purse(), broken: NOTE };
        Some(Self { hud, turn: None, in_room: None, rereading: false, age: Duration::ZERO, note: None, gain: None })
    }

    /// Whether the run has ended or is lost, and its last answer has been seen.
    pub fn is_over(&self, quest: &Quest) -> bool {
        self.turn.as_ref().is_none_or(Turn::is_open) && quest.run().is_none_or(|run| run.step == Step::Lost)
    }

    pub fn is_timed(&self) -> bool {
        self.hud.run.time_left.is_some() && self.turn.as_ref().is_some_and(Turn::is_open)
    }

    /// Returns whether the quest has changed enough to be saved.
    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, quest: &mut Quest, stage: &mut Stage<'_>) -> bool {
        let seconds = self.hud.run.seconds_left();
        self.pass(ui, quest, stage);
        let is_room = if self.turn.is_some() { self.in_room.is_some() } else { self.hud.run.step != Step::Asking };
        self.hud.heading(
            ui,
            &mut area,
            &if is_room { t!("knowledge-room") } else { self.hud.look.name.clone() },
            stage,
        );
        let changed = match &self.hud.run.step {
            _ if self.in_room.is_some() => self.room_question(ui, area, quest, stage),
            _ if self.turn.is_some() => self.question(ui, area.at_most(880.0, 660.0), quest, stage),
            Step::Offer => room::offer(ui, area, stage)
                .filter(|_| self.age >= SETTLE)
                .and_then(|wanted| quest.take_help(wanted))
                .is_some(),
            Step::Room(visit) => {
                let label = t!(if visit.items.is_empty() { "next" } else { "room-to-questions" });
                let read = quest
                    .realm()
                    .is_some_and(|realm| room::lesson(ui, area.at_most(960.0, 640.0), realm, Some(label), stage));
                read && self.age >= SETTLE && quest.stop_reading().is_some()
            }
            Step::Asking | Step::Lost => false,
        };
        if changed {
            self.age = Duration::ZERO;
            ui.ctx().request_repaint();
        }
        changed || seconds != self.hud.run.seconds_left()
    }

    /// Lets time pass, and brings the screen up to date with the quest.
    fn pass(&mut self, ui: &Ui, quest: &mut Quest, stage: &Stage<'_>) {
        let ages = [&mut self.age, &mut self.hud.broken].into_iter();
        let ages = ages.chain(self.note.as_mut().map(|(_, age)| age)).chain(self.gain.as_mut().map(|(_, age)| age));
        ages.for_each(|age| *age += stage.elapsed);
        if self.is_timed() {
            quest.tick(stage.elapsed);
        }
        if let Some(run) = quest.run() {
            self.hud.run.clone_from(run);
            self.hud.purse = quest.purse();
        }
        if self.turn.is_some() {
            return;
        }
        for news in quest.news.extract_if(.., |news| matches!(news, News::Helped(_))) {
            stage.effect(news == News::Helped(true), Effect::Magic);
            self.note =
                Some((t!(if news == News::Helped(true) { "help-earned" } else { "help-missed" }), Duration::ZERO));
        }
        let (brisk, ignore_accents) = (self.hud.run.place == Place::Tower, quest.academy.settings.ignore_accents);
        self.turn = quest.pose().map(|posed| Turn::new(posed, brisk, ignore_accents, stage));
        self.in_room = match (&self.hud.run.step, &self.turn) {
            (Step::Room(visit), Some(_)) => Some((visit.answered + 1, visit.items.len())),
            _ => None,
        };
        if self.turn.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn question(&mut self, ui: &mut Ui, mut area: Rect, quest: &mut Quest, stage: &mut Stage<'_>) -> bool {
        let is_open = self.turn.as_ref().is_some_and(Turn::is_open);
        if self.turn.as_ref().is_some_and(Turn::is_explaining) {
            return self.play(ui, area, quest, stage);
        }
        self.hud.path(ui, &mut area, &stage.student.avatar);
        let (bar, top) = (area.cut_bottom(abilities::HEIGHT, GAP), area.center_top());
        let answered = self.play(ui, area, quest, stage);
        let refusals = Ability::ALL.map(|ability| quest.refusal(ability));
        let pressed = abilities::show(ui, bar, self.hud.purse, refusals).filter(|_| is_open && !answered);
        let cast = pressed.is_some_and(|ability| {
            self.note = Some((abilities::words(ability, refusals[ability as usize]), Duration::ZERO));
            quest.cast(ability)
        });
        stage.effect(cast, Effect::Magic);
        self.remarks(ui, Rect::from_center_size(top + vec2(0.0, 4.0), vec2(area.width() - GAP, 40.0)));
        answered || cast || pressed.is_some()
    }

    /// The frozen clock or the latest note, and the points just won.
    fn remarks(&mut self, ui: &mut Ui, place: Rect) {
        self.note.take_if(|(_, age)| *age >= NOTE);
        if !self.hud.run.frozen.is_zero() {
            self.note = None;
            ui.ctx().request_repaint_after(self.hud.run.frozen);
            hud::ribbon(ui, place, &t!("time-frozen"), Tone::ICE);
        } else if let Some((note, age)) = &self.note {
            ui.ctx().request_repaint_after(NOTE - *age);
            hud::ribbon(ui, place, note, Tone::CHOSEN);
        }
        if let Some((points, age)) = self.gain {
            let rise = motion::progress(ui.ctx(), age, 0.9);
            let at = place.right_bottom() + vec2(-GAP, 40.0 * (1.0 - rise));
            let color = if self.hud.look.is_tower { Tone::AMBER.fill } else { theme::SUCCESS };
            ui.painter().text(
                at,
                Align2::RIGHT_CENTER,
                format!("+{points}"),
                Font::Numbers.sized(34.0),
                color.gamma_multiply(1.0 - rise.powi(4)),
            );
        }
    }

    fn room_question(&mut self, ui: &mut Ui, area: Rect, quest: &mut Quest, stage: &mut Stage<'_>) -> bool {
        let realm = match self.turn.as_ref().map(|turn| &turn.posed.item) {
            Some(Item::RoomQuestion { realm, .. }) => {
                quest.academy.realm(realm).filter(|realm| realm.room.has_lesson()).cloned()
            }
            _ => None,
        };
        let mut area = area.at_most(if realm.is_some() { 1240.0 } else { 880.0 }, 640.0);
        let beside = area.width() > 900.0;
        match &realm {
            Some(realm) if beside => _ = room::lesson(ui, area.cut_left(area.width() * 0.46, GAP), realm, None, stage),
            Some(realm) if self.rereading => {
                self.rereading = !room::lesson(ui, area, realm, Some(t!("room-to-questions")), stage);
                return false;
            }
            _ => {}
        }
        let mut row = area.cut_top(TARGET, SMALL_GAP);
        let reread = Button::new(t!("room-reread")).emoji("📜").compact(layout::is_narrow(row));
        self.rereading = realm.is_some() && !beside && reread.left_of(ui, &mut row).clicked();
        let (number, total) = self.in_room.unwrap_or_default();
        hud::ribbon(ui, row, &t!("room-question", number = number, total = total), self.hud.look.paper);
        self.play(ui, area, quest, stage)
    }

    /// Shows the turn, and returns whether it was answered.
    fn play(&mut self, ui: &mut Ui, area: Rect, quest: &mut Quest, stage: &mut Stage<'_>) -> bool {
        let Some(turn) = &mut self.turn else { return false };
        let attempt = match turn.show(ui, area, self.hud.look.paper, stage) {
            Some(Outcome::Answered(attempt)) => attempt,
            Some(Outcome::Done) => {
                (self.turn, self.age) = (None, Duration::ZERO);
                ui.ctx().request_repaint();
                return false;
            }
            None => return false,
        };
        quest.answer(&turn.posed, &attempt);
        for news in quest.news.extract_if(.., |news| matches!(news, News::Scored(_) | News::Shielded | News::LifeLost))
        {
            match news {
                News::Scored(points) => self.gain = Some((points, Duration::ZERO)),
                News::Shielded => (self.turn, self.note) = (None, Some((t!("shield-saved"), Duration::ZERO))),
                _ => self.hud.broken = Duration::ZERO,
            }
        }
        true
    }
}
