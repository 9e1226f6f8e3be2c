//! Guessing a hidden number, on the screen's numpad or on the keyboard.

use egui::{Event, Key, Rect, Ui};

use crate::base::t;
use crate::media::SoundEffect;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Button, FittedText, Glyph, Stage, Tile, layout};

/// Each key is at the position of its digit.
const DIGIT_KEYS: [Key; 10] =
    [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

// The screen's numpad has the digits, then the key that accepts a lone digit, and then the button that closes it.
const DIGITS: [u32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const ACCEPT_CELL: usize = 10;
const CLOSE_CELL: usize = 11;
const CELL_COUNT: usize = 12;

#[derive(Default)]
pub struct Numpad {
    /// A digit that waits for the second one.
    pub first_digit: Option<u32>,
}

/// Says whether a number that starts with a digit may have another.
pub type MayContinue<'a> = &'a dyn Fn(u32) -> bool;

pub enum NumpadEvent {
    Entered(u32),
    Closed,
}

impl Numpad {
    /// Returns a number once it is whole. A digit waits for another or for Enter, unless the number cannot have two.
    pub fn read_keyboard(&mut self, ui: &Ui, may_continue: MayContinue<'_>, stage: &Stage<'_>) -> Option<u32> {
        if !stage.is_live {
            return None;
        }
        if self.first_digit.is_some() && stage.pressed_key(ui, Key::Backspace) {
            self.first_digit = None;
        }
        // The digits are taken in the order typed, since a slow frame may hold both.
        let digits: Vec<u32> = ui.input(|input| input.events.iter().filter_map(typed_digit).collect());
        for digit in digits {
            if let Some(number) = self.enter_digit(digit, may_continue, stage) {
                return Some(number);
            }
        }
        if self.first_digit.is_some() && stage.pressed_key(ui, Key::Enter) {
            return self.first_digit.take();
        }
        None
    }

    /// Returns the number that `digit` completes. No tile is 0, so a 0 by itself is ignored.
    fn enter_digit(&mut self, digit: u32, may_continue: MayContinue<'_>, stage: &Stage<'_>) -> Option<u32> {
        if let Some(tens) = self.first_digit.take() {
            return Some(tens * 10 + digit);
        }
        if digit == 0 {
            return None;
        }
        if !may_continue(digit) {
            return Some(digit);
        }
        self.first_digit = Some(digit);
        stage.speaker.play_effect(SoundEffect::Tick);
        None
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        may_continue: MayContinue<'_>,
        stage: &Stage<'_>,
    ) -> Option<NumpadEvent> {
        let columns = if rect.height() > 100.0 { CELL_COUNT / 2 } else { CELL_COUNT };
        let cells = layout::grid_with_columns(rect, CELL_COUNT, columns, (0.5, 1.6), 56.0);
        let mut entered = None;
        for (digit, cell) in DIGITS.into_iter().zip(&cells) {
            let spoken_name = t!("numpad-key", digit = digit);
            let id = ui.make_persistent_id(&spoken_name);
            let (response, face) = Tile::new(id, &spoken_name, Tone::PAPER).show(ui, *cell);
            FittedText::new(&digit.to_string(), Font::Numbers, theme::HEADING).paint(ui, face);
            if response.clicked() {
                entered = self.enter_digit(digit, may_continue, stage);
            }
        }
        let accept = Button::icon(Glyph::Check, t!("numpad-accept")).primary().enabled(self.first_digit.is_some());
        if accept.show_at(ui, cells[ACCEPT_CELL]).clicked() {
            entered = self.first_digit.take();
        }
        let close = Button::icon(Glyph::Cross, t!("numpad-close")).show_at(ui, cells[CLOSE_CELL]);
        match entered {
            Some(number) => Some(NumpadEvent::Entered(number)),
            None if close.clicked() => Some(NumpadEvent::Closed),
            None => None,
        }
    }
}

fn typed_digit(event: &Event) -> Option<u32> {
    let Event::Key { key, pressed: true, repeat: false, .. } = event else { return None };
    let digit = DIGIT_KEYS.iter().position(|digit_key| digit_key == key)?;
    Some(digit as u32)
}
