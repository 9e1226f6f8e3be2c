//! Turns a row into a pair.

use super::anki;
use super::layout::SheetLayout;
use super::sheet::SheetRow;
use crate::activities::MATCHING;
use crate::base::msg;
use crate::import::answers::AnswerSet;
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::column_role::ColumnRole;
use crate::import::html::{self, HtmlDialect};
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::model::Question;
use crate::model::{Face, Pair, Sound};

pub fn read(layout: &SheetLayout<'_>, row: &SheetRow, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    if let Some(column) = row.cells.iter().position(|cell| anki::has_gap(cell)) {
        return read_gaps(layout, row, column, builder);
    }
    if layout.has_shifted_cells(row) {
        return Err(Rejection::LeftOut(msg!("left-extra-cells")));
    }
    let Some(back_column) = layout.roles.iter().position(|role| *role == ColumnRole::Back) else {
        return Err(Rejection::LeftOut(msg!("left-one-column")));
    };
    let back_text = match separator_inside_back(layout) {
        Some(separator) if row.cells.len() > back_column + 1 => {
            builder.note_change(msg!("changed-extra-separator"));
            &rejoin(&row.cells[back_column..], separator)
        }
        _ => row.cell(back_column),
    };
    let (mut front, front_sound) = load_side(layout.value(row, ColumnRole::Front), layout, builder);
    let (back, back_sound) = load_side(anki::without_front(back_text), layout, builder);
    if let Some(picture) = builder.load_picture(layout.value(row, ColumnRole::Picture), "") {
        front.picture = Some(picture);
    }
    builder.add_pair(MATCHING, Pair { faces: [front, back], sounds: [front_sound, back_sound], ..Pair::default() })
}

/// Reads one of Anki's texts with gaps such as `{{c1::answer::hint}}`. The next cell has what is shown afterwards.
fn read_gaps(layout: &SheetLayout<'_>, row: &SheetRow, column: usize, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let (face, sound) = load_side(row.cell(column), layout, builder);
    let mut cloze = Cloze::default();
    cloze.push_delimited(&face.text, ["{{c", "}}"], |gap| {
        let mut parts = gap.split("::").skip(1);
        let answer = parts.next()?;
        if parts.next().is_some() {
            builder.note_change(msg!("changed-hint"));
        }
        Some(AnswerSet::typed([answer]))
    });
    let explanation = load_face(row.cell(column + 1), layout, builder).text;
    builder.add_cloze(&Question { picture: face.picture, sound, explanation, ..Question::default() }, cloze)
}

/// The sheet's separator, if one more of it is part of a pair's second side. It is so in a text with no header.
pub fn separator_inside_back<'a>(layout: &SheetLayout<'a>) -> Option<&'a str> {
    let is_bare_list = layout.are_roles_guessed && layout.header.is_none() && layout.has_column(ColumnRole::Back);
    if is_bare_list { layout.sheet.separator.as_deref() } else { None }
}

/// Puts together cells that were one text, with the space that trimming took from after a punctuation mark.
fn rejoin(cells: &[String], separator: &str) -> String {
    match separator {
        "\t" => cells.join(" "),
        "," | ";" | ":" => cells.join(&format!("{separator} ")),
        _ => cells.join(separator),
    }
}

fn load_side(cell: &str, layout: &SheetLayout<'_>, builder: &mut ImportBuilder<'_>) -> (Face, Option<Sound>) {
    let Some(tagged) = SoundTag::find(cell) else {
        return (load_face(cell, layout, builder), None);
    };
    let face = load_face(tagged.other_text.trim(), layout, builder);
    let sound = builder.load_sound(tagged.file);
    (face, sound)
}

fn load_face(text: &str, layout: &SheetLayout<'_>, builder: &mut ImportBuilder<'_>) -> Face {
    if layout.cells_are_html { builder.load_face(&html::parse(text, HtmlDialect::Full)) } else { Face::of_text(text) }
}

/// Anki's `[sound:file]` inside a cell.
struct SoundTag<'a> {
    file: &'a str,
    /// The cell without the tag.
    other_text: String,
}

impl<'a> SoundTag<'a> {
    fn find(cell: &'a str) -> Option<Self> {
        let (before, rest) = cell.split_once("[sound:")?;
        let (file, after) = rest.split_once(']')?;
        Some(Self { file, other_text: format!("{before}{after}") })
    }
}
