//! The order in which Enter goes through a form's text boxes.

use crate::base::{FieldPath, PathStep};
use crate::editor::document::paths::join;
use crate::model::{Control, Field, FieldGroup, Record, RecordList, ValueRef};

/// A text box that Enter stops at.
struct FocusStop {
    path: FieldPath,
    /// Whether it is an unused line of a list that already has enough. Enter there finishes the record.
    is_spare_line: bool,
}

/// The first text box of the record at `record_path`.
pub fn first_text_box(record: &dyn Record, record_path: &[PathStep]) -> Option<FieldPath> {
    let first = focus_stops(record, record_path).into_iter().next()?;
    Some(first.path)
}

/// The text box after `from` in the record at `record_path`, or `None` when the record is finished.
pub fn next_text_box(record: &dyn Record, record_path: &[PathStep], from: &[PathStep]) -> Option<FieldPath> {
    let stops = focus_stops(record, record_path);
    let position = stops.iter().position(|stop| stop.path == from)?;
    if stops[position].is_spare_line {
        return None;
    }
    let next = stops.get(position + 1)?;
    Some(next.path.clone())
}

/// The path of one line of the list of texts at `list_path`.
pub fn line_path(list_path: &[PathStep], index: usize) -> FieldPath {
    join(list_path, PathStep::Item { index, noun: "noun-item" })
}

/// How many lines a list of texts shows. The last is always blank.
pub fn line_count(texts: &[String]) -> usize {
    let ends_in_blank = texts.last().is_some_and(|last| last.trim().is_empty());
    if ends_in_blank { texts.len() } else { texts.len() + 1 }
}

/// The text boxes of a record's main fields, in order.
fn focus_stops(record: &dyn Record, record_path: &[PathStep]) -> Vec<FocusStop> {
    let mut stops = Vec::new();
    for (field, value) in
        record.active_values().filter(|(field, _)| field.group == FieldGroup::Main && !field.is_on_request)
    {
        let path = join(record_path, field.as_step());
        match (value, field.control) {
            (ValueRef::Text(_), control) if control.is_words() => {
                stops.push(FocusStop { path, is_spare_line: false });
            }
            // A face that is a whole row keeps its text box when it has a picture.
            (ValueRef::Face(face), _) if face.picture.is_none() || field.key.is_empty() => {
                stops.push(FocusStop { path, is_spare_line: false })
            }
            (ValueRef::Texts(texts), Control::Plain) => push_line_stops(&mut stops, texts, &path),
            (ValueRef::List(rows), Control::Rows) => push_row_stops(&mut stops, field, rows, &path),
            _ => {}
        }
    }
    stops
}

fn push_line_stops(stops: &mut Vec<FocusStop>, texts: &[String], list_path: &[PathStep]) {
    for index in 0..line_count(texts) {
        let is_blank = texts.get(index).is_none_or(|text| text.trim().is_empty());
        stops.push(FocusStop { path: line_path(list_path, index), is_spare_line: is_blank });
    }
}

/// Adds the first text box of each row.
fn push_row_stops(stops: &mut Vec<FocusStop>, field: &Field, rows: &dyn RecordList, list_path: &[PathStep]) {
    let last_used = (0..rows.count()).rfind(|index| !ValueRef::Record(rows.item(*index)).is_blank());
    for (index, row) in rows.items().enumerate() {
        let Some(path) = first_text_box(row, &join(list_path, rows.step(index))) else { continue };
        let is_after_last_used = last_used.is_some_and(|last_used| index > last_used);
        let is_beyond_minimum = field.range.is_none_or(|(min, _)| index as f64 >= min);
        stops.push(FocusStop { path, is_spare_line: is_after_last_used && is_beyond_minimum });
    }
}
