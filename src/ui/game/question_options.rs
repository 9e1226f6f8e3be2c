//! The grid of a question's options.

use std::time::Duration;

use egui::{Align2, Context, Pos2, Rect, Response, Ui, Vec2, vec2};

use crate::formula;
use crate::model::Face;
use crate::model::option_references::OptionLabels;
use crate::rules::asked_question::AskedQuestion;
use crate::ui::interaction::keys;
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Cut, Glyph, Stage, Tile, layout, motion};

/// From this width, an option of text has room for its badge beside the text.
const WIDE_OPTION: f32 = 180.0;

/// How one option stands, which decides its colour and its badge.
#[derive(Clone, Copy)]
enum OptionState {
    /// The question is open, and the option is not picked.
    Available,
    /// The question is open, and the option is toggled on.
    Picked,
    /// The question is answered, and this is a right option.
    Right,
    /// The question is answered, and this option was picked wrongly.
    Wrong,
    /// The question is answered, and the option is neither right nor picked.
    Unused,
}

impl OptionState {
    fn of(asked: &AskedQuestion, position: usize) -> Self {
        let is_picked = asked.picked[position];
        if !asked.is_answered() {
            return if is_picked { Self::Picked } else { Self::Available };
        }
        if asked.options[position].right {
            Self::Right
        } else if is_picked {
            Self::Wrong
        } else {
            Self::Unused
        }
    }

    fn tone(self, position: usize) -> Tone {
        match self {
            Self::Available => Tone::pastel(position),
            Self::Picked => Tone::BLUE,
            Self::Right => Tone::RIGHT,
            Self::Wrong => Tone::WRONG,
            Self::Unused => Tone::DISABLED,
        }
    }

    /// A right option swells and a wrong one shakes, just after the answer.
    fn animate(self, ctx: &Context, cell: Rect, age: Duration) -> Rect {
        match self {
            Self::Right => cell.expand(5.0 * motion::pulse(ctx, age)),
            Self::Wrong => cell.translate(vec2(motion::shake(ctx, age), 0.0)),
            Self::Available | Self::Picked | Self::Unused => cell,
        }
    }
}

/// Where an option's badge goes, and how much room its face leaves on each side.
struct BadgePlacement {
    center: Pos2,
    face_margin: f32,
}

impl BadgePlacement {
    /// The badge goes beside the text where there is room, and otherwise on the corner.
    fn on(surface: Rect, asked: &AskedQuestion) -> Self {
        if has_picture_options(asked) {
            Self { center: surface.left_top() + Vec2::splat(20.0), face_margin: 0.0 }
        } else if surface.width() > WIDE_OPTION {
            Self { center: surface.left_center() + vec2(24.0, 0.0), face_margin: 34.0 }
        } else {
            Self { center: surface.left_top() + Vec2::splat(7.0), face_margin: 6.0 }
        }
    }
}

pub fn has_picture_options(asked: &AskedQuestion) -> bool {
    asked.options.iter().any(|option| option.picture.is_some())
}

/// Shows the options, and returns the position of the one that was pressed or whose number or letter was typed.
///
/// `age` is the time since the question was answered.
pub fn show(ui: &mut Ui, area: Rect, asked: &AskedQuestion, age: Duration, stage: &Stage<'_>) -> Option<usize> {
    let takes_keys = !asked.is_answered() && stage.is_live;
    let mut picked = if takes_keys { consume_key(ui, asked) } else { None };
    let cells = option_cells(area, asked);
    let faces: Vec<Face> = asked.options.iter().map(|option| option.face()).collect();
    let text_size = cells.first().map_or(0.0, |cell| {
        let margins = vec2(2.0 * BadgePlacement::on(*cell, asked).face_margin, tile::MAX_THICKNESS);
        face::shared_text_size(ui, cell.size() - margins, &faces)
    });
    for (position, cell) in cells.into_iter().enumerate() {
        if asked.removed.contains(&position) {
            paint_removed_option(ui, cell);
        } else if show_option(ui, cell, asked, position, age, text_size, stage).clicked() {
            picked = Some(position);
        }
    }
    picked
}

/// The position of the option whose key was pressed. Its digit always works, and its letter when that is shown.
pub fn consume_key(ui: &Ui, asked: &AskedQuestion) -> Option<usize> {
    let by_letter = if key_labels(asked) == OptionLabels::Letters { keys::consume_option_letter(ui) } else { None };
    by_letter.or_else(|| keys::consume_digit(ui))
}

/// A digit beside a number would be read as part of it, so numbers get letters.
fn key_labels(asked: &AskedQuestion) -> OptionLabels {
    let has_numbers = asked.options.iter().any(|option| option.text.contains(|letter: char| letter.is_ascii_digit()));
    asked.labels.unwrap_or(if has_numbers { OptionLabels::Letters } else { OptionLabels::Numbers })
}

/// Pictures get nearly square cells, and the longer the texts are, the wider theirs.
fn option_cells(area: Rect, asked: &AskedQuestion) -> Vec<Rect> {
    let count = asked.options.len();
    let longest_text = asked.options.iter().map(|option| formula::shown_length(&option.text)).max().unwrap_or(0);
    if has_picture_options(asked) {
        layout::grid(area, count, (0.8, 1.5), 300.0)
    } else if longest_text <= 12 && !layout::is_narrow(area) {
        layout::grid(area, count, (1.5, 4.2), 200.0)
    } else if longest_text <= 7 {
        layout::grid(area, count, (1.2, 3.2), 130.0)
    } else {
        layout::grid(area, count, (2.4, 12.0), 130.0)
    }
}

fn paint_removed_option(ui: &mut Ui, cell: Rect) {
    ui.painter().rect_filled(cell, tile::radius(cell), theme::WHITE.gamma_multiply(0.25));
    Art::Emoji("🛡️").paint_tinted(ui, cell.at_most(56.0, 56.0), theme::WHITE.gamma_multiply(0.7));
}

fn show_option(
    ui: &mut Ui,
    cell: Rect,
    asked: &AskedQuestion,
    position: usize,
    age: Duration,
    text_size: f32,
    stage: &Stage<'_>,
) -> Response {
    let state = OptionState::of(asked, position);
    let tone = state.tone(position);
    let rect = state.animate(ui.ctx(), cell, age);
    let option_face = asked.options[position].face();
    let label = asked.labels.unwrap_or(OptionLabels::Numbers).label(position).to_uppercase();
    let name = if asked.labels.is_some() { format!("{label}) {}", option_face.words()) } else { option_face.words() };
    let (response, surface) = Tile::new(ui.make_persistent_id(position), &name, tone)
        .active(!asked.is_answered())
        .selected(asked.picked[position])
        .show(ui, rect);

    let badge = BadgePlacement::on(surface, asked);
    face::paint_at_most(
        ui,
        surface.shrink2(vec2(badge.face_margin, 0.0)),
        &option_face,
        tone.ink,
        text_size,
        stage.media,
    );
    match state {
        OptionState::Right => glyph::verdict(ui.painter(), badge.center, 16.0, true),
        OptionState::Wrong => glyph::verdict(ui.painter(), badge.center, 16.0, false),
        OptionState::Picked => Glyph::Check.badge(ui.painter(), badge.center, 14.0, tone.edge),
        OptionState::Available | OptionState::Unused => paint_key_badge(ui, badge.center, asked, position, tone),
    }
    response
}

/// Paints the number or the letter of the key that picks an option.
pub fn paint_key_badge(ui: &Ui, center: Pos2, asked: &AskedQuestion, position: usize, tone: Tone) {
    let label = key_labels(asked).label(position).to_uppercase();
    ui.painter().circle(center, 13.0, theme::WHITE, (1.5, tone.edge));
    let font = Font::Numbers.sized(theme::SMALL);
    ui.painter().text(center, Align2::CENTER_CENTER, label, font, theme::SOFT_INK);
}
