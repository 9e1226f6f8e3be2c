//! The shapes of a poster as SVG elements.

use super::{Area, PosterText, Rgb};

/// How far a line may shrink to fit its area before it is cut short.
pub const MIN_TEXT_SCALE: f32 = 0.6;
pub const MAX_LINE_CHARACTERS: usize = 200;
/// How far the baseline is below the middle of a line, in ems.
pub const BASELINE_DROP: f32 = 0.35;
/// XML allows these nowhere, not even by their numbers.
const NON_CHARACTERS: [char; 2] = ['\u{fffe}', '\u{ffff}'];

pub fn panel(area: Area, color: Rgb, radius: f32) -> String {
    let bounds = bounds_attributes(area);
    let fill = css_color(color);
    format!(r#"<rect {bounds} rx="{radius}" fill="{fill}"/>"#)
}

/// `number` tells apart the glows of one document.
pub fn glow(area: Area, color: Rgb, number: usize) -> String {
    let bounds = bounds_attributes(area);
    let color = css_color(color);
    format!(
        r#"<radialGradient id="g{number}">
            <stop stop-color="{color}" stop-opacity=".4"/>
            <stop offset="1" stop-color="{color}" stop-opacity="0"/>
        </radialGradient>
        <rect {bounds} fill="url(#g{number})"/>"#
    )
}

pub fn polygon([left, top, width, height]: Area, color: Rgb, corners: &[(f32, f32)]) -> String {
    let mut points = String::new();
    for (across, down) in corners {
        points.push_str(&format!("{},{} ", left + across * width, top + down * height));
    }
    let fill = css_color(color);
    format!(r#"<polygon points="{points}" fill="{fill}" stroke="white" stroke-opacity=".5" stroke-width="3"/>"#)
}

/// The words, with the left end of their baseline at the origin.
pub fn text(words: &str, line: &PosterText) -> String {
    // Every character goes by its number, so that none is taken for markup.
    let allowed = words.chars().filter(|character| !NON_CHARACTERS.contains(character));
    let escaped: String = allowed.map(|character| format!("&#{};", u32::from(character))).collect();
    let size = line.size;
    let weight = if line.bold { 800 } else { 400 };
    let fill = css_color(line.color);
    format!(r#"<text font-size="{size}" font-weight="{weight}" fill="{fill}">{escaped}</text>"#)
}

pub fn bounds_attributes([left, top, width, height]: Area) -> String {
    format!(r#"x="{left}" y="{top}" width="{width}" height="{height}""#)
}

fn css_color([red, green, blue]: Rgb) -> String {
    format!("rgb({red},{green},{blue})")
}
