//! The video player, with the description beside it or under it, and the questions that interrupt it.

use std::sync::Arc;
use std::time::Duration;

use egui::{Rect, Ui};

use super::content::{VideoActivity, time_of};
use super::watched::Watched;
use crate::activities::Game;
use crate::base::t;
use crate::model::{Attempt, Face, walk};
use crate::rules::Round;
use crate::rules::quiz::{Quiz, QuizRules};
use crate::ui::game::question::QuizView;
use crate::ui::paint::text;
use crate::ui::playback::sound_bar;
use crate::ui::playback::video_player::{VideoOptions, VideoPlayer};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameEvent, GameStatus, Glyph, RoundStatus, Stage, layout};

/// Watching is no item of the activity, so its attempt is stored under this id.
const ATTEMPT_ID: &str = "video";
/// How far back the video goes for a student who wants to see a question's part again.
const REWIND: Duration = Duration::from_secs(15);
const POINTS_PER_ANSWER: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Watching,
    /// A question has stopped the video, which goes on from there afterwards.
    Asking,
    /// The student has pressed Finish, and is asked whatever questions are left.
    Finishing,
    Finished,
}

/// A video activity in play.
pub struct VideoView {
    content: VideoActivity,
    /// It is opened in the first frame that shows it, which brings the pack's media.
    player: Option<VideoPlayer>,
    /// Where the video has yet to be moved to, once it is open.
    pending_jump: Option<Duration>,
    phase: Phase,
    /// Its questions are in the order of their times.
    quiz: Quiz,
    quiz_view: QuizView,
    /// A round that practises some questions does not ask for the whole video, and so has none.
    watched: Option<Watched>,
    time_spent: Duration,
    /// The part of the scene that was covered in the last frame, if the video was playing.
    hidden_by_video: Option<Rect>,
}

impl VideoView {
    pub fn new(content: &VideoActivity, round: Round<'_>) -> Self {
        let previewed = round.previewed_item.and_then(|index| content.questions.get(index));
        let is_practice = !round.practice_items.is_empty();
        let mut questions = previewed.map_or_else(|| content.questions.clone(), |question| vec![Arc::clone(question)]);
        questions.retain(|question| {
            !walk::is_blank(&**question) && (!is_practice || round.practice_items.contains(&question.id))
        });
        questions.sort_by_key(|question| time_of(question));
        let rules = QuizRules {
            points_right: POINTS_PER_ANSWER,
            typed_answers: content.settings.typed_answers(),
            ..QuizRules::default()
        };
        let first_time = questions.first().map(|question| time_of(question));
        let mut quiz = Quiz::new(questions, rules, round.rng);
        if previewed.is_some() {
            quiz.ask(0);
        }
        Self {
            content: content.clone(),
            player: None,
            pending_jump: first_time.filter(|_| is_practice).map(|time| time.saturating_sub(REWIND)),
            phase: if quiz.current().is_some() { Phase::Asking } else { Phase::Watching },
            quiz,
            quiz_view: QuizView::default(),
            watched: (!is_practice).then(Watched::default),
            time_spent: Duration::ZERO,
            hidden_by_video: None,
        }
    }

    fn open_player(&self, ui: &Ui, stage: &Stage<'_>) -> Option<VideoPlayer> {
        let video = self.content.video.as_ref()?;
        let settings = &self.content.settings;
        let options = VideoOptions {
            autoplay: settings.autoplay && stage.is_live,
            controls: settings.controls,
            captions: settings.captions,
        };
        Some(VideoPlayer::new(ui.ctx(), stage.media, video, self.content.subtitles.as_ref(), options))
    }

    fn show_player(&mut self, ui: &mut Ui, mut rect: Rect, sheet: Rect, stage: &Stage<'_>) {
        let Some(player) = &mut self.player else { return };
        if !stage.is_live {
            sound_bar::warn_if_too_long(ui, &mut rect, player.transport(), self.content.settings.max_seconds);
        }
        player.show(ui, rect, stage);
        let Some(transport) = player.transport() else { return };
        // The scene still shows behind the sheet's rounded corners.
        self.hidden_by_video = transport.is_playing.then(|| sheet.shrink(theme::RADIUS / 2.0));
        transport.marks = self.content.questions.iter().map(|question| time_of(question)).collect();
        if let Some(watched) = self.watched.as_mut().filter(|_| !transport.is_dragging) {
            watched.follow(transport.position, transport.length, stage.elapsed);
        }
        if let Some(position) = self.pending_jump.take() {
            transport.jump_to(position.min(transport.length), stage.speaker);
            ui.ctx().request_repaint();
        }
        // The teacher moves freely about the preview, to find where the next question goes.
        let next =
            self.quiz.current().map(|asked| &asked.question).or(self.quiz.pending().first()).filter(|_| stage.is_live);
        let Some(time) = next.map(|question| time_of(question).min(transport.length)) else { return };
        if transport.position >= time && !transport.is_dragging {
            // A jump past a question stops at it.
            transport.jump_to(time, stage.speaker);
            transport.is_playing = false;
            player.leave_full_screen();
            self.quiz.ask(0);
            self.phase = Phase::Asking;
            ui.ctx().request_repaint();
        }
    }

    /// Shows the button that finishes or, in the preview, the one that adds a question. The description goes above it.
    fn show_side_panel(&mut self, ui: &mut Ui, mut rect: Rect, stage: &mut Stage<'_>) {
        let mut button_row = rect.cut_bottom(TOUCH_TARGET, SMALL_GAP);
        let position = self.player.as_mut().and_then(VideoPlayer::transport).map(|transport| transport.position);
        if let Some(position) = position.filter(|_| !stage.is_live) {
            let label = t!("video-add-question", time = text::format_clock(position.as_secs()));
            if Button::new(label).id_salt("add").glyph(Glyph::Plus).primary().show_at(ui, button_row).clicked() {
                stage.events.push(GameEvent::AddQuestionAt(position));
            }
        } else if Button::new(t!("finish")).glyph(Glyph::Check).primary().show_at_right(ui, &mut button_row).clicked() {
            // How much of a video on the web was seen cannot be known, and one that fails is not the student's fault.
            if self.player.take().is_some_and(|player| !player.can_play()) {
                self.watched = None;
            }
            stage.announce(None);
            stage.report([Attempt::seen(ATTEMPT_ID.into(), Face::of_text(stage.title), self.time_spent)]);
            self.phase = Phase::Finishing;
            ui.ctx().request_repaint();
        }
        let description = self.content.description.trim();
        FittedText::new(description, Font::Text, theme::LARGE).min_size(theme::BODY).align_left().label(ui, rect);
    }

    fn show_video(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        if self.player.is_none() {
            self.player = self.open_player(ui, stage);
        }
        let is_narrow = layout::is_narrow(area);
        let sheet = area.at_most(area.height() * 1.6 + 260.0, f32::MAX);
        let mut inner = sheet.shrink(if is_narrow { SMALL_GAP } else { 12.0 });
        let side_panel = if self.content.description.trim().is_empty() {
            inner.cut_bottom(TOUCH_TARGET, SMALL_GAP)
        } else if is_narrow {
            inner.cut_bottom((inner.height() * 0.36).max(TOUCH_TARGET), SMALL_GAP)
        } else {
            inner.cut_right((inner.width() * 0.24).max(200.0), GAP)
        };
        let paint_sheet = |ui: &Ui| tile::sheet(ui, sheet, theme::PARCHMENT);
        if stage.is_live {
            // Painting under the video would cost it frames on a computer with no GPU.
            tile::paint_around_hole(ui, inner.shrink(theme::SMALL_RADIUS), paint_sheet);
        } else {
            paint_sheet(ui);
        }
        self.show_player(ui, inner, sheet, stage);
        self.show_side_panel(ui, side_panel, stage);
    }

    fn show_question(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        let mut bar = area.cut_top(TOUCH_TARGET, SMALL_GAP).at_most(1040.0, f32::MAX);
        let time = self.quiz.current().map(|asked| time_of(&asked.question)).unwrap_or_default();
        let is_open = self.quiz.current().is_some_and(|asked| !asked.is_answered());
        let (label, rewind) =
            if stage.is_live { (t!("video-watch-again"), REWIND) } else { (t!("video-go-on"), Duration::ZERO) };
        let wants_video = is_open && Button::new(label).glyph(Glyph::Play).show_at_left(ui, &mut bar).clicked();
        self.quiz_view.show(ui, area, &mut self.quiz, stage);
        if !wants_video && self.quiz.current().is_some() {
            return;
        }
        let position = time.saturating_sub(if wants_video { rewind } else { Duration::ZERO });
        match self.player.as_mut().and_then(VideoPlayer::transport) {
            Some(transport) => {
                transport.jump_to(position.min(transport.length), stage.speaker);
                transport.is_playing = transport.position < transport.length;
            }
            None => self.pending_jump = Some(position),
        }
        self.phase = Phase::Watching;
        ui.ctx().request_repaint();
    }
}

impl Game for VideoView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.time_spent += stage.elapsed;
        self.hidden_by_video = None;
        match self.phase {
            Phase::Watching => self.show_video(ui, area, stage),
            Phase::Asking => self.show_question(ui, area, stage),
            Phase::Finishing | Phase::Finished => {
                self.quiz.ask(0);
                self.quiz_view.show(ui, area, &mut self.quiz, stage);
            }
        }
        if self.phase == Phase::Finishing && self.quiz.is_over() {
            self.phase = Phase::Finished;
        }
    }

    fn status(&self) -> GameStatus {
        let is_over = self.phase == Phase::Finished;
        let progress = Some(self.quiz.progress()).filter(|(_, count)| *count > 0);
        GameStatus::hosted(RoundStatus {
            progress,
            score: self.quiz.score().points(),
            shows_score: progress.is_some(),
            is_over,
            seen_percent: self.watched.as_ref().filter(|_| is_over).map(Watched::percent),
            hidden_by_video: self.hidden_by_video,
            ..RoundStatus::default()
        })
    }

    fn back(&mut self) -> bool {
        self.player.as_mut().is_some_and(VideoPlayer::leave_full_screen)
    }
}
