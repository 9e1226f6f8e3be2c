use kurbo::Vec2;

use super::*;
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;

const ALL: &str = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZabcdefghijklmnñopqrstuvwxyzÁÉÍÓÚÜáéíóúü0123456789○□△▭◇☆♡∿ᐱ";

fn copybook(text: &str, tries: i32) -> Copybook {
    let element = Arc::new(Element { text: text.into(), ..Element::default() });
    Copybook::new(
        &Trace { elements: vec![element], settings: Settings { tries, ..Settings::default() }, ..Trace::default() },
        Round::seeded(0),
    )
}

fn passes(character: char, strokes: impl IntoIterator<Item = Stroke>) -> bool {
    let mut book = copybook(&character.to_string(), 0);
    strokes.into_iter().any(|stroke| book.draw(&stroke) == Some(Outcome::Letter(true)))
}

fn strokes(character: char) -> Vec<Stroke> {
    Glyph::of(character).unwrap().strokes
}

/// A hand that is off to one side, wobbles, and trembles at every point.
fn shaky(stroke: &Stroke, rng: &mut SeededRng) -> Stroke {
    let mut noise = |size: f64| Vec2::new(f64::from(rng.unit()) - 0.5, f64::from(rng.unit()) - 0.5) * 2.0 * size;
    let (offset, phase) = (noise(3.5), noise(3.0).x);
    let wobble = |step: usize| Vec2::new((step as f64 / 4.0 + phase).sin(), (step as f64 / 5.0).cos()) * 3.0;
    stroke.iter().enumerate().map(|(step, point)| *point + offset + wobble(step) + noise(1.5)).collect()
}

#[test]
fn every_glyph_passes_with_a_shaky_hand() {
    let mut rng = SeededRng::new(1);
    for character in ALL.chars() {
        for _ in 0..8 {
            assert!(passes(character, strokes(character).iter().map(|stroke| shaky(stroke, &mut rng))), "{character}");
        }
    }
}

#[test]
fn no_glyph_passes_with_a_scribble_half_a_trace_or_a_backward_one() {
    for character in ALL.chars() {
        let (own, width) = (strokes(character), Glyph::of(character).unwrap().width);
        let over_all = |stroke: &Stroke| {
            // Over a letter as thin as an l, a zigzag no wider than it is only a shaky hand.
            let across = |turn: i32| width / 2.0 + (f64::from(turn % 2) - 0.5) * width.max(24.0);
            let zigzag = (0..14).map(|turn| Point::new(across(turn), f64::from(turn) * 100.0 / 13.0));
            [stroke[0]].into_iter().chain(zigzag).chain(stroke.last().copied()).collect()
        };
        let along = |stroke: &Stroke| {
            stroke
                .iter()
                .zip([-1.0, 1.0].into_iter().cycle())
                .map(|(point, side)| *point + Vec2::new(9.0, 9.0) * side)
                .collect()
        };
        assert!(!passes(character, own.iter().map(over_all)), "{character} scribbled over");
        assert!(!passes(character, own.iter().map(along)), "{character} scribbled along");
        assert!(
            !passes(character, own.iter().map(|stroke| stroke[..stroke.len().div_ceil(2)].to_vec())),
            "half of {character}"
        );
        assert!(
            !passes(character, own.iter().map(|stroke| stroke.iter().rev().copied().collect())),
            "{character} backwards"
        );
    }
}

#[test]
fn a_mirrored_letter_fails() {
    for character in "BCDEFGJKLNPRSZabcdefghjknpqrsz12345679".chars() {
        let width = Glyph::of(character).unwrap().width;
        let mirrored = |stroke: Stroke| stroke.iter().map(|point| Point::new(width - point.x, point.y)).collect();
        assert!(!passes(character, strokes(character).into_iter().map(mirrored)), "{character}");
    }
}

#[test]
fn each_fault_has_its_name_and_the_last_try_gives_the_letter_up() {
    let (mut book, own) = (copybook("H i", 4), strokes('H'));
    let backwards: Stroke = own[0].iter().rev().copied().collect();
    let astray = [own[0][0], Point::new(40.0, 50.0), Point::new(0.0, 100.0)];
    let outcomes = [&backwards, &own[1], &own[0][20..], &own[0][..25], &own[0][25..], &astray]
        .map(|trace| book.draw(trace).unwrap());
    let faults = [Fault::Direction, Fault::Order, Fault::Start, Fault::Short].map(Outcome::Fault);
    assert_eq!(outcomes[..], [&faults[..], &[Outcome::Stroke, Outcome::Letter(false)]].concat());
    assert_eq!(book.next(), None);
    assert_eq!(
        [&strokes('i')[0][..], &[Point::new(8.0, 14.0)]].map(|trace| book.draw(trace)),
        [Some(Outcome::Stroke), Some(Outcome::Letter(true))]
    );
    assert_eq!((book.next().unwrap().verdict, book.score), (Verdict::Wrong, 10));
}

#[test]
fn a_teachers_path_is_scaled_to_a_letter_and_a_useless_one_is_refused() {
    let glyph = Glyph::of_path("m1000 1000v500h250z").unwrap();
    assert_eq!((glyph.width, glyph.strokes[0][0], glyph.strokes[0].last()), (50.0, Point::ZERO, Some(&Point::ZERO)));
    for path in [
        "",
        "hola",
        "M5 5",
        "M5 5L5 5",
        "L1 1",
        "M0 0L1e999 0",
        &"M0 0L9 9".repeat(25),
        &format!("M0 0{}", "L9 9L0 0".repeat(99)),
    ] {
        assert!(Glyph::of_path(path).is_none(), "{path}");
    }
}
