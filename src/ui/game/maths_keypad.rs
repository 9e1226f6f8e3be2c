//! The keys with which a student types a number, a fraction, a mixed number or a power.

use egui::{Rect, Ui, vec2};

use crate::base::{Lang, t};
use crate::ui::theme::{self, Font, TOUCH_TARGET, Tone};
use crate::ui::{FittedText, Glyph, Tile};

const KEY_GAP: f32 = 6.0;
const MAX_KEY_HEIGHT: f32 = 60.0;
/// From this width the keys go in two rows.
const MIN_WIDTH_FOR_TWO_ROWS: f32 = 480.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MathsKey {
    Digit(u8),
    DecimalMark,
    Minus,
    Fraction,
    /// Goes on from a whole number to its fraction.
    Mixed,
    Power,
    Erase,
}

const WIDE_ROWS: [&[MathsKey]; 2] = {
    use MathsKey::*;
    [
        &[Digit(1), Digit(2), Digit(3), Digit(4), Digit(5), Fraction, Mixed, Power],
        &[Digit(6), Digit(7), Digit(8), Digit(9), Digit(0), DecimalMark, Minus, Erase],
    ]
};
const NARROW_ROWS: [&[MathsKey]; 3] = {
    use MathsKey::*;
    [
        &[Digit(1), Digit(2), Digit(3), Digit(4), Digit(5)],
        &[Digit(6), Digit(7), Digit(8), Digit(9), Digit(0)],
        &[Fraction, Mixed, Power, DecimalMark, Minus, Erase],
    ]
};

impl MathsKey {
    /// Changes the end of `typed`.
    pub fn apply(self, typed: &mut String) {
        match self.character() {
            Some(character) => typed.push(character),
            None => {
                typed.pop();
            }
        }
    }

    fn character(self) -> Option<char> {
        match self {
            Self::Digit(digit) => Some(char::from(b'0' + digit)),
            Self::DecimalMark => Some(if Lang::current() == Lang::Es { ',' } else { '.' }),
            Self::Minus => Some('-'),
            Self::Fraction => Some('/'),
            Self::Mixed => Some(' '),
            Self::Power => Some('^'),
            Self::Erase => None,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Digit(digit) => t!("maths-key-digit", digit = u32::from(digit)),
            Self::DecimalMark => t!("maths-key-decimal"),
            Self::Minus => t!("maths-key-minus"),
            Self::Fraction => t!("maths-key-fraction"),
            Self::Mixed => t!("maths-key-mixed"),
            Self::Power => t!("maths-key-power"),
            Self::Erase => t!("maths-key-erase"),
        }
    }

    fn paint_face(self, ui: &mut Ui, surface: Rect, tone: Tone) {
        let (face, size) = match self {
            Self::Erase => return Glyph::Back.paint(ui.painter(), surface.center(), 26.0, tone.ink),
            Self::Fraction => (r"\(\tfrac{□}{□}\)".to_owned(), 24.0),
            Self::Mixed => (r"\(1\tfrac{□}{□}\)".to_owned(), 24.0),
            Self::Power => (r"\(2^{□}\)".to_owned(), 24.0),
            Self::Minus => ("−".to_owned(), theme::HEADING),
            Self::Digit(_) | Self::DecimalMark => (String::from_iter(self.character()), theme::HEADING),
        };
        FittedText::new(&face, Font::Bold, size).color(tone.ink).max_rows(1).paint(ui, surface.shrink(2.0));
    }

    fn tone(self) -> Tone {
        if matches!(self, Self::Digit(_)) { Tone::PAPER } else { Tone::pastel(0) }
    }
}

fn rows_for(width: f32) -> &'static [&'static [MathsKey]] {
    if width >= MIN_WIDTH_FOR_TWO_ROWS { &WIDE_ROWS } else { &NARROW_ROWS }
}

/// The height that the keypad takes in `area`, whose height it shares with a question.
pub fn height(area: Rect) -> f32 {
    let key_height = (area.height() / 9.0).clamp(TOUCH_TARGET, MAX_KEY_HEIGHT);
    rows_for(area.width()).len() as f32 * (key_height + KEY_GAP) - KEY_GAP
}

/// Shows the keys filling `rect`, and returns the one that was pressed.
pub fn show(ui: &mut Ui, rect: Rect) -> Option<MathsKey> {
    let rows = rows_for(rect.width());
    let mut pressed = None;
    for (row_index, row) in rows.iter().enumerate() {
        let step = (rect.size() + vec2(KEY_GAP, KEY_GAP)) / vec2(row.len() as f32, rows.len() as f32);
        for (column, key) in row.iter().enumerate() {
            let corner = rect.min + vec2(column as f32, row_index as f32) * step;
            let key_rect = Rect::from_min_size(corner, step - vec2(KEY_GAP, KEY_GAP));
            let name = key.name();
            let (response, surface) = Tile::new(ui.make_persistent_id(&name), &name, key.tone()).show(ui, key_rect);
            key.paint_face(ui, surface, key.tone());
            let response = if matches!(key, MathsKey::Digit(_)) { response } else { response.on_hover_text(name) };
            if response.clicked() {
                pressed = Some(*key);
            }
        }
    }
    pressed
}
