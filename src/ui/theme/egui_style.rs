//! Applies the theme to egui: its fonts, the look of its own widgets, and the zoom.

use std::sync::Arc;

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, Stroke, Style, TextStyle, Theme, Vec2, Visuals, vec2,
};

use super::{
    AMBER, BODY, CONTROL_HEIGHT, FOCUS, Font, INK, LARGE, LINE, PARCHMENT, SHADOW, SMALL, SMALL_GAP, SMALL_RADIUS,
    SOFT_INK, Tone, WHITE,
};
use crate::media::picture::fonts;

use crate::ui::paint::occlusion::SkipHiddenPixels;

/// The window that screens are laid out for. A larger one shows the same layout, magnified.
const REFERENCE_WINDOW: Vec2 = vec2(1366.0, 768.0);
/// A phone on its side has less height than this.
const SMALLEST_WINDOW: Vec2 = vec2(360.0, 480.0);
/// The zoom changes in eighths, since each zoom needs every glyph drawn again in the font atlas.
const ZOOM_STEPS_PER_UNIT: f32 = 8.0;

/// Sets a context up with the app's fonts and style. It must come before the first frame.
pub fn install(ctx: &Context) {
    ctx.set_fonts(font_definitions());
    // In a page, the browser draws the emoji of a text, and any letter that the fonts lack.
    #[cfg(not(web))]
    crate::ui::paint::emoji::install(ctx);
    ctx.add_plugin(SkipHiddenPixels);
    ctx.set_theme(Theme::Light);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A small child rests a finger before dragging or lifting it. egui would take that for a long press, and drop it.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.all_styles_mut(apply_style);
}

/// Magnifies everything in a window larger than the reference, and shrinks it in one too small for the screens.
pub fn zoom_to_window(ctx: &Context) {
    let unzoomed_size = ctx.content_rect().size() * ctx.zoom_factor();
    let exact_zoom = (unzoomed_size / REFERENCE_WINDOW).min_elem();
    // The hundredth keeps a rounding error from dropping a window that is exactly on a step to the one below.
    let steps = (exact_zoom * ZOOM_STEPS_PER_UNIT + 0.01).floor();
    let shrunk = ((unzoomed_size / SMALLEST_WINDOW).min_elem() * 2.0 * ZOOM_STEPS_PER_UNIT + 0.01).floor();
    let least_zoom = (shrunk / (2.0 * ZOOM_STEPS_PER_UNIT)).clamp(0.5, 1.0);
    let zoom = (steps / ZOOM_STEPS_PER_UNIT).max(least_zoom);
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
        #[cfg(not(web))]
        ("symbols", fonts::SYMBOLS),
    ];
    for (name, bytes) in files {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    // A character that a family's first font lacks is looked for in the next.
    let families: [(FontFamily, &[&str]); 5] = [
        (Font::Text.family(), &["text", "symbols"]),
        (FontFamily::Monospace, &["text", "symbols"]),
        (Font::Bold.family(), &["bold", "symbols"]),
        (Font::Title.family(), &["title", "bold", "symbols"]),
        (Font::Numbers.family(), &["numbers", "bold", "symbols"]),
    ];
    for (family, names) in families {
        let present = names.iter().filter(|name| definitions.font_data.contains_key(**name));
        definitions.families.insert(family, present.map(|name| (*name).to_owned()).collect());
    }
    definitions
}

fn apply_style(style: &mut Style) {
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
    style.spacing.interact_size = Vec2::splat(CONTROL_HEIGHT);
    style.spacing.scroll = ScrollStyle { bar_width: 8.0, ..ScrollStyle::solid() };
    style.visuals = visuals();
}

fn visuals() -> Visuals {
    let mut visuals = Visuals::light();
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

    visuals.table.striped = false;
    visuals.table.header_fill = super::SAND;
    visuals.table.outer_stroke = Stroke::new(1.0, LINE);
    visuals.table.row_stroke = Stroke::new(1.0, LINE);
    visuals.table.column_stroke = Stroke::new(1.0, LINE);

    let widgets = &mut visuals.widgets;
    style_widget_state(&mut widgets.noninteractive, PARCHMENT, LINE);
    style_widget_state(&mut widgets.inactive, WHITE, LINE);
    style_widget_state(&mut widgets.hovered, Tone::SELECTED.fill, AMBER);
    style_widget_state(&mut widgets.active, Tone::SELECTED.fill, FOCUS);
    style_widget_state(&mut widgets.open, Tone::SELECTED.fill, AMBER);
    visuals
}

fn style_widget_state(state: &mut WidgetVisuals, fill: Color32, edge: Color32) {
    state.bg_fill = edge;
    state.weak_bg_fill = fill;
    state.bg_stroke = Stroke::new(1.0, edge);
    state.fg_stroke = Stroke::new(1.5, INK);
    state.corner_radius = SMALL_RADIUS.into();
    state.expansion = 0.0;
}
