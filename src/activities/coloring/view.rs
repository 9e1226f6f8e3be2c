//! The easel: the drawing, its tools and its palette.

use std::time::Duration;

use egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};

use super::content::Coloring;
use super::rules::{self, Drawing, Mark, PAPER};
use crate::activities::Game;
use crate::base::{Job, Message, t};
use crate::media::{Blob, Effect, picture};
use crate::model::{Attempt, Face};
use crate::ui::interaction::pen::{self, Touch};
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, GameEvent, Glyph, RoundStatus, Stage, Status, Tile, layout, waker};

/// The longer side of a drawing, in pixels; and in the editor's preview, which starts anew at every key.
const SIDE: u32 = picture::MAX_SIDE;
const PREVIEW_SIDE: u32 = 480;
const VECTOR_SIDE: u32 = 1440;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Bucket,
    Brush(u16),
    Eraser,
    Undo,
    Clear,
    Save,
    Done,
}

enum Easel {
    Waiting(Vec<Mark>),
    Loading(Job<Drawing>),
    Ready(Box<Drawing>, Option<TextureHandle>),
    Failed(Message),
}

pub struct Play {
    content: Coloring,
    easel: Easel,
    tool: Tool,
    color: [u8; 3],
    age: Duration,
    over: bool,
}

fn load(blob: Option<Blob>, side: u32, marks: Vec<Mark>) -> Result<Drawing, Message> {
    Ok(Drawing::new(super::load(blob, side, side.min(VECTOR_SIDE))?, marks))
}

impl Play {
    pub fn new(content: &Coloring, marks: Vec<Mark>) -> Self {
        let color = content.settings.colors()[0];
        Self {
            content: content.clone(),
            easel: Easel::Waiting(marks),
            tool: Tool::Bucket,
            color,
            age: Duration::ZERO,
            over: false,
        }
    }

    fn tools(&self) -> Vec<Tool> {
        let settings = &self.content.settings;
        let others = [
            (Tool::Eraser, settings.eraser),
            (Tool::Undo, settings.undo),
            (Tool::Clear, settings.undo),
            (Tool::Save, settings.may_save),
            (Tool::Done, true),
        ];
        let others = others.into_iter().filter(|(_, is_on)| *is_on).map(|(tool, _)| tool);
        [Tool::Bucket].into_iter().chain(settings.brush_sizes().into_iter().map(Tool::Brush)).chain(others).collect()
    }

    fn button(&self, ui: &mut Ui, tool: Tool, cell: Rect) -> bool {
        let button = match tool {
            Tool::Undo => Button::icon(Glyph::Undo, t!("undo-move")),
            Tool::Clear => Button::icon(Glyph::Trash, t!("paint-clear")),
            Tool::Save => Button::icon(Glyph::Picture, t!("save-picture")),
            Tool::Done => Button::icon(Glyph::Check, t!("finish")).primary(),
            Tool::Bucket | Tool::Brush(_) | Tool::Eraser => {
                let name = if let Tool::Brush(size) = tool {
                    t!("paint-brush", size = u32::from(size))
                } else {
                    t!(if tool == Tool::Bucket { "paint-bucket" } else { "paint-eraser" })
                };
                let body = Tile::new(
                    ui.make_persistent_id((&name, cell.min.x as i32, cell.min.y as i32)),
                    &name,
                    if self.tool == tool { Tone::AMBER } else { Tone::PAPER },
                );
                let (response, top) = body.selected(self.tool == tool).show(ui, cell);
                match tool {
                    Tool::Brush(size) => {
                        _ = ui.painter().circle(
                            top.center(),
                            (2.0 + f32::from(size) * 1.3).min(18.0),
                            Tone::around(self.color).fill,
                            (1.5, theme::INK),
                        )
                    }
                    _ => Art::Emoji(if tool == Tool::Bucket { "🪣" } else { "🧽" }).paint(ui, top),
                }
                return response.on_hover_text(&name).clicked();
            }
        };
        button.at(ui, cell).clicked()
    }

    fn palette(&mut self, ui: &mut Ui, rect: Rect, columns: usize) {
        let colors = self.content.settings.colors();
        for (index, (color, cell)) in
            colors.iter().zip(layout::grid_of(rect, colors.len(), columns, (1.0, 1.0), 64.0)).enumerate()
        {
            let (name, tone) = (t!("paint-color", number = index + 1), Tone::around(*color));
            let (response, top) =
                Tile::new(ui.make_persistent_id(&name), &name, tone).selected(self.color == *color).show(ui, cell);
            if self.color == *color {
                Glyph::Check.paint(ui.painter(), top.center(), 28.0, tone.ink);
            }
            if response.clicked() {
                (self.color, self.tool) = (*color, if self.tool == Tool::Eraser { Tool::Bucket } else { self.tool });
            }
        }
    }

    /// Returns whether a mark has been finished.
    fn canvas(&mut self, ui: &mut Ui, area: Rect, stage: &Stage<'_>) -> bool {
        let Easel::Ready(drawing, texture) = &mut self.easel else {
            tile::sheet(ui, area.at_most(area.height(), area.width()), theme::WHITE);
            let words = if let Easel::Failed(cause) = &self.easel { cause.to_string() } else { t!("paint-loading") };
            FittedText::new(&words, Font::Bold, theme::LARGE)
                .label(ui, area.at_most(area.height(), area.width()).shrink(GAP));
            return false;
        };
        let (width, height, mut finished) = (drawing.outline.width, drawing.outline.height, false);
        let size = vec2(width as f32, height as f32);
        let rect = Rect::from_center_size(area.center(), size * (area.size() / size).min_elem().max(0.001));
        let spot =
            |at: egui::Pos2| rules::spot((at.x - rect.left()) / rect.width(), (at.y - rect.top()) / rect.height());
        for touch in pen::touches(ui, rect, ui.make_persistent_id("canvas"), &t!("paint-canvas")) {
            match (touch, self.tool) {
                (Touch::Down(at), Tool::Brush(size)) => {
                    drawing.add(Mark::Stroke { points: vec![spot(at)], color: self.color, size })
                }
                (Touch::Down(at), Tool::Eraser) => {
                    drawing.add(Mark::Stroke { points: vec![spot(at)], color: PAPER, size: 14 })
                }
                (Touch::Down(at), _) => {
                    drawing.add(Mark::Fill { at: spot(at), color: self.color });
                    stage.speaker.effect(Effect::Flip);
                }
                (Touch::Moved(_), Tool::Bucket) => {}
                (Touch::Moved(at), _) => drawing.extend(spot(at)),
                (Touch::Up, _) => finished = true,
            }
        }
        let rows = std::mem::take(&mut drawing.dirty);
        let changed =
            (!rows.is_empty()).then(|| ColorImage::from_rgb([width, rows.len()], &drawing.rows(rows.clone())));
        match (texture.as_mut(), changed) {
            (Some(texture), Some(image)) => texture.set_partial([0, rows.start], image, TextureOptions::LINEAR),
            (None, image) => {
                *texture = image.map(|image| ui.ctx().load_texture("drawing", image, TextureOptions::LINEAR))
            }
            _ => {}
        }
        tile::sheet(ui, rect.expand(4.0), theme::WHITE);
        if let Some(texture) = texture {
            let shape = egui::epaint::RectShape::filled(rect, theme::RADIUS - 4.0, Color32::WHITE);
            ui.painter().add(shape.with_texture(texture.id(), Rect::from_min_size(pos2(0.0, 0.0), Vec2::splat(1.0))));
        }
        finished
    }

    /// Returns whether the drawing has changed.
    fn press(&mut self, tool: Tool, stage: &mut Stage<'_>) -> bool {
        match (tool, &mut self.easel) {
            (Tool::Bucket | Tool::Brush(_) | Tool::Eraser, _) => self.tool = tool,
            (Tool::Done, _) => {
                self.over = true;
                stage.report([Attempt::seen(
                    "dibujo".into(),
                    Face::new(stage.title, self.content.outline.as_ref()),
                    self.age,
                )]);
            }
            (Tool::Undo, Easel::Ready(drawing, _)) => drawing.undo(),
            (Tool::Clear, Easel::Ready(drawing, _))
                if drawing.marks.last().is_some_and(|mark| *mark != Mark::Clear) =>
            {
                drawing.add(Mark::Clear)
            }
            (Tool::Save, Easel::Ready(drawing, _)) => {
                let (width, height) = (drawing.outline.width as u32, drawing.outline.height);
                stage
                    .events
                    .push(GameEvent::File(stage.title.to_owned(), picture::as_png(drawing.rows(0..height), width)));
            }
            _ => {}
        }
        matches!(tool, Tool::Undo | Tool::Clear)
    }
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        self.age += stage.elapsed;
        match &mut self.easel {
            Easel::Waiting(marks) => {
                let (blob, marks) = (
                    self.content.outline.as_ref().and_then(|picture| stage.media.get(&picture.file)),
                    std::mem::take(marks),
                );
                let side =
                    (ui.input(|input| input.max_texture_side) as u32).min(if stage.live { SIDE } else { PREVIEW_SIDE });
                self.easel = Easel::Loading(Job::spawn(&waker(ui.ctx()), move |_| load(blob, side, marks)));
                stage.announce(self.content.sound.as_ref());
            }
            Easel::Loading(job) => {
                if let Some(loaded) = job.poll() {
                    self.easel = loaded.map_or_else(Easel::Failed, |drawing| Easel::Ready(Box::new(drawing), None));
                }
            }
            _ => {}
        }
        let (tools, colors, step) = (self.tools(), self.content.settings.colors().len(), TARGET + SMALL_GAP);
        // One more place, for the button that says the instructions.
        let (count, upright) = (tools.len() + 1, area.aspect_ratio() < 1.1);
        area = area.at_most(if upright { f32::MAX } else { area.height() * 1.5 + 320.0 }, f32::MAX);
        let mut strip = |count: usize, is_first: bool| {
            let (across, down) = (
                ((area.width() + SMALL_GAP) / step).max(1.0) as usize,
                ((area.height() + SMALL_GAP) / step).max(1.0) as usize,
            );
            let lines = count.div_ceil(if upright { across } else { down.min(6) });
            let depth = lines as f32 * if upright { step } else { 64.0 + GAP } - SMALL_GAP;
            match (upright, is_first) {
                (true, _) => (area.cut_bottom(depth, 12.0), count.div_ceil(lines)),
                (false, true) => (area.cut_left(depth, GAP), lines),
                (false, false) => (area.cut_right(depth, GAP), lines),
            }
        };
        let ((bar, columns), (tray, tray_columns)) = (strip(count, true), strip(colors, false));
        let mut cells = layout::grid_of(bar, count, columns, (1.0, 1.0), 64.0);
        stage.voice_button(ui, &mut cells.remove(count - 2), self.content.sound.as_ref(), stage.instructions);
        let pressed: Vec<_> =
            tools.into_iter().zip(cells).filter(|(tool, cell)| self.button(ui, *tool, *cell)).collect();
        self.palette(ui, tray, tray_columns);
        let changed =
            pressed.into_iter().any(|(tool, _)| self.press(tool, stage)) | self.canvas(ui, area.shrink(4.0), stage);
        if let (true, Easel::Ready(drawing, _)) = (changed, &self.easel) {
            stage.save(&drawing.marks);
        }
    }

    fn status(&self) -> Status {
        Status::hosted(RoundStatus { over: self.over, resumes: true, ..RoundStatus::default() })
    }
}
