//! Packs and tables on paper.

mod crafts;
mod exercises;
mod pages;
mod pdf;
mod piece;
mod reading;
pub mod table;
mod text;

use egui::{Vec2, pos2};

use crate::activities::Activity;
use crate::base::random::FrozenDraws;
use crate::base::{Message, Progress, SeededRng, msg, t};
use crate::media::PackFiles;
use crate::model::{Block, walk};
use crate::pack::Bundle;
use pages::Pages;
pub use pages::Paper;
pub use pdf::Printed;
use piece::{FIRM, Piece, THIN, area};
use text::Style;

const BODY: Style = Style::plain(12.0);
const STRONG: Style = Style::bold(12.0);
const NOTE: Style = Style::plain(10.0);

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub paper: Paper,
    /// Whether exercises also come as version B, in another order.
    pub two_versions: bool,
    pub key: bool,
    /// The index of the only activity to print.
    pub only: Option<usize>,
    pub seed: u64,
}

/// One version of one activity, as it is laid out.
struct Sheet<'a> {
    /// The width of the page, and the height under the activity's heading.
    room: Vec2,
    media: &'a PackFiles,
    rng: SeededRng,
    /// Whether items leave the order that they were written in.
    reorders: bool,
    /// The last number that an exercise was given.
    number: usize,
    pieces: Vec<Piece>,
    key: Vec<String>,
}

/// Each activity starts a page. The answers come last, on pages of their own.
pub fn worksheets(bundle: &Bundle, options: Options, progress: &Progress) -> Result<Printed, Message> {
    let (mut pages, mut rng) = (Pages::new(options.paper.size()), SeededRng::new(options.seed));
    let (title, room) = (bundle.pack.shown_title(), pages.room());
    let (mut key, mut notes) = (vec![Piece::heading(&t!("print-key"), Style::bold(18.0), room.x, 0.0)], Vec::new());
    let chosen =
        bundle.pack.activities.iter().enumerate().filter(|(index, _)| options.only.is_none_or(|only| only == *index));
    for (index, activity) in chosen {
        progress.report(index, bundle.pack.activities.len())?;
        let mut activity = (**activity).clone();
        walk::prune(&mut activity);
        let blocks = activity.content.kind().blocks(&mut rng, &bundle.media)?;
        if blocks.is_empty() {
            notes.push(msg!("print-left-out", title = activity.shown_title()));
            continue;
        }
        let has_versions = options.two_versions && blocks.iter().any(Block::has_versions);
        for version in if has_versions { &[Some("A"), Some("B")][..] } else { &[None] } {
            let head = heading(&activity, *version, &blocks[0], room.x);
            let mut sheet = Sheet {
                room: room - Vec2::Y * head.height,
                media: &bundle.media,
                rng: SeededRng::new(rng.next_seed()),
                reorders: *version == Some("B"),
                number: 0,
                pieces: vec![head],
                key: Vec::new(),
            };
            blocks.iter().for_each(|block| sheet.lay(block));
            let version = version.map(|letter| format!(" · {}", t!("print-version", letter = letter)));
            let name = activity.shown_title() + &version.unwrap_or_default();
            pages.add(&if name == title { title.clone() } else { format!("{name} · {title}") }, sheet.pieces);
            key.extend((!sheet.key.is_empty()).then(|| Piece::heading(&name, Style::bold(13.0), room.x, 12.0)));
            key.extend(key_rows(&sheet.key, room.x));
        }
    }
    if pages.pages.is_empty() {
        return Err(msg!("print-nothing"));
    }
    if options.key && key.len() > 1 {
        pages.add(&format!("{} · {title}", t!("print-key")), key);
    }
    let printed = pdf::write(&title, pages, progress)?;
    Ok(Printed { notes: [notes, printed.notes].concat(), ..printed })
}

/// In as many columns as the longest answer leaves room for.
fn key_rows(lines: &[String], width: f32) -> Vec<Piece> {
    let longest = lines.iter().map(|line| text::width(line, NOTE)).fold(0.0, f32::max);
    let columns = ((width / (longest + 16.0)) as usize).clamp(1, 3);
    let row = |own: &[String]| {
        let (mut piece, step) = (Piece::default(), width / columns as f32);
        for (column, line) in own.iter().enumerate() {
            piece.height = piece.text(pos2(column as f32 * step, 0.0), step, line, NOTE) + 2.0;
        }
        piece
    };
    lines.chunks(columns).map(row).collect()
}

/// The line for a name and a date, the title, and what to do.
fn heading(activity: &Activity, version: Option<&str>, first: &Block, width: f32) -> Piece {
    let mut piece = Piece { leads: true, ..Piece::default() };
    for (label, left, right) in [(t!("print-name"), 0.0, width - 165.0), (t!("print-date"), width - 150.0, width)] {
        piece.text(pos2(left, 0.0), f32::MAX, &label, BODY);
        piece.rule(left + text::width(&label, BODY) + 4.0, right, 14.0, THIN);
    }
    let mut down = 32.0;
    if let Some(letter) = version {
        let place = area(width - 76.0, down, 76.0, 24.0);
        piece.frame(place, FIRM);
        piece.centred(place, &t!("print-version", letter = letter), STRONG);
    }
    down += piece.text(pos2(0.0, down), width - 90.0, &activity.shown_title(), Style::bold(18.0));
    // An author's "drag" or "turn over" means nothing on paper.
    let instructions = match first {
        Block::Matching(_) => t!("print-how-matching"),
        Block::Cards(_) => t!("print-how-cards"),
        Block::Tracing(..) => t!("print-how-tracing"),
        Block::Board(board) => t!("print-how-board", signs = &board.signs),
        _ => activity.instructions.trim().to_owned(),
    };
    if !instructions.is_empty() {
        down += piece.text(pos2(0.0, down + 2.0), width, &instructions, Style::plain(11.0));
    }
    piece.height = down + 14.0;
    piece
}

impl Sheet<'_> {
    fn lay(&mut self, block: &Block) {
        match block {
            Block::Prose(line) => self.prose(line),
            Block::Picture(picture, caption) => self.figure(picture, caption),
            Block::Gallery(faces) => self.gallery(faces),
            Block::Slide { title, text, picture } => self.slide(title, text, picture.as_ref()),
            Block::Quiz(questions) => self.quiz(questions),
            Block::Matching(pairs) => self.matching(pairs),
            Block::Sums(sums) => self.sums(sums),
            Block::Board(board) => self.board(board),
            Block::Cards(pairs) => self.cards(pairs),
            Block::Tracing(face, letters) => self.tracing(face, letters),
            Block::Outline { width, ink } => self.outline(*width, ink),
        }
    }

    fn next_number(&mut self) -> String {
        self.number += 1;
        format!("{}.", self.number)
    }

    /// `items` in this version's order.
    fn ordered<'i, T>(&mut self, items: &'i [T]) -> Vec<&'i T> {
        let order = if self.reorders { self.stirred(items.len()) } else { (0..items.len()).collect() };
        order.into_iter().map(|index| &items[index]).collect()
    }

    /// A random order that is not the given one.
    fn stirred(&mut self, count: usize) -> Vec<usize> {
        let mut order = self.rng.permutation(count);
        if order.is_sorted() {
            order.reverse();
        }
        order
    }
}

#[cfg(test)]
pub mod tests;
