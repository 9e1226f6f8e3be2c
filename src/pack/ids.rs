//! Gives ids to the items that come without one.
//!
//! Results and saved games name items by id, so a made-up id must be the same each time that the file is read. It is
//! derived from the item's first text or file, and so it also survives reordering and corrections to the other fields.

use std::collections::{HashMap, HashSet};

use crate::base::Id;
use crate::model::{FieldGroup, Nested, Record, ValueRef};

/// Gives every item that lacks an id, at any depth, the one that reading it from a file would.
pub fn assign_ids(record: &mut dyn Record) {
    for field_index in 0..record.fields().len() {
        match record.field_value_mut(field_index).nested_mut() {
            Nested::Leaf => {}
            Nested::Record(inner) => assign_ids(inner),
            Nested::List(list) => {
                let mut ids = IdAssigner::default();
                for item_index in 0..list.count() {
                    let item = list.item_mut(item_index);
                    assign_ids(item);
                    ids.assign(item);
                }
            }
        }
    }
}

/// Makes the ids of one list's items unique.
#[derive(Default)]
pub struct IdAssigner {
    taken: HashSet<Id>,
    /// How many ids have been derived from each wording, so that identical items get different ones.
    uses_of_wording: HashMap<String, usize>,
}

impl IdAssigner {
    /// Replaces the item's id if it is missing, or if an earlier item has it.
    pub fn assign(&mut self, item: &mut dyn Record) {
        // A derived id may be taken too, so it is checked in its turn.
        while let Some(id) = item.id() {
            if !id.is_empty() && !self.taken.contains(id) {
                self.taken.insert(id.clone());
                return;
            }
            let derived_id = self.derive_id(item);
            item.set_id(&derived_id);
        }
    }

    fn derive_id(&mut self, item: &dyn Record) -> Id {
        let wording = first_wording(item).unwrap_or_default();
        let uses = self.uses_of_wording.entry(wording.clone()).or_default();
        *uses += 1;
        Id::derived_short(&format!("{uses} {wording}"))
    }
}

/// The first text or file name that an author gave the item.
fn first_wording(item: &dyn Record) -> Option<String> {
    let mut visible_values = item.values().filter(|(field, _)| field.group != FieldGroup::Hidden);
    visible_values.find_map(|(_, value)| match value {
        ValueRef::Text(text) if !text.is_empty() => Some(text.to_owned()),
        ValueRef::Face(face) if !face.text.is_empty() => Some(face.text.clone()),
        _ => value.media().map(|(file, _)| file.as_str().to_owned()),
    })
}
