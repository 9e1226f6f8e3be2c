//! Where Enter takes the keyboard, so that a whole activity can be typed without the mouse.

use crate::base::{FieldPath, Step};
use crate::editor::document::selection::join;
use crate::model::{Control, Edit, Group, Input, Record, Value};

/// A text box in a record's form.
struct Stop {
    path: FieldPath,
    /// Whether it is an unused line of a list that already has enough.
    ends_list: bool,
}

/// The step from a list of texts to one of its lines.
pub fn line(index: usize) -> Step {
    Step::Item { index, noun: "noun-item" }
}

/// The lines that a list of texts shows: always a blank one at the end.
pub fn line_count(texts: &[String]) -> usize {
    texts.len() + usize::from(texts.last().is_none_or(|last| !last.trim().is_empty()))
}

fn stops(record: &dyn Record, path: &[Step]) -> Vec<Stop> {
    let mut found = Vec::new();
    for (field, value) in record.active_values().filter(|(field, _)| field.group == Group::Main) {
        let path = join(path, field.as_step());
        match (value, field.control) {
            (Value::Text(_), Control::Plain | Control::Paragraph | Control::Rich) => {
                found.push(Stop { path, ends_list: false })
            }
            (Value::Face(face), _) if face.picture.is_none() => found.push(Stop { path, ends_list: false }),
            (Value::Texts(texts), Control::Plain) => found.extend((0..line_count(texts)).map(|index| Stop {
                path: join(&path, line(index)),
                ends_list: texts.get(index).is_none_or(|text| text.trim().is_empty()),
            })),
            (Value::List(rows), Control::Rows) => {
                let last_used = (0..rows.count()).rfind(|index| !Value::Record(rows.item(*index)).is_blank());
                for (index, row) in rows.items().enumerate() {
                    let ends_list = last_used.is_some_and(|last| index > last)
                        && field.range.is_none_or(|(min, _)| index as f64 >= min);
                    let first = stops(row, &join(&path, rows.step(index))).into_iter().next();
                    found.extend(first.map(|stop| Stop { ends_list, ..stop }));
                }
            }
            _ => {}
        }
    }
    found
}

/// The first text box of the record at `path`.
pub fn first(record: &dyn Record, path: &[Step]) -> Option<FieldPath> {
    stops(record, path).into_iter().next().map(|stop| stop.path)
}

/// The text box after `from` in the record at `path`; `None` when the record is done.
pub fn next(record: &dyn Record, path: &[Step], from: &[Step]) -> Option<FieldPath> {
    let mut rest = stops(record, path).into_iter().skip_while(|stop| stop.path != from);
    rest.next().filter(|stop| !stop.ends_list).and(rest.next()).map(|stop| stop.path)
}

/// The edits that leave only the row at `position` marked, in the item at `path`.
pub fn mark_only(item: &dyn Record, path: &[Step], position: usize) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (field, value) in item.active_values() {
        let Value::List(rows) = value else { continue };
        for (index, row) in rows.items().enumerate().filter(|_| position < rows.count()) {
            let flag = row.values().find(|(_, value)| matches!(value, Value::Flag(_)));
            let place = flag.map(|(flag, _)| [path, &[field.as_step(), rows.step(index), flag.as_step()]].concat());
            edits.extend(place.map(|place| Edit::set(place, Input::Flag(index == position))));
        }
    }
    edits
}
