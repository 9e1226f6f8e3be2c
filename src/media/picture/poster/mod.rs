//! A picture to be saved, made of panels, lines of text and pictures, at a size that has nothing to do with the window's.

#[cfg(web)]
mod browser;
mod markup;
#[cfg(not(web))]
mod raster;

use crate::media::Blob;

/// Left, top, width and height, in pixels.
pub type Area = [f32; 4];
pub type Rgb = [u8; 3];

/// One line of text, which shrinks and is then cut short to fit its area.
#[derive(Clone)]
pub struct PosterText {
    pub text: String,
    pub size: f32,
    pub bold: bool,
    pub color: Rgb,
    pub centred: bool,
}

/// What is drawn in an area of a poster.
#[derive(Clone)]
pub enum PosterShape {
    /// A filled rectangle, and the radius of its corners.
    Panel(Rgb, f32),
    /// A light that fades towards the edge of its area.
    Glow(Rgb),
    /// A filled polygon, and its corners as fractions of the area's width and height.
    Polygon(Rgb, &'static [(f32, f32)]),
    Text(PosterText),
    /// A picture, whose area must be square.
    Picture(Blob),
}

#[derive(Clone)]
pub struct Poster {
    /// Its width and height, in pixels.
    pub size: [u32; 2],
    /// From back to front.
    pub shapes: Vec<(Area, PosterShape)>,
}
