//! What is painted and cannot be pressed: text, pictures, faces, glyphs and scenes.

pub mod character;
pub mod confetti;
pub mod cover;
#[cfg(not(web))]
pub mod emoji;
pub mod face;
pub mod flow;
pub mod formatted_text;
mod formula;
pub mod glyph;
pub mod occlusion;
pub mod pictures;
pub mod scene;
pub mod text;
pub mod texture_cache;
pub mod zones;
