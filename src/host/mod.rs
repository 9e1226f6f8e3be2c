//! What surrounds every game: its clock, its bar, pausing, leaving and the summary.

pub mod bar;
mod summary;
pub mod teams;

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui, UiBuilder};

use crate::activities::{Activity, Game};
use crate::base::t;
use crate::media::{Effect, PackFiles, Speaker};
use crate::ui::Chrome;

use crate::pack::Bundle;
use crate::rules::{Round, Summary};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameEvent, Glyph, Stage, Status, Student, layout};

/// A running clock asks for a frame each second, so a longer gap means that the computer slept.
const ASLEEP: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Play,
    /// Full size in the editor: nothing is at stake, so leaving does not ask.
    Trial,
    Preview,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Playing,
    Paused,
    Leaving,
    /// With the time since it ended.
    Finished(Duration),
}

pub struct Host {
    pub student: Student,
    /// Who plays instead of a student.
    pub teams: Option<teams::Teams>,
    activity: Arc<Activity>,
    media: PackFiles,
    language: String,
    mode: Mode,
    game: Option<Box<dyn Game>>,
    summary: Summary,
    phase: Phase,
    narrating: bool,
    /// When the last frame was, unless the game was stopped then.
    last_frame: Option<f64>,
    /// The pass that first showed it. As a salt, it keeps one game from opening where the last was scrolled to.
    began: Option<u64>,
}

impl Host {
    pub fn new(activity: &Arc<Activity>, bundle: &Bundle, round: Round<'_>, mode: Mode) -> Self {
        Self {
            student: Student::guest(),
            teams: None,
            game: activity.content.kind().start(round),
            activity: Arc::clone(activity),
            media: bundle.media.clone(),
            language: bundle.pack.language.clone(),
            mode,
            summary: Summary::default(),
            phase: Phase::Playing,
            narrating: false,
            last_frame: None,
            began: None,
        }
    }

    pub fn activity(&self) -> &Arc<Activity> {
        &self.activity
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, speaker: &Speaker) -> Vec<GameEvent> {
        let live = self.mode != Mode::Preview;
        // The preview is made anew at each edit, and must stay where it is.
        let began = live.then(|| *self.began.get_or_insert(ui.ctx().cumulative_pass_nr()));
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(("host", began)).max_rect(rect));
        ui.shrink_clip_rect(rect);

        let mut area = rect.shrink(if layout::is_narrow(rect) { 12.0 } else { GAP });
        let mut status = self.game.as_ref().map(|game| game.status()).unwrap_or_default();
        let covered = live && ui.memory(|memory| memory.top_modal_layer().is_some());
        let scene = match status.chrome {
            Chrome::Hosted(_) => self.activity.content.info().scene,
            Chrome::Own(scene) => scene,
        };
        let round = status.round();
        let backdrop = |ui: &Ui| scene.paint(ui, rect, if live { 0.0 } else { theme::RADIUS });
        match round.and_then(|round| round.hidden_by_video).filter(|_| self.phase == Phase::Playing && !covered) {
            Some(hole) => tile::around(ui, hole, backdrop),
            None => backdrop(ui),
        }
        // A running clock would keep the editor drawing frames.
        status.clock = status.clock.filter(|_| live);

        let elapsed = self.elapsed(ui, status, covered);
        let mut events = Vec::new();
        if let Phase::Finished(age) = &mut self.phase {
            *age += elapsed;
            let score = round.map_or(0, |round| round.score);
            let ending = summary::Ending { summary: &self.summary, score, age: *age, media: &self.media, live };
            events.extend(match &self.teams {
                Some(teams) => teams.podium(ui, area, *age),
                None => ending.show(ui, area),
            });
            return events;
        }
        let narrating =
            (round.is_some_and(|round| round.narrates) && speaker.may_have_voice()).then_some(self.narrating);
        let switches = live.then_some(bar::Switches { muted: speaker.is_muted(), narrating });
        let (heading, pressed) = bar::buttons(ui, &mut area, status, switches);
        if let Some(mut round) = round {
            if let Some(teams) = &self.teams {
                round.shows_score = false;
                teams.scoreboard(ui, &mut area, round.shows_feedback);
            }
            bar::heading(ui, heading, &mut area, &self.activity, status, round);
        }
        if self.phase == Phase::Playing && !covered {
            let (media, student, title) = (&self.media.clone(), &self.student.clone(), &self.activity.shown_title());
            let (instructions, language) = (&self.activity.shown_instructions(), &self.language.clone());
            let mut stage = Stage {
                media,
                speaker,
                elapsed,
                live,
                heading,
                title,
                instructions,
                language,
                narrating: self.narrating,
                student,
                events,
            };
            self.play(ui, area, &mut stage);
            events = stage.events;
        } else if !covered && paused(ui, area) {
            self.phase = Phase::Playing;
        }
        let asks = self.mode == Mode::Play;
        match pressed.or_else(|| (live && keys::back(ui)).then_some(bar::Pressed::Leave)) {
            _ if matches!(self.phase, Phase::Finished(_)) => {}
            Some(bar::Pressed::Mute) => events.push(GameEvent::ToggleMute),
            Some(bar::Pressed::Narrate) if std::mem::take(&mut self.narrating) => speaker.hush(),
            Some(bar::Pressed::Narrate) => {
                self.narrating = true;
                speaker.say(&self.activity.shown_instructions(), &self.language);
            }
            Some(bar::Pressed::Pause) if self.phase == Phase::Paused => self.phase = Phase::Playing,
            Some(bar::Pressed::Pause) => self.stop(Phase::Paused, speaker),
            Some(bar::Pressed::Leave) if self.game.as_mut().is_some_and(|game| game.back()) => {
                self.stop(Phase::Playing, speaker);
                ui.ctx().request_repaint();
            }
            Some(bar::Pressed::Leave) if asks => self.stop(Phase::Leaving, speaker),
            Some(bar::Pressed::Leave) => events.push(GameEvent::Leave),
            None => {}
        }
        if self.phase == Phase::Leaving {
            let detail = t!(match (round.is_none_or(|round| round.resumes), self.student.stored) {
                _ if self.teams.is_some() => "team-leave-detail",
                (false, _) => "leave-detail",
                (true, true) => "leave-saved",
                (true, false) => "leave-unsaved",
            });
            match dialog::ask(ui.ctx(), &t!("leave-title"), &detail, &[((), t!("leave"), Tone::AMBER)]) {
                DialogOutcome::Chose(()) => events.push(GameEvent::Leave),
                DialogOutcome::Cancelled => self.phase = Phase::Playing,
                DialogOutcome::Waiting => {}
            }
        }
        events
    }

    fn stop(&mut self, phase: Phase, speaker: &Speaker) {
        self.phase = phase;
        speaker.hush();
    }

    fn elapsed(&mut self, ui: &Ui, status: Status, covered: bool) -> Duration {
        let (now, minimized) = ui.input(|input| (input.time, input.viewport().minimized == Some(true)));
        let stopped = minimized || covered || matches!(self.phase, Phase::Paused | Phase::Leaving);
        let last = std::mem::replace(&mut self.last_frame, Some(now).filter(|_| !stopped)).filter(|_| !stopped);
        let gap = last.map_or(Duration::ZERO, |last| Duration::from_secs_f64((now - last).max(0.0)));
        let ticking = (status.timed || status.clock.is_some()) && self.phase == Phase::Playing && !stopped;
        if ticking {
            let into_second = Duration::from_nanos(status.clock.unwrap_or_default().subsec_nanos().into());
            let wait =
                if status.timed && !into_second.is_zero() { into_second } else { Duration::from_secs(1) - into_second };
            ui.ctx().request_repaint_after(wait + Duration::from_millis(20));
        }
        if ticking && gap > ASLEEP { Duration::ZERO } else { gap }
    }

    fn play(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let Some(game) = &mut self.game else {
            let place = area.at_most(420.0, 120.0);
            tile::sheet(ui, place, theme::PARCHMENT);
            return FittedText::new(&t!("kind-unknown-about"), Font::Bold, theme::LARGE).label(ui, place.shrink(GAP));
        };
        let before = game.status();
        game.show(ui, area, stage);
        let status = game.status();
        // The bar was drawn before the game moved.
        if status.chrome != before.chrome
            || status.timed != before.timed
            || status.shown_seconds() != before.shown_seconds()
        {
            ui.ctx().request_repaint();
        }
        for event in &stage.events {
            match event {
                GameEvent::Attempted(attempt) if status.round().is_some() => {
                    self.summary.note(attempt);
                    self.teams.iter_mut().for_each(|teams| teams.contest.note(attempt.verdict));
                }
                GameEvent::Renamed(student) => self.student.clone_from(student),
                _ => {}
            }
        }
        if let Some(round) = status.round()
            && round.over
        {
            let stars = self.summary.stars();
            stage.announce(None);
            stage.effect(stage.live, if stars >= 2 || self.teams.is_some() { Effect::Win } else { Effect::Finish });
            self.phase = Phase::Finished(Duration::ZERO);
            stage.events.push(GameEvent::Finished { score: round.score, stars });
            ui.ctx().request_repaint();
        }
    }
}

/// Stands in for the board. Returns whether the student wants to go on.
fn paused(ui: &mut Ui, area: Rect) -> bool {
    let sheet = area.at_most(340.0, 180.0);
    tile::sheet(ui, sheet, theme::PARCHMENT);
    let mut inner = sheet.shrink(GAP);
    let resume = Button::new(t!("resume")).glyph(Glyph::Play).primary().at(ui, inner.cut_bottom(56.0, GAP));
    FittedText::new(&t!("paused"), Font::Title, theme::DISPLAY).label(ui, inner);
    resume.clicked() || keys::go_on(ui)
}
