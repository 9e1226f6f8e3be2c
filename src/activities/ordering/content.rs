//! What an ordering activity holds.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::base::{ErrorKind, Id, PathStep, msg};
use crate::formula;
use crate::model::{
    Change, Checker, Face, Items, JsonObject, Picture, Piece, RecordHooks, Sound, choice, piece, record,
};
use crate::rules::{ItemOrder, syllables};

/// More would be too small to move on a phone.
pub const MAX_PIECES: usize = 24;
pub const MAX_SEQUENCES_PER_ROUND: usize = 100;

choice! {
    /// What is put in order.
    pub enum Material { Pieces = "elementos", Sentence = "frase", Word = "palabra" }
}

choice! {
    pub enum WordParts { Letters = "letras", Syllables = "silabas" }
}

record! {
    /// The content of an activity in which things are put in order.
    pub struct Ordering {
        settings: OrderingSettings => "configuracion".settings();
        sequences: Items<Sequence> => "secuencias".required();
    }
}

record! {
    pub struct OrderingSettings {
        sequences_per_round: Option<i32> => "cantidadSecuencias".range(1, MAX_SEQUENCES_PER_ROUND as i32).hint("hint-all");
        order: ItemOrder => "orden";
        /// How many times a sequence can be checked before it is shown solved.
        tries: i32 = 3 => "intentosPermitidos".range(1, 5).hint("hint-no-limit");
        time_limit: i32 => "tiempoLimite".label("field-time-per-sequence").range(0, 300).step(15.0).hint("hint-no-limit");
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

record! {
    /// One thing to put in order. A file that wrongly has two materials keeps both in view, so that one can be emptied.
    pub struct Sequence {
        id: Id => "id".hidden();
        /// This is not saved, because a file shows it by which of the three keys it has.
        material: Material => "tipoSecuencia".unsaved();
        prompt: String => "enunciado".max_chars(200).hint("hint-sequence-prompt");
        picture: Option<Picture> => "imagen";
        sound: Option<Sound> => "audio";
        pieces: Items<Piece> => "elementos".label("field-ordered-pieces").rows(2, MAX_PIECES as i32)
            if |sequence| sequence.offers_material(Material::Pieces);
        sentence: String => "frase".hint("hint-sentence") if |sequence| sequence.offers_material(Material::Sentence);
        word: String => "palabra".hint("hint-word") if |sequence| sequence.offers_material(Material::Word);
        word_parts: WordParts => "dividirEn" if |sequence| sequence.material == Material::Word;
        explanation: String => "explicacion".paragraph().max_chars(300).rare().hint("hint-explanation");
    }
}

impl Sequence {
    /// An empty list of pieces with a new id, for the editor.
    pub fn blank() -> Self {
        let mut sequence = Self { id: Id::short(), ..Self::default() };
        sequence.add_blank_rows();
        sequence
    }

    pub fn prompt_face(&self) -> Face {
        Face::new(&self.prompt, self.picture.as_ref())
    }

    /// What is put in order, in the right order.
    pub fn solution(&self) -> Items<Piece> {
        let texts = match self.material {
            Material::Pieces => return piece::filled_in(&self.pieces).cloned().collect(),
            Material::Sentence => split_sentence(&self.sentence),
            Material::Word => split_word(&self.word, self.word_parts),
        };
        texts.iter().map(|text| Arc::new(Piece { face: Face::of_text(text), ..Piece::default() })).collect()
    }

    /// Writes faces of this sequence on one line, as a word, a sentence or a list.
    pub fn join<'a>(&self, faces: impl Iterator<Item = &'a Face>) -> String {
        let separator = match self.material {
            Material::Pieces => " → ",
            Material::Sentence => " ",
            Material::Word => "",
        };
        faces.map(Face::words).collect::<Vec<_>>().join(separator)
    }

    pub fn solution_text(&self) -> String {
        self.join(self.solution().iter().map(|piece| &piece.face))
    }

    fn has_material(&self, material: Material) -> bool {
        match material {
            Material::Pieces => piece::filled_in(&self.pieces).next().is_some(),
            Material::Sentence => !self.sentence.trim().is_empty(),
            Material::Word => !self.word.trim().is_empty(),
        }
    }

    fn offers_material(&self, material: Material) -> bool {
        self.material == material || self.has_material(material)
    }

    fn add_blank_rows(&mut self) {
        if self.material == Material::Pieces {
            self.pieces.resize_with(self.pieces.len().max(2), Arc::default);
            piece::add_blank_row(&mut self.pieces, MAX_PIECES);
        }
    }

    /// Moves what has been typed to the material that has just been chosen. Pictures stay, so that none is lost.
    fn convert_material(&mut self) {
        let mut texts = split_sentence(&std::mem::take(&mut self.sentence));
        texts.extend(split_sentence(&std::mem::take(&mut self.word)));
        if self.material != Material::Pieces && self.pieces.iter().all(|piece| piece.face.picture.is_none()) {
            texts.extend(piece::filled_in(&std::mem::take(&mut self.pieces)).map(|piece| piece.face.words()));
        }
        match self.material {
            Material::Pieces => {
                self.pieces.extend(texts.iter().map(|text| Arc::new(Piece::showing(Face::of_text(text)))))
            }
            Material::Sentence => self.sentence = texts.join(" "),
            Material::Word => self.word = texts.join(" "),
        }
        self.add_blank_rows();
    }
}

/// The words of a sentence. A formula is one word, and a `|` anywhere divides the sentence only there.
fn split_sentence(sentence: &str) -> Vec<String> {
    let formulas: Vec<_> = formula::ranges(sentence).collect();
    let is_outside = |offset: usize| {
        let next_formula = formulas.get(formulas.partition_point(|range| range.end <= offset));
        next_formula.is_none_or(|range| offset < range.start)
    };
    let has_bars = sentence.match_indices('|').any(|(offset, _)| is_outside(offset));
    let mut words = vec![String::new()];
    for (offset, character) in sentence.char_indices() {
        let divides = if has_bars { character == '|' } else { character.is_whitespace() };
        match words.last_mut() {
            Some(word) if !(divides && is_outside(offset)) => word.push(character),
            _ => words.push(String::new()),
        }
    }
    words.iter().map(|word| word.trim().to_owned()).filter(|word| !word.is_empty()).collect()
}

/// The letters or the syllables of a word. Hyphens in it divide it as the teacher wants instead.
fn split_word(word: &str, parts: WordParts) -> Vec<String> {
    let word: String = word.trim().nfc().collect();
    if word.contains('-') {
        return word.split('-').map(str::trim).filter(|part| !part.is_empty()).map(str::to_owned).collect();
    }
    match parts {
        WordParts::Letters => word.split_whitespace().flat_map(str::chars).map(String::from).collect(),
        WordParts::Syllables => word.split_whitespace().flat_map(syllables::split).collect(),
    }
}

impl RecordHooks for OrderingSettings {}

impl RecordHooks for Sequence {
    fn noun(&self) -> &'static str {
        "noun-sequence"
    }

    /// Works out the material, which files do not state.
    fn normalize_json(&self, json: &mut JsonObject) {
        let has_text = |key: &&str| json.get(*key).is_some_and(|raw| raw.as_str() != Some("") && !raw.is_null());
        let material = ["frase", "palabra"].into_iter().find(has_text).unwrap_or("elementos");
        json.insert("tipoSecuencia".into(), material.into());
    }

    fn check(&self, checker: &mut Checker<'_>) {
        let key = match self.material {
            Material::Pieces => "elementos",
            Material::Sentence => "frase",
            Material::Word => "palabra",
        };
        let materials = [Material::Pieces, Material::Sentence, Material::Word];
        if materials.into_iter().any(|material| material != self.material && self.has_material(material)) {
            checker.error(key, msg!("problem-two-materials"));
        }
        let solution = self.solution();
        let is_countable = (2..=MAX_PIECES).contains(&solution.len());
        if !is_countable && self.material != Material::Pieces {
            checker.error(key, msg!("problem-sequence-length", count = solution.len(), max = MAX_PIECES));
        } else if is_countable && solution.iter().all(|piece| piece.face.looks_like(&solution[0].face)) {
            checker.warning(key, msg!("problem-equal-pieces").with_kind(ErrorKind::Unplayable));
        }
        if self.material == Material::Word && self.word.trim().contains(' ') && !self.word.contains('-') {
            checker.warning(key, msg!("problem-word-has-spaces"));
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        match path[0].key() {
            Some("tipoSecuencia") => self.convert_material(),
            Some("elementos") if self.material == Material::Pieces => {
                piece::after_list_edit(&mut self.pieces, path, change, MAX_PIECES);
            }
            _ => {}
        }
    }

    /// Several pictures are the things to order. Beside a sentence or a word, the first one is its clue.
    fn append_pictures(&mut self, pictures: &[Picture]) {
        match pictures {
            [clue] if self.material != Material::Pieces => self.picture = Some(clue.clone()),
            _ => piece::append_pictures(&mut self.pieces, pictures, MAX_PIECES),
        }
    }
}

impl RecordHooks for Ordering {
    /// A new sequence is of the same sort as the one before it.
    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        let Some(index) = change.inserted_index(path, "secuencias") else { return };
        let previous = index.checked_sub(1).map(|previous| Arc::clone(&self.sequences[previous]));
        let sequence = Arc::make_mut(&mut self.sequences[index]);
        if let Some(previous) = previous {
            sequence.material = previous.material;
            sequence.word_parts = previous.word_parts;
        }
        sequence.add_blank_rows();
    }
}
