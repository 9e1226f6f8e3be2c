//! The player's card and the timeline, which stay in view through a career.

use egui::{Rect, Ui, vec2};

use super::{kit, recap};
use crate::activities::legend::rules::Story;
use crate::activities::legend::rules::career::Career;
use crate::media::PackFiles;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, SMALL_GAP, dark};
use crate::ui::{Cut, FittedText, motion};

pub fn card(ui: &mut Ui, story: Story<'_>, career: &Career, media: &PackFiles) {
    let (terms, club) = (&story.0.terms, &career.club);
    let mut head = kit::row(ui, 72.0);
    let (place, rating) = (head.cut_left(72.0, kit::GAP), career.rating());
    describe::text_in_place(ui, place, &format!("{}: {rating}", terms.rating()));
    let counting = motion::follow(ui.ctx(), egui::Id::unique("rating"), rating as f32);
    kit::badge(ui, place, &terms.rating(), counting.round() as i32);
    let money = [(terms.value(), career.value()), (terms.salary(), story.salary(career, club))]
        .map(|(name, amount)| format!("{name}: {}", terms.money(amount)));
    let is_wide = head.width() > 420.0;
    if is_wide {
        kit::crest(ui, head.cut_right(64.0, 4.0), story.0, club, media);
    }
    let role = story.role(&career.who.role);
    let mut first = head.cut_top(28.0, 0.0);
    let tag = format!("{} {}", role.icon, role.name);
    let pill = first
        .cut_right(
            crate::ui::paint::text::width(ui, &tag, Font::Bold, theme::SMALL).min(first.width() / 2.0) + 18.0,
            4.0,
        )
        .at_most(f32::MAX, 24.0);
    ui.painter().rect_filled(pill, 12.0, dark::ROLE.fill);
    FittedText::new(&tag, Font::Bold, theme::SMALL).color(dark::ROLE.ink).rows(1).label(ui, pill);
    kit::bold(&recap::name(career), 24.0).left().label(ui, first);
    let seat = if story.is_on_bench(career) { terms.bench() } else { terms.division(club.is_first) };
    let team = format!("{} · {} · {seat}", club.name, story.region(&club.region).name);
    if is_wide {
        kit::muted(&money.join(" · ")).left().label(ui, head.cut_bottom(20.0, 0.0));
    }
    FittedText::new(&team, Font::Text, theme::BODY).color(dark::TEXT).left().label(ui, head);
    if !is_wide {
        kit::text(ui, &money.join(" · "), Font::Text, 13.0, dark::MUTED);
    }
    stats(ui, story, career);
    let icons: String = career.honours().map(|honour| recap::honour(terms, honour).0).collect();
    if !icons.is_empty() {
        let place = kit::row(ui, 24.0);
        describe::text_in_place(ui, place, &recap::honours(terms, career).join(", "));
        kit::bold(&icons, 18.0).left().rows(1).paint(ui, place);
    }
}

pub fn stats(ui: &mut Ui, story: Story<'_>, career: &Career) {
    let cells = kit::cells(ui, 5, 96.0, 30.0);
    for (index, ((name, stat), mut cell)) in story.0.terms.stats().iter().zip(career.stats).zip(cells).enumerate() {
        describe::text_in_place(ui, cell, &format!("{name}: {}", stat.floor()));
        let (bar, shown) =
            (cell.cut_bottom(6.0, 2.0), motion::follow(ui.ctx(), egui::Id::unique(("stat", index)), stat as f32));
        ui.painter().rect_filled(bar, 3.0, dark::PLAIN.edge);
        ui.painter().rect_filled(
            Rect::from_min_size(bar.min, vec2(bar.width() * shown / 99.0, bar.height())),
            3.0,
            dark::ACTIVE.edge,
        );
        FittedText::new(&shown.floor().to_string(), Font::Numbers, theme::BODY)
            .color(dark::TEXT)
            .paint(ui, cell.cut_right(22.0, 0.0));
        kit::muted(name).left().paint(ui, cell);
    }
}

/// A row for each split: those played, the one under way, and those to come in grey.
/// The rows grow to fill `height`.
pub fn timeline(ui: &mut Ui, story: Story<'_>, career: &Career, height: f32, media: &PackFiles) {
    let terms = &story.0.terms;
    let height = ((height - 80.0) / story.0.splits() as f32).clamp(40.0, 56.0).floor();
    ui.spacing_mut().item_spacing.y = 2.0;
    let columns = |mut row: Rect| {
        let width = (row.width() * 0.12).max(36.0);
        let [assists, kills, games, rating] = [(); 4].map(|()| row.cut_right(width, 0.0));
        [row.cut_left(width, 4.0), row, rating, games, kills, assists]
    };
    let names = [terms.split(), terms.team(), terms.rating(), terms.games(), terms.kills(), terms.assists()];
    for (index, (name, cell)) in names.iter().zip(columns(kit::row(ui, 22.0))).enumerate() {
        let short: String = name
            .to_uppercase()
            .chars()
            .take(if index == 1 {
                30
            } else if name.chars().count() <= 5 {
                5
            } else {
                3
            })
            .collect();
        let heading = FittedText::new(&short, Font::Bold, 12.0).color(dark::MUTED).rows(1);
        (if index == 1 { heading.left() } else { heading }).paint(ui, cell);
        ui.interact(cell, ui.make_persistent_id(("column", index)), egui::Sense::hover()).on_hover_text(name);
    }
    for split in 1..=story.0.splits().max(career.split) {
        let (row, season, is_now) = (kit::row(ui, height), career.seasons.get(split - 1), split == career.split);
        ui.painter().rect_filled(
            row,
            theme::SMALL_RADIUS,
            if is_now {
                dark::ACTIVE.fill
            } else if season.is_some() {
                dark::CARD_ALT
            } else {
                dark::CARD
            },
        );
        let [number, mut team, rating, games, kills, assists] = columns(row);
        let ink = if split > career.split { dark::MUTED } else { dark::TEXT };
        FittedText::new(&split.to_string(), Font::Numbers, theme::BODY).color(ink).paint(ui, number);
        let Some(club) = season.map(|season| &season.club).or(is_now.then_some(&career.club)) else {
            let ahead: Vec<_> =
                story.0.contests_at(split).map(|contest| format!("{} {}", contest.icon, contest.name)).collect();
            kit::muted(&if ahead.is_empty() { "—".into() } else { ahead.join(" · ") })
                .left()
                .rows(1)
                .paint(ui, team.union(assists));
            continue;
        };
        kit::crest(ui, team.cut_left(height * 0.7, 6.0), story.0, club, media);
        team = team.at_most(f32::MAX, 40.0);
        let icons: String =
            season.iter().flat_map(|season| &season.honours).map(|honour| recap::honour(terms, honour).0).collect();
        if !icons.is_empty() {
            kit::bold(&icons, 12.0).left().rows(1).paint(ui, team.cut_bottom(18.0, -SMALL_GAP / 2.0));
        }
        kit::bold(&club.name, theme::SMALL).left().rows(1).paint(ui, team);
        kit::badge(ui, rating.at_most(32.0, 26.0), "", season.map_or(career.rating(), |season| season.rating));
        let Some(season) = season else { continue };
        let counts = [season.tally.games, season.tally.kills, season.tally.assists];
        for (count, cell) in counts.into_iter().zip([games, kills, assists]) {
            FittedText::new(&count.to_string(), Font::Numbers, theme::BODY).color(ink).paint(ui, cell);
        }
        let figures = names[2..]
            .iter()
            .zip([season.rating.unsigned_abs()].into_iter().chain(counts))
            .map(|(name, count)| format!("{name} {count}"));
        describe::text_in_place(
            ui,
            row,
            &format!("{} {split}: {}, {}", terms.split(), club.name, figures.collect::<Vec<_>>().join(", ")),
        );
    }
}
