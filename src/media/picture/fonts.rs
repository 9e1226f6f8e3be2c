//! The built-in typefaces.

use std::borrow::Cow;

/// What [`for_formulas`] calls [`SYMBOLS`].
pub const SYMBOLS_FILE: &str = "symbols.ttf";

pub static TEXT: &[u8] = include_bytes!("../../../assets/fonts/Nunito_600SemiBold.ttf");
pub static BOLD: &[u8] = include_bytes!("../../../assets/fonts/Nunito_800ExtraBold.ttf");
pub static TITLE: &[u8] = include_bytes!("../../../assets/fonts/Cinzel_700Bold.ttf");
pub static NUMBERS: &[u8] = include_bytes!("../../../assets/fonts/Fredoka_600SemiBold.ttf");
/// Greek letters, arrows and mathematical signs, which the others lack.
pub static SYMBOLS: &[u8] = include_bytes!("../../../assets/fonts/DejaVuSans_Symbols.ttf");

/// A file of the fonts that formulas are drawn with, such as `KaTeX_Main-Regular.ttf`.
#[cfg(not(web))]
pub fn for_formulas(name: &str) -> Option<Cow<'static, [u8]>> {
    if name == SYMBOLS_FILE { Some(SYMBOLS.into()) } else { ratex_katex_fonts::ttf_bytes(name) }
}

/// A page carries these fonts only when its pack has formulas.
#[cfg(web)]
pub fn for_formulas(name: &str) -> Option<Cow<'static, [u8]>> {
    crate::base::page::file(name).map(Cow::Owned)
}
