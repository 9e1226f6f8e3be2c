use std::sync::Arc;

use kurbo::{Point, Rect};

use super::rules::PointingGame;
use super::*;
use crate::media::picture::crop::Crop;
use crate::model::{RecordHooks, Verdict, Zone, ZoneShape};

/// Points along the diagonal, from the top left corner.
fn labelling_of(labels: &[&str]) -> Labelling {
    let zone_of = |(index, label): (usize, &&str)| {
        let place = Some(0.1 + 0.4 * index as f64);
        Arc::new(Zone {
            id: index.to_string().as_str().into(),
            label: label.to_string(),
            x: place,
            y: place,
            ..Zone::default()
        })
    };
    Labelling { zones: labels.iter().enumerate().map(zone_of).collect(), ..Labelling::default() }
}

#[test]
fn zones_with_one_label_are_asked_for_once_and_either_is_right() {
    let mut game = PointingGame::new(&labelling_of(&["hoja", "hoja", "raíz"]), Round::seeded(1));
    assert_eq!(game.progress(), (0, 2));
    for _ in 0..2 {
        let (right, wrong) = if game.wanted() == Some(0) { (1, 2) } else { (2, 1) };
        assert_eq!(game.press(wrong).unwrap().given[0].text, game.zones[wrong].label());
        assert_eq!(game.press(right).unwrap().verdict, Verdict::Right);
        assert_eq!(game.press(wrong), None);
        game.advance();
    }
    assert_eq!(game.progress(), (2, 2));
}

#[test]
fn a_blank_is_named_by_its_place_and_not_by_its_label() {
    let labelling = labelling_of(&["flor", "tallo", "raíz"]);
    let (mut board, _) = rules::deal_board(&labelling, &labelling.placed_zones(), Round::seeded(1));
    let prompts: Vec<_> = board.check().into_iter().map(|attempt| attempt.prompt.text).collect();
    assert_eq!(prompts, ["Zona 1, arriba a la izquierda", "Zona 2, en el centro", "Zona 3, abajo a la derecha"]);
}

#[test]
fn zones_follow_a_crop_and_one_that_is_cut_off_keeps_its_label() {
    let mut labelling = labelling_of(&["flor", "tallo", "raíz"]);
    labelling.after_picture_crop(Crop { quarter_turns: 0, kept: Rect::new(0.0, 0.0, 1.0, 0.8) }.turned().transform());
    let shapes: Vec<_> = labelling.zones.iter().map(|zone| zone.shape()).collect();
    let point = |x, y| Some(ZoneShape::Point(Point::new(x, y)));
    assert_eq!(shapes, [point(0.875, 0.1), point(0.375, 0.5), None]);
    assert_eq!(labelling.zones[2].label, "raíz");
}
