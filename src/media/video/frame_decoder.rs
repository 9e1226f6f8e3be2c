//! Decodes a video's frames in the order in which they are shown, leaving out what would come late.

use std::time::Duration;

use egui::ColorImage;
use rusty_h264_decoder::{DecodeError, Decoder};
use yuv::YuvPlanarImage;

use super::boxes::big_endian;
use super::movie::START_CODE;
use super::track::Packet;
use super::{Movie, VideoError};

/// H.264 shows a frame at most this many places from where it is decoded.
const MAX_REORDER: usize = 32;
/// This far behind the clock, a frame that no other needs is skipped.
const LATE_SECONDS: f64 = 0.04;
/// This far behind the clock, everything up to the next key frame is skipped.
const VERY_LATE_SECONDS: f64 = 1.0;
/// Keeps rounding from choosing the frame before the one that starts at the very moment asked for.
const ROUNDING_SECONDS: f64 = 1e-6;
/// The `nal_ref_idc` bits of a NAL unit's first byte, which are zero when no other frame refers to the unit.
const REFERENCE_BITS: u8 = 0x60;
/// Old graphics cards take no larger texture.
const MAX_TEXTURE_SIDE: usize = 2048;

/// One decoded picture of a video.
pub struct VideoFrame {
    /// When it is shown, in seconds.
    pub time: f64,
    /// Its width and height.
    pub size: [usize; 2],
    /// Y, U and V.
    pub planes: [Vec<u8>; 3],
}

pub struct FrameDecoder<'a> {
    movie: &'a Movie,
    /// `None` at the start and after a jump, so that decoding begins afresh at a key frame.
    decoder: Option<Decoder>,
    /// The index of the video packet that is decoded next.
    next_packet: usize,
    /// Frames before this many seconds are decoded only because later ones refer to them.
    first_shown: f64,
    /// Frames that were decoded before their turn, with the earliest last.
    decoded: Vec<VideoFrame>,
}

impl<'a> FrameDecoder<'a> {
    /// Starts at the frame that is on show at `start` seconds.
    pub fn new(movie: &'a Movie, start: f64) -> Self {
        let start = start.max(0.0) + ROUNDING_SECONDS;
        let key_frame = movie.key_frame_before(Duration::from_secs_f64(start));
        let times = movie.video_packets[key_frame..].iter().map(|packet| packet.time);
        let first_shown = times.filter(|time| *time <= start).fold(f64::MIN, f64::max);
        Self { movie, decoder: None, next_packet: key_frame, first_shown, decoded: Vec::new() }
    }

    /// The next frame to show, given that playing has got to `now`. After an error, it goes on from the next key frame.
    pub fn next_frame(&mut self, now: Duration) -> Option<Result<VideoFrame, VideoError>> {
        let now = now.as_secs_f64();
        loop {
            if let Some(frame) = self.take_frame_in_order() {
                return Some(Ok(frame));
            }
            let index = self.next_packet;
            let packet = *self.movie.video_packets.get(index)?;
            let seconds_behind = now - packet.time.max(self.first_shown);
            let is_late = seconds_behind > LATE_SECONDS;
            if is_late && let Some(key_frame) = self.movie.key_frame_after(index) {
                let is_key_frame_due = self.movie.video_packets[key_frame].time <= now;
                if is_key_frame_due || seconds_behind > VERY_LATE_SECONDS {
                    self.jump_to(key_frame);
                    continue;
                }
            }

            self.next_packet += 1;
            if let Err(error) = self.decode_or_skip(packet, is_late) {
                let end = self.movie.video_packets.len();
                self.jump_to(self.movie.key_frame_after(index).unwrap_or(end));
                return Some(Err(error));
            }
        }
    }

    /// Takes the earliest decoded frame, unless one that is still to be decoded comes before it.
    fn take_frame_in_order(&mut self) -> Option<VideoFrame> {
        let coming = self.movie.video_packets[self.next_packet..].iter().take(MAX_REORDER);
        let earliest_coming = coming.map(|packet| packet.time).fold(f64::MAX, f64::min);
        let is_full = self.decoded.len() > MAX_REORDER;
        self.decoded.pop_if(|frame| frame.time <= earliest_coming || is_full)
    }

    fn jump_to(&mut self, key_frame: usize) {
        self.next_packet = key_frame;
        self.decoder = None;
        if let Some(packet) = self.movie.video_packets.get(key_frame) {
            self.first_shown = packet.time.max(self.first_shown);
        }
    }

    /// Decodes `packet`, unless its frame is late or hidden and no other frame refers to it.
    fn decode_or_skip(&mut self, packet: Packet, is_late: bool) -> Result<(), VideoError> {
        let is_hidden = packet.is_cut || packet.time < self.first_shown;
        let is_first = self.decoder.is_none();
        let bytes = self.movie.read_packet(packet)?;
        let units = split_nal_units(&bytes, self.movie.nal_length_bytes)?;
        let is_needed = is_first || units.iter().any(|unit| is_reference(unit));
        if (is_late || is_hidden) && !is_needed {
            return Ok(());
        }

        let mut stream = if is_first { self.movie.parameter_sets.clone() } else { Vec::new() };
        for unit in units {
            stream.extend_from_slice(&START_CODE);
            stream.extend_from_slice(unit);
        }
        let decoder = self.decoder.get_or_insert_with(Decoder::new);
        match decoder.decode(&stream) {
            Ok(Some(picture)) if !is_hidden => {
                let size = [picture.width, picture.height];
                let frame = VideoFrame { time: packet.time, size, planes: [picture.y, picture.u, picture.v] };
                let position = self.decoded.partition_point(|other| other.time > frame.time);
                self.decoded.insert(position, frame);
                Ok(())
            }
            Ok(_) => Ok(()),
            // What is shown before a key frame may refer to frames that were never decoded.
            Err(_) if is_hidden && !packet.is_key_frame => Ok(()),
            Err(DecodeError::Unsupported(_)) => Err(VideoError::Unsupported),
            Err(_) => Err(VideoError::Damaged),
        }
    }
}

/// Splits a packet into its NAL units, each of which follows `length_bytes` that give its length.
fn split_nal_units(packet: &[u8], length_bytes: usize) -> Result<Vec<&[u8]>, VideoError> {
    let mut units = Vec::new();
    let mut rest = packet;
    while let Some((length, after_length)) = rest.split_at_checked(length_bytes) {
        let length = big_endian(length) as usize;
        let (unit, after_unit) = after_length.split_at_checked(length).ok_or(VideoError::Damaged)?;
        units.push(unit);
        rest = after_unit;
    }
    Ok(units)
}

fn is_reference(nal_unit: &[u8]) -> bool {
    nal_unit.first().is_some_and(|header| header & REFERENCE_BITS != 0)
}

impl VideoFrame {
    /// The frame in RGB, small enough to be a texture. `None` when its planes do not match its size.
    pub fn to_image(&self, movie: &Movie) -> Option<ColorImage> {
        let [y_plane, u_plane, v_plane] = &self.planes;
        let [width, height] = self.size.map(|side| side as u32);
        let chroma_stride = width.div_ceil(2);
        let planes = YuvPlanarImage {
            y_plane,
            y_stride: width,
            u_plane,
            u_stride: chroma_stride,
            v_plane,
            v_stride: chroma_stride,
            width,
            height,
        };
        let mut rgba = vec![0; self.size[0] * self.size[1] * 4];
        yuv::yuv420_to_rgba(&planes, &mut rgba, width * 4, movie.color_space.range, movie.color_space.matrix).ok()?;
        let image = ColorImage::from_rgba_premultiplied(self.size, &rgba);
        Some(shrink_to_texture_limit(image, self.size))
    }
}

/// Keeps one of every few rows and columns of an image that is too large for a texture.
fn shrink_to_texture_limit(image: ColorImage, [width, height]: [usize; 2]) -> ColorImage {
    let step = width.max(height).div_ceil(MAX_TEXTURE_SIDE);
    if step <= 1 {
        return image;
    }
    let rows = image.pixels().chunks_exact(width).step_by(step);
    let pixels = rows.flat_map(|row| row.iter().step_by(step).copied()).collect();
    ColorImage::new([width.div_ceil(step), height.div_ceil(step)], pixels)
}
