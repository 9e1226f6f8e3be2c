//! The built-in typefaces.

pub static TEXT: &[u8] = include_bytes!("../../../assets/fonts/Nunito_600SemiBold.ttf");
pub static BOLD: &[u8] = include_bytes!("../../../assets/fonts/Nunito_800ExtraBold.ttf");
pub static TITLE: &[u8] = include_bytes!("../../../assets/fonts/Cinzel_700Bold.ttf");
pub static NUMBERS: &[u8] = include_bytes!("../../../assets/fonts/Fredoka_600SemiBold.ttf");
/// Greek letters, arrows and mathematical signs, which the others lack.
pub static SYMBOLS: &[u8] = include_bytes!("../../../assets/fonts/DejaVuSans_Symbols.ttf");
