//! Guessing a hidden number, on the screen's numpad or on the keyboard.

use egui::{Key, Rect, Ui};

use crate::base::t;
use crate::media::Effect;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::{Button, FittedText, Glyph, Stage, Tile, layout};

const KEYS: [Key; 10] =
    [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

#[derive(Default)]
pub struct Numpad {
    /// A first digit that waits for the second.
    pub tens: Option<u32>,
    pub two_digits: bool,
}

impl Numpad {
    /// A typed digit waits for another or for Enter, unless the number cannot have two.
    pub fn keyboard(&mut self, ui: &Ui, may_have_two: bool, stage: &Stage<'_>) -> Option<u32> {
        if self.tens.is_some() && stage.key(ui, Key::Backspace) {
            self.tens = None;
        }
        // Taken in the order typed, since a slow frame may hold both digits.
        let digit_of = |event: &egui::Event| match event {
            egui::Event::Key { key, pressed: true, repeat: false, .. } => KEYS.iter().position(|own| own == key),
            _ => None,
        };
        let digits: Vec<usize> = ui.input(|input| input.events.iter().filter_map(digit_of).collect());
        let typed =
            digits.into_iter().filter(|_| stage.live).find_map(|digit| self.press(digit as u32, may_have_two, stage));
        typed.or_else(|| self.tens.take_if(|_| stage.key(ui, Key::Enter)))
    }

    fn press(&mut self, digit: u32, waits: bool, stage: &Stage<'_>) -> Option<u32> {
        match self.tens.take() {
            Some(tens) => Some(tens * 10 + digit),
            None if waits => {
                self.tens = Some(digit);
                stage.speaker.effect(Effect::Tick);
                None
            }
            None => (digit > 0).then_some(digit),
        }
    }

    /// Returns a guess or, as `Some(None)`, that the numpad was closed.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, stage: &Stage<'_>) -> Option<Option<u32>> {
        let cells = layout::grid_of(rect, 12, if rect.height() > 100.0 { 6 } else { 12 }, (0.5, 1.6), 56.0);
        let mut outcome = None;
        for (digit, cell) in (1..=9).chain([0]).zip(&cells) {
            let name = t!("numpad-key", digit = digit);
            let (response, top) = Tile::new(ui.make_persistent_id(&name), &name, Tone::PAPER).show(ui, *cell);
            FittedText::new(&digit.to_string(), Font::Numbers, theme::HEADING).paint(ui, top);
            if response.clicked() {
                outcome = self.press(digit, self.two_digits, stage).map(Some);
            }
        }
        let (name, tone) = (t!("numpad-two-digits"), if self.two_digits { Tone::AMBER } else { Tone::PASTELS[2] });
        let (response, top) =
            Tile::new(ui.make_persistent_id(&name), &name, tone).selected(self.two_digits).show(ui, cells[10]);
        FittedText::new(&name, Font::Bold, theme::SMALL).paint(ui, top.shrink(2.0));
        if response.clicked() {
            (self.two_digits, self.tens) = (!self.two_digits, None);
            stage.speaker.effect(Effect::Tick);
        }
        outcome.or(Button::icon(Glyph::Cross, t!("numpad-close")).at(ui, cells[11]).clicked().then_some(None))
    }
}
