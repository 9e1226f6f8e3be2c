//! The built-in pictures: OpenMoji drawings, found by emoji or by name.

use std::io::{Cursor, Read};
use std::sync::LazyLock;

use zip::ZipArchive;

use crate::base::{Lang, text};

static ARCHIVE: LazyLock<ZipArchive<Cursor<&'static [u8]>>> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("../../../assets/pictures/openmoji.zip");
    ZipArchive::new(Cursor::new(bytes)).expect("the built-in picture archive is a zip")
});

static INDEX: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let table = String::from_utf8(read("index.tsv").unwrap_or_default()).unwrap_or_default();
    table.lines().filter_map(Entry::parse).collect()
});

pub struct Entry {
    pub emoji: String,
    /// By [`Lang`].
    names: [String; 2],
    /// The words of each name, folded.
    name_words: [Vec<String>; 2],
    tags: Vec<String>,
}

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let [emoji, spanish, english, tags] = line.splitn(4, '\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            emoji: emoji.to_owned(),
            names: [spanish, english].map(text::capitalize),
            name_words: [spanish, english].map(words),
            tags: words(tags),
        })
    }

    pub fn name(&self) -> &str {
        &self.names[Lang::current() as usize]
    }

    /// Lower is better; `None` when some word of the query is nowhere in the entry.
    fn rank(&self, query: &[String]) -> Option<usize> {
        let names = || self.name_words.iter().flatten();
        let rank_word = |word: &String| {
            let is = |other: &String| {
                [Some(word.as_str()), word.strip_suffix('s'), word.strip_suffix("es")].contains(&Some(other))
            };
            let starts = |other: &String| other.starts_with(word);
            [names().any(is), self.tags.iter().any(is), names().any(starts), self.tags.iter().any(starts)]
                .iter()
                .position(|found| *found)
        };
        let is_the_name = self.name_words.iter().any(|name| name == query);
        Some(query.iter().map(rank_word).sum::<Option<usize>>()? + usize::from(!is_the_name))
    }
}

fn words(text: &str) -> Vec<String> {
    let folded = text::fold(text);
    folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The pictures that match `query` in Spanish or English, best first. An empty query gives all.
pub fn search(query: &str) -> Vec<&'static Entry> {
    let query = words(query);
    let mut found: Vec<_> = INDEX.iter().filter_map(|entry| Some((entry.rank(&query)?, entry))).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, entry)| entry).collect()
}

/// The SVG of an emoji. One whose mix of skin tones is not in the archive is drawn without them.
pub fn svg(emoji: &str) -> Option<Vec<u8>> {
    let file = |keep_tones: bool| {
        let wanted = |c: &char| *c != '\u{FE0F}' && (keep_tones || !('\u{1F3FB}'..='\u{1F3FF}').contains(c));
        let points: Vec<String> = emoji.chars().filter(wanted).map(|c| format!("{:04X}", u32::from(c))).collect();
        read(&format!("{}.svg", points.join("-")))
    };
    file(true).or_else(|| file(false))
}

fn read(name: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    ARCHIVE.clone().by_name(name).ok()?.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
