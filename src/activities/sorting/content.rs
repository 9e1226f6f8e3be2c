//! What a sorting activity holds.

use std::sync::Arc;

use crate::base::{ErrorKind, Id, PathStep, Severity, msg};
use crate::model::{Change, Checker, Face, Items, Picture, Piece, RecordHooks, Sound, piece, record};
use crate::rules::Feedback;

pub const MAX_GROUPS: usize = 8;
pub const MAX_PIECES_PER_GROUP: usize = 100;
/// More than this would be too small to read on a phone.
pub const MAX_PIECES_PER_ROUND: usize = 24;

record! {
    /// The content of an activity in which things are sorted into groups.
    pub struct Sorting {
        settings: SortingSettings => "configuracion".settings();
        groups: Items<Group> => "grupos".required().count(2, MAX_GROUPS as i32);
    }
}

record! {
    pub struct SortingSettings {
        pieces_per_round: i32 = 12 => "cantidadElementos".range(4, MAX_PIECES_PER_ROUND as i32);
        feedback: Feedback => "retroalimentacion";
        /// The wrong drops allowed for each piece or, with feedback at the end, the checks of the board.
        tries: i32 = 3 => "intentosPermitidos".range(1, 5).hint("hint-no-limit");
        time_limit: i32 => "tiempoLimite".range(0, 600).step(15.0).hint("hint-no-limit");
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

record! {
    /// A group, and the things that go in it.
    pub struct Group {
        id: Id => "id".hidden();
        name: String => "nombre".max_chars(60).always().hint("hint-group-name");
        picture: Option<Picture> => "imagen";
        pieces: Items<Piece> => "elementos".label("field-group-pieces").rows(1, MAX_PIECES_PER_GROUP as i32).always();
        sound: Option<Sound> => "audio".rare();
        /// What its members have in common. It is shown after a miss at one that has no explanation of its own.
        explanation: String => "explicacion".paragraph().max_chars(300).rare().hint("hint-group-explanation");
    }
}

impl Group {
    /// An empty group with a new id, for the editor.
    pub fn blank() -> Self {
        Self { id: Id::short(), pieces: vec![Arc::new(Piece::showing(Face::default()))], ..Self::default() }
    }

    pub fn face(&self) -> Face {
        Face::new(&self.name, self.picture.as_ref())
    }

    /// Whether something that looks like `face` is in it. A thing may be in several groups, and is right in any.
    pub fn holds(&self, face: &Face) -> bool {
        self.playable_pieces().any(|piece| piece.face.looks_like(face))
    }

    /// Its pieces that show something. A list past the limit is an error, and must not take quadratic time meanwhile.
    pub fn playable_pieces(&self) -> impl Iterator<Item = &Arc<Piece>> {
        piece::filled_in(&self.pieces).take(MAX_PIECES_PER_GROUP)
    }
}

impl Sorting {
    /// The groups that have a name or a picture.
    pub fn playable_groups(&self) -> Items<Group> {
        self.groups.iter().filter(|group| !group.face().is_blank()).take(MAX_GROUPS).cloned().collect()
    }
}

impl RecordHooks for SortingSettings {}

impl RecordHooks for Group {
    fn noun(&self) -> &'static str {
        "noun-group"
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if self.face().is_blank() {
            checker.error("nombre", msg!("problem-empty-group"));
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if path[0].key() == Some("elementos") {
            piece::after_list_edit(&mut self.pieces, path, change, MAX_PIECES_PER_GROUP);
        }
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        piece::append_pictures(&mut self.pieces, pictures, MAX_PIECES_PER_GROUP);
    }
}

impl RecordHooks for Sorting {
    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if let Some(index) = change.inserted_index(path, "grupos") {
            piece::add_blank_row(&mut Arc::make_mut(&mut self.groups[index]).pieces, MAX_PIECES_PER_GROUP);
        }
    }

    fn check(&self, checker: &mut Checker<'_>) {
        let groups = &self.groups[..self.groups.len().min(MAX_GROUPS)];
        for (index, group) in groups.iter().enumerate() {
            let face = group.face();
            let item = [PathStep::Item { index, noun: group.noun() }];
            if !face.is_blank() && groups[..index].iter().any(|earlier| earlier.face().looks_like(&face)) {
                checker.add(Severity::Error, "grupos", &item, msg!("problem-repeated-group"));
            }
            let is_in_earlier_group =
                |piece: &&Arc<Piece>| groups[..index].iter().any(|other| other.holds(&piece.face));
            if let Some(shared) = group.playable_pieces().find(is_in_earlier_group) {
                let mut message = msg!("problem-piece-in-two-groups", piece = shared.face.words());
                if groups.iter().all(|group| group.holds(&shared.face)) {
                    message = message.with_kind(ErrorKind::Unplayable);
                }
                checker.add(Severity::Warning, "grupos", &item, message);
            }
        }
    }
}
