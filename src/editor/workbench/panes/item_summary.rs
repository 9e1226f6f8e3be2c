//! An item in a few words: the row of a closed item, and the text that the search looks through.

use egui::{Id, Rect, Response, Sense, Ui, vec2};

use crate::base::{t, text};
use crate::editor::document::pages::ItemList;
use crate::editor::form::{Form, problem_marks};
use crate::formula;
use crate::model::{Control, FieldGroup, Picture, Record, ValueRef};
use crate::ui::paint::face;
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP, Tone};
use crate::ui::{Cut, FittedText, Tile};

const MAX_FIELD_CHARS: usize = 120;
const MAX_FACES: usize = 12;
const MAX_ICON_CHARS: usize = 8;
const DIGIT_WIDTH: f32 = 9.0;

/// An item's main fields in one line, and its first picture.
struct ItemSummary<'a> {
    text: String,
    picture: Option<&'a Picture>,
}

impl<'a> ItemSummary<'a> {
    fn of(item: &'a dyn Record) -> Self {
        let mut parts = Vec::new();
        let mut first_picture = None;
        for (field, value) in item.active_values() {
            if field.group != FieldGroup::Main || value.is_blank() {
                continue;
            }
            match value {
                // A sound or a file is mentioned only when nothing before it says what the item is.
                ValueRef::Sound(_) | ValueRef::File(..) if parts.is_empty() && first_picture.is_none() => {
                    parts.push(t!(field.label));
                }
                ValueRef::Text(words) => match field.control {
                    Control::Icon => parts.insert(0, text::excerpt(words, MAX_ICON_CHARS)),
                    Control::Reference | Control::Color => {}
                    _ => parts.push(formula::excerpt(words, MAX_FIELD_CHARS)),
                },
                ValueRef::Number { value: Some(seconds), .. } if field.control == Control::VideoTime => {
                    parts.insert(0, crate::ui::paint::text::format_clock(seconds as u64));
                }
                ValueRef::Picture(picture) => first_picture = first_picture.or(picture),
                ValueRef::Face(face) => {
                    parts.push(formula::excerpt(&face.words(), MAX_FIELD_CHARS));
                    first_picture = first_picture.or(face.picture.as_ref());
                }
                ValueRef::List(rows) if rows.holds_faces() => {
                    let faces = rows.items().take(MAX_FACES).map(Self::of).filter(|face| !face.text.is_empty());
                    parts.push(faces.map(|face| face.text).collect::<Vec<_>>().join(", "));
                }
                _ => {}
            }
        }
        Self { text: parts.join("  ·  "), picture: first_picture }
    }
}

/// The id of an item's row. It is the same open and closed, so that the row keeps the keyboard as it opens.
pub fn item_id(index: usize) -> Id {
    Id::unique(("item row", index))
}

pub fn show_closed_item(
    ui: &mut Ui,
    rect: Rect,
    items: &ItemList<'_>,
    index: usize,
    is_tab_stop: bool,
    form: &Form<'_>,
) -> Response {
    let summary = ItemSummary::of(items.list.item(index));
    let number = (index + 1).to_string();
    let accessible_name = format!("{} {number}: {}", t!(items.list.noun()), summary.text);
    let is_marked = form.marked.is_some_and(|rows| rows.contains(&items.path, index));
    let tone = if is_marked { Tone::MARKED } else { Tone::PAPER };
    let tile = Tile::new(item_id(index), &accessible_name, tone).sense(Sense::click_and_drag()).tab_stop(is_tab_stop);
    let (response, surface) = tile.show(ui, rect);

    let mut inner = surface.shrink2(vec2(SMALL_GAP, 3.0));
    let digits = number.len().max(2);
    let number_rect = inner.cut_left(10.0 + DIGIT_WIDTH * digits as f32, 4.0);
    FittedText::new(&number, Font::Numbers, theme::SMALL).color(theme::SOFT_INK).paint(ui, number_rect);
    if let Some(picture) = summary.picture {
        let picture_rect = inner.cut_left(CONTROL_HEIGHT, SMALL_GAP);
        face::picture(ui, picture_rect, picture, form.media);
    }
    if let Some(severity) = form.problems.worst_under(&items.item_path(index)) {
        problem_marks::paint_badge_at_right(ui, &mut inner, severity);
    }

    let is_blank = summary.text.is_empty() && summary.picture.is_none();
    let label = if is_blank { t!("item-blank") } else { summary.text };
    let color = if is_blank { theme::SOFT_INK } else { theme::INK };
    FittedText::new(&label, Font::Text, theme::BODY).color(color).align_left().max_rows(1).paint(ui, inner);
    response
}

/// All the text in an item, that of its rows included.
pub fn searchable_text(item: &dyn Record) -> String {
    let texts: Vec<_> = item.values().map(|(_, value)| text_of_value(value)).collect();
    texts.join(" ")
}

fn text_of_value(value: ValueRef<'_>) -> String {
    match value {
        ValueRef::Text(text) => text.to_owned(),
        ValueRef::Texts(texts) => texts.join(" "),
        ValueRef::Face(face) => face.words(),
        ValueRef::List(rows) => rows.items().map(searchable_text).collect::<Vec<_>>().join(" "),
        _ => String::new(),
    }
}
