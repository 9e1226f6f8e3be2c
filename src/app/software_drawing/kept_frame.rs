//! A copy, in OpenGL, of what the window last showed. The window's own buffer does not outlast a frame.

use eframe::glow::{self, HasContext};
use egui::epaint::ViewportInPixels;

/// Copying between framebuffers came with OpenGL 3. OpenGL ES has no texture in the window's order of colours.
pub fn is_supported(gl: &glow::Context) -> bool {
    let version = gl.version();
    version.major >= 3 && !version.is_embedded
}

/// Its rows and colours are in the order of the window's, which makes a copy a plain one of memory.
pub struct KeptFrame {
    framebuffer: glow::Framebuffer,
    texture: glow::Texture,
    size: [u32; 2],
}

impl KeptFrame {
    /// It has no contents yet.
    pub fn new(gl: &glow::Context, size: [u32; 2]) -> Option<Self> {
        let [width, height] = size.map(|side| side as i32);
        // SAFETY: The context is current while egui paints, and the texture is given no pixels to read.
        unsafe {
            let frame = Self { framebuffer: gl.create_framebuffer().ok()?, texture: gl.create_texture().ok()?, size };
            gl.bind_texture(glow::TEXTURE_2D, Some(frame.texture));
            let no_pixels = glow::PixelUnpackData::Slice(None);
            let format = glow::RGBA as i32;
            gl.tex_image_2d(glow::TEXTURE_2D, 0, format, width, height, 0, glow::BGRA, glow::UNSIGNED_BYTE, no_pixels);
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(frame.framebuffer));
            let attachment = glow::COLOR_ATTACHMENT0;
            gl.framebuffer_texture_2d(glow::FRAMEBUFFER, attachment, glow::TEXTURE_2D, Some(frame.texture), 0);
            let is_complete = gl.check_framebuffer_status(glow::FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE;
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            if !is_complete {
                frame.delete(gl);
                return None;
            }
            Some(frame)
        }
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn delete(self, gl: &glow::Context) {
        // SAFETY: The context is current, and nothing else has these two names.
        unsafe {
            gl.delete_framebuffer(self.framebuffer);
            gl.delete_texture(self.texture);
        }
    }

    pub fn copy_from_window(&self, gl: &glow::Context, region: &ViewportInPixels) {
        let (left, right) = (region.left_px, region.left_px + region.width_px);
        let in_window = [left, region.from_bottom_px, right, region.from_bottom_px + region.height_px];
        let in_copy = [left, region.top_px + region.height_px, right, region.top_px];
        copy(gl, (None, in_window), (Some(self.framebuffer), in_copy));
    }

    pub fn copy_to_window(&self, gl: &glow::Context) {
        let [width, height] = self.size.map(|side| side as i32);
        copy(gl, (Some(self.framebuffer), [0, height, width, 0]), (None, [0, 0, width, height]));
    }
}

/// A framebuffer, or `None` for the window, with the left, bottom, right and top of a rectangle in it.
type Place = (Option<glow::Framebuffer>, [i32; 4]);

fn copy(gl: &glow::Context, (source, from): Place, (destination, to): Place) {
    // SAFETY: The context is current while egui paints, and OpenGL clips both rectangles to their framebuffers.
    unsafe {
        gl.disable(glow::SCISSOR_TEST);
        gl.bind_framebuffer(glow::READ_FRAMEBUFFER, source);
        gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, destination);
        let (colors, filter) = (glow::COLOR_BUFFER_BIT, glow::NEAREST);
        gl.blit_framebuffer(from[0], from[1], from[2], from[3], to[0], to[1], to[2], to[3], colors, filter);
        gl.bind_framebuffer(glow::FRAMEBUFFER, None);
    }
}
