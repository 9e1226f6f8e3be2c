//! One of the things that a student sorts into groups or puts in order.

use std::sync::Arc;

use super::{Change, Checker, Face, Items, JsonObject, Picture, RecordHooks, Sound, record, walk};
use crate::base::{Id, PathStep, msg, text};

record! {
    /// A face in a list. In a file it is written as the face itself, with the other keys beside the face's own.
    pub struct Piece {
        id: Id => "id".hidden();
        face: Face => "".label("field-texto");
        sound: Option<Sound> => "audio".rare();
        explanation: String => "explicacion".max_chars(300).rare();
    }
}

impl Piece {
    /// A piece with a new id.
    pub fn showing(face: Face) -> Self {
        Self { id: Id::short(), face, ..Self::default() }
    }
}

impl RecordHooks for Piece {
    /// A piece is also accepted with the keys of a question's option.
    fn normalize_json(&self, json: &mut JsonObject) {
        for (other_key, key) in [("texto", "valor"), ("imagenDescripcion", "descripcion")] {
            if !json.contains_key(key)
                && let Some(raw) = json.shift_remove(other_key)
            {
                json.insert(key.into(), raw);
            }
        }
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if self.face.is_blank() && self.extra.is_empty() {
            checker.error("", msg!("problem-empty-piece"));
        }
    }
}

/// The pieces that show something.
pub fn filled_in(pieces: &Items<Piece>) -> impl Iterator<Item = &Arc<Piece>> {
    pieces.iter().filter(|piece| !piece.face.is_blank())
}

/// Keeps a list ready for typing after an edit at `path`, which starts at the list's field.
///
/// A pasted text of several lines becomes a piece for each, and the list ends in a blank row unless it is full.
pub fn after_list_edit(pieces: &mut Items<Piece>, path: &[PathStep], change: &Change, max_pieces: usize) {
    if let (Change::Set(_), Some(index)) = (change, path.get(1).and_then(|step| step.index())) {
        split_lines(pieces, index);
    }
    add_blank_row(pieces, max_pieces);
}

pub fn add_blank_row(pieces: &mut Items<Piece>, max_pieces: usize) {
    let ends_in_blank = pieces.last().is_some_and(|last| walk::is_blank(&**last));
    if !ends_in_blank && pieces.len() < max_pieces {
        pieces.push(Arc::default());
    }
    for piece in pieces.iter_mut().filter(|piece| piece.id.is_empty()) {
        Arc::make_mut(piece).id = Id::short();
    }
}

pub fn append_pictures(pieces: &mut Items<Piece>, pictures: &[Picture], max_pieces: usize) {
    walk::append_replacing_blanks(pieces, pictures.iter().map(Face::of_picture).map(Piece::showing));
    add_blank_row(pieces, max_pieces);
}

fn split_lines(pieces: &mut Items<Piece>, index: usize) {
    let Some(text) = pieces.get(index).map(|piece| piece.face.text.clone()) else { return };
    if !text.contains('\n') {
        return;
    }
    let mut lines = text::filled_lines(&text);
    Arc::make_mut(&mut pieces[index]).face.text = lines.next().unwrap_or_default().to_owned();
    let others = lines.map(|line| Arc::new(Piece::showing(Face::of_text(line))));
    pieces.splice(index + 1..index + 1, others);
}
