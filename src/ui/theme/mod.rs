//! Colours, type, spacing, radii, shadows and the length of a motion. Nothing else defines any.

mod egui_style;

use egui::{Color32, FontFamily, FontId, Frame, Rgba, RichText, Shadow};

pub use egui_style::{install, zoom_to_window};

/// The least contrast that WCAG allows between ordinary text and its background.
const MIN_CONTRAST: f32 = 4.5;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The background of sheets and panels.
pub const PARCHMENT: Color32 = rgb(0xfffbeb);
/// A background that is a little darker than parchment.
pub const SAND: Color32 = rgb(0xf7edd2);
pub const WHITE: Color32 = Color32::WHITE;
/// Borders and dividers.
pub const LINE: Color32 = rgb(0xdccba4);
/// Ordinary text.
pub const INK: Color32 = rgb(0x3f2e3e);
/// Secondary text.
pub const SOFT_INK: Color32 = rgb(0x6f5f6b);
pub const AMBER: Color32 = rgb(0xf59e0b);
pub const ERROR: Color32 = rgb(0xb91c1c);
pub const WARNING: Color32 = rgb(0x92400e);
pub const SUCCESS: Color32 = rgb(0x047857);
/// The keyboard's focus ring, and links.
pub const FOCUS: Color32 = rgb(0x1d4ed8);
/// Dims the screen behind a dialog.
pub const DIALOG_BACKDROP: Color32 = Color32::from_rgba_premultiplied(35, 25, 35, 140);
pub const CONFETTI: [Color32; 6] = [rgb(0xef4444), AMBER, rgb(0x10b981), rgb(0x3b82f6), rgb(0x8b5cf6), rgb(0xec4899)];
/// The colours that an author picks from, as a pack writes them.
pub const SWATCHES: [&str; 12] = [
    "#4ECDC4", "#FFD93D", "#FF6B6B", "#A78BFA", "#60A5FA", "#FB923C", "#0F766E", "#84CC16", "#F472B6", "#6D28D9",
    "#1D4ED8", "#92400E",
];
/// The colours that a colouring page can offer. A new one has the first twelve.
pub const CRAYONS: [&str; 18] = [
    "#EF4444", "#FB923C", "#FDE047", "#84CC16", "#15803D", "#7DD3FC", "#2563EB", "#8B5CF6", "#F9A8D4", "#92400E",
    "#F5CBA7", "#6B7280", "#B91C1C", "#14B8A6", "#DB2777", "#C68642", "#1F2937", "#FFFFFF",
];
pub const SHADOW: Shadow =
    Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_rgba_premultiplied(10, 8, 10, 42) };

pub const GAP: f32 = 16.0;
pub const SMALL_GAP: f32 = 8.0;
/// The least side of anything that a student presses.
pub const TOUCH_TARGET: f32 = 48.0;
/// The height of a control in the editor.
pub const CONTROL_HEIGHT: f32 = 34.0;
/// The least height of what scrolls. egui panics on a press of a scroll bar that is shorter than its handle.
pub const MIN_SCROLL_HEIGHT: f32 = 24.0;
pub const RADIUS: f32 = 18.0;
pub const SMALL_RADIUS: f32 = 9.0;
/// How long an ordinary animation takes, in seconds.
pub const MOTION_SECONDS: f32 = 0.25;

// Font sizes.
pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 20.0;
pub const HEADING: f32 = 28.0;
pub const DISPLAY: f32 = 40.0;

/// Below this width, screens stack what they would put side by side.
pub const NARROW_WIDTH: f32 = 640.0;

/// The colours of a tile: its surface, the darker edge under it, and what is written on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub fill: Color32,
    pub edge: Color32,
    pub ink: Color32,
}

impl Tone {
    /// An ordinary button or card.
    pub const PAPER: Self = Self { fill: WHITE, edge: LINE, ink: INK };
    pub const PARCHMENT: Self = Self { fill: PARCHMENT, edge: PARCHMENT, ink: INK };
    /// What is disabled or used up.
    pub const DISABLED: Self = Self { fill: rgb(0xf3efe6), edge: rgb(0xddd5c4), ink: SOFT_INK };
    /// The likeliest thing to press.
    pub const AMBER: Self = Self { fill: rgb(0xfbbf24), edge: rgb(0xc77d06), ink: INK };
    /// What is selected.
    pub const SELECTED: Self = Self { fill: rgb(0xfef3c7), edge: AMBER, ink: INK };
    /// Rows that are selected to be acted on together.
    pub const MARKED: Self = Self::PASTELS[0];
    pub const RIGHT: Self = Self { fill: rgb(0xd1fae5), edge: rgb(0x10b981), ink: INK };
    pub const WRONG: Self = Self { fill: rgb(0xfee2e2), edge: rgb(0xef4444), ink: INK };
    pub const GREEN: Self = Self { fill: SUCCESS, edge: rgb(0x064e3b), ink: WHITE };
    pub const RED: Self = Self { fill: rgb(0xdc2626), edge: rgb(0x991b1b), ink: WHITE };
    pub const BLUE: Self = Self { fill: rgb(0x2563eb), edge: rgb(0x1e40af), ink: WHITE };
    pub const PURPLE: Self = Self { fill: rgb(0x7c3aed), edge: rgb(0x5b21b6), ink: WHITE };
    pub const DARK: Self = Self { fill: INK, edge: INK, ink: PARCHMENT };
    pub const TOWER: Self = Self { fill: rgb(0x991b1b), edge: rgb(0x5f1010), ink: WHITE };
    pub const NIGHT: Self = Self { fill: rgb(0x2b1236), edge: rgb(0xc98a2b), ink: PARCHMENT };
    pub const ICE: Self = Self { fill: rgb(0xcffafe), edge: rgb(0x22b8d4), ink: INK };
    /// Colours that tell neighbours apart. None is red or green, which mean wrong and right.
    pub const PASTELS: [Self; 6] = [
        Self { fill: rgb(0xdbeafe), edge: rgb(0x60a5fa), ink: INK },
        Self { fill: rgb(0xfef3c7), edge: rgb(0xf0b429), ink: INK },
        Self { fill: rgb(0xede9fe), edge: rgb(0xa78bfa), ink: INK },
        Self { fill: rgb(0xcffafe), edge: rgb(0x22b8d4), ink: INK },
        Self { fill: rgb(0xffedd5), edge: rgb(0xfb923c), ink: INK },
        Self { fill: rgb(0xfae8ff), edge: rgb(0xe879f9), ink: INK },
    ];

    /// One of [`Self::PASTELS`], which repeat as `index` grows.
    pub fn pastel(index: usize) -> Self {
        Self::PASTELS[index % Self::PASTELS.len()]
    }

    /// A tone around a colour that an author chose, with whichever ink reads best on it.
    pub fn from_fill([red, green, blue]: [u8; 3]) -> Self {
        let fill = Color32::from_rgb(red, green, blue);
        let readable_ink = [INK, WHITE].into_iter().find(|ink| contrast(*ink, fill) >= MIN_CONTRAST);
        Self { fill, edge: fill.lerp_to_gamma(INK, 0.3), ink: readable_ink.unwrap_or(Color32::BLACK) }
    }
}

/// The colours of dark screens: the career game and the video player.
pub mod dark {
    use super::{Color32, Tone, WHITE, rgb};

    pub const BASE: Color32 = rgb(0x0a0a0c);
    pub const CARD: Color32 = rgb(0x18181b);
    pub const CARD_ALT: Color32 = rgb(0x1f1f23);
    pub const BORDER: Color32 = rgb(0x27272a);
    pub const TEXT: Color32 = rgb(0xf4f4f5);
    pub const MUTED: Color32 = rgb(0xa1a1aa);
    pub const SUCCESS: Color32 = rgb(0x22c55e);
    pub const DANGER: Color32 = rgb(0xef4444);
    pub const GOLD: Color32 = rgb(0xfbbf24);
    pub const PLAIN: Tone = Tone { fill: CARD_ALT, edge: rgb(0x3f3f46), ink: TEXT };
    pub const ACTIVE: Tone = Tone { fill: rgb(0x0e3a3f), edge: rgb(0x14b8a6), ink: TEXT };
    pub const ACCENT: Tone = Tone { fill: rgb(0xd9730a), edge: rgb(0x92400e), ink: BASE };
    pub const ROLE: Tone = Tone { fill: rgb(0x7c3aed), edge: rgb(0x5b21b6), ink: WHITE };
}

/// The colours of what the arcade paints on its landscapes.
pub mod outdoors {
    use super::{Color32, rgb};

    pub const EARTH: Color32 = rgb(0x96633a);
    pub const LIGHT_EARTH: Color32 = rgb(0xb07a4a);
    pub const PAW: Color32 = rgb(0xf9b8cf);
    pub const WATER: Color32 = rgb(0x62bfee);
    pub const RIPPLE: Color32 = rgb(0xb5e4fb);
    pub const SHORE: Color32 = rgb(0xf3dca6);
}

/// The colour behind a result, from red at 0% through amber to green at 100%.
pub fn score_color(percent: u32) -> Color32 {
    const LOW: Color32 = rgb(0xf87f7f);
    const MIDDLE: Color32 = rgb(0xfde68a);
    const HIGH: Color32 = rgb(0x6ee7a8);
    const LOW_PERCENT: f32 = 20.0;
    const MIDDLE_PERCENT: f32 = 65.0;

    let percent = (percent as f32).clamp(LOW_PERCENT, 100.0);
    if percent <= MIDDLE_PERCENT {
        LOW.lerp_to_gamma(MIDDLE, (percent - LOW_PERCENT) / (MIDDLE_PERCENT - LOW_PERCENT))
    } else {
        MIDDLE.lerp_to_gamma(HIGH, (percent - MIDDLE_PERCENT) / (100.0 - MIDDLE_PERCENT))
    }
}

/// The WCAG contrast ratio, from 1 to 21.
fn contrast(first: Color32, second: Color32) -> f32 {
    let lighter = luminance(first).max(luminance(second));
    let darker = luminance(first).min(luminance(second));
    (lighter + 0.05) / (darker + 0.05)
}

fn luminance(color: Color32) -> f32 {
    let linear = Rgba::from(color);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// One of the built-in typefaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Text,
    Bold,
    /// Ornate capitals.
    Title,
    /// Rounded figures, for scores, clocks and sums.
    Numbers,
}

impl Font {
    fn family(self) -> FontFamily {
        match self {
            Self::Text => FontFamily::Proportional,
            Self::Bold => FontFamily::Name("bold".into()),
            Self::Title => FontFamily::Name("title".into()),
            Self::Numbers => FontFamily::Name("numbers".into()),
        }
    }

    pub fn sized(self, size: f32) -> FontId {
        FontId::new(size, self.family())
    }

    /// Text for a label, in this font and the ordinary ink.
    pub fn text(self, size: f32, text: impl Into<String>) -> RichText {
        RichText::new(text).font(self.sized(size)).color(INK)
    }
}

/// Small secondary text.
pub fn note(text: impl Into<String>) -> RichText {
    Font::Text.text(SMALL, text).color(SOFT_INK)
}

/// A sheet of parchment over the scene.
pub fn sheet() -> Frame {
    Frame::new().fill(PARCHMENT).corner_radius(RADIUS).shadow(SHADOW).inner_margin(GAP)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_readable(ink: Color32, background: Color32) {
        assert!(contrast(ink, background) >= 4.5, "{ink:?} on {background:?}");
    }

    #[test]
    fn every_tone_has_a_readable_ink() {
        let light = [Tone::PAPER, Tone::DISABLED, Tone::AMBER, Tone::SELECTED, Tone::RIGHT, Tone::WRONG, Tone::ICE];
        let solid = [Tone::GREEN, Tone::RED, Tone::BLUE, Tone::PURPLE, Tone::DARK, Tone::TOWER, Tone::NIGHT];
        let on_dark = [dark::PLAIN, dark::ACTIVE, dark::ACCENT, dark::ROLE];
        for tone in light.into_iter().chain(solid).chain(on_dark).chain(Tone::PASTELS) {
            assert_readable(tone.ink, tone.fill);
        }
    }

    #[test]
    fn any_colour_that_an_author_picks_gets_a_readable_ink() {
        for level in (0..=255).step_by(5) {
            for color in [[level, level, level], [255, level, 0], [0, level, 255]] {
                let tone = Tone::from_fill(color);
                assert_readable(tone.ink, tone.fill);
            }
        }
    }

    #[test]
    fn coloured_text_is_readable_on_its_backgrounds() {
        for ink in [dark::MUTED, dark::SUCCESS, dark::DANGER, dark::GOLD] {
            assert_readable(ink, dark::CARD);
        }
        for ink in [SOFT_INK, ERROR, WARNING, SUCCESS] {
            for background in [WHITE, PARCHMENT, SAND, Tone::SELECTED.fill] {
                assert_readable(ink, background);
            }
        }
    }

    #[test]
    fn a_result_is_readable_at_any_percentage() {
        for percent in 0..=100 {
            assert_readable(INK, score_color(percent));
        }
    }
}
