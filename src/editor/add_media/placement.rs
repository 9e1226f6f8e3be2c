//! Decides where in a pack the media that a teacher brings should go.

use std::sync::Arc;

use crate::activities::{Activity, KindInfo};
use crate::base::FieldPath;
use crate::editor::document::selection::{ItemList, Selection, content_path, join, record_at};
use crate::model::{Change, Edit, Face, Field, Input, MediaKind, MediaRef, Medium, Picture, Sound, Value, walk};
use crate::pack::Pack;

/// Media that is already in the draft, each with its file's name without the ending.
#[derive(Default)]
pub struct CopiedMedia {
    pub pictures: Vec<(String, Picture)>,
    pub sounds: Vec<(String, Sound)>,
    /// Videos and subtitles, each with its title.
    pub files: Vec<(String, MediaRef, MediaKind)>,
}

#[derive(Clone)]
pub enum Destination {
    /// The first goes in this field, and any others wherever they fit.
    Field(FieldPath),
    /// The open item if it has room for it, or the cover; else new items.
    Selection,
    NewItems,
    /// With its title.
    NewActivity(&'static KindInfo, String),
}

/// Returns what to select, and how many files found no place.
pub fn place(pack: &mut Pack, mut selection: Selection, aim: Destination, mut haul: CopiedMedia) -> (Selection, usize) {
    let field = match aim {
        Destination::Field(path) => Some(path),
        Destination::Selection if haul.pictures.len() == 1 => picture_slot(pack, selection),
        Destination::NewActivity(kind, title) if !haul.pictures.is_empty() => {
            pack.activities.push(Arc::new(Activity { title, ..Activity::starter(kind) }));
            selection = Selection::of_activity(pack.activities.len() - 1);
            None
        }
        _ => None,
    };
    if let Some(path) = field
        && let Some(input) = walk::resolve(pack, &path).and_then(|(_, value)| take_for(value, &mut haul))
    {
        Edit::set(path, input).apply(pack);
    }
    if let Some(form) = selection.page_path().filter(|_| selection.form(pack).is_some())
        && let Some(slot) =
            empty_slot(pack, &form, |_, value| matches!(value, Value::Sound(_))).filter(|_| !haul.sounds.is_empty())
    {
        Edit::set(slot, Input::Sound(Some(haul.sounds.remove(0).1))).apply(pack);
    }
    let unplaced = place_files(pack, &mut selection, std::mem::take(&mut haul.files));
    let Some(list) = selection.items(pack).filter(ItemList::takes_pictures).map(|items| items.path) else {
        return (selection, unplaced + haul.pictures.len() + haul.sounds.len());
    };
    let count = |pack: &Pack, selection: Selection| selection.items(pack).map_or(0, |items| items.list.count());
    if !haul.pictures.is_empty() {
        let pictures: Vec<_> = haul.pictures.iter().map(|(_, picture)| picture.clone()).collect();
        walk::record_mut(pack, &list[..list.len() - 1]).into_iter().for_each(|owner| owner.append_pictures(&pictures));
        let first = count(pack, selection).saturating_sub(pictures.len());
        selection = selection.at_item(pack, first);
        // "gato.mp3" is the sound of "gato.jpg".
        for (item, (name, _)) in (first..).zip(&haul.pictures) {
            if let Some(index) = haul.sounds.iter().position(|(other, _)| other == name)
                && put_sound(pack, selection, item, &haul.sounds[index].1)
            {
                haul.sounds.remove(index);
            }
        }
    }
    let mut items = selection.item.unwrap_or(0)..count(pack, selection);
    haul.sounds.retain(|(_, sound)| !items.any(|item| put_sound(pack, selection, item, sound)));
    haul.sounds.retain(|(_, sound)| {
        new_attachment(pack, selection).is_none_or(|item| !put_sound(pack, selection, item, sound))
    });
    (selection, unplaced + haul.sounds.len())
}

/// A video with no place in the open activity becomes a new one. Returns how many files found none.
fn place_files(pack: &mut Pack, selection: &mut Selection, mut files: Vec<(String, MediaRef, MediaKind)>) -> usize {
    files.sort_by_key(|(.., kind)| *kind == MediaKind::Subtitles);
    files.retain(|(title, file, kind)| {
        let slot_in = |pack: &Pack, path: Option<FieldPath>| {
            empty_slot(pack, &path?, |_, value| matches!(value, Value::File(_, own) if own == *kind))
        };
        let mut slot =
            slot_in(pack, selection.activity.map(content_path)).or_else(|| slot_in(pack, selection.item_path(pack)));
        if slot.is_none() && *kind == MediaKind::Video {
            slot = if let Some(item) = new_attachment(pack, *selection) {
                *selection = selection.at_item(pack, item);
                slot_in(pack, selection.item_path(pack))
            } else {
                let starter = KindInfo::find("video")
                    .map(|kind| Arc::new(Activity { title: title.clone(), ..Activity::starter(kind) }));
                pack.activities.extend(starter);
                *selection = Selection::of_activity(pack.activities.len() - 1);
                slot_in(pack, selection.activity.map(content_path))
            };
        }
        slot.map(|slot| Edit::set(slot, Input::File(Some(file.clone()))).apply(pack)).is_none()
    });
    files.len()
}

/// Adds an item to the open list, if that is one of files of any kind and has room.
fn new_attachment(pack: &mut Pack, selection: Selection) -> Option<usize> {
    let items = selection.items(pack).filter(|items| items.list.count() < items.field.capacity())?;
    items.list.sample().values().find(|(_, value)| matches!(value, Value::File(..)))?;
    let index = items.list.count();
    Edit { path: items.item_path(index), change: Change::Insert }.apply(pack);
    Some(index)
}

fn take_for(value: Value<'_>, haul: &mut CopiedMedia) -> Option<Input> {
    let mut picture = || (!haul.pictures.is_empty()).then(|| haul.pictures.remove(0).1);
    match value {
        Value::Picture(_) => Some(Input::Picture(Some(picture()?))),
        Value::Face(face) => Some(Input::Face(Face {
            text: if face.picture.is_some() { face.text.clone() } else { String::new() },
            picture: Some(picture()?),
            ..face.clone()
        })),
        Value::File(_, kind) => {
            let index = haul.files.iter().position(|(.., own)| *own == kind)?;
            Some(Input::File(Some(haul.files.remove(index).1)))
        }
        Value::Sound(_) if !haul.sounds.is_empty() => Some(Input::Sound(Some(haul.sounds.remove(0).1))),
        _ => None,
    }
}

fn picture_slot(pack: &Pack, selection: Selection) -> Option<FieldPath> {
    let Some(activity) = selection.activity else {
        let cover = crate::model::Record::fields(pack).iter().find(|field| field.key == "portada")?;
        return Some(vec![cover.as_step()]);
    };
    let content = pack.activities[activity].content.record();
    empty_slot(pack, &selection.item_path(pack).or(selection.page_path())?, |field, value| match value {
        Value::Picture(_) => true,
        Value::Face(_) => field.required && content.medium(field.key) == Medium::Picture,
        _ => false,
    })
}

fn put_sound(pack: &mut Pack, selection: Selection, item: usize, sound: &Sound) -> bool {
    let path = selection.items(pack).map(|items| items.item_path(item));
    let slot = path.and_then(|path| empty_slot(pack, &path, |_, value| matches!(value, Value::Sound(_))));
    let Some(slot) = slot else { return false };
    Edit::set(slot, Input::Sound(Some(sound.clone()))).apply(pack);
    true
}

fn empty_slot(pack: &Pack, item: &FieldPath, fits: impl Fn(&Field, Value<'_>) -> bool) -> Option<FieldPath> {
    let (field, _) =
        record_at(pack, item)?.active_values().find(|(field, value)| fits(field, *value) && value.is_blank())?;
    Some(join(item, field.as_step()))
}
