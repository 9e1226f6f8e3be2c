//! Draws SVG without letting it reach any file.

use std::io::Cursor;

use image::{ImageReader, RgbaImage};
use resvg::tiny_skia::{PathSegment, Pixmap, Transform};
use resvg::usvg::{self, FontData, FontKey, ImageHrefResolver, Tree};

use super::{bad_picture, fonts, is_svg};
use crate::base::{Message, limits, text};

/// Text in a drawing uses the app's own fonts, so it looks the same on every computer.
struct BuiltInFonts;

/// The weight of the regular font. Heavier text is drawn in bold.
const REGULAR_WEIGHT: u16 = 600;

const REGULAR: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);
const SYMBOLS: FontKey = FontKey(2);

impl usvg::FontResolver for BuiltInFonts {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        Some(if font.weight() > REGULAR_WEIGHT { BOLD } else { REGULAR })
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, used: &[FontKey]) -> Option<FontKey> {
        if used.contains(&SYMBOLS) { None } else { Some(SYMBOLS) }
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        let bytes = match key {
            REGULAR => fonts::TEXT,
            BOLD => fonts::BOLD,
            _ => fonts::SYMBOLS,
        };
        Some(FontData::new(bytes, 0))
    }
}

/// Parses a drawing. Of the pictures that it includes, only those embedded in it and within the limits are kept.
pub fn parse(bytes: &[u8]) -> Result<Tree, Message> {
    let resolve_embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        // A path or an address would let a pack show a file from the computer.
        resolve_string: Box::new(|_, _, _| None),
        resolve_data: Box::new(move |mime, data, options, resolvers| {
            let is_allowed = is_svg(&data) || is_within_pixel_limit(&data);
            if is_allowed { resolve_embedded(mime, data, options, resolvers) } else { None }
        }),
    };
    let resolvers = usvg::Resolvers { image_href, font: &BuiltInFonts };
    Tree::from_str(&text::decode(bytes), &usvg::Options::default(), &resolvers).map_err(|_| bad_picture())
}

fn is_within_pixel_limit(raster: &[u8]) -> bool {
    let Ok(reader) = ImageReader::new(Cursor::new(raster)).with_guessed_format() else { return false };
    let Ok((width, height)) = reader.into_dimensions() else { return false };
    u64::from(width) * u64::from(height) <= limits::IMAGE_PIXELS
}

/// The drawing with its longer side `side` pixels long, with premultiplied alpha.
pub fn render(tree: &Tree, side: u32) -> Option<RgbaImage> {
    let size = tree.size();
    let scale = side as f32 / size.width().max(size.height());
    let to_pixels = |length: f32| ((length * scale).round() as u32).max(1);
    let width = to_pixels(size.width());
    let height = to_pixels(size.height());
    let mut pixmap = Pixmap::new(width, height)?;
    let transform = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
    resvg::render(tree, transform, &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take())
}

/// The drawing as UTF-8 that a browser draws as the desktop does. Text is turned into outlines, for its fonts' sake.
pub fn for_browsers(bytes: &[u8]) -> Result<String, Message> {
    let source = text::decode(bytes);
    // A browser refuses a drawing that does not declare its namespace, which the desktop forgives.
    if source.contains("<text") || !source.contains("xmlns=") {
        return Ok(parse(bytes)?.to_string(&usvg::WriteOptions::default()));
    }
    Ok(source.into_owned())
}

/// Every path of a drawing, in order, as the data of one SVG path.
pub fn to_path_data(bytes: &[u8]) -> Result<String, Message> {
    let tree = parse(bytes)?;
    let mut path_data = String::new();
    // Children are stacked in reverse, so that they come off in the order in which they are drawn.
    let mut pending: Vec<&usvg::Node> = tree.root().children().iter().rev().collect();
    while let Some(node) = pending.pop() {
        match node {
            usvg::Node::Path(path) => append_path(&mut path_data, path),
            usvg::Node::Group(group) => pending.extend(group.children().iter().rev()),
            _ => {}
        }
    }
    Ok(path_data)
}

fn append_path(path_data: &mut String, path: &usvg::Path) {
    let Some(placed) = path.data().clone().transform(path.abs_transform()) else { return };
    for segment in placed.segments() {
        let (command, points) = match segment {
            PathSegment::MoveTo(end) => ('M', vec![end]),
            PathSegment::LineTo(end) => ('L', vec![end]),
            PathSegment::QuadTo(control, end) => ('Q', vec![control, end]),
            PathSegment::CubicTo(first_control, second_control, end) => ('C', vec![first_control, second_control, end]),
            PathSegment::Close => ('Z', vec![]),
        };
        path_data.push(command);
        for point in points {
            path_data.push_str(&format!("{:.2} {:.2} ", point.x, point.y));
        }
    }
}
