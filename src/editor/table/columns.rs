//! The columns of a list's table, which follow from its items' field table.

use crate::base::t;
use crate::model::{Control, Field, FieldGroup, Record, RecordList, ValueRef};

/// Any further ones are edited in the item's form.
pub const MAX_ENTRY_COLUMNS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The field at this index of the items' field table.
    Field(usize),
    /// This one of an item's [entries](entries): its options, its accepted answers or its pieces.
    Entry(usize),
}

/// The columns for `list`. `content` is the activity's, which decides on the fields that are only there on request.
pub fn of_list(list: &dyn RecordList, content: Option<&dyn Record>, entry_count: usize) -> Vec<Column> {
    let item = list.default_item();
    let mut columns = Vec::new();
    let mut has_entries = false;
    for (index, (field, value)) in item.values().enumerate() {
        let is_requested = content.is_some_and(|content| content.requests(field.key));
        let has_references = content.is_some_and(|content| !content.references().is_empty());
        if (field.is_on_request && !is_requested) || (field.control == Control::Reference && !has_references) {
            continue;
        }
        if is_list_of_entries(field, value) && !has_entries {
            has_entries = true;
            columns.extend((0..entry_count.min(field.max_items()).min(MAX_ENTRY_COLUMNS)).map(Column::Entry));
        } else if fits_in_cell(field, value) {
            columns.push(Column::Field(index));
        }
    }
    columns
}

fn fits_in_cell(field: &Field, value: ValueRef<'_>) -> bool {
    match value {
        _ if field.group == FieldGroup::Hidden => false,
        ValueRef::Text(_) => field.control.is_words() || field.control == Control::Reference,
        ValueRef::Face(_) => true,
        ValueRef::Picture(_) | ValueRef::Number { .. } => field.group == FieldGroup::Main,
        _ => false,
    }
}

fn is_list_of_entries(field: &Field, value: ValueRef<'_>) -> bool {
    match value {
        _ if field.group != FieldGroup::Main => false,
        ValueRef::List(rows) => field.control == Control::Rows && !rows.holds_only_pictures(),
        ValueRef::Texts(_) => field.control == Control::Plain,
        _ => false,
    }
}

/// The field that has the item's entries. A question's is its options or its typed answers, whichever it uses.
pub fn entries(item: &dyn Record) -> Option<(&'static Field, ValueRef<'_>)> {
    item.active_values().find(|(field, value)| is_list_of_entries(field, *value))
}

/// How many entry columns the item needs, to show those that it has and one more to type in.
pub fn entry_columns_needed(item: &dyn Record) -> usize {
    let used = match entries(item) {
        Some((_, ValueRef::List(rows))) => {
            (0..rows.count()).rfind(|index| !ValueRef::Record(rows.item(*index)).is_blank())
        }
        Some((_, ValueRef::Texts(texts))) => texts.iter().rposition(|text| !text.trim().is_empty()),
        _ => None,
    };
    used.map_or(1, |last| last + 2)
}

impl Column {
    /// `item` is any of the list's.
    pub fn heading(self, item: &dyn Record) -> String {
        match self {
            Self::Field(index) => t!(item.fields()[index].label),
            Self::Entry(index) => {
                let noun = item.values().find_map(|(field, value)| match value {
                    ValueRef::List(rows) if is_list_of_entries(field, value) => Some(rows.noun()),
                    _ => None,
                });
                format!("{} {}", t!(noun.unwrap_or("noun-item")), index + 1)
            }
        }
    }

    pub fn holds_only_pictures(self, item: &dyn Record) -> bool {
        matches!(self, Self::Field(index) if matches!(item.field_value(index).get(), ValueRef::Picture(_)))
    }
}
