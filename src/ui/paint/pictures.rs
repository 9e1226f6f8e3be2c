//! Paints pictures, decoded on another thread at the size that the screen needs.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak, mpsc};

use egui::epaint::RectShape;
use egui::{Color32, ColorImage, Context, Id, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2};

use crate::base::jobs;
use crate::media::Blob;
use crate::media::picture::{self, openmoji};

/// The sizes that are decoded, so that resizing the window does not decode at every step.
const SIDES: [u32; 15] = [32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1440, 2048, 2880, 4096];
/// Pictures that are off the screen are forgotten past this many bytes.
const BUDGET: usize = 48 << 20;
const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// Shown in place of a picture that is missing or damaged.
pub const BROKEN: Art<'static> = Art::Emoji("🖼️");

#[derive(Clone, Copy)]
pub enum Art<'a> {
    Blob(&'a Blob),
    Emoji(&'a str),
}

impl Art<'_> {
    /// Paints the whole picture, as large as fits in `rect`.
    pub fn paint(self, ui: &Ui, rect: Rect) {
        self.paint_tinted(ui, rect, Color32::WHITE);
    }

    pub fn paint_tinted(self, ui: &Ui, rect: Rect, tint: Color32) {
        if !ui.is_rect_visible(rect) || !rect.is_positive() {
            return;
        }
        match self.fitted(ui.ctx(), rect.size()) {
            Loaded::Ready(texture) => {
                let size = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).min_elem();
                let shape =
                    RectShape::filled(Rect::from_center_size(rect.center(), size), size.min_elem() / 24.0, tint);
                ui.painter().add(shape.with_texture(texture.id(), WHOLE));
            }
            Loaded::Failed if matches!(self, Self::Blob(_)) => BROKEN.paint(ui, rect),
            _ => {}
        }
    }

    /// Fills `rect` with the bottom middle of a picture that is `aspect` times as wide as tall.
    pub fn cover(self, ui: &Ui, rect: Rect, aspect: f32, radius: f32, meanwhile: Color32) {
        let width = rect.width().max(rect.height() * aspect);
        if let Loaded::Ready(texture) = self.texture(ui.ctx(), width) {
            let (across, down) = (rect.width() / width, rect.height() * aspect / width);
            let part = Rect::from_min_max(pos2(0.5 - across / 2.0, 1.0 - down), pos2(0.5 + across / 2.0, 1.0));
            ui.painter().add(RectShape::filled(rect, radius, Color32::WHITE).with_texture(texture.id(), part));
        } else {
            ui.painter().rect_filled(rect, radius, meanwhile);
        }
    }

    /// Starts decoding a picture that will soon be painted at this size.
    pub fn prepare(self, ctx: &Context, size: Vec2) {
        self.fitted(ctx, size);
    }

    fn fitted(self, ctx: &Context, size: Vec2) -> Loaded {
        self.texture(ctx, size.max_elem().min(size.min_elem() * 1.8))
    }

    fn texture(self, ctx: &Context, points: f32) -> Loaded {
        let most = ctx.input(|input| input.max_texture_side) as u32;
        let wanted = (points * ctx.pixels_per_point()) as u32;
        let sides = SIDES.into_iter().filter(|side| *side <= most);
        let side = sides.clone().find(|side| *side >= wanted).or(sides.max()).unwrap_or(SIDES[0]);
        let cache = ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default::<Arc<Mutex<Cache>>>(Id::NULL)));
        let mut cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
        cache.get(ctx, self, side)
    }

    fn key(self) -> Id {
        match self {
            Self::Blob(blob) => Id::unique(blob.serial()),
            Self::Emoji(emoji) => Id::unique(emoji),
        }
    }

    fn to_blob(self) -> Blob {
        match self {
            Self::Blob(blob) => blob.clone(),
            Self::Emoji(emoji) => {
                let emoji = emoji.to_owned();
                Blob::new(move |consume| consume(&mut &openmoji::svg(&emoji).unwrap_or_default()[..]))
            }
        }
    }
}

enum Loaded {
    Waiting,
    Ready(TextureHandle),
    Failed,
}

type Slot = OnceLock<Option<TextureHandle>>;

struct Entry {
    slot: Arc<Slot>,
    /// The pass in which it was last asked for.
    used: u64,
}

struct Request {
    ctx: Context,
    blob: Blob,
    side: u32,
    /// Gone when the picture has scrolled away before its turn.
    slot: Weak<Slot>,
}

struct Cache {
    entries: HashMap<(Id, u32), Entry>,
    requests: mpsc::Sender<Request>,
}

impl Default for Cache {
    fn default() -> Self {
        let (requests, queue) = mpsc::channel();
        std::thread::spawn(move || queue.into_iter().for_each(decode));
        Self { entries: HashMap::new(), requests }
    }
}

impl Cache {
    fn get(&mut self, ctx: &Context, art: Art<'_>, side: u32) -> Loaded {
        let (key, now) = (art.key(), ctx.cumulative_pass_nr());
        if !self.entries.contains_key(&(key, side)) {
            self.sweep(now);
        }
        let entry = self.entries.entry((key, side)).or_insert_with(|| {
            let slot = Arc::default();
            let request = Request { ctx: ctx.clone(), blob: art.to_blob(), side, slot: Arc::downgrade(&slot) };
            self.requests.send(request).ok();
            Entry { slot, used: now }
        });
        entry.used = now;
        match entry.slot.get() {
            Some(Some(texture)) => Loaded::Ready(texture.clone()),
            Some(None) => Loaded::Failed,
            None => {
                let other_size =
                    SIDES.iter().rev().find_map(|side| self.entries.get(&(key, *side))?.slot.get()?.clone());
                other_size.map_or(Loaded::Waiting, Loaded::Ready)
            }
        }
    }

    fn sweep(&mut self, now: u64) {
        let is_shown = |entry: &Entry| entry.used + 1 >= now;
        self.entries.retain(|_, entry| is_shown(entry) || entry.slot.get().is_some());
        let bytes = |entry: &Entry| entry.slot.get().and_then(Option::as_ref).map_or(0, TextureHandle::byte_size);
        let mut total: usize = self.entries.values().map(bytes).sum();
        while total > BUDGET {
            let hidden = self.entries.iter().filter(|(_, entry)| !is_shown(entry));
            let Some(oldest) = hidden.min_by_key(|(_, entry)| entry.used).map(|(key, _)| *key) else { break };
            total = total.saturating_sub(self.entries.remove(&oldest).as_ref().map_or(0, bytes));
        }
    }
}

fn decode(request: Request) {
    let Some(slot) = request.slot.upgrade() else { return };
    let pixels = jobs::contain(|| picture::render(&request.blob.bytes()?, request.side));
    let texture = pixels.ok().map(|pixels| {
        let image = ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], &pixels);
        request.ctx.load_texture("picture", image, TextureOptions::LINEAR)
    });
    slot.set(texture).ok();
    request.ctx.request_repaint();
}
