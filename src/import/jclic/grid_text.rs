//! A panel that is used as squared paper, as for sums in columns, and whose empty cells are to be filled.

use std::collections::BTreeSet;

use super::cells::PanelCell;
use crate::import::answers::AnswerSet;
use crate::import::associations::MAX_CARDS;
use crate::import::blanks::Cloze;

/// The cells of one exercise are on neighbouring rows, and at most this many columns apart.
const COLUMN_REACH: usize = 2;

/// A line for each group of neighbouring cells. `None` when some group is not words with one empty cell.
///
/// `links` has the index of each empty cell, and that of its answer among `answers`.
pub fn cloze_of(cells: &[PanelCell], columns: usize, links: &[(usize, usize)], answers: &[PanelCell]) -> Option<Cloze> {
    if columns == 0
        || cells.len() > MAX_CARDS
        || cells.iter().chain(answers).any(|cell| cell.has_content() && !cell.card.is_only_text())
    {
        return None;
    }
    let answer_at =
        |index: usize| links.iter().find(|(cell, _)| *cell == index).map(|(_, answer)| &answers[*answer].card);
    let mut unread: BTreeSet<_> =
        (0..cells.len()).filter(|&index| cells[index].has_content() || answer_at(index).is_some()).collect();
    let mut cloze = Cloze::default();
    while let Some(first) = unread.pop_first() {
        let group = Vec::from_iter(take_group(first, columns, &mut unread));
        let text_at = |index: usize| answer_at(index).unwrap_or(&cells[index].card).face.text.as_str();
        let is_blank = |index: usize| answer_at(index).is_some();
        // A number is written with a digit in each square.
        let is_same_number = |&one: &usize, &next: &usize| {
            let are_digits =
                [one, next].iter().all(|index| text_at(*index).parse::<u8>().is_ok_and(|digit| digit < 10));
            next == one + 1 && are_digits && is_blank(one) == is_blank(next)
        };
        let words: Vec<_> = group.chunk_by(is_same_number).collect();
        let blank_count = words.iter().filter(|word| is_blank(word[0])).count();
        if blank_count > 1 || blank_count == words.len() {
            return None;
        }
        let has_sign = |signs: &[&str]| group.iter().any(|index| signs.contains(&text_at(*index)));
        for &word in &words {
            let written: String = word.iter().map(|index| text_at(*index)).collect();
            if !is_blank(word[0]) {
                cloze.push_text(&format!("{written} "));
                continue;
            }
            // The line under a sum in columns is its equals sign.
            if words.last() == Some(&word) && has_sign(&["+", "-", "x", "X", "×"]) && !has_sign(&["="]) {
                cloze.push_text("= ");
            }
            let without_zeros =
                written.parse::<u64>().ok().map(|number| number.to_string()).filter(|number| *number != written);
            cloze.push_blank(AnswerSet::typed(without_zeros.iter().chain([&written]).map(String::as_str)));
            cloze.push_text(" ");
        }
        cloze.push_text("\n");
    }
    Some(cloze)
}

/// `first` and the cells that can be reached from it, in reading order.
fn take_group(first: usize, columns: usize, unread: &mut BTreeSet<usize>) -> BTreeSet<usize> {
    let are_near = |one: usize, other: usize| {
        (one / columns).abs_diff(other / columns) <= 1 && (one % columns).abs_diff(other % columns) <= COLUMN_REACH
    };
    let mut group = BTreeSet::new();
    let mut pending = vec![first];
    while let Some(index) = pending.pop() {
        group.insert(index);
        pending.extend(unread.extract_if(.., |other| are_near(index, *other)));
    }
    group
}
