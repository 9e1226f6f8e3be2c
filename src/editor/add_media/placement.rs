//! Decides where in a pack the media that a teacher adds should go.

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use super::suggestions::PictureSlot;
use crate::activities::{Activity, KindInfo};
use crate::base::{FieldPath, PathStep};
use crate::editor::document::Selection;
use crate::editor::document::pages::ItemList;
use crate::editor::document::paths::{content_path, join, record_at};
use crate::media::picture::crop::Crop;
use crate::model::{
    Change, Edit, Face, Field, FieldInput, MediaKind, MediaRef, Medium, Picture, Record, Sound, ValueRef, walk,
};
use crate::pack::Pack;

/// Media that is already in the draft's folder, but that nothing in the pack names yet.
#[derive(Default)]
pub struct CopiedMedia {
    pub pictures: Vec<CopiedPicture>,
    pub sounds: Vec<CopiedSound>,
    /// Videos and subtitles.
    pub files: Vec<CopiedFile>,
}

pub struct CopiedPicture {
    /// The original file's name without its extension, by which a sound is paired with it.
    pub stem: String,
    pub picture: Picture,
}

pub struct CopiedSound {
    /// The original file's name without its extension.
    pub stem: String,
    pub sound: Sound,
}

pub struct CopiedFile {
    /// The title of the activity that a video becomes, if it has no other place.
    pub title: String,
    pub file: MediaRef,
    pub kind: MediaKind,
}

/// Where the teacher asked for media to go.
#[derive(Clone)]
pub enum Destination {
    /// The first file that suits this field goes in it, and any others wherever they fit.
    Field(FieldPath),
    /// The picture is what this crop has made of the one in this field.
    CroppedField(FieldPath, Crop),
    /// A lone picture goes in the open item if that has room, or on the pack's cover. Others become new items.
    Selection,
    /// The pictures go in the rich text at this path, at this byte of it.
    InText(FieldPath, usize),
    /// Each picture goes in the slot with its index.
    Slots(Vec<PictureSlot>),
    NewItems,
    NewActivity {
        kind: &'static KindInfo,
        title: String,
    },
}

impl Destination {
    /// A new activity that has no title yet.
    pub fn new_activity(kind: &'static KindInfo) -> Self {
        Self::NewActivity { kind, title: String::new() }
    }
}

/// The result of [`place`].
pub struct Placement {
    /// What to select, so that the teacher sees where the media went.
    pub selection: Selection,
    /// How many files found no place.
    pub unplaced_count: usize,
}

/// Puts `media` at `destination`, and what does not go there in the nearest places that suit it.
pub fn place(pack: &mut Pack, selection: Selection, destination: Destination, media: CopiedMedia) -> Placement {
    let mut placer = Placer { pack, selection, unplaced: media };
    placer.place_at(destination);
    placer.place_sound_in_form();
    placer.place_files();
    placer.place_in_item_list();

    let CopiedMedia { pictures, sounds, files } = placer.unplaced;
    Placement { selection: placer.selection, unplaced_count: pictures.len() + sounds.len() + files.len() }
}

impl CopiedMedia {
    /// Takes out the first file that suits a field whose value is `current`, as that field's new value.
    fn take_for(&mut self, current: ValueRef<'_>) -> Option<FieldInput> {
        match current {
            ValueRef::Picture(_) => Some(FieldInput::Picture(Some(self.take_picture()?))),
            ValueRef::Face(face) => {
                let picture = Some(self.take_picture()?);
                // A picture takes the place of a face's text, but a text that went with the old picture stays.
                let text = if face.picture.is_some() { face.text.clone() } else { String::new() };
                Some(FieldInput::Face(Face { text, picture, ..face.clone() }))
            }
            ValueRef::Sound(_) => Some(FieldInput::Sound(Some(self.take_sound()?))),
            ValueRef::File(_, kind) => {
                let index = self.files.iter().position(|copied| copied.kind == kind)?;
                Some(FieldInput::File(Some(self.files.remove(index).file)))
            }
            _ => None,
        }
    }

    fn take_picture(&mut self) -> Option<Picture> {
        if self.pictures.is_empty() { None } else { Some(self.pictures.remove(0).picture) }
    }

    fn take_sound(&mut self) -> Option<Sound> {
        if self.sounds.is_empty() { None } else { Some(self.sounds.remove(0).sound) }
    }
}

/// The state of one [`place`]. Each step moves what it can from `unplaced` into the pack.
struct Placer<'a> {
    pack: &'a mut Pack,
    selection: Selection,
    unplaced: CopiedMedia,
}

impl Placer<'_> {
    fn place_at(&mut self, destination: Destination) {
        match destination {
            Destination::Field(path) => self.fill_field(path),
            Destination::CroppedField(path, crop) => {
                if let Some(owner) = walk::record_mut(self.pack, &path[..path.len() - 1]) {
                    owner.after_picture_crop(crop.transform());
                }
                self.fill_field(path);
            }
            Destination::InText(path, offset) => {
                let pictures: Vec<_> = self.unplaced.pictures.drain(..).map(|copied| copied.picture).collect();
                if let Some(owner) = walk::record_mut(self.pack, &path[..path.len() - 1]) {
                    owner.insert_pictures_in_text(&pictures, offset);
                }
            }
            Destination::Slots(slots) => {
                for (slot, copied) in slots.iter().zip(self.unplaced.pictures.drain(..)) {
                    slot.edit(copied.picture).apply(self.pack);
                }
            }
            Destination::Selection if self.unplaced.pictures.len() == 1 => {
                if let Some(path) = self.field_for_lone_picture() {
                    self.fill_field(path);
                }
            }
            Destination::NewActivity { kind, title } if !self.unplaced.pictures.is_empty() => {
                self.add_activity(kind, title);
            }
            _ => {}
        }
    }

    /// The pack's cover when its details are selected, or else an empty picture of the open item or form.
    fn field_for_lone_picture(&self) -> Option<FieldPath> {
        let Some(activity) = self.selection.activity else {
            let cover = self.pack.fields().iter().find(|field| field.key == "portada")?;
            return Some(vec![cover.as_step()]);
        };
        if self.selection.item_list(self.pack).is_some_and(|items| items.has_lists_of_faces()) {
            return None;
        }
        let content = self.pack.activities[activity].content.record();
        let record_path = self.selection.item_path(self.pack).or(self.selection.page_path())?;
        self.first_empty_field(&record_path, |field, value| match value {
            ValueRef::Picture(_) => true,
            ValueRef::Face(_) => field.required && content.preferred_medium(field.key) == Medium::Picture,
            _ => false,
        })
    }

    /// Gives a sound to the selected page, if it is a form that lacks one.
    fn place_sound_in_form(&mut self) {
        let Some(page) = self.selection.form_page(self.pack) else { return };
        if let Some(path) = self.empty_sound_field(&page.path) {
            self.fill_field(path);
        }
    }

    fn place_files(&mut self) {
        let mut files = mem::take(&mut self.unplaced.files);
        // Subtitles go last, since their place may be in the activity that a video becomes.
        files.sort_by_key(|copied| copied.kind == MediaKind::Subtitles);
        for copied in files {
            let mut field = self.empty_file_field_in_content(copied.kind);
            if field.is_none() {
                field = self.empty_file_field_in_item(copied.kind);
            }
            if field.is_none() && copied.kind == MediaKind::Video {
                field = self.make_room_for_video(&copied.title);
            }
            match field {
                Some(path) => self.set(path, FieldInput::File(Some(copied.file))),
                None => self.unplaced.files.push(copied),
            }
        }
    }

    /// Adds and selects an item for a video or, if the list takes none, an activity. Returns the field for the video.
    fn make_room_for_video(&mut self, title: &str) -> Option<FieldPath> {
        if let Some(item) = self.add_file_item() {
            self.selection = self.selection.with_open_item(self.pack, item);
            return self.empty_file_field_in_item(MediaKind::Video);
        }
        self.add_activity(KindInfo::find("video")?, title.to_owned());
        self.empty_file_field_in_content(MediaKind::Video)
    }

    /// Puts the remaining pictures and sounds in the selected list, if it is one that takes pictures.
    fn place_in_item_list(&mut self) {
        let Some(items) = self.selection.item_list(self.pack).filter(ItemList::takes_pictures) else { return };
        let has_lists_of_faces = items.has_lists_of_faces();
        let list_path = items.path;
        if has_lists_of_faces {
            self.append_pictures_to_open_item();
        } else if !self.unplaced.pictures.is_empty() {
            self.append_picture_items(&list_path);
        }
        self.place_sounds_in_existing_items();
        self.place_sounds_in_new_items();
    }

    /// Adds the pictures to the faces of the open item or, if none is open, of the last one.
    fn append_pictures_to_open_item(&mut self) {
        let Some(item) = self.selection.item.or(self.selection.item_count(self.pack).checked_sub(1)) else { return };
        self.selection = self.selection.with_open_item(self.pack, item);
        if !self.unplaced.pictures.is_empty()
            && let Some(path) = self.selection.item_path(self.pack)
            && let Some(record) = walk::record_mut(self.pack, &path)
        {
            let pictures: Vec<_> = self.unplaced.pictures.drain(..).map(|copied| copied.picture).collect();
            record.append_pictures(&pictures);
        }
    }

    /// Makes an item of each picture, and opens the first of them.
    fn append_picture_items(&mut self, list_path: &[PathStep]) {
        let copied_pictures = mem::take(&mut self.unplaced.pictures);
        let pictures: Vec<_> = copied_pictures.iter().map(|copied| copied.picture.clone()).collect();
        let owner_path = &list_path[..list_path.len() - 1];
        if let Some(owner) = walk::record_mut(self.pack, owner_path) {
            owner.append_pictures(&pictures);
        }

        let first_new_item = self.selection.item_count(self.pack).saturating_sub(pictures.len());
        self.selection = self.selection.with_open_item(self.pack, first_new_item);
        for (item, copied) in (first_new_item..).zip(&copied_pictures) {
            self.place_sound_named(&copied.stem, item);
        }
    }

    /// Gives an item the sound that is named like its picture: "gato.mp3" goes with "gato.jpg".
    fn place_sound_named(&mut self, stem: &str, item: usize) {
        let Some(index) = self.unplaced.sounds.iter().position(|copied| copied.stem == stem) else { return };
        let Some(path) = self.empty_sound_field_in_item(item) else { return };
        let copied = self.unplaced.sounds.remove(index);
        self.set(path, FieldInput::Sound(Some(copied.sound)));
    }

    /// Gives one sound to each item that lacks one, from the open item on.
    fn place_sounds_in_existing_items(&mut self) {
        for item in self.items_from_open_one() {
            if self.unplaced.sounds.is_empty() {
                return;
            }
            if let Some(path) = self.empty_sound_field_in_item(item) {
                self.fill_field(path);
            }
        }
    }

    fn items_from_open_one(&self) -> Range<usize> {
        self.selection.item.unwrap_or(0)..self.selection.item_count(self.pack)
    }

    /// Makes an item of each sound, in a list of files of any kind.
    fn place_sounds_in_new_items(&mut self) {
        for copied in mem::take(&mut self.unplaced.sounds) {
            let new_item = self.add_file_item();
            match new_item.and_then(|item| self.empty_sound_field_in_item(item)) {
                Some(path) => self.set(path, FieldInput::Sound(Some(copied.sound))),
                None => self.unplaced.sounds.push(copied),
            }
        }
    }

    /// Adds an activity at the end of the pack, and selects it.
    fn add_activity(&mut self, kind: &'static KindInfo, title: String) {
        self.pack.activities.push(Arc::new(Activity { title, ..Activity::starter(kind) }));
        self.selection = Selection::of_activity(self.pack.activities.len() - 1);
    }

    /// Adds an item to the selected list, if that is a list of files and has room. Returns the item's index.
    fn add_file_item(&mut self) -> Option<usize> {
        let items = self.selection.item_list(self.pack)?;
        if !items.has_room() || !items.takes_files() {
            return None;
        }
        let index = items.list.count();
        let insert = Edit { path: items.item_path(index), change: Change::Insert };
        insert.apply(self.pack);
        Some(index)
    }

    /// Puts the first file that suits it in the field at `path`.
    fn fill_field(&mut self, path: FieldPath) {
        let Some((_, current)) = walk::resolve(self.pack, &path) else { return };
        if let Some(input) = self.unplaced.take_for(current) {
            self.set(path, input);
        }
    }

    fn set(&mut self, path: FieldPath, input: FieldInput) {
        Edit::set(path, input).apply(self.pack);
    }

    fn empty_file_field_in_content(&self, kind: MediaKind) -> Option<FieldPath> {
        self.empty_file_field(&content_path(self.selection.activity?), kind)
    }

    fn empty_file_field_in_item(&self, kind: MediaKind) -> Option<FieldPath> {
        self.empty_file_field(&self.selection.item_path(self.pack)?, kind)
    }

    fn empty_file_field(&self, record_path: &[PathStep], kind: MediaKind) -> Option<FieldPath> {
        self.first_empty_field(record_path, |_, value| matches!(value, ValueRef::File(_, held) if held == kind))
    }

    fn empty_sound_field_in_item(&self, item: usize) -> Option<FieldPath> {
        self.empty_sound_field(&self.selection.item_list(self.pack)?.item_path(item))
    }

    fn empty_sound_field(&self, record_path: &[PathStep]) -> Option<FieldPath> {
        self.first_empty_field(record_path, |_, value| matches!(value, ValueRef::Sound(_)))
    }

    /// The path of the first field of the record at `record_path` that is blank and that `suits` accepts.
    fn first_empty_field(
        &self,
        record_path: &[PathStep],
        suits: impl Fn(&Field, ValueRef<'_>) -> bool,
    ) -> Option<FieldPath> {
        let record = record_at(self.pack, record_path)?;
        let (field, _) = record.active_values().find(|(field, value)| suits(field, *value) && value.is_blank())?;
        Some(join(record_path, field.as_step()))
    }
}
