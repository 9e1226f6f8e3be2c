//! A typed text in which the words to fill in are between square brackets, as in the editor.

use super::builder::ImportBuilder;
use super::rejection::Rejection;
use crate::activities::gaps::content::{GapMode, GapSettings};
use crate::base::{Message, msg, text};
use crate::model::GapText;
use crate::model::cloze::Cloze;

const LINES_PER_TEXT: usize = 10;

/// What stands between blank lines, with the number of its first line.
fn paragraphs(source: &str) -> Vec<(usize, String)> {
    let mut paragraphs: Vec<(usize, String)> = Vec::new();
    let mut follows_text = false;
    for (number, line) in (1..).zip(source.lines().map(str::trim)) {
        match paragraphs.last_mut() {
            _ if line.is_empty() => {}
            // A long list of sentences goes on in another text.
            Some((first, paragraph)) if follows_text && number - *first < LINES_PER_TEXT => {
                *paragraph += &format!("\n{line}")
            }
            _ => paragraphs.push((number, line.to_owned())),
        }
        follows_text = !line.is_empty();
    }
    paragraphs
}

/// Whether at least half of the lines have a gap. A tick box such as `[x]`, or a note such as `[2 puntos]`, is none.
pub fn has_gaps(source: &str) -> bool {
    let has_gap = |line: &&str| {
        let Ok(cloze) = Cloze::parse(line) else { return false };
        let is_remark = |answer: &str| ["punto", "pts", "point", "sound:"].iter().any(|word| answer.contains(word));
        cloze.gaps.iter().any(|gap| {
            !is_remark(cloze.answer(gap)) && (gap.range.start > 0 || !cloze.answer(gap).eq_ignore_ascii_case("x"))
        })
    };
    let gapped_count = text::filled_lines(source).filter(has_gap).count();
    gapped_count > 0 && 2 * gapped_count >= text::filled_lines(source).count()
}

pub fn read(source: &str, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-gaps";
    let paragraphs = paragraphs(source);
    for (index, (line, source)) in paragraphs.iter().enumerate() {
        builder.begin_item(msg!("place-line", line = *line), index, paragraphs.len())?;
        let outcome = match Cloze::parse(source) {
            Ok(cloze) if cloze.gaps.is_empty() => {
                builder.note_stray_text(source);
                continue;
            }
            Ok(cloze) => {
                let has_options = cloze.gaps.iter().all(|gap| !gap.wrong_options.is_empty());
                let mode = if has_options { GapMode::Pick } else { GapMode::Type };
                let text = GapText { source: source.clone(), ..GapText::default() };
                builder.add_gap_texts(GapSettings { mode, ..GapSettings::default() }, vec![text])
            }
            Err(cause) => Err(Rejection::LeftOut(cause)),
        };
        builder.end_item(outcome);
    }
    Ok(())
}
