//! The built-in pictures: OpenMoji drawings, found by emoji or by name.

use std::io::{Cursor, Read};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use zip::ZipArchive;

use crate::base::{Lang, text};

/// Asks for a character to be drawn as an emoji. The archive's file names leave it out.
const EMOJI_SELECTOR: char = '\u{FE0F}';
const SKIN_TONES: RangeInclusive<char> = '\u{1F3FB}'..='\u{1F3FF}';

static ARCHIVE: LazyLock<ZipArchive<Cursor<&'static [u8]>>> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("../../../assets/pictures/openmoji.zip");
    ZipArchive::new(Cursor::new(bytes)).expect("the built-in picture archive is a zip")
});

static INDEX: LazyLock<Vec<BuiltInPicture>> = LazyLock::new(|| {
    let bytes = read_from_archive("index.tsv").unwrap_or_default();
    let table = String::from_utf8(bytes).unwrap_or_default();
    table.lines().filter_map(BuiltInPicture::parse).collect()
});

/// A built-in picture, with the words that find it.
pub struct BuiltInPicture {
    pub emoji: String,
    /// Its name in each language, indexed by [`Lang`].
    names: [String; 2],
    /// The words of each name, without case or accents.
    name_words: [Vec<String>; 2],
    /// Other words that find it, without case or accents.
    tags: Vec<String>,
}

impl BuiltInPicture {
    fn parse(line: &str) -> Option<Self> {
        let columns: Vec<&str> = line.splitn(4, '\t').collect();
        let [emoji, spanish, english, tags] = columns[..] else {
            return None;
        };
        Some(Self {
            emoji: emoji.to_owned(),
            names: [spanish, english].map(text::capitalize),
            name_words: [spanish, english].map(folded_words),
            tags: folded_words(tags),
        })
    }

    /// Its name in the current language.
    pub fn name(&self) -> &str {
        &self.names[Lang::current() as usize]
    }

    /// Whether `phrase` is its name in `language`, or how that begins, as "manzana" is for a red apple.
    pub fn is_named(&self, phrase: &str, language: Lang) -> bool {
        let words = without_article(folded_words(phrase));
        let name = &self.name_words[language as usize];
        // "Árbol de Navidad" is a special tree, so a name that goes on for more than a word is not taken as the same.
        let has_similar_length = (words.len()..=words.len() + 1).contains(&name.len());
        has_similar_length
            && !words.is_empty()
            && words.iter().zip(name).all(|(word, known)| is_same_or_plural(word, known))
    }

    /// How well the picture matches, where lower is better. `None` when some word of the query does not match at all.
    fn rank(&self, query: &[String]) -> Option<usize> {
        let is_whole_name = self.name_words.iter().any(|name| name == query);
        let mut rank = if is_whole_name { 0 } else { 1 };
        for word in query {
            rank += self.rank_word(word)?;
        }
        Some(rank)
    }

    /// A whole word ranks before the start of one, and then a name ranks before a tag.
    fn rank_word(&self, word: &str) -> Option<usize> {
        let name_words = || self.name_words.iter().flatten();
        if name_words().any(|known| is_same_or_plural(word, known)) {
            Some(0)
        } else if self.tags.iter().any(|known| is_same_or_plural(word, known)) {
            Some(1)
        } else if name_words().any(|known| known.starts_with(word)) {
            Some(2)
        } else if self.tags.iter().any(|known| known.starts_with(word)) {
            Some(3)
        } else {
            None
        }
    }
}

fn is_same_or_plural(word: &str, singular: &str) -> bool {
    matches!(word.strip_prefix(singular), Some("" | "s" | "es"))
}

fn folded_words(phrase: &str) -> Vec<String> {
    let folded = text::fold(phrase);
    let words = folded.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The pictures that match `query` in Spanish or English, best first. An empty query gives all.
pub fn search(query: &str) -> Vec<&'static BuiltInPicture> {
    let query = folded_words(query);
    let mut ranked = Vec::new();
    for entry in INDEX.iter() {
        if let Some(rank) = entry.rank(&query) {
            ranked.push((rank, entry));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

/// The pictures that may show a word of a list in `language`, best first. Unlike a search, it takes no part of a word.
pub fn suggest(phrase: &str, language: Lang) -> Vec<&'static BuiltInPicture> {
    let words = without_article(folded_words(phrase));
    let mut ranked = Vec::new();
    for entry in INDEX.iter().filter(|_| !words.is_empty()) {
        let name = &entry.name_words[language as usize];
        let are_among =
            |known: &[String]| words.iter().all(|word| known.iter().any(|known| is_same_or_plural(word, known)));
        let is_in_name = are_among(name);
        if is_in_name || are_among(&entry.tags) {
            ranked.push(((!entry.is_named(phrase, language), !is_in_name, name.len()), entry));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

fn without_article(mut words: Vec<String>) -> Vec<String> {
    const ARTICLES: [&str; 9] = ["el", "la", "los", "las", "un", "una", "the", "a", "an"];
    if words.len() > 1 && ARTICLES.contains(&words[0].as_str()) {
        words.remove(0);
    }
    words
}

/// The SVG of an emoji. One whose mix of skin tones is not in the archive is drawn without them.
pub fn svg(emoji: &str) -> Option<Vec<u8>> {
    let characters = emoji.chars().filter(|character| *character != EMOJI_SELECTOR);
    let without_skin_tones = characters.clone().filter(|character| !SKIN_TONES.contains(character));
    read_drawing(characters).or_else(|| read_drawing(without_skin_tones))
}

/// A drawing's file is named after its code points, as in `1F1EA-1F1F8.svg`.
fn read_drawing(characters: impl Iterator<Item = char>) -> Option<Vec<u8>> {
    let code_points: Vec<String> = characters.map(|character| format!("{:04X}", u32::from(character))).collect();
    read_from_archive(&format!("{}.svg", code_points.join("-")))
}

fn read_from_archive(name: &str) -> Option<Vec<u8>> {
    // Reading needs an archive that can change, and a clone shares the directory of the original.
    let mut archive = ARCHIVE.clone();
    let mut file = archive.by_name(name).ok()?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
