//! What a colouring page holds.

use super::outline::Rgb;
use crate::base::{msg, text};
use crate::model::check::parse_color;
use crate::model::{Checker, Control, Picture, RecordHooks, Sound, record};

const DEFAULT_PALETTE: [&str; 5] = ["#FF0000", "#00FF00", "#0000FF", "#FFFF00", "#FF00FF"];
const DEFAULT_BRUSH_SIZES: [u16; 3] = [2, 5, 10];
const MAX_COLORS: usize = 24;
const MAX_BRUSHES: usize = 3;
const MAX_BRUSH_SIZE: u16 = 50;
/// Only this many colours that cannot be read are reported, so that they do not bury other problems.
const MAX_COLOR_WARNINGS: usize = 5;

record! {
    /// The content of a colouring activity.
    pub struct Coloring {
        settings: ColoringSettings => "configuracion".settings();
        outline: Option<Picture> => "imagenOutline".required();
        instructions_sound: Option<Sound> => "audioInstrucciones";
    }
}

record! {
    pub struct ColoringSettings {
        palette: Vec<String> = DEFAULT_PALETTE.map(String::from).into()
            => "paletaColores".control(Control::Palette);
        has_eraser: bool = true => "borrador";
        /// Whether there are buttons to undo a mark and to clear the drawing.
        may_undo: bool = true => "deshacer";
        may_save: bool = true => "guardarImagen";
        brushes: Vec<String> = DEFAULT_BRUSH_SIZES.map(|size| size.to_string()).into()
            => "tamanioPincel".numbers().rare();
    }
}

impl ColoringSettings {
    /// The palette's colours that can be read or, if none can, the default ones. It is never empty.
    pub fn colors(&self) -> Vec<Rgb> {
        let colors: Vec<Rgb> = self.palette.iter().filter_map(|color| parse_color(color)).take(MAX_COLORS).collect();
        if colors.is_empty() { DEFAULT_PALETTE.into_iter().filter_map(parse_color).collect() } else { colors }
    }

    /// The brush sizes that can be read or, if none can, the default ones.
    pub fn brush_sizes(&self) -> Vec<u16> {
        let sizes: Vec<u16> = self.brushes.iter().filter_map(|size| parse_brush_size(size)).take(MAX_BRUSHES).collect();
        if sizes.is_empty() { DEFAULT_BRUSH_SIZES.into() } else { sizes }
    }
}

fn parse_brush_size(text: &str) -> Option<u16> {
    let size = text.trim().parse().ok()?;
    if (1..=MAX_BRUSH_SIZE).contains(&size) { Some(size) } else { None }
}

impl RecordHooks for Coloring {}

impl RecordHooks for ColoringSettings {
    fn check(&self, checker: &mut Checker<'_>) {
        let unreadable_colors = self.palette.iter().filter(|color| parse_color(color).is_none());
        for color in unreadable_colors.take(MAX_COLOR_WARNINGS) {
            checker.warning("paletaColores", msg!("problem-color", value = text::excerpt(color, 20)));
        }
        let sizes: Vec<&String> = self.brushes.iter().filter(|size| !size.trim().is_empty()).collect();
        let has_unreadable_size = sizes.iter().any(|size| parse_brush_size(size).is_none());
        if sizes.len() > MAX_BRUSHES || has_unreadable_size {
            checker.warning("tamanioPincel", msg!("problem-brushes"));
        }
    }
}
