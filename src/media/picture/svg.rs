//! Draws SVG without letting it reach any file.

use std::io::Cursor;

use image::{ImageReader, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, FontData, FontKey, ImageHrefResolver, Tree};

use super::fonts;
use crate::base::{Message, limits, msg, text};
use crate::media::Format;

/// Text in a drawing uses the app's own fonts, so it looks the same on every computer.
struct BuiltInFonts;

const REGULAR: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);
const SYMBOLS: FontKey = FontKey(2);

impl usvg::FontResolver for BuiltInFonts {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        Some(if font.weight() > 600 { BOLD } else { REGULAR })
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, used: &[FontKey]) -> Option<FontKey> {
        (!used.contains(&SYMBOLS)).then_some(SYMBOLS)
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

pub fn parse(bytes: &[u8]) -> Result<Tree, Message> {
    let embedded = ImageHrefResolver::default_data_resolver();
    let image_href = ImageHrefResolver {
        resolve_string: Box::new(|_, _, _| None),
        resolve_data: Box::new(move |mime, data, options, resolvers| {
            let allowed = Format::sniff(&data) == Some(Format::SVG) || is_within_limit(&data);
            allowed.then(|| embedded(mime, data, options, resolvers))?
        }),
    };
    let resolvers = usvg::Resolvers { image_href, font: &BuiltInFonts };
    Tree::from_str(&text::decode(bytes), &usvg::Options::default(), &resolvers).map_err(|_| msg!("media-bad-picture"))
}

fn is_within_limit(raster: &[u8]) -> bool {
    let size = ImageReader::new(Cursor::new(raster)).with_guessed_format().map(ImageReader::into_dimensions);
    matches!(size, Ok(Ok((width, height))) if u64::from(width) * u64::from(height) <= limits::IMAGE_PIXELS)
}

/// The drawing with its longer side `side` pixels long, with premultiplied alpha.
pub fn render(tree: &Tree, side: u32) -> Option<RgbaImage> {
    let size = tree.size();
    let scale = side as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()].map(|length| ((length * scale).round() as u32).max(1));
    let mut pixmap = Pixmap::new(width, height)?;
    let transform = Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
    resvg::render(tree, transform, &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take())
}

/// Every path of a drawing, in order, as one SVG path.
pub fn outline(bytes: &[u8]) -> Result<String, Message> {
    use resvg::tiny_skia::PathSegment::*;
    let (tree, mut path) = (parse(bytes)?, String::new());
    let mut pending: Vec<_> = tree.root().children().iter().rev().collect();
    while let Some(node) = pending.pop() {
        let shape = match node {
            usvg::Node::Path(shape) => shape.data().clone().transform(shape.abs_transform()),
            usvg::Node::Group(group) => {
                pending.extend(group.children().iter().rev());
                None
            }
            _ => None,
        };
        for segment in shape.iter().flat_map(|shape| shape.segments()) {
            let (letter, points) = match segment {
                MoveTo(to) => ('M', vec![to]),
                LineTo(to) => ('L', vec![to]),
                QuadTo(bend, to) => ('Q', vec![bend, to]),
                CubicTo(first, second, to) => ('C', vec![first, second, to]),
                Close => ('Z', vec![]),
            };
            path.push(letter);
            path.extend(points.iter().map(|point| format!("{:.2} {:.2} ", point.x, point.y)));
        }
    }
    Ok(path)
}
