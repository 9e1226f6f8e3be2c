//! One cell of a list's table.

use std::borrow::Cow;

use super::columns::{self, Column};
use crate::base::{FieldPath, PathStep};
use crate::editor::document::paths::join;
use crate::editor::form::number;
use crate::model::{Change, Control, Edit, Face, Field, FieldGroup, FieldInput, Picture, Record, RecordList, ValueRef};

/// What one item has in one column.
pub struct Cell<'a> {
    pub text: Cow<'a, str>,
    pub picture: Option<&'a Picture>,
    /// For an option, whether it is right.
    pub tick: Option<bool>,
    /// The steps from the item to the value or, for an entry, to its row.
    pub steps: FieldPath,
    source: Source<'a>,
}

/// Where a cell's value is kept, which decides how it is changed.
enum Source<'a> {
    Field(&'static Field, ValueRef<'a>),
    /// A row of a list, which may be past its end.
    Row(&'a dyn RecordList, usize),
    /// A line of a list of texts, which may be past its end.
    Line(&'a [String], usize),
}

/// What the teacher does to change a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellInput {
    Typing,
    ChoosingPicture,
    /// It is changed in the item's form.
    Form,
}

impl<'a> Cell<'a> {
    /// Returns `None` where the item has no use for the column, as a sentence has none for a word's.
    pub fn of(item: &'a dyn Record, column: Column) -> Option<Self> {
        match column {
            Column::Field(index) if !item.applies(index) => None,
            Column::Field(index) => {
                let field = &item.fields()[index];
                let value = item.field_value(index).get();
                let (text, picture) = shown(value);
                Some(Self {
                    text,
                    picture,
                    tick: None,
                    steps: vec![field.as_step()],
                    source: Source::Field(field, value),
                })
            }
            Column::Entry(index) => match columns::entries(item)? {
                (field, ValueRef::List(rows)) => Some(Self::of_row(field, rows, index)),
                (field, ValueRef::Texts(texts)) => Some(Self {
                    text: texts.get(index).map_or("", String::as_str).into(),
                    picture: None,
                    tick: None,
                    steps: vec![field.as_step()],
                    source: Source::Line(texts, index),
                }),
                _ => None,
            },
        }
    }

    fn of_row(field: &Field, rows: &'a dyn RecordList, index: usize) -> Self {
        let steps = vec![field.as_step(), rows.step(index)];
        let mut cell = Self { text: "".into(), picture: None, tick: None, steps, source: Source::Row(rows, index) };
        if index >= rows.count() {
            return cell;
        }
        let row = rows.item(index);
        if let Some((_, value)) = first_text(row) {
            (cell.text, cell.picture) = shown(value);
        }
        for (_, value) in row.values() {
            match value {
                ValueRef::Picture(picture) => cell.picture = cell.picture.or(picture),
                ValueRef::Flag(is_on) => cell.tick = Some(is_on),
                _ => {}
            }
        }
        cell
    }

    pub fn input(&self) -> CellInput {
        match self.source {
            Source::Field(_, ValueRef::Picture(_)) => CellInput::ChoosingPicture,
            Source::Field(field, _) if field.control == Control::Reference => CellInput::Form,
            _ => CellInput::Typing,
        }
    }

    /// Whether its text may have line breaks.
    pub fn is_paragraph(&self) -> bool {
        matches!(self.source, Source::Field(field, _) if matches!(field.control, Control::Paragraph | Control::Gaps))
    }

    /// Whether it is an accepted answer, which is right without having a tick to change.
    pub fn is_accepted_answer(&self) -> bool {
        matches!(self.source, Source::Line(..)) && !self.text.trim().is_empty()
    }

    /// The edits that give the cell this text. There are none when it cannot hold it, as a number cannot hold a word.
    pub fn edits_for_text(&self, item_path: &[PathStep], text: &str) -> Vec<Edit> {
        let path = [item_path, &self.steps].concat();
        match self.source {
            _ if self.input() != CellInput::Typing => Vec::new(),
            Source::Field(_, value) => with_text(value, text).map(|input| Edit::set(path, input)).into_iter().collect(),
            Source::Line(texts, index) => {
                let mut texts = texts.to_vec();
                texts.resize(texts.len().max(index + 1), String::new());
                texts[index] = text.to_owned();
                vec![Edit::set(path, FieldInput::Texts(texts))]
            }
            Source::Row(rows, index) => {
                let list_path = &path[..path.len() - 1];
                let insert = |missing| Edit { path: join(list_path, rows.step(missing)), change: Change::Insert };
                let mut edits: Vec<_> = (rows.count()..=index).map(insert).collect();
                let new_row = rows.default_item();
                let row = if index < rows.count() { rows.item(index) } else { new_row.as_ref() };
                if let Some((field, value)) = first_text(row) {
                    edits.extend(with_text(value, text).map(|input| Edit::set(join(&path, field.as_step()), input)));
                }
                edits
            }
        }
    }

    /// The edits that empty the cell of its text or, if it is for a picture, of that.
    pub fn edits_for_clearing(&self, item_path: &[PathStep]) -> Vec<Edit> {
        match self.input() {
            CellInput::ChoosingPicture => vec![Edit::set([item_path, &self.steps].concat(), FieldInput::Picture(None))],
            CellInput::Typing if !self.text.is_empty() => self.edits_for_text(item_path, ""),
            CellInput::Typing | CellInput::Form => Vec::new(),
        }
    }

    pub fn edit_for_toggling_tick(&self, item_path: &[PathStep]) -> Option<Edit> {
        let is_on = self.tick?;
        let Source::Row(rows, index) = self.source else { return None };
        let (field, _) = rows.item(index).values().find(|(_, value)| matches!(value, ValueRef::Flag(_)))?;
        Some(Edit::set([item_path, &self.steps, &[field.as_step()]].concat(), FieldInput::Flag(!is_on)))
    }
}

fn first_text(row: &dyn Record) -> Option<(&'static Field, ValueRef<'_>)> {
    row.values().find(|(field, value)| {
        field.group == FieldGroup::Main && matches!(value, ValueRef::Text(_) | ValueRef::Face(_))
    })
}

fn shown(value: ValueRef<'_>) -> (Cow<'_, str>, Option<&Picture>) {
    match value {
        ValueRef::Text(text) => (text.into(), None),
        ValueRef::Face(face) => (face.text.as_str().into(), face.picture.as_ref()),
        ValueRef::Picture(picture) => ("".into(), picture),
        ValueRef::Number { value: Some(number), .. } => (number::format(number).into(), None),
        _ => ("".into(), None),
    }
}

fn with_text(value: ValueRef<'_>, text: &str) -> Option<FieldInput> {
    match value {
        ValueRef::Text(_) => Some(FieldInput::Text(text.to_owned())),
        ValueRef::Face(face) => Some(FieldInput::Face(Face { text: text.to_owned(), ..face.clone() })),
        ValueRef::Number { optional, .. } if text.trim().is_empty() => {
            Some(FieldInput::Number(if optional { None } else { Some(0.0) }))
        }
        ValueRef::Number { whole, .. } => Some(FieldInput::Number(Some(number::parse(text, whole)?))),
        _ => None,
    }
}
