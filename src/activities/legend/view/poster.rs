//! Lays a career out as a picture to share.

use egui::{Color32, Rect, pos2, vec2};

use super::kit;
use super::recap::{self, Figures};
use crate::activities::legend::rules::career::{Career, Honour};
use crate::activities::legend::rules::{Story, market};
use crate::base::t;
use crate::media::PackFiles;
use crate::media::picture::poster::{Line, Poster, Shape};
use crate::ui::Cut;
use crate::ui::theme::dark;

const SIZE: [u32; 2] = [1080, 1920];
const GAP: f32 = 20.0;
const MOST_HONOURS: usize = 10;
const MOST_TEAMS: usize = 6;

struct Sheet(Poster);

fn rgb(color: Color32) -> [u8; 3] {
    [color.r(), color.g(), color.b()]
}

/// Rows of `columns` equal cells.
fn grid(area: Rect, count: usize, columns: usize) -> impl Iterator<Item = Rect> {
    let step = (area.size() + vec2(12.0, 12.0)) / vec2(columns as f32, count.div_ceil(columns) as f32);
    (0..count).map(move |index| {
        Rect::from_min_size(
            area.min + vec2((index % columns) as f32, (index / columns) as f32) * step,
            step - vec2(12.0, 12.0),
        )
    })
}

impl Sheet {
    fn add(&mut self, rect: Rect, shape: Shape) {
        self.0.shapes.push(([rect.left(), rect.top(), rect.width(), rect.height()], shape));
    }

    fn panel(&mut self, rect: Rect, color: Color32, radius: f32) {
        self.add(rect, Shape::Panel(rgb(color), radius));
    }

    fn line(&mut self, rect: Rect, text: &str, size: f32, color: Color32, centred: bool) {
        self.add(
            rect,
            Shape::Line(Line { text: text.to_owned(), size, bold: color != dark::MUTED, color: rgb(color), centred }),
        );
    }

    /// A card under its heading. Returns the room in it.
    fn card(&mut self, rect: Rect, heading: &str) -> Rect {
        self.panel(rect, dark::BORDER, 28.0);
        self.panel(rect.shrink(2.0), dark::CARD, 26.0);
        let mut inner = rect.shrink(24.0);
        if !heading.is_empty() {
            self.line(inner.cut_top(36.0, 12.0), &heading.to_uppercase(), 26.0, dark::ACCENT.fill, false);
        }
        inner
    }

    fn figures(&mut self, rect: Rect, figures: &Figures) {
        for ((name, figure), cell) in figures.iter().zip(grid(rect, figures.len(), figures.len())) {
            self.panel(cell, dark::CARD_ALT, 18.0);
            let mut inner = cell.shrink(10.0);
            self.line(inner.cut_bottom(28.0, 0.0), name, 22.0, dark::MUTED, true);
            self.line(inner, figure, 44.0, dark::TEXT, true);
        }
    }

    fn identity(&mut self, mut rect: Rect, story: Story<'_>, career: &Career) {
        let (terms, mut head) = (&story.0.terms, rect.cut_top(210.0, GAP));
        let mut badge = head.cut_left(210.0, 28.0);
        self.panel(badge, dark::ACCENT.fill, 36.0);
        self.line(badge.cut_top(76.0, -30.0).shrink(14.0), &terms.rating().to_uppercase(), 32.0, dark::BASE, true);
        self.line(badge, &career.rating().to_string(), 132.0, dark::BASE, true);
        self.line(head.cut_top(104.0, 0.0), &recap::name(career), 84.0, dark::TEXT, false);
        self.line(head.cut_top(50.0, 0.0), &recap::background(story, career), 32.0, dark::MUTED, false);
        self.line(head, &recap::score(career), 34.0, dark::GOLD, false);
        self.figures(rect.cut_top(104.0, 12.0), &recap::peaks(terms, career));
        self.figures(rect.cut_top(104.0, GAP), &recap::tally(terms, career.tally()));
        for ((name, stat), mut cell) in terms.stats().iter().zip(career.stats).zip(grid(rect, 5, 5)) {
            let bar = cell.cut_bottom(12.0, 4.0);
            self.panel(bar, dark::PLAIN.edge, 6.0);
            self.panel(bar.with_max_x(bar.left() + bar.width() * stat as f32 / 99.0), dark::ACTIVE.edge, 6.0);
            self.line(cell.cut_right(40.0, 4.0), &stat.floor().to_string(), 28.0, dark::TEXT, true);
            self.line(cell, name, 24.0, dark::MUTED, false);
        }
    }

    /// A bar for each split's rating, gold where there was a title.
    fn chart(&mut self, rect: Rect, career: &Career) {
        let (count, top) = (career.seasons.len().max(1), career.best_rating.max(60) as f32);
        for (season, mut cell) in career.seasons.iter().zip(grid(rect, count, count)) {
            let bar =
                cell.cut_bottom(((season.rating as f32 - 38.0) / (top - 38.0) * (cell.height() - 34.0)).max(6.0), 0.0);
            let has_title = season.honours.iter().any(|honour| !matches!(honour, Honour::Award(_)));
            self.panel(bar, if has_title { dark::GOLD } else { dark::ROLE.fill }, 8.0);
            self.line(cell.cut_bottom(34.0, 0.0), &season.rating.to_string(), 24.0, dark::TEXT, true);
        }
    }

    fn honours(&mut self, rect: Rect, mut lines: Vec<String>) {
        if lines.is_empty() {
            return self.line(rect, &t!("no-honours"), 30.0, dark::MUTED, true);
        }
        if lines.len() > MOST_HONOURS {
            let more = lines.split_off(MOST_HONOURS - 1).len();
            lines.push(t!("and-more", count = more));
        }
        for (line, cell) in lines.iter().zip(grid(rect, lines.len(), 2)) {
            self.line(cell, line, 30.0, dark::GOLD, false);
        }
    }

    fn teams(&mut self, rect: Rect, story: Story<'_>, career: &Career, media: &PackFiles) {
        let spells = recap::spells(&story.0.terms, career);
        let spells = &spells[spells.len().saturating_sub(MOST_TEAMS)..];
        for ((club, splits), cell) in spells.iter().zip(grid(rect, spells.len(), spells.len().max(1))) {
            self.panel(cell, dark::CARD_ALT, 18.0);
            let mut inner = cell.shrink(10.0);
            self.line(inner.cut_bottom(28.0, 0.0), splits, 22.0, dark::MUTED, true);
            self.line(inner.cut_bottom(34.0, 4.0), &club.name, 28.0, dark::TEXT, true);
            let (crest, tone) =
                (inner.at_most(inner.size().min_elem(), inner.size().min_elem()), kit::crest_tone(club));
            if let Some(picture) = kit::crest_picture(story.0, club).and_then(|picture| media.get(&picture.file)) {
                self.add(crest, Shape::Picture(picture));
            } else {
                self.add(crest, Shape::Polygon(rgb(tone.fill), &kit::SHIELD));
                self.line(
                    crest.shrink(crest.width() * 0.13).translate(vec2(0.0, -3.0)),
                    &club.initials,
                    crest.width() * 0.38,
                    tone.ink,
                    true,
                );
            }
        }
    }
}

pub fn of(title: &str, story: Story<'_>, career: &Career, media: &PackFiles) -> Poster {
    let (mut sheet, terms) = (Sheet(Poster { size: SIZE, shapes: Vec::new() }), &story.0.terms);
    let whole = Rect::from_min_size(pos2(0.0, 0.0), vec2(SIZE[0] as f32, SIZE[1] as f32));
    sheet.panel(whole, dark::BASE, 0.0);
    for (corner, color) in [(whole.right_top(), dark::ACCENT.fill), (whole.left_bottom(), dark::ROLE.fill)] {
        sheet.add(Rect::from_center_size(corner, vec2(1900.0, 1900.0)), Shape::Glow(rgb(color)));
    }
    let mut area = whole.shrink(44.0);
    sheet.line(area.cut_top(90.0, GAP), title, 60.0, dark::TEXT, true);
    sheet.line(area.cut_bottom(30.0, 12.0), "Ludoteca", 26.0, dark::MUTED, true);
    let inner = sheet.card(area.cut_top(570.0, GAP), "");
    sheet.identity(inner, story, career);
    let honours = recap::honours(terms, career);
    let rows = honours.len().clamp(1, MOST_HONOURS).div_ceil(2) as f32;
    let inner = sheet.card(area.cut_top(90.0 + 50.0 * rows, GAP), &terms.honours());
    sheet.honours(inner, honours);
    let inner = sheet.card(area.cut_bottom(272.0, GAP), &terms.teams());
    sheet.teams(inner, story, career, media);
    let side = market::selection(&story.region(&career.who.region));
    let inner =
        sheet.card(area.cut_bottom(196.0, GAP), &format!("{} · {} {}", terms.selection(), side.name, side.initials));
    sheet.figures(inner, &recap::selection(terms, career));
    let inner = sheet.card(area, &terms.rating());
    sheet.chart(inner, career);
    sheet.0
}
