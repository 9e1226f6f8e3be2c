//! What a report takes from a pack itself, and not from results: its order, its due day and its categories.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::activities::Activity;
use crate::base::Id;
use crate::model::{AttemptKey, Picture, Record, ValueRef, walk};
use crate::pack::Pack;

#[derive(Clone, Debug, PartialEq)]
pub struct PackOutline {
    pub id: Id,
    pub title: String,
    pub due_day: Option<NaiveDate>,
    pub is_assignment: bool,
    pub activities: Vec<ActivityOutline>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActivityOutline {
    pub id: Id,
    pub title: String,
    pub kind: String,
    /// Only the items that have a category or a picture.
    items: HashMap<Id, ItemOutline>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ItemOutline {
    pub category: String,
    /// Its own, and then those of its options.
    pub pictures: Vec<Picture>,
}

impl PackOutline {
    pub fn of(pack: &Pack) -> Self {
        let known = pack.activities.iter().filter(|activity| activity.content.is_known());
        Self {
            id: pack.id.clone(),
            title: pack.shown_title(),
            due_day: pack.due_day(),
            is_assignment: pack.is_assignment(),
            activities: known.map(|activity| ActivityOutline::of(activity)).collect(),
        }
    }
}

impl ActivityOutline {
    fn of(activity: &Activity) -> Self {
        let mut items = HashMap::new();
        collect_items(activity.content.record(), &mut items);
        Self { id: activity.id.clone(), title: activity.shown_title(), kind: activity.kind.clone(), items }
    }

    /// The item that an answer with this stored id was about, or about a part of.
    pub fn item(&self, stored_id: &Id) -> Option<&ItemOutline> {
        if self.items.is_empty() {
            return None;
        }
        self.items.get(&AttemptKey::from_stored(stored_id).item)
    }
}

fn collect_items(record: &dyn Record, items: &mut HashMap<Id, ItemOutline>) {
    let mut category = "";
    for (field, value) in record.values() {
        match value {
            ValueRef::Text(text) if field.key == "categoria" => category = text.trim(),
            ValueRef::Record(inner) => collect_items(inner, items),
            ValueRef::List(list) => list.items().for_each(|item| collect_items(item, items)),
            _ => {}
        }
    }
    let Some(id) = record.id() else { return };
    let mut pictures = Vec::new();
    walk::collect_pictures(record, &mut pictures);
    if !category.is_empty() || !pictures.is_empty() {
        items.insert(
            id.clone(),
            ItemOutline { category: category.to_owned(), pictures: pictures.into_iter().cloned().collect() },
        );
    }
}
