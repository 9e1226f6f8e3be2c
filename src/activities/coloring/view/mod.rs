//! The colouring screen, which loads the drawing in the background and puts the tools around it.

#[cfg(feature = "bench")]
pub mod bench;
mod canvas;
mod tools;

use std::mem;
use std::time::Duration;

use egui::{Rect, Ui};

use super::content::Coloring;
use super::rules::{Drawing, PaintMark};
use super::source_of;
use crate::activities::Game;
use crate::activities::coloring::outline::{Outline, OutlineSource};
use crate::base::{Job, Message, t};
use crate::media::picture;
use crate::model::{Attempt, Face};
use crate::ui::theme::{self, Font, GAP};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, GameEvent, GameStatus, RoundStatus, Stage, waker};
use canvas::Canvas;
use tools::{ToolbarCommand, Toolbox};

/// The activity has no items, so its one attempt is stored under this id.
const ATTEMPT_ID: &str = "dibujo";
/// The longer side of a drawing in the editor's preview, in pixels. It is small because every key loads it anew.
const PREVIEW_SIDE: u32 = 480;
/// The longer side that a vector picture is drawn at for colouring, in pixels.
const VECTOR_SIDE: u32 = 1440;

enum CanvasState {
    /// Loading starts in the first frame, which brings the pack's media. Until then, this holds the saved marks.
    NotStarted(Vec<PaintMark>),
    Loading(Job<Drawing>),
    Ready(Box<Canvas>),
    Failed(Message),
}

/// A colouring page in play.
pub struct ColoringView {
    content: Coloring,
    canvas: CanvasState,
    toolbox: Toolbox,
    time_spent: Duration,
    is_finished: bool,
}

impl ColoringView {
    pub fn new(content: &Coloring, saved_marks: Vec<PaintMark>) -> Self {
        Self {
            content: content.clone(),
            canvas: CanvasState::NotStarted(saved_marks),
            toolbox: Toolbox::new(&content.settings),
            time_spent: Duration::ZERO,
            is_finished: false,
        }
    }

    fn advance_loading(&mut self, ui: &Ui, stage: &Stage<'_>) {
        match &mut self.canvas {
            CanvasState::NotStarted(saved_marks) => {
                let saved_marks = mem::take(saved_marks);
                self.canvas = CanvasState::Loading(self.start_loading(ui, saved_marks, stage));
                stage.announce(self.content.instructions_sound.as_ref());
            }
            CanvasState::Loading(job) => match job.poll() {
                Some(Ok(drawing)) => self.canvas = CanvasState::Ready(Box::new(Canvas::new(drawing))),
                Some(Err(cause)) => self.canvas = CanvasState::Failed(cause),
                None => {}
            },
            CanvasState::Ready(_) | CanvasState::Failed(_) => {}
        }
    }

    fn start_loading(&self, ui: &Ui, saved_marks: Vec<PaintMark>, stage: &Stage<'_>) -> Job<Drawing> {
        let file = self.content.outline.as_ref().and_then(|picture| stage.media.get(&picture.file));
        let wanted_side = if stage.is_live { picture::MAX_WORKING_SIDE } else { PREVIEW_SIDE };
        let max_texture_side = ui.input(|input| input.max_texture_side) as u32;
        let max_side = wanted_side.min(max_texture_side);
        let Some(file) = file else { return Job::spawn(&waker(ui.ctx()), |_| Err(Message::media_missing())) };
        let source = source_of(file.format().ok().flatten());
        let side = if matches!(source, OutlineSource::FlatColors) { max_side.min(VECTOR_SIDE) } else { max_side };
        picture::render_then(&waker(ui.ctx()), file, side, move |pixels| {
            Drawing::new(Outline::new(&pixels, pixels.width() as usize, source), saved_marks)
        })
    }

    /// Only finishing is possible while there is no drawing.
    fn run_command(&mut self, command: ToolbarCommand, stage: &mut Stage<'_>) {
        match (command, &mut self.canvas) {
            (ToolbarCommand::Finish, _) => {
                self.is_finished = true;
                let prompt = Face::new(stage.title, self.content.outline.as_ref());
                stage.report([Attempt::seen(ATTEMPT_ID.into(), prompt, self.time_spent)]);
            }
            (ToolbarCommand::Undo, CanvasState::Ready(canvas)) => {
                canvas.drawing.undo();
                canvas.save(stage);
            }
            (ToolbarCommand::Clear, CanvasState::Ready(canvas)) => {
                canvas.drawing.clear();
                canvas.save(stage);
            }
            (ToolbarCommand::SavePicture, CanvasState::Ready(canvas)) => {
                let drawing = &canvas.drawing;
                let png = picture::rgb_to_png_blob(drawing.render_rows(0..drawing.height()), drawing.width() as u32);
                stage.events.push(GameEvent::SaveFile(stage.title.to_owned(), png));
            }
            _ => {}
        }
    }
}

impl Game for ColoringView {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        self.time_spent += stage.elapsed;
        self.advance_loading(ui, stage);
        if let Some(command) = self.toolbox.show(ui, &mut area, &self.content, stage) {
            self.run_command(command, stage);
        }
        let canvas_area = area.shrink(4.0);
        match &mut self.canvas {
            CanvasState::Ready(canvas) => canvas.show(ui, canvas_area, &self.toolbox, stage),
            CanvasState::Failed(cause) => show_placeholder(ui, canvas_area, &cause.to_string()),
            CanvasState::NotStarted(_) | CanvasState::Loading(_) => {
                show_placeholder(ui, canvas_area, &t!("paint-loading"));
            }
        }
    }

    fn status(&self) -> GameStatus {
        GameStatus::hosted(RoundStatus { is_over: self.is_finished, resumes: true, ..RoundStatus::default() })
    }
}

/// Shows a square sheet with a text, where the drawing would be.
fn show_placeholder(ui: &mut Ui, area: Rect, text: &str) {
    let square = area.at_most(area.height(), area.width());
    tile::sheet(ui, square, theme::WHITE);
    FittedText::new(text, Font::Bold, theme::LARGE).label(ui, square.shrink(GAP));
}
