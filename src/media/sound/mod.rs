//! Sounds. The desktop decodes and plays them itself, and a page has its browser do it.

#[cfg(web)]
mod browser;
#[cfg(not(web))]
mod decoder;
pub mod effects;
#[cfg(not(web))]
pub mod mp3;
#[cfg(not(web))]
pub mod opus;
#[cfg(not(web))]
mod output;
pub mod speaker;
#[cfg(not(web))]
mod wav;

#[cfg(web)]
pub use browser::*;
#[cfg(not(web))]
pub use decoder::*;
