//! Pictures for maths that are drawn from a few numbers. They are plain SVG, which every version shows and prints.

use std::f32::consts::TAU;

use crate::base::t;

const INK: &str = "#3f2e3e";
const SHADED: &str = "#fb923c";
const ACCENT: &str = "#b91c1c";

/// The most that a figure can show and still be read on a card.
pub const MAX_PARTS: i32 = 24;
pub const MAX_WHOLES: i32 = 4;
pub const MAX_LINE_STEPS: i32 = 20;
pub const MAX_SUBDIVISIONS: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Circles(ShadedParts),
    Bars(ShadedParts),
    Clock { hour: i32, minute: i32 },
    NumberLine(NumberLine),
}

/// A fraction. With more parts shaded than one whole has, several wholes are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShadedParts {
    pub shaded: i32,
    pub parts: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberLine {
    pub start: i32,
    /// How much each numbered mark is more than the one before.
    pub step: i32,
    pub step_count: i32,
    /// Into how many parts each step is divided.
    pub subdivisions: i32,
    /// The mark that an arrow points at, counting the small ones too, from 0.
    pub arrow: Option<i32>,
}

impl Figure {
    pub fn to_svg(self) -> String {
        match self {
            Self::Circles(fraction) => circles(fraction),
            Self::Bars(fraction) => bars(fraction),
            Self::Clock { hour, minute } => clock(hour, minute),
            Self::NumberLine(line) => line.to_svg(),
        }
    }

    /// What a student who cannot see it needs to know, without the answer that it is usually drawn for.
    pub fn description(self) -> String {
        match self {
            Self::Circles(ShadedParts { shaded, parts }) => t!("figure-circle-is", shaded = shaded, parts = parts),
            Self::Bars(ShadedParts { shaded, parts }) => t!("figure-bar-is", shaded = shaded, parts = parts),
            Self::Clock { hour, minute } => t!("figure-clock-is", hour = (hour + 11) % 12 + 1, minute = minute),
            Self::NumberLine(line) => {
                let end = line.start + line.step * line.step_count;
                let marks = line.step_count * line.subdivisions;
                let whole_line = t!("figure-line-is", start = line.start, end = end, parts = marks);
                match line.arrow {
                    Some(mark) => t!("figure-line-arrow-is", line = whole_line, mark = mark),
                    None => whole_line,
                }
            }
        }
    }
}

impl ShadedParts {
    fn whole_count(self) -> i32 {
        ((self.shaded + self.parts - 1) / self.parts).max(1)
    }

    fn fill(self, whole: i32, part: i32) -> &'static str {
        if whole * self.parts + part < self.shaded { SHADED } else { "#ffffff" }
    }
}

fn document(width: i32, height: i32, content: &str) -> String {
    let style = format!(r#"stroke="{INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round""#);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><g {style}>{content}</g></svg>"#)
}

/// The point at `radius` from the origin, this share of a turn clockwise from the top.
fn on_dial(radius: f32, turns: f32) -> (f32, f32) {
    let (sine, cosine) = (turns * TAU).sin_cos();
    (radius * sine, -radius * cosine)
}

fn label(x: f32, baseline: f32, size: f32, number: i32) -> String {
    let style = format!(r#"font-size="{size}" font-weight="800" text-anchor="middle" fill="{INK}" stroke="none""#);
    format!(r#"<text x="{x:.1}" y="{baseline:.1}" {style}>{}</text>"#, number.to_string().replace('-', "−"))
}

fn circles(fraction: ShadedParts) -> String {
    const RADIUS: f32 = 94.0;
    let mut content = String::new();
    for whole in 0..fraction.whole_count() {
        content += &format!(r#"<g transform="translate({} 100)">"#, 100 + 200 * whole);
        for part in 0..fraction.parts {
            let fill = fraction.fill(whole, part);
            let (start_x, start_y) = on_dial(RADIUS, part as f32 / fraction.parts as f32);
            let (end_x, end_y) = on_dial(RADIUS, (part + 1) as f32 / fraction.parts as f32);
            content += &if fraction.parts == 1 {
                format!(r#"<circle r="{RADIUS}" fill="{fill}"/>"#)
            } else {
                let outline = format!("M0 0L{start_x:.2} {start_y:.2}A{RADIUS} {RADIUS} 0 0 1 {end_x:.2} {end_y:.2}Z");
                format!(r#"<path d="{outline}" fill="{fill}"/>"#)
            };
        }
        content += "</g>";
    }
    document(200 * fraction.whole_count(), 200, &content)
}

fn bars(fraction: ShadedParts) -> String {
    let part_width = 288.0 / fraction.parts as f32;
    let mut content = String::new();
    for whole in 0..fraction.whole_count() {
        for part in 0..fraction.parts {
            let corner = format!(r#"x="{:.2}" y="{}""#, 6.0 + part as f32 * part_width, 8 + 96 * whole);
            content += &format!(
                r#"<rect {corner} width="{part_width:.2}" height="80" fill="{}"/>"#,
                fraction.fill(whole, part)
            );
        }
    }
    document(300, 96 * fraction.whole_count(), &content)
}

fn clock(hour: i32, minute: i32) -> String {
    let mut content =
        r##"<g transform="translate(150 150)"><circle r="143" fill="#ffffff" stroke-width="8"/>"##.to_owned();
    for mark in 1..=60 {
        let turns = mark as f32 / 60.0;
        let is_hour = mark % 5 == 0;
        let (outer_x, outer_y) = on_dial(138.0, turns);
        let (inner_x, inner_y) = on_dial(if is_hour { 126.0 } else { 131.0 }, turns);
        let width = if is_hour { 4 } else { 2 };
        content +=
            &format!(r#"<path d="M{outer_x:.1} {outer_y:.1}L{inner_x:.1} {inner_y:.1}" stroke-width="{width}"/>"#);
        if is_hour {
            let (x, y) = on_dial(105.0, turns);
            content += &label(x, y + 11.0, 30.0, mark / 5);
        }
    }
    let minute_turns = minute as f32 / 60.0;
    for (length, turns, width, color) in
        [(60.0, (hour as f32 + minute_turns) / 12.0, 12, INK), (90.0, minute_turns, 7, ACCENT)]
    {
        let (x, y) = on_dial(length, turns);
        content += &format!(r#"<path d="M0 0L{x:.1} {y:.1}" stroke-width="{width}" stroke="{color}"/>"#);
    }
    document(300, 300, &format!(r#"{content}<circle r="7" fill="{INK}"/></g>"#))
}

impl NumberLine {
    fn to_svg(self) -> String {
        const LEFT: f32 = 40.0;
        const LENGTH: f32 = 400.0;
        let mark_count = self.step_count * self.subdivisions;
        let x_of = |mark: i32| LEFT + LENGTH * mark as f32 / mark_count as f32;
        let numbers: Vec<i32> = (0..=self.step_count).map(|index| self.start + index * self.step).collect();
        let longest = numbers.iter().map(|number| number.to_string().len()).max().unwrap_or(1);
        let room_for_each = (LENGTH / self.step_count as f32).min(2.0 * LEFT);
        let size = (room_for_each / (0.6 * longest as f32 + 0.4)).min(34.0).floor();

        let mut content = r#"<path d="M14 70H466"/>"#.to_owned();
        for mark in 0..=mark_count {
            let (reach, width) = if mark % self.subdivisions == 0 {
                (16, 4.0)
            } else {
                (9, (LENGTH / mark_count as f32 / 3.0).min(3.0))
            };
            content +=
                &format!(r#"<path d="M{:.1} {}v{}" stroke-width="{width:.1}"/>"#, x_of(mark), 70 - reach, 2 * reach);
        }
        for (index, number) in (0..).zip(numbers) {
            content += &label(x_of(index * self.subdivisions), 94.0 + 0.75 * size, size, number);
        }
        if let Some(mark) = self.arrow {
            let outline = format!("M{:.1} 48l-13 -20h8v-20h10v20h8z", x_of(mark));
            content += &format!(r#"<path d="{outline}" fill="{ACCENT}" stroke="{ACCENT}" stroke-width="2"/>"#);
        }
        document(480, 130, &content)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::picture;

    /// The share of the parts' area that is shaded.
    fn shaded_share(figure: Figure) -> f32 {
        let image = picture::render(figure.to_svg().as_bytes(), 800).unwrap();
        let count = |color: [u8; 4]| image.pixels().filter(|pixel| pixel.0 == color).count() as f32;
        let shaded = count([0xfb, 0x92, 0x3c, 0xff]);
        shaded / (shaded + count([0xff; 4]))
    }

    #[test]
    fn a_drawn_fraction_has_that_share_of_its_area_shaded() {
        for (shaded, parts, share) in
            [(3, 4, 0.75), (1, 2, 0.5), (0, 5, 0.0), (1, 1, 1.0), (7, 24, 0.292), (5, 3, 0.833)]
        {
            let fraction = ShadedParts { shaded, parts };
            for figure in [Figure::Circles(fraction), Figure::Bars(fraction)] {
                assert!((shaded_share(figure) - share).abs() < 0.01, "{figure:?}");
            }
        }
    }

    #[test]
    fn the_hour_hand_moves_on_with_the_minutes() {
        let half_past_one = Figure::Clock { hour: 13, minute: 30 }.to_svg();
        assert!(half_past_one.contains("M0 0L42.4 -42.4"), "{half_past_one}");
        assert!(half_past_one.contains("0.0 90.0"));
    }

    #[test]
    fn a_number_lines_arrow_is_on_its_mark() {
        let line = NumberLine { start: -1, step: 1, step_count: 2, subdivisions: 4, arrow: Some(6) };
        let svg = Figure::NumberLine(line).to_svg();
        assert!(svg.contains("M340.0 48") && svg.contains("M340.0 61"), "{svg}");
        assert!(svg.contains(">−1<"));
    }
}
