//! The tracing screen: the word as a heading, and its current letter large enough for a finger.

mod paper;

use std::mem;
use std::time::Duration;

use egui::{Rect, Ui, Vec2, pos2, vec2};
use kurbo::Point;

use super::glyphs::TraceGlyph;
use super::judge::TraceFault;
use super::rules::{TraceGame, TraceOutcome};
use crate::activities::Game;
use crate::base::t;
use crate::media::SoundEffect;
use crate::ui::interaction::describe;
use crate::ui::interaction::pen::{self, PenEvent};
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Button, Cut, FittedText, GameStatus, Glyph, RoundStatus, Stage, layout, motion};
use paper::{Paper, demonstration_seconds, paint_word};

/// How long a letter that was traced right stays before the next one comes.
const FINISHED_LETTER_TIME: Duration = Duration::from_millis(900);

/// A tracing in play.
pub struct TraceView {
    game: TraceGame,
    /// What has been drawn since the pen went down.
    current_trace: Vec<Point>,
    /// The letter's accepted strokes, as the student drew them.
    accepted_traces: Vec<Vec<Point>>,
    /// What came of the last trace on this letter.
    last_outcome: Option<TraceOutcome>,
    /// Time since the letter appeared, a trace was judged or a demonstration was asked for.
    age: Duration,
    /// The index of the element whose sound has been played.
    announced_element: Option<usize>,
}

/// Where the parts of the screen go.
struct TraceLayout {
    heading: Rect,
    paper: Rect,
    advice: Rect,
    button: Rect,
    /// Whether the button has room only for its icon.
    is_compact: bool,
}

impl TraceLayout {
    fn new(ui: &Ui, area: Rect) -> Self {
        const FOOTER_HEIGHT: f32 = TOUCH_TARGET + GAP;
        let heading_height = if layout::is_narrow(ui.max_rect()) { 80.0 } else { 120.0 };
        let mut paper = area.at_most(980.0, 760.0);
        if paper.aspect_ratio() > 1.4 {
            // On a wide screen, everything else goes in a column beside the paper.
            let mut column = paper.cut_left(paper.width() * 0.36, GAP).at_most(f32::MAX, 300.0);
            let heading = column.cut_top(heading_height, SMALL_GAP);
            let button = column.cut_bottom(FOOTER_HEIGHT, SMALL_GAP).at_most(f32::MAX, TOUCH_TARGET);
            return Self { heading, paper, advice: column, button, is_compact: false };
        }
        let heading = paper.cut_top(heading_height, SMALL_GAP);
        let mut footer = paper.cut_bottom(FOOTER_HEIGHT, SMALL_GAP);
        let advice = footer.cut_left(footer.width() - TOUCH_TARGET - GAP, 0.0);
        let button = Rect::from_center_size(
            pos2(footer.right() - TOUCH_TARGET / 2.0, footer.center().y),
            Vec2::splat(TOUCH_TARGET),
        );
        Self { heading, paper, advice, button, is_compact: true }
    }
}

impl TraceView {
    pub fn new(game: TraceGame) -> Self {
        Self {
            game,
            current_trace: Vec::new(),
            accepted_traces: Vec::new(),
            last_outcome: None,
            age: Duration::ZERO,
            announced_element: None,
        }
    }

    fn announce_new_element(&mut self, stage: &Stage<'_>) {
        let index = self.game.element_index();
        if self.announced_element != Some(index) {
            self.announced_element = Some(index);
            stage.announce(self.game.element().and_then(|element| element.sound.as_ref()));
        }
    }

    /// Shows the element's picture, its word or its name, and the button that says it.
    fn show_heading(&self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) {
        let Some(element) = self.game.element() else { return };
        let name = element.face().text;
        tile::sheet(ui, rect, theme::PARCHMENT);
        let mut inner = rect.shrink(SMALL_GAP);
        stage.voice_button(ui, &mut inner, element.sound.as_ref(), &name);
        if let Some(picture) = &element.picture {
            let picture_rect = inner.cut_left(inner.height() * 1.2, SMALL_GAP);
            face::described_picture(ui, picture_rect, picture, stage.media);
        }
        if self.game.glyphs().iter().all(|glyph| glyph.is_writing) {
            describe::text(ui, inner, "word", &name);
            paint_word(ui, inner, self.game.glyphs(), self.game.letter_index());
        } else {
            FittedText::new(&name, Font::Bold, theme::DISPLAY).label(ui, inner);
        }
    }

    fn show_paper(&mut self, ui: &mut Ui, rect: Rect, letter: &TraceGlyph, stage: &Stage<'_>) {
        tile::sheet(ui, rect, theme::WHITE);
        let paper = Paper::fit(rect, letter.frame());
        for touch in pen::drawing_surface(ui, rect, ui.make_persistent_id("paper"), &t!("trace-paper")) {
            match touch {
                PenEvent::Down(position) => self.current_trace = vec![paper.point_at(position)],
                PenEvent::Moved(_) if self.current_trace.is_empty() => {}
                PenEvent::Moved(position) => self.current_trace.push(paper.point_at(position)),
                PenEvent::Up => self.submit_trace(stage),
            }
            ui.ctx().request_repaint();
        }

        let mut clipped_ui = layout::column(ui, "paper", rect);
        clipped_ui.shrink_clip_rect(rect);
        if letter.is_writing {
            paper.paint_ruled_lines(&clipped_ui, rect);
        }
        if self.game.settings.shows_guide {
            paper.paint_guides(&clipped_ui, letter);
        }
        for trace in &self.accepted_traces {
            paper.paint_trace(&clipped_ui, trace, Tone::RIGHT.edge);
        }
        if let Some(guide) = self.game.guide() {
            self.paint_current_stroke(&clipped_ui, paper, guide, stage);
        } else if self.last_outcome == Some(TraceOutcome::LetterGivenUp) {
            paper.paint_solution(&clipped_ui, letter, self.age);
        }
    }

    /// Paints what the student has drawn of the stroke, where to go on from and, until they start, a demonstration.
    fn paint_current_stroke(&self, ui: &Ui, paper: Paper, guide: &[Point], stage: &Stage<'_>) {
        if self.game.settings.shows_guide {
            paper.paint_arrows(ui, guide);
        }
        let unfinished_trace = self.game.unfinished_trace();
        paper.paint_trace(ui, unfinished_trace, Tone::BLUE.fill);
        paper.paint_trace(ui, &self.current_trace, Tone::BLUE.fill);
        let start = unfinished_trace.last().unwrap_or(&guide[0]);
        paper.paint_start_dot(ui, *start, self.game.stroke_index() + 1);

        if stage.is_live {
            let progress = motion::progress(ui.ctx(), self.age, 0.4 + demonstration_seconds(guide.len()));
            let has_started = !self.current_trace.is_empty() || !unfinished_trace.is_empty();
            if progress < 1.0 && !has_started {
                paper.paint_demonstration(ui, guide, progress);
            }
        }
    }

    fn submit_trace(&mut self, stage: &Stage<'_>) {
        let unfinished_trace = self.game.unfinished_trace().to_vec();
        let trace = mem::take(&mut self.current_trace);
        let Some(outcome) = self.game.submit(&trace) else { return };
        if matches!(outcome, TraceOutcome::StrokeDone | TraceOutcome::LetterDone) {
            self.accepted_traces.extend([unfinished_trace, trace]);
        }
        self.last_outcome = Some(outcome);
        self.age = Duration::ZERO;
        stage.speaker.play_effect(match outcome {
            TraceOutcome::LetterDone => SoundEffect::Right,
            TraceOutcome::StrokeDone | TraceOutcome::Fault(TraceFault::TooShort) => SoundEffect::Flip,
            TraceOutcome::Fault(_) | TraceOutcome::LetterGivenUp => SoundEffect::Wrong,
        });
    }

    fn show_advice(&self, ui: &mut Ui, rect: Rect) {
        let (advice, tone) = match self.last_outcome {
            None | Some(TraceOutcome::StrokeDone) => (t!("trace-start"), Tone::PARCHMENT),
            Some(TraceOutcome::Fault(fault @ TraceFault::TooShort)) => (t!(fault.advice_key()), Tone::SELECTED),
            Some(TraceOutcome::Fault(fault)) => (t!(fault.advice_key()), Tone::WRONG),
            Some(TraceOutcome::LetterDone) => (t!("feedback-right"), Tone::RIGHT),
            Some(TraceOutcome::LetterGivenUp) => (t!("trace-shown"), Tone::SELECTED),
        };
        tile::framed(ui, rect, tone);
        FittedText::new(&advice, Font::Bold, 24.0).label(ui, rect.shrink(SMALL_GAP));
    }

    /// Marks the letter as right, and goes on by itself after a moment.
    fn show_letter_done(&mut self, ui: &Ui, layout: &TraceLayout, stage: &mut Stage<'_>) {
        glyph::verdict(ui.painter(), layout.paper.right_top() + vec2(-40.0, 40.0), 24.0, true);
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        if self.age >= FINISHED_LETTER_TIME {
            self.go_to_next_letter(ui, stage);
        }
    }

    /// Waits for the student to go on, while the letter is written for them.
    fn show_letter_given_up(&mut self, ui: &mut Ui, layout: &TraceLayout, letter: &TraceGlyph, stage: &mut Stage<'_>) {
        // Asking for the progress keeps frames coming until the letter is written.
        let point_count = letter.strokes.iter().map(Vec::len).sum();
        motion::progress(ui.ctx(), self.age, demonstration_seconds(point_count));

        let next = Button::new(t!("next")).glyph(Glyph::Forward).compact(layout.is_compact).primary();
        if next.show_at(ui, layout.button).clicked() || stage.pressed_continue(ui) {
            self.go_to_next_letter(ui, stage);
        }
    }

    fn show_demonstration_button(&mut self, ui: &mut Ui, layout: &TraceLayout) {
        let button = Button::new(t!("trace-show")).emoji("👆").compact(layout.is_compact);
        if button.show_at(ui, layout.button).clicked() {
            self.age = Duration::ZERO;
            self.game.restart_stroke();
        }
    }

    fn go_to_next_letter(&mut self, ui: &Ui, stage: &mut Stage<'_>) {
        if let Some(attempt) = self.game.next_letter() {
            stage.report([attempt]);
        }
        self.accepted_traces.clear();
        self.last_outcome = None;
        self.age = Duration::ZERO;
        ui.ctx().request_repaint();
    }
}

impl Game for TraceView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        let Some(letter) = self.game.glyph().cloned() else { return };
        self.age += stage.elapsed;
        self.game.tick(stage.elapsed);
        self.announce_new_element(stage);

        let layout = TraceLayout::new(ui, area);
        self.show_heading(ui, layout.heading, stage);
        self.show_paper(ui, layout.paper, &letter, stage);
        self.show_advice(ui, layout.advice);
        match self.last_outcome {
            Some(TraceOutcome::LetterDone) => self.show_letter_done(ui, &layout, stage),
            Some(TraceOutcome::LetterGivenUp) => self.show_letter_given_up(ui, &layout, &letter, stage),
            _ => self.show_demonstration_button(ui, &layout),
        }
    }

    fn status(&self) -> GameStatus {
        GameStatus::hosted(RoundStatus {
            progress: Some(self.game.progress()),
            score: self.game.score(),
            shows_score: true,
            is_over: self.game.is_over(),
            ..RoundStatus::default()
        })
    }
}
