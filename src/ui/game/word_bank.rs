//! The words that a student fills blanks with, which stay in view under the board.

use egui::{Order, Pos2, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use crate::base::t;
use crate::ui::paint::text;
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, Tile, layout};

const WORD_GAP: f32 = 6.0;
const PADDING: f32 = 6.0;
/// The height and the text size of a word, from the roomiest. A crowded bank takes the first that fits.
const WORD_SIZES: [(f32, f32); 4] =
    [(TOUCH_TARGET, theme::LARGE), (TOUCH_TARGET, theme::BODY), (40.0, theme::BODY), (34.0, theme::SMALL)];
/// The most of the board's height that the bank takes. Past that it scrolls.
const MAX_HEIGHT_SHARE: f32 = 0.42;

/// What the student did with the word at an index.
#[derive(Clone, Copy)]
pub enum WordInput {
    Tapped(usize),
    PickedUp(usize),
    Carried(Pos2),
    Dropped(usize, Pos2),
}

/// The words as they are laid out in one frame.
pub struct WordBank {
    pub words: Vec<String>,
    rect: Rect,
    /// From the top left corner of the bank's content.
    places: Vec<Rect>,
    text_size: f32,
}

impl WordBank {
    /// Lays `words` out in room cut from the bottom of `area`.
    pub fn cut_room(ui: &Ui, area: &mut Rect, words: Vec<String>) -> Self {
        let max_height = area.height() * MAX_HEIGHT_SHARE;
        let mut bank = Self { words, rect: *area, places: Vec::new(), text_size: 0.0 };
        for (height, text_size) in WORD_SIZES {
            bank.text_size = text_size;
            bank.places = bank.lay_out(ui, area.width() - 2.0 * PADDING, height);
            if bank.content_height() <= max_height {
                break;
            }
        }
        bank.rect = area.cut_bottom(bank.content_height().min(max_height), SMALL_GAP);
        bank
    }

    /// Fills centred rows from the top.
    fn lay_out(&self, ui: &Ui, width: f32, height: f32) -> Vec<Rect> {
        let mut places: Vec<Rect> = Vec::new();
        let mut corner = Pos2::ZERO;
        for word in &self.words {
            let word_width = (text::width(ui, word, Font::Bold, self.text_size) + height * 0.55).max(height).min(width);
            if corner.x + word_width > width {
                corner = Pos2::new(0.0, corner.y + height + WORD_GAP);
            }
            places.push(Rect::from_min_size(corner, vec2(word_width, height)));
            corner.x += word_width + WORD_GAP;
        }
        for row in places.chunk_by_mut(|first, second| first.top() == second.top()) {
            let offset = vec2(PADDING + (width - row[row.len() - 1].right()) / 2.0, PADDING);
            for place in row {
                *place = place.translate(offset);
            }
        }
        places
    }

    fn content_height(&self) -> f32 {
        self.places.last().map_or(TOUCH_TARGET + PADDING, |last| last.bottom()) + PADDING
    }

    pub fn show(&self, ui: &mut Ui, tone_of: impl Fn(usize) -> Tone) -> Option<WordInput> {
        let widest_row = self.places.iter().map(|place| 2.0 * place.right() - self.rect.width()).fold(0.0, f32::max);
        tile::sheet(ui, self.rect.at_most(widest_row + 4.0 * PADDING, f32::MAX), theme::SAND);
        let mut input = None;
        let scroll_area = ScrollArea::vertical().min_scrolled_height(theme::MIN_SCROLL_HEIGHT);
        scroll_area.show(&mut layout::column(ui, "word bank", self.rect), |ui| {
            let (_, content) = ui.allocate_space(vec2(self.rect.width(), self.content_height()));
            for (index, place) in self.places.iter().enumerate() {
                input = self.show_word(ui, index, place.translate(content.min.to_vec2()), tone_of(index)).or(input);
            }
        });
        input
    }

    fn show_word(&self, ui: &mut Ui, index: usize, rect: Rect, tone: Tone) -> Option<WordInput> {
        let name = t!("piece", face = &self.words[index]);
        let word = Tile::new(ui.make_persistent_id(index), &name, tone).sense(Sense::click_and_drag());
        let (response, surface) = word.selected(tone == Tone::AMBER).show(ui, rect);
        self.paint_word(ui, index, surface, tone);
        let pointer = ui.input(|input| input.pointer.latest_pos());
        if response.drag_started() {
            Some(WordInput::PickedUp(index))
        } else if response.dragged() {
            self.paint_carried_word(ui, index, Rect::from_center_size(pointer?, rect.size()));
            Some(WordInput::Carried(pointer?))
        } else if response.drag_stopped() {
            Some(WordInput::Dropped(index, pointer?))
        } else {
            response.clicked().then_some(WordInput::Tapped(index))
        }
    }

    /// It goes on a higher layer, and a little above the pointer, so that the finger hides neither it nor its blank.
    fn paint_carried_word(&self, ui: &mut Ui, index: usize, rect: Rect) {
        let rect = rect.translate(Vec2::UP * rect.height() * 0.6);
        let layer = egui::LayerId::new(Order::Tooltip, ui.make_persistent_id("carried"));
        let mut above = ui.new_child(egui::UiBuilder::new().layer_id(layer).max_rect(rect));
        above.set_clip_rect(ui.ctx().content_rect());
        tile::sheet(&above, rect, Tone::AMBER.edge);
        let surface = tile::paint(&above, rect, Tone::AMBER, false);
        self.paint_word(&mut above, index, surface, Tone::AMBER);
    }

    fn paint_word(&self, ui: &mut Ui, index: usize, surface: Rect, tone: Tone) {
        FittedText::new(&self.words[index], Font::Bold, self.text_size).color(tone.ink).paint(ui, surface.shrink(1.0));
    }
}
