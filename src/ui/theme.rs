//! Colours, type, spacing, radii, shadows and the length of a motion. Nothing else defines any.

use std::sync::Arc;

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Frame, RichText, Shadow, Stroke};
use egui::{TextStyle, Vec2, vec2};

use crate::media::picture::fonts;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const PARCHMENT: Color32 = rgb(0xfffbeb);
pub const SAND: Color32 = rgb(0xf7edd2);
pub const WHITE: Color32 = Color32::WHITE;
pub const LINE: Color32 = rgb(0xdccba4);
pub const INK: Color32 = rgb(0x3f2e3e);
pub const SOFT_INK: Color32 = rgb(0x6f5f6b);
pub const AMBER: Color32 = rgb(0xf59e0b);
pub const ERROR: Color32 = rgb(0xb91c1c);
pub const WARNING: Color32 = rgb(0x92400e);
pub const SUCCESS: Color32 = rgb(0x047857);
pub const FOCUS: Color32 = rgb(0x1d4ed8);
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(35, 25, 35, 140);
pub const FESTIVE: [Color32; 6] = [rgb(0xef4444), AMBER, rgb(0x10b981), rgb(0x3b82f6), rgb(0x8b5cf6), rgb(0xec4899)];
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
pub const TARGET: f32 = 48.0;
/// The height of a control in the editor.
pub const CONTROL: f32 = 34.0;
/// The least height of what scrolls. egui panics on a press of a scroll bar that is shorter than its handle.
pub const LEAST_SCROLLED: f32 = 24.0;
pub const RADIUS: f32 = 18.0;
pub const SMALL_RADIUS: f32 = 9.0;
/// Seconds.
pub const MOTION: f32 = 0.25;

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const LARGE: f32 = 20.0;
pub const HEADING: f32 = 28.0;
pub const DISPLAY: f32 = 40.0;

/// Below this width, screens stack what they would put side by side.
pub const NARROW: f32 = 640.0;
/// A larger window shows the same layout, magnified.
const REFERENCE: Vec2 = vec2(1366.0, 768.0);

/// A surface, the darker edge under it, and what is written on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub fill: Color32,
    pub edge: Color32,
    pub ink: Color32,
}

impl Tone {
    pub const PAPER: Self = Self { fill: WHITE, edge: LINE, ink: INK };
    pub const PARCHMENT: Self = Self { fill: PARCHMENT, edge: PARCHMENT, ink: INK };
    pub const SPENT: Self = Self { fill: rgb(0xf3efe6), edge: rgb(0xddd5c4), ink: SOFT_INK };
    pub const AMBER: Self = Self { fill: rgb(0xfbbf24), edge: rgb(0xc77d06), ink: INK };
    pub const CHOSEN: Self = Self { fill: rgb(0xfef3c7), edge: AMBER, ink: INK };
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
    /// For things in a row. None is red or green, which mean wrong and right.
    pub const PASTELS: [Self; 6] = [
        Self { fill: rgb(0xdbeafe), edge: rgb(0x60a5fa), ink: INK },
        Self { fill: rgb(0xfef3c7), edge: rgb(0xf0b429), ink: INK },
        Self { fill: rgb(0xede9fe), edge: rgb(0xa78bfa), ink: INK },
        Self { fill: rgb(0xcffafe), edge: rgb(0x22b8d4), ink: INK },
        Self { fill: rgb(0xffedd5), edge: rgb(0xfb923c), ink: INK },
        Self { fill: rgb(0xfae8ff), edge: rgb(0xe879f9), ink: INK },
    ];

    pub fn pastel(index: usize) -> Self {
        Self::PASTELS[index % Self::PASTELS.len()]
    }

    /// A tone around a colour that an author chose, with whichever ink reads best on it.
    pub fn around([r, g, b]: [u8; 3]) -> Self {
        let fill = Color32::from_rgb(r, g, b);
        let readable = [INK, WHITE].into_iter().find(|ink| contrast(*ink, fill) >= 4.5);
        Self { fill, edge: fill.lerp_to_gamma(INK, 0.3), ink: readable.unwrap_or(Color32::BLACK) }
    }
}

/// The colours of the career game.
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

/// The colour behind a result, from red at 0% through amber to green at 100%.
pub fn heat(percent: u32) -> Color32 {
    let (low, middle, high) = (rgb(0xf87f7f), rgb(0xfde68a), rgb(0x6ee7a8));
    match percent.min(100) as f32 {
        percent @ ..=65.0 => low.lerp_to_gamma(middle, ((percent - 20.0) / 45.0).max(0.0)),
        percent => middle.lerp_to_gamma(high, (percent - 65.0) / 35.0),
    }
}

/// The WCAG contrast ratio, from 1 to 21.
fn contrast(first: Color32, second: Color32) -> f32 {
    let [a, b] = [first, second].map(egui::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b());
    (a.max(b) + 0.05) / (a.min(b) + 0.05)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Text,
    Bold,
    Title,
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

pub fn install(ctx: &Context) {
    ctx.set_fonts(font_definitions());
    super::paint::emoji::install(ctx);
    ctx.set_theme(egui::Theme::Light);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(style);
}

/// Magnifies everything in a window larger than the reference, in steps that spare the font atlas.
pub fn follow_window(ctx: &Context) {
    let room = ctx.content_rect().size() * ctx.zoom_factor() / REFERENCE;
    let zoom = ((room.min_elem() * 8.0 + 0.01).floor() / 8.0).max(1.0);
    if zoom != ctx.zoom_factor() {
        ctx.set_zoom_factor(zoom);
    }
}

fn font_definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let files = [
        ("text", fonts::TEXT),
        ("bold", fonts::BOLD),
        ("title", fonts::TITLE),
        ("numbers", fonts::NUMBERS),
        ("symbols", fonts::SYMBOLS),
    ];
    for (name, bytes) in files {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    let families: [(FontFamily, &[&str]); 5] = [
        (Font::Text.family(), &["text", "symbols"]),
        (FontFamily::Monospace, &["text", "symbols"]),
        (Font::Bold.family(), &["bold", "symbols"]),
        (Font::Title.family(), &["title", "bold", "symbols"]),
        (Font::Numbers.family(), &["numbers", "bold", "symbols"]),
    ];
    for (family, names) in families {
        definitions.families.insert(family, names.iter().map(|name| (*name).to_owned()).collect());
    }
    definitions
}

fn style(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, Font::Text.sized(SMALL)),
        (TextStyle::Body, Font::Text.sized(BODY)),
        (TextStyle::Monospace, Font::Text.sized(BODY)),
        (TextStyle::Button, Font::Text.sized(BODY)),
        (TextStyle::Heading, Font::Bold.sized(LARGE)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = Vec2::splat(SMALL_GAP);
    style.spacing.button_padding = vec2(10.0, 6.0);
    style.spacing.interact_size = Vec2::splat(CONTROL);
    style.spacing.scroll = egui::style::ScrollStyle { bar_width: 8.0, ..egui::style::ScrollStyle::solid() };
    let mut visuals = egui::Visuals::light();
    visuals.weak_text_color = Some(SOFT_INK);
    visuals.panel_fill = PARCHMENT;
    visuals.window_fill = PARCHMENT;
    visuals.extreme_bg_color = Color32::TRANSPARENT;
    visuals.text_edit_bg_color = Some(WHITE);
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.menu_corner_radius = SMALL_RADIUS.into();
    visuals.popup_shadow = SHADOW;
    visuals.selection.bg_fill = Tone::PASTELS[0].edge.lerp_to_gamma(WHITE, 0.5);
    visuals.selection.stroke = Stroke::new(2.0, FOCUS);
    // A blinking cursor would wake a still screen twice a second.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, INK);
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PARCHMENT, LINE),
        (&mut widgets.inactive, WHITE, LINE),
        (&mut widgets.hovered, Tone::CHOSEN.fill, AMBER),
        (&mut widgets.active, Tone::CHOSEN.fill, FOCUS),
        (&mut widgets.open, Tone::CHOSEN.fill, AMBER),
    ] {
        state.bg_fill = edge;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke = Stroke::new(1.5, INK);
        state.corner_radius = SMALL_RADIUS.into();
        state.expansion = 0.0;
    }
    style.visuals = visuals;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_enough_contrast_on_every_surface() {
        let light = [Tone::PAPER, Tone::SPENT, Tone::AMBER, Tone::CHOSEN, Tone::RIGHT, Tone::WRONG];
        let solid = [
            Tone::GREEN,
            Tone::RED,
            Tone::BLUE,
            Tone::PURPLE,
            Tone::DARK,
            Tone::TOWER,
            Tone::NIGHT,
            Tone::ICE,
            dark::PLAIN,
            dark::ACTIVE,
            dark::ACCENT,
            dark::ROLE,
        ];
        let chosen = (0..=255).step_by(5).flat_map(|n| [[n, n, n], [255, n, 0], [0, n, 255]]).map(Tone::around);
        for tone in light.into_iter().chain(solid).chain(Tone::PASTELS).chain(chosen) {
            assert!(contrast(tone.ink, tone.fill) >= 4.5, "{tone:?}");
        }
        for (ink, paper) in [dark::MUTED, dark::SUCCESS, dark::DANGER, dark::GOLD].map(|ink| (ink, dark::CARD)) {
            assert!(contrast(ink, paper) >= 4.5, "{ink:?}");
        }
        assert!((0..=100).all(|percent| contrast(INK, heat(percent)) >= 4.5));
        for ink in [SOFT_INK, ERROR, WARNING, SUCCESS] {
            for paper in [WHITE, PARCHMENT, SAND, Tone::CHOSEN.fill] {
                assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}");
            }
        }
    }
}
