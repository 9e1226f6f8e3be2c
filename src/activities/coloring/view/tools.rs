//! The toolbar and the palette, and which tool and colour are chosen on them.

use egui::{Rect, Response, Ui};

use crate::activities::coloring::content::{Coloring, ColoringSettings};
use crate::activities::coloring::outline::Rgb;
use crate::base::t;
use crate::ui::theme::{self, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::{Art, Button, Cut, Glyph, Stage, Tile, layout};

const MAX_BUTTON_SIDE: f32 = 64.0;
const MAX_BUTTONS_PER_COLUMN: usize = 6;

/// What touching the drawing does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PaintTool {
    Bucket,
    Brush { size: u16 },
    Eraser,
}

/// What a button of the toolbar does at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ToolbarCommand {
    Undo,
    Clear,
    SavePicture,
    Finish,
}

/// The tools, the commands and the colours that an activity offers, and the student's choice among them.
pub struct Toolbox {
    tools: Vec<PaintTool>,
    commands: Vec<ToolbarCommand>,
    colors: Vec<Rgb>,
    pub tool: PaintTool,
    pub color: Rgb,
}

/// The side of a wide screen that a group of buttons goes on.
#[derive(Clone, Copy)]
enum ScreenSide {
    Left,
    Right,
}

impl Toolbox {
    pub fn new(settings: &ColoringSettings) -> Self {
        let mut tools = vec![PaintTool::Bucket];
        tools.extend(settings.brush_sizes().into_iter().map(|size| PaintTool::Brush { size }));
        if settings.has_eraser {
            tools.push(PaintTool::Eraser);
        }
        let mut commands = Vec::new();
        if settings.may_undo {
            commands.extend([ToolbarCommand::Undo, ToolbarCommand::Clear]);
        }
        if settings.may_save {
            commands.push(ToolbarCommand::SavePicture);
        }
        commands.push(ToolbarCommand::Finish);
        let colors = settings.colors();
        Self { tools, commands, tool: PaintTool::Bucket, color: colors[0], colors }
    }

    /// Cuts the toolbar and the palette from `area`, which is then the room for the drawing.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: &mut Rect,
        content: &Coloring,
        stage: &Stage<'_>,
    ) -> Option<ToolbarCommand> {
        let is_upright = area.aspect_ratio() < 1.1;
        let max_width = if is_upright { f32::MAX } else { area.height() * 1.5 + 320.0 };
        *area = area.at_most(max_width, f32::MAX);
        let mut cut_cells = |count, side| {
            if is_upright { cut_rows(area, count) } else { cut_columns(area, count, side) }
        };
        // The toolbar has one more cell, just before its last, for the button that says the instructions.
        let button_count = self.tools.len() + self.commands.len();
        let mut toolbar_cells = cut_cells(button_count + 1, ScreenSide::Left);
        let palette_cells = cut_cells(self.colors.len(), ScreenSide::Right);
        let mut voice_cell = toolbar_cells.remove(button_count - 1);
        let (tool_cells, command_cells) = toolbar_cells.split_at(self.tools.len());

        stage.voice_button(ui, &mut voice_cell, content.instructions_sound.as_ref(), stage.instructions);
        self.show_tools(ui, tool_cells);
        let command = self.show_commands(ui, command_cells);
        self.show_palette(ui, &palette_cells);
        command
    }

    fn show_tools(&mut self, ui: &mut Ui, cells: &[Rect]) {
        let mut pressed_tool = None;
        for (tool, cell) in self.tools.iter().zip(cells) {
            if self.show_tool(ui, *tool, *cell).clicked() {
                pressed_tool = Some(*tool);
            }
        }
        if let Some(tool) = pressed_tool {
            self.tool = tool;
        }
    }

    fn show_tool(&self, ui: &mut Ui, tool: PaintTool, cell: Rect) -> Response {
        let name = match tool {
            PaintTool::Bucket => t!("paint-bucket"),
            PaintTool::Brush { size } => t!("paint-brush", size = u32::from(size)),
            PaintTool::Eraser => t!("paint-eraser"),
        };
        // Two brushes may have the same size, so the name alone would not tell them apart.
        let id = ui.make_persistent_id((&name, cell.min.x as i32, cell.min.y as i32));
        let is_chosen = self.tool == tool;
        let tone = if is_chosen { Tone::AMBER } else { Tone::PAPER };
        let (response, surface) = Tile::new(id, &name, tone).selected(is_chosen).show(ui, cell);
        match tool {
            PaintTool::Bucket => Art::Emoji("🪣").paint(ui, surface),
            PaintTool::Eraser => Art::Emoji("🧽").paint(ui, surface),
            PaintTool::Brush { size } => {
                let radius = (2.0 + f32::from(size) * 1.3).min(18.0);
                ui.painter().circle(surface.center(), radius, Tone::from_fill(self.color).fill, (1.5, theme::INK));
            }
        }
        response.on_hover_text(&name)
    }

    fn show_commands(&self, ui: &mut Ui, cells: &[Rect]) -> Option<ToolbarCommand> {
        let mut pressed_command = None;
        for (command, cell) in self.commands.iter().zip(cells) {
            let button = match command {
                ToolbarCommand::Undo => Button::icon(Glyph::Undo, t!("undo-move")),
                ToolbarCommand::Clear => Button::icon(Glyph::Trash, t!("paint-clear")),
                ToolbarCommand::SavePicture => Button::icon(Glyph::Picture, t!("save-picture")),
                ToolbarCommand::Finish => Button::icon(Glyph::Check, t!("finish")).primary(),
            };
            if button.show_at(ui, *cell).clicked() {
                pressed_command = Some(*command);
            }
        }
        pressed_command
    }

    fn show_palette(&mut self, ui: &mut Ui, cells: &[Rect]) {
        for (index, (&color, &cell)) in self.colors.iter().zip(cells).enumerate() {
            let name = t!("paint-color", number = index + 1);
            let tone = Tone::from_fill(color);
            let is_chosen = self.color == color;
            let swatch = Tile::new(ui.make_persistent_id(&name), &name, tone).selected(is_chosen);
            let (response, surface) = swatch.show(ui, cell);
            if is_chosen {
                Glyph::Check.paint(ui.painter(), surface.center(), 28.0, tone.ink);
            }
            if response.clicked() {
                self.color = color;
                // Whoever picks a colour means to paint with it.
                if self.tool == PaintTool::Eraser {
                    self.tool = PaintTool::Bucket;
                }
            }
        }
    }
}

/// Cuts as many rows from the bottom of `area` as `count` buttons need, and returns their cells.
fn cut_rows(area: &mut Rect, count: usize) -> Vec<Rect> {
    let rows = count.div_ceil(buttons_that_fit(area.width()));
    let strip = area.cut_bottom(rows as f32 * (TOUCH_TARGET + SMALL_GAP) - SMALL_GAP, 12.0);
    layout::grid_with_columns(strip, count, count.div_ceil(rows), (1.0, 1.0), MAX_BUTTON_SIDE)
}

/// Cuts as many columns from one side of `area` as `count` buttons need, and returns their cells.
fn cut_columns(area: &mut Rect, count: usize, side: ScreenSide) -> Vec<Rect> {
    let buttons_per_column = buttons_that_fit(area.height()).min(MAX_BUTTONS_PER_COLUMN);
    let columns = count.div_ceil(buttons_per_column);
    let width = columns as f32 * (MAX_BUTTON_SIDE + GAP) - SMALL_GAP;
    let strip = match side {
        ScreenSide::Left => area.cut_left(width, GAP),
        ScreenSide::Right => area.cut_right(width, GAP),
    };
    layout::grid_with_columns(strip, count, columns, (1.0, 1.0), MAX_BUTTON_SIDE)
}

/// How many of the smallest buttons go in a line of this length. It is never none.
fn buttons_that_fit(length: f32) -> usize {
    ((length + SMALL_GAP) / (TOUCH_TARGET + SMALL_GAP)).max(1.0) as usize
}
