//! Has the browser decode pictures.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use image::RgbaImage;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::{RenderRequest, bad_picture, premultiply_alpha};
use crate::base::{Job, Message, Waker, page, page_files};
use crate::media::{Blob, Format};

// These three are lower than the desktop's, since a phone has little memory and the page has one thread.
pub const MAX_TEXTURE_SIDE: u32 = 1440;
pub const MAX_TEXTURE_BYTES: usize = 16 << 20;
pub const MAX_WORKING_SIDE: u32 = 800;

const BMP_HEADER_BYTES: u32 = 54;

/// Decodes pictures one after another, so that a screenful of them is not one long freeze.
#[derive(Default)]
pub struct RenderQueue(Arc<Mutex<Waiting>>);

#[derive(Default)]
struct Waiting {
    requests: VecDeque<RenderRequest>,
    is_decoding: bool,
}

impl RenderQueue {
    pub fn push(&self, request: RenderRequest) {
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.requests.push_back(request);
        if !std::mem::replace(&mut waiting.is_decoding, true) {
            spawn_local(decode_all(Arc::clone(&self.0)));
        }
    }
}

async fn decode_all(waiting: Arc<Mutex<Waiting>>) {
    let take_next = || {
        let mut waiting = waiting.lock().unwrap_or_else(PoisonError::into_inner);
        let next = waiting.requests.pop_front();
        waiting.is_decoding = next.is_some();
        next
    };
    while let Some(request) = take_next() {
        if (request.is_wanted)() {
            (request.deliver)(decode(&request.file, request.side).await);
        }
    }
}

async fn decode(file: &Blob, side: u32) -> Result<RgbaImage, Message> {
    let bytes = file.bytes()?;
    let format = Format::sniff(&bytes).ok_or_else(bad_picture)?;
    let decoded = page::decode_picture(bytes, format.mime, side).await.map_err(|_| bad_picture())?;
    let pixels: page::Pixels = decoded.unchecked_into();
    let image = RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.data()).ok_or_else(bad_picture)?;
    Ok(premultiply_alpha(image))
}

/// A job that does `work` on a picture's pixels.
pub fn render_then<T: Send + 'static>(
    waker: &Waker,
    file: Blob,
    side: u32,
    work: impl FnOnce(RgbaImage) -> T + 'static,
) -> Job<T> {
    let (job, deliver) = Job::pending(waker);
    spawn_local(async move {
        let pixels = decode(&file, side).await;
        page::pause().await;
        deliver(pixels.map(work));
    });
    job
}

/// The page has the drawings of the emoji that its pack and its games name. Any other is the device's own.
pub fn emoji_file(emoji: &str) -> Blob {
    let from_device = || {
        let text = html_escape::encode_text(emoji);
        let start = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">"#;
        format!(r#"{start}<text x="36" y="54" font-size="50" text-anchor="middle">{text}</text></svg>"#).into_bytes()
    };
    Blob::of_bytes(page::file(&page_files::emoji(emoji)).unwrap_or_else(from_device))
}

/// Rows of RGB pixels as a file that the page saves as a PNG. Until then it is a BMP, which needs no encoder.
pub fn rgb_to_png_blob(pixels: Vec<u8>, width: u32) -> Blob {
    let row_bytes = 3 * width as usize;
    let height = (pixels.len() / row_bytes) as u32;
    let planes_and_depth = 1 | 24 << 16;
    let header = [0, 0, BMP_HEADER_BYTES, 40, width, height, planes_and_depth, 0, 0, 0, 0, 0, 0];
    let mut file = b"BM".to_vec();
    file.extend(header.into_iter().flat_map(u32::to_le_bytes));
    for row in pixels.chunks_exact(row_bytes).rev() {
        file.extend(row.chunks_exact(3).flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]));
        file.extend(std::iter::repeat_n(0, row_bytes.next_multiple_of(4) - row_bytes));
    }
    Blob::of_bytes(file)
}

/// A browser cannot decode a picture at once. Only printing needs that, and a page does not print.
pub fn render(_bytes: &[u8], _side: u32) -> Result<RgbaImage, Message> {
    Err(bad_picture())
}

/// See [`render`].
pub fn aspect(_bytes: &[u8]) -> Result<f32, Message> {
    Err(bad_picture())
}
