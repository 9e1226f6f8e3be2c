//! What a colouring page holds.

use crate::base::{msg, text};
use crate::model::check::parse_color;
use crate::model::{Checker, Control, Picture, RecordHooks, Sound, record};

const PALETTE: [&str; 5] = ["#FF0000", "#00FF00", "#0000FF", "#FFFF00", "#FF00FF"];
const BRUSHES: [u16; 3] = [2, 5, 10];
const MOST_COLORS: usize = 24;

record! {
    pub struct Coloring {
        settings: Settings => "configuracion".settings();
        outline: Option<Picture> => "imagenOutline".required();
        sound: Option<Sound> => "audioInstrucciones";
    }
}

record! {
    pub struct Settings {
        palette: Vec<String> = PALETTE.map(String::from).into() => "paletaColores".control(Control::Palette);
        eraser: bool = true => "borrador";
        undo: bool = true => "deshacer";
        may_save: bool = true => "guardarImagen";
        brushes: Vec<String> = BRUSHES.map(|size| size.to_string()).into() => "tamanioPincel".numbers().rare();
    }
}

impl Settings {
    pub fn colors(&self) -> Vec<[u8; 3]> {
        let own: Vec<_> = self.palette.iter().filter_map(|color| parse_color(color)).take(MOST_COLORS).collect();
        if own.is_empty() { PALETTE.into_iter().filter_map(parse_color).collect() } else { own }
    }

    pub fn brush_sizes(&self) -> Vec<u16> {
        let own: Vec<_> = self.brushes.iter().filter_map(|size| as_size(size)).take(BRUSHES.len()).collect();
        if own.is_empty() { BRUSHES.into() } else { own }
    }
}

fn as_size(text: &str) -> Option<u16> {
    text.trim().parse().ok().filter(|size| (1..=50).contains(size))
}

impl RecordHooks for Coloring {}

impl RecordHooks for Settings {
    fn inspect(&self, report: &mut Checker<'_>) {
        for color in self.palette.iter().filter(|color| parse_color(color).is_none()).take(5) {
            report.warning("paletaColores", msg!("problem-color", value = text::excerpt(color, 20)));
        }
        let sizes = || self.brushes.iter().filter(|size| !size.trim().is_empty());
        if sizes().count() > BRUSHES.len() || sizes().any(|size| as_size(size).is_none()) {
            report.warning("tamanioPincel", msg!("problem-brushes"));
        }
    }
}
