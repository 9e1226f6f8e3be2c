//! Keeps the textures of recently painted pictures, and has new ones decoded in the background.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use egui::{ColorImage, Context, Id, TextureHandle, TextureOptions};
use image::RgbaImage;

use crate::media::Blob;
use crate::media::picture::{self, RenderQueue, RenderRequest};
use crate::ui::Art;

/// The only sizes that are decoded, in pixels, so that resizing the window does not decode at every step.
const SIDES: [u32; 15] = [32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1440, 2048, 2880, 4096];
pub enum TextureState {
    Decoding,
    /// While the size asked for is being decoded, this may be the picture at another.
    Ready(TextureHandle),
    Failed,
}

/// The texture of `art` for a longer side of this many points. The first call starts decoding it.
pub fn request(ctx: &Context, art: Art<'_>, longer_side: f32) -> TextureState {
    let key = TextureKey { picture: picture_id(art), side: side_to_decode(ctx, longer_side) };
    let cache = shared_cache(ctx);
    let mut cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
    cache.request(ctx, art, key)
}

/// The width of `art` over its height, if it has been decoded at some size.
pub fn known_aspect(ctx: &Context, art: Art<'_>) -> Option<f32> {
    let cache = shared_cache(ctx);
    let cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
    let size = cache.largest_decoded(picture_id(art))?.resolution_vec2();
    Some(size.x / size.y)
}

/// Whether some picture that was asked for has yet to be decoded.
#[cfg(test)]
pub fn is_decoding(ctx: &Context) -> bool {
    shared_cache(ctx).lock().unwrap().textures.values().any(CachedTexture::is_decoding)
}

fn shared_cache(ctx: &Context) -> Arc<Mutex<TextureCache>> {
    ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default::<Arc<Mutex<TextureCache>>>(Id::NULL)))
}

/// `pixels` must have premultiplied alpha, as [`picture::render`] gives them.
pub fn to_color_image(pixels: &RgbaImage) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], pixels)
}

/// The smallest of [`SIDES`] that looks sharp at this many points, or else the largest that the graphics card takes.
fn side_to_decode(ctx: &Context, points: f32) -> u32 {
    let max_side = (ctx.input(|input| input.max_texture_side) as u32).min(picture::MAX_TEXTURE_SIDE);
    let wanted_side = (points * ctx.pixels_per_point()) as u32;
    let allowed_sides = SIDES.into_iter().filter(|side| *side <= max_side);
    let smallest_sharp = allowed_sides.clone().find(|side| *side >= wanted_side);
    smallest_sharp.or(allowed_sides.max()).unwrap_or(SIDES[0])
}

fn picture_id(art: Art<'_>) -> Id {
    match art {
        Art::Blob(blob) => Id::unique(blob.serial()),
        Art::Emoji(emoji) => Id::unique(emoji),
    }
}

fn picture_file(art: Art<'_>) -> Blob {
    match art {
        Art::Blob(blob) => blob.clone(),
        Art::Emoji(emoji) => picture::emoji_file(emoji),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TextureKey {
    picture: Id,
    side: u32,
}

/// The decoding thread sets this once: to the texture, or to `None` when the picture is damaged.
type TextureSlot = OnceLock<Option<TextureHandle>>;

struct CachedTexture {
    slot: Arc<TextureSlot>,
    /// The number of the egui pass in which it was last asked for.
    last_used: u64,
}

impl CachedTexture {
    fn is_on_screen(&self, current_pass: u64) -> bool {
        self.last_used + 1 >= current_pass
    }

    fn is_decoding(&self) -> bool {
        self.slot.get().is_none()
    }

    fn texture(&self) -> Option<&TextureHandle> {
        self.slot.get()?.as_ref()
    }

    fn byte_size(&self) -> usize {
        self.texture().map_or(0, TextureHandle::byte_size)
    }
}

#[derive(Default)]
struct TextureCache {
    textures: HashMap<TextureKey, CachedTexture>,
    decoder: RenderQueue,
}

impl TextureCache {
    fn request(&mut self, ctx: &Context, art: Art<'_>, key: TextureKey) -> TextureState {
        let current_pass = ctx.cumulative_pass_nr();
        if let Some(cached) = self.textures.get_mut(&key) {
            cached.last_used = current_pass;
        } else {
            self.evict(current_pass);
            let slot = self.start_decoding(ctx, art, key.side);
            self.textures.insert(key, CachedTexture { slot, last_used: current_pass });
        }
        match self.textures[&key].slot.get() {
            Some(Some(texture)) => TextureState::Ready(texture.clone()),
            Some(None) => TextureState::Failed,
            None => match self.largest_decoded(key.picture) {
                Some(texture) => TextureState::Ready(texture.clone()),
                None => TextureState::Decoding,
            },
        }
    }

    fn start_decoding(&self, ctx: &Context, art: Art<'_>, side: u32) -> Arc<TextureSlot> {
        let slot: Arc<TextureSlot> = Arc::default();
        let watched_slot = Arc::downgrade(&slot);
        let filled_slot = Arc::downgrade(&slot);
        let ctx = ctx.clone();
        let deliver = move |pixels: Result<RgbaImage, _>| {
            let Some(slot) = filled_slot.upgrade() else { return };
            let texture =
                pixels.ok().map(|pixels| ctx.load_texture("picture", to_color_image(&pixels), TextureOptions::LINEAR));
            slot.set(texture).ok();
            ctx.request_repaint();
        };
        let is_wanted = Box::new(move || watched_slot.strong_count() > 0);
        self.decoder.push(RenderRequest { file: picture_file(art), side, is_wanted, deliver: Box::new(deliver) });
        slot
    }

    fn largest_decoded(&self, picture: Id) -> Option<&TextureHandle> {
        SIDES.into_iter().rev().find_map(|side| self.textures.get(&TextureKey { picture, side })?.texture())
    }

    /// Of the pictures that are off the screen, forgets those still to be decoded, and then the oldest until
    /// the rest fit.
    fn evict(&mut self, current_pass: u64) {
        self.textures.retain(|_, cached| cached.is_on_screen(current_pass) || !cached.is_decoding());
        let mut total_bytes: usize = self.textures.values().map(CachedTexture::byte_size).sum();
        while total_bytes > picture::MAX_TEXTURE_BYTES {
            let off_screen = self.textures.iter().filter(|(_, cached)| !cached.is_on_screen(current_pass));
            let Some((&key, oldest)) = off_screen.min_by_key(|(_, cached)| cached.last_used) else { break };
            total_bytes = total_bytes.saturating_sub(oldest.byte_size());
            self.textures.remove(&key);
        }
    }
}
