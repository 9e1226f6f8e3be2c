use kurbo::Vec2;
use rand::RngExt;

use super::*;
use crate::base::SeededRng;

const ALL_CHARACTERS: &str = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZabcdefghijklmnñopqrstuvwxyzÁÉÍÓÚÜáéíóúü0123456789○□△▭◇☆♡∿ᐱ";

fn new_game(text: &str, tries: i32) -> TraceGame {
    let element = Arc::new(TraceElement { text: text.into(), ..TraceElement::default() });
    let settings = TraceSettings { tries, ..TraceSettings::default() };
    TraceGame::new(&Trace { elements: vec![element], settings, ..Trace::default() }, Round::seeded(0))
}

fn glyph_of(character: char) -> TraceGlyph {
    TraceGlyph::of_character(character).unwrap()
}

/// Whether the character is accepted when each of its strokes is traced as `distort` makes it.
fn passes(character: char, mut distort: impl FnMut(&[Point]) -> Stroke) -> bool {
    let mut game = new_game(&character.to_string(), 0);
    for stroke in glyph_of(character).strokes {
        let outcome = game.submit(&distort(&stroke));
        if outcome == Some(TraceOutcome::LetterDone) {
            return true;
        }
    }
    false
}

fn random_offset(rng: &mut SeededRng, limit: f64) -> Vec2 {
    Vec2::new(rng.random_range(-limit..limit), rng.random_range(-limit..limit))
}

/// A hand that is off to one side, wobbles, and trembles at every point.
fn shaky(stroke: &[Point], rng: &mut SeededRng) -> Stroke {
    let drift = random_offset(rng, 3.5);
    let phase = random_offset(rng, 3.0).x;
    let mut trace = Vec::new();
    for (index, point) in stroke.iter().enumerate() {
        let wobble = Vec2::new((index as f64 / 4.0 + phase).sin(), (index as f64 / 5.0).cos()) * 3.0;
        let tremble = random_offset(rng, 1.5);
        trace.push(*point + drift + wobble + tremble);
    }
    trace
}

/// A zigzag down the whole letter, which starts and ends where the stroke does.
fn scribbled_over(stroke: &[Point], letter_width: f64) -> Stroke {
    // Over a letter as thin as an l, a zigzag no wider than it is only a shaky hand.
    let zigzag_width = letter_width.max(24.0);
    let mut trace = vec![stroke[0]];
    for turn in 0..14 {
        let side = if turn % 2 == 0 { -0.5 } else { 0.5 };
        trace.push(Point::new(letter_width / 2.0 + side * zigzag_width, f64::from(turn) * 100.0 / 13.0));
    }
    trace.push(stroke[stroke.len() - 1]);
    trace
}

/// A zigzag that keeps close to the stroke.
fn scribbled_along(stroke: &[Point]) -> Stroke {
    let sides = [-1.0, 1.0].into_iter().cycle();
    stroke.iter().zip(sides).map(|(point, side)| *point + Vec2::new(9.0, 9.0) * side).collect()
}

fn first_half(stroke: &[Point]) -> Stroke {
    stroke[..stroke.len().div_ceil(2)].to_vec()
}

fn backwards(stroke: &[Point]) -> Stroke {
    stroke.iter().rev().copied().collect()
}

fn mirrored(stroke: &[Point], letter_width: f64) -> Stroke {
    stroke.iter().map(|point| Point::new(letter_width - point.x, point.y)).collect()
}

#[test]
fn every_glyph_passes_with_a_shaky_hand() {
    let mut rng = SeededRng::new(1);
    for character in ALL_CHARACTERS.chars() {
        for _ in 0..8 {
            assert!(passes(character, |stroke| shaky(stroke, &mut rng)), "{character}");
        }
    }
}

#[test]
fn no_glyph_passes_with_a_scribble_half_a_trace_or_a_backward_one() {
    for character in ALL_CHARACTERS.chars() {
        let width = glyph_of(character).width;
        assert!(!passes(character, |stroke| scribbled_over(stroke, width)), "{character} scribbled over");
        assert!(!passes(character, scribbled_along), "{character} scribbled along");
        assert!(!passes(character, first_half), "half of {character}");
        assert!(!passes(character, backwards), "{character} backwards");
    }
}

#[test]
fn a_mirrored_letter_fails() {
    for character in "BCDEFGJKLNPRSZabcdefghjknpqrsz12345679".chars() {
        let width = glyph_of(character).width;
        assert!(!passes(character, |stroke| mirrored(stroke, width)), "{character}");
    }
}

#[test]
fn each_fault_has_its_name_and_the_last_try_gives_the_letter_up() {
    let mut game = new_game("H i", 4);
    let strokes = glyph_of('H').strokes;
    let first_stroke = &strokes[0];
    let fault = |fault| Some(TraceOutcome::Fault(fault));
    assert_eq!(game.submit(&backwards(first_stroke)), fault(TraceFault::Backwards));
    assert_eq!(game.submit(&strokes[1]), fault(TraceFault::OutOfOrder));
    assert_eq!(game.submit(&first_stroke[20..]), fault(TraceFault::WrongStart));
    assert_eq!(game.submit(&first_stroke[..25]), fault(TraceFault::TooShort));
    assert_eq!(game.submit(&first_stroke[25..]), Some(TraceOutcome::StrokeDone));

    let off_guide = [first_stroke[0], Point::new(40.0, 50.0), Point::new(0.0, 100.0)];
    assert_eq!(game.submit(&off_guide), Some(TraceOutcome::LetterGivenUp));
    assert_eq!(game.next_letter(), None);

    let tap_on_dot = [Point::new(8.0, 14.0)];
    assert_eq!(game.submit(&glyph_of('i').strokes[0]), Some(TraceOutcome::StrokeDone));
    assert_eq!(game.submit(&tap_on_dot), Some(TraceOutcome::LetterDone));
    assert_eq!(game.next_letter().unwrap().verdict, Verdict::Wrong);
    assert_eq!(game.score(), 10);
}

#[test]
fn a_teachers_path_is_scaled_to_a_letter() {
    let triangle = TraceGlyph::of_svg_path("m1000 1000v500h250z").unwrap();
    assert_eq!(triangle.width, 50.0);
    assert_eq!(triangle.strokes[0].first(), Some(&Point::ZERO));
    assert_eq!(triangle.strokes[0].last(), Some(&Point::ZERO));
}

#[test]
fn a_path_that_cannot_be_traced_is_refused() {
    let too_many_strokes = "M0 0L9 9".repeat(25);
    let too_long = format!("M0 0{}", "L9 9L0 0".repeat(99));
    for path in ["", "hola", "M5 5", "M5 5L5 5", "L1 1", "M0 0L1e999 0", &too_many_strokes, &too_long] {
        assert!(TraceGlyph::of_svg_path(path).is_none(), "{path}");
    }
}
