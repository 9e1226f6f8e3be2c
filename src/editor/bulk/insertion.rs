//! Puts an excerpt into a pack, turning its items into those of the list that takes them.

use std::collections::HashSet;
use std::sync::Arc;

use super::excerpt::{Contents, Excerpt};
use crate::activities::{Activity, KindInfo, TRIVIA};
use crate::base::{FieldPath, Id, Message, msg, t};
use crate::editor::document::pages::{self, ItemList};
use crate::editor::document::paths::{self, ACTIVITIES_PATH};
use crate::editor::document::{Rows, Selection};
use crate::model::{Bank, Control, FieldInput, Items, Losses, Question, Record, RecordList, ValueRef, walk};
use crate::pack::{self, Pack};

/// A place between two rows of a list.
#[derive(Clone, Debug)]
pub struct Target {
    pub list: FieldPath,
    pub index: usize,
}

impl Target {
    /// After the open item or, if activities are to be put or there is no list for items, after the open activity.
    pub fn at_selection(pack: &Pack, selection: Selection, contents: &Contents) -> Self {
        match selection.item_list(pack) {
            Some(items) if *contents != Contents::Activities => {
                let index = selection.item.map_or(items.list.count(), |item| item + 1);
                Self { list: items.path, index }
            }
            _ => {
                let index = selection.activity.map_or(pack.activities.len(), |activity| activity + 1);
                Self { list: ACTIVITIES_PATH.to_vec(), index }
            }
        }
    }

    pub fn end_of(items: &ItemList<'_>) -> Self {
        Self { list: items.path.clone(), index: items.list.count() }
    }
}

/// The pack as it would be with an excerpt in it.
pub struct Insertion {
    pub pack: Pack,
    pub rows: Rows,
    /// What the items lose in becoming those of another kind.
    pub losses: Losses,
}

/// The excerpt's media has to be in the pack's files already.
pub fn insert(pack: &Pack, target: &Target, excerpt: &Excerpt) -> Result<Insertion, Message> {
    let mut insertion = Insertion { pack: pack.clone(), rows: Rows::new(&target.list, []), losses: Losses::default() };
    if target.list == ACTIVITIES_PATH {
        insertion.add_activities(target.index, &excerpt.bundle.pack);
    } else {
        insertion.add_items(target, excerpt)?;
    }
    Ok(insertion)
}

impl Insertion {
    fn add_activities(&mut self, first_index: usize, source: &Pack) {
        if self.pack.activities.is_empty() {
            self.pack.language.clone_from(&source.language);
        }
        for (index, activity) in (first_index..).zip(&source.activities) {
            let mut activity = Activity::clone(activity);
            if self.pack.activities.iter().any(|other| other.id == activity.id) {
                activity.id = Id::short();
            }
            self.pack.activities.insert(index, Arc::new(activity));
            self.rows.indices.insert(index);
        }
    }

    fn add_items(&mut self, target: &Target, excerpt: &Excerpt) -> Result<(), Message> {
        let activity_index = paths::activity_index(&target.list).ok_or_else(unsuitable)?;
        let activity = Arc::clone(&self.pack.activities[activity_index]);
        let max_items = ItemList::at(&self.pack, target.list.clone()).ok_or_else(unsuitable)?.field.max_items();
        let list = walk::list_mut(&mut self.pack, &target.list).ok_or_else(unsuitable)?;

        // Blank items are what a new activity starts with, and nobody wants them among the pasted ones.
        let start = list.items().take(target.index).filter(|item| !walk::is_blank(*item)).count();
        list.retain_items(&|item| !walk::is_blank(item));
        let count_before = list.count();
        for source in &excerpt.bundle.pack.activities {
            let end = start + list.count() - count_before;
            match excerpt.items_in(source).filter(|items| list.holds_same_type_as(*items)) {
                Some(items) => list.insert_copies(end, items),
                None => insert_converted(list, end, source, activity.content.info(), &mut self.losses)?,
            }
        }
        if list.count() > max_items {
            return Err(msg!("paste-no-room", max = max_items));
        }

        self.rows.indices = (start..start + list.count() - count_before).collect();
        let mut taken_ids: HashSet<Id> = walk::item_ids(activity.content.record()).into_iter().collect();
        for &index in &self.rows.indices {
            adapt(list.item_mut(index), activity.content.record(), &mut taken_ids);
        }
        Ok(())
    }
}

fn unsuitable() -> Message {
    msg!("paste-unsuitable")
}

/// Inserts the items of `source` as "use as" would turn them into those of `list`, which is in an activity of `kind`.
fn insert_converted(
    list: &mut dyn RecordList,
    index: usize,
    source: &Activity,
    kind: &KindInfo,
    losses: &mut Losses,
) -> Result<(), Message> {
    let holds_questions = list.holds_same_type_as(&Items::<Question>::new());
    let kind = if holds_questions { TRIVIA } else { kind };
    // A time limit belongs to the activity, which stays where it was.
    let bank = Bank { time_limit: None, ..source.to_bank(losses) };
    if !kind.has_material_in(&bank) {
        return Err(unsuitable());
    }
    let mut converted = (kind.empty)();
    converted.kind_mut().replace_from(&bank, losses);
    walk::remove_blank_items(converted.kind_mut());
    pack::assign_ids(converted.kind_mut());
    match pages::tabs(converted.record()).first() {
        Some((_, ValueRef::List(items))) if items.count() > 0 && list.holds_same_type_as(*items) => {
            list.insert_copies(index, *items);
            Ok(())
        }
        _ => Err(unsuitable()),
    }
}

/// Clears what only meant something where the item came from. It keeps its id, and so its results, if that is free.
fn adapt(item: &mut dyn Record, content: &dyn Record, taken_ids: &mut HashSet<Id>) {
    if item.id().is_some_and(|id| id.is_empty() || !taken_ids.insert(id.clone())) {
        item.set_id(&Id::short());
    }
    for (index, field) in item.fields().iter().enumerate() {
        let is_unwanted = field.is_on_request && !content.requests(field.key);
        let cleared = match item.field_value(index).get() {
            ValueRef::Text(name) if field.control == Control::Reference && !can_be_named(content, name) => {
                FieldInput::Text(String::new())
            }
            ValueRef::Text(_) if is_unwanted => FieldInput::Text(String::new()),
            ValueRef::Number { .. } if is_unwanted => FieldInput::Number(None),
            _ => continue,
        };
        item.field_value_mut(index).set(cleared);
    }
}

fn can_be_named(content: &dyn Record, name: &str) -> bool {
    name.is_empty() || content.references().iter().any(|(id, _)| id.as_str() == name)
}

/// A title for an activity that came without one: the pack's or, failing that, its list's, and never another's.
pub fn unused_title(pack: &Pack, activity: &Activity) -> String {
    let base = match pages::tabs(activity.content.record()).first() {
        _ if !pack.title.trim().is_empty() => pack.title.trim().to_owned(),
        Some((field, ValueRef::List(_))) => t!(field.label),
        _ => activity.shown_title(),
    };
    let is_taken = |title: &str| pack.activities.iter().any(|other| other.title.trim() == title);
    let mut title = base.clone();
    let mut number = 1;
    while is_taken(&title) {
        number += 1;
        title = format!("{base} ({number})");
    }
    title
}
