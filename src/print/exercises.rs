//! What has answers: questions, pairs to join, sums and boards.

use std::sync::Arc;

use egui::{pos2, vec2};

use super::piece::{FIRM, Piece, THIN, area};
use super::text::{self, Style};
use super::{BODY, NOTE, STRONG, Sheet};
use crate::base::t;
use crate::model::block::{PaperBoard, PaperSum};
use crate::model::question::{AnswerStyle as Answering, QuestionOption};
use crate::model::{Face, Pair, Question};
use crate::rules::asked_question::AskedQuestion;
use crate::ui::Cut;

/// The room for an option's letter.
const LETTER: f32 = 20.0;
/// More lines than this cross into a tangle.
const MOST_JOINED: usize = 8;

fn letter(position: usize) -> String {
    format!("{})", char::from(b'a' + position as u8))
}

impl Sheet<'_> {
    pub(super) fn quiz(&mut self, questions: &[Arc<Question>]) {
        let indent = text::width(&format!("{}.", self.number + questions.len()), STRONG) + 8.0;
        for question in self.ordered(questions) {
            self.question(question, indent);
        }
    }

    fn question(&mut self, question: &Arc<Question>, indent: f32) {
        let options = AskedQuestion::new(Arc::clone(question), 0, &mut self.rng).options;
        let (mut piece, number) = (Piece::default(), self.next_number());
        let is_pictured = options.iter().any(|option| option.picture.is_some());
        let (full, mut beside) = (self.room.x - indent, 0.0);
        if let Some(picture) = &question.picture {
            piece.picture(area(self.room.x - 130.0, 0.0, 130.0, 92.0), picture, self.media);
            beside = 96.0;
        }
        let width = if question.picture.is_some() { full - 140.0 } else { full };
        piece.text(pos2(0.0, 0.0), f32::MAX, &number, STRONG);
        let mut down = piece.text(pos2(indent, 0.0), width, &question.text, STRONG);
        let listens = question.sound.is_some() && question.prompt().is_blank();
        for (_, remark) in
            [(listens, "print-listen"), (question.needs_all(), "print-mark-all")].iter().filter(|own| own.0)
        {
            down += piece.text(pos2(indent, down), width, &t!(remark), NOTE);
        }
        down += 4.0;
        if question.style == Answering::Typed {
            down += 22.0;
            piece.rule(indent, indent + width.min(340.0), down, THIN);
        } else if is_pictured {
            down = down.max(beside);
            down += self.pictured_options(&mut piece, area(indent, down, full, 0.0), &options);
        } else {
            let is_short = |option: &Arc<QuestionOption>| text::width(&option.text, BODY) < width / 2.0 - LETTER - 10.0;
            let columns = if options.iter().all(is_short) { 2 } else { 1 };
            let step = width / columns as f32;
            for (row, own) in options.chunks(columns).enumerate() {
                let mut height = 0.0_f32;
                for (column, option) in own.iter().enumerate() {
                    let corner = pos2(indent + column as f32 * step, down);
                    piece.text(corner, f32::MAX, &letter(row * columns + column), STRONG);
                    height = height.max(piece.text(corner + vec2(LETTER, 0.0), step - LETTER, &option.text, BODY));
                }
                down += height + 3.0;
            }
        }
        piece.height = down.max(beside) + 14.0;
        self.pieces.push(piece);

        let right = options.iter().enumerate().filter(|(_, option)| option.right);
        let picked = right.map(|(position, option)| format!("{} {}", letter(position), option.face().words()));
        let tolerance =
            question.tolerance.filter(|tolerance| *tolerance > 0.0).map(|tolerance| format!(" ± {tolerance}"));
        let answers: Vec<_> = picked.chain(question.answers.iter().cloned()).collect();
        let joint = if question.needs_all() { " + " } else { " / " };
        self.key.push(format!("{number} {}{}", answers.join(joint), tolerance.unwrap_or_default()));
    }

    /// Returns the height that they take from the top of `strip`.
    fn pictured_options(&self, piece: &mut Piece, strip: egui::Rect, options: &[Arc<QuestionOption>]) -> f32 {
        let columns = if options.len() > 4 { 3 } else { 4 };
        let step = vec2(strip.width() / columns as f32, 100.0);
        for (position, option) in options.iter().enumerate() {
            let corner = strip.min + vec2((position % columns) as f32, (position / columns) as f32) * step;
            let cell = area(corner.x, corner.y, step.x - 8.0, step.y - 8.0);
            piece.frame(cell, THIN);
            piece.text(corner + vec2(4.0, 2.0), f32::MAX, &letter(position), STRONG);
            piece.face(cell.shrink2(vec2(17.0, 5.0)), &option.face(), 12.0, self.media);
        }
        options.len().div_ceil(columns) as f32 * step.y - 4.0
    }

    pub(super) fn matching(&mut self, pairs: &[Pair]) {
        let (pairs, width) = (self.ordered(pairs), self.room.x * 0.32);
        let each = pairs.len().div_ceil(pairs.len().div_ceil(MOST_JOINED).max(1)).max(1);
        for group in pairs.chunks(each) {
            let needs = |face: &Face| match face.picture {
                Some(_) => 72.0,
                None => (text::height(&face.text, STRONG, width - 16.0) + 12.0).max(38.0),
            };
            let height = group.iter().flat_map(|pair| &pair.faces).map(needs).fold(0.0, f32::max);
            let (order, mut piece) =
                (self.stirred(group.len()), Piece::of_height(group.len() as f32 * (height + 8.0) + 24.0));
            for (row, pair) in group.iter().enumerate() {
                let (top, number) = (row as f32 * (height + 8.0), self.next_number());
                let (left, right) =
                    (area(30.0, top, width, height), area(self.room.x - width - 24.0, top, width, height));
                let label = left.center().y - STRONG.row_height() / 2.0;
                piece.text_to(pos2(24.0, label), &number, STRONG);
                piece.text(pos2(right.right() + 6.0, label), f32::MAX, &letter(row), STRONG);
                for (cell, face) in [(left, &pair.faces[0]), (right, &group[order[row]].faces[1])] {
                    piece.frame(cell, THIN);
                    piece.face(cell.shrink2(vec2(8.0, 4.0)), face, 12.0, self.media);
                }
                piece.dot(left.right_center() + vec2(9.0, 0.0), 3.0);
                piece.dot(right.left_center() - vec2(9.0, 0.0), 3.0);
                let fits = |position: &usize| {
                    group.iter().any(|own| own.joins(&pair.faces[0], &group[order[*position]].faces[1]))
                };
                let letters: Vec<_> = (0..group.len()).filter(fits).map(letter).collect();
                self.key.push(format!("{number} {} {}", letters.join(" / "), pair.faces[1].words()));
            }
            self.pieces.push(piece);
        }
    }

    pub(super) fn sums(&mut self, sums: &[PaperSum]) {
        const DIGITS: Style = Style::bold(17.0);
        let columns = if sums.iter().all(|sum| sum.in_columns) { 4 } else { 3 };
        let step = self.room.x / columns as f32;
        for row in self.ordered(sums).chunks(columns) {
            // A long multiplier needs a line for each of its digits.
            let lines =
                |sum: &&PaperSum| if sum.sign == '×' && sum.numbers[1] > 9 { 2 + sum.numbers[1].ilog10() } else { 1 };
            let mut piece = Piece::of_height(72.0 + 24.0 * row.iter().map(lines).max().unwrap_or(1) as f32);
            for (column, sum) in row.iter().enumerate() {
                let (left, number) = (column as f32 * step, self.next_number());
                let [first, second] = sum.numbers.map(|number| number.to_string());
                piece.text(pos2(left, 5.0), f32::MAX, &number, NOTE);
                if sum.in_columns {
                    let start = left + 22.0;
                    let right = start + text::width(&first, DIGITS).max(text::width(&second, DIGITS)) + 18.0;
                    piece.text_to(pos2(right, 0.0), &first, DIGITS);
                    piece.text(pos2(start, 21.0), f32::MAX, &sum.sign.to_string(), DIGITS);
                    piece.text_to(pos2(right, 21.0), &second, DIGITS);
                    piece.rule(start - 2.0, right + 2.0, 46.0, FIRM);
                } else {
                    piece.text(pos2(left + 20.0, 0.0), f32::MAX, &format!("{first} {} {second} =", sum.sign), DIGITS);
                }
                self.key.push(format!("{number} {first} {} {second} = {}", sum.sign, sum.answer));
            }
            self.pieces.push(piece);
        }
    }

    pub(super) fn board(&mut self, board: &PaperBoard) {
        let (number, count) = (self.next_number(), board.targets.len());
        let mut piece = Piece::default();
        piece.text(pos2(0.0, 0.0), f32::MAX, &number, STRONG);
        piece.text_to(pos2(self.room.x, 2.0), &t!("print-board-code", code = &board.code), NOTE);
        let columns = if count == 6 { 3 } else { 4 };
        let step = vec2((self.room.x + 8.0) / columns as f32, 66.0);
        for (index, (target, _)) in board.targets.iter().enumerate() {
            let corner = vec2((index % columns) as f32, (index / columns) as f32) * step;
            let mut cell = area(corner.x, corner.y + 20.0, step.x - 8.0, step.y - 8.0);
            piece.frame(cell, FIRM);
            piece.rule(cell.left() + 12.0, cell.right() - 12.0, cell.bottom() - 8.0, THIN);
            piece.centred(cell.cut_top(30.0, 0.0), &target.to_string(), Style::bold(20.0));
        }
        let (top, side) = (22.0 + count.div_ceil(columns) as f32 * step.y, (self.room.x / count as f32).min(42.0));
        for (index, (number, is_hidden)) in board.strip.iter().enumerate() {
            let cell = area((self.room.x - side * count as f32) / 2.0 + side * index as f32, top, side, 34.0);
            piece.frame(cell, FIRM);
            if !is_hidden {
                piece.centred(cell, &number.to_string(), Style::bold(16.0));
            }
        }
        piece.height = top + 56.0;
        self.pieces.push(piece);

        let equations: Vec<_> =
            board.targets.iter().map(|(target, how)| format!("{target} = {how}").replace(' ', "\u{a0}")).collect();
        let strip: Vec<_> = board.strip.iter().map(|(number, _)| number.to_string()).collect();
        self.key.push(format!("{number} [{}] {}", strip.join(", "), equations.join(";  ")));
    }
}
