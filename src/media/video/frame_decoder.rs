//! Decodes a video's frames in the order in which they are shown, leaving out what would come late.

use std::time::Duration;

use egui::ColorImage;
use rusty_h264_decoder::{DecodeError, Decoder};
use yuv::YuvPlanarImage;

use super::movie::{Movie, START_CODE};
use crate::base::{Message, msg};

/// H.264 shows a frame at most this many places from where it is decoded.
const REORDER: usize = 32;
/// Seconds behind the clock at which a frame that no other needs is skipped,
/// and at which everything up to the next key frame is.
const LATE: f64 = 0.04;
const HOPELESS: f64 = 1.0;
/// Old graphics cards take no larger texture.
const LARGEST_SIDE: usize = 2048;

pub struct Frame {
    /// Seconds.
    pub time: f64,
    pub size: [usize; 2],
    /// Y, U and V.
    pub planes: [Vec<u8>; 3],
}

pub struct Frames<'a> {
    movie: &'a Movie,
    decoder: Option<Decoder>,
    cursor: usize,
    /// Nothing before this is shown.
    start: f64,
    waiting: Vec<Frame>,
}

impl<'a> Frames<'a> {
    /// From the frame that is on show at `start` seconds.
    pub fn new(movie: &'a Movie, start: f64) -> Self {
        let start = start.max(0.0) + 1e-6;
        let cursor = movie.key_before(Duration::from_secs_f64(start));
        let times = movie.pictures[cursor..].iter().map(|packet| packet.time);
        let start = times.filter(|time| *time <= start).fold(f64::MIN, f64::max);
        Self { movie, decoder: None, cursor, start, waiting: Vec::new() }
    }

    /// `now` is where playing has got to. After an error, it goes on from the next key frame.
    pub fn next(&mut self, now: Duration) -> Option<Result<Frame, Message>> {
        let now = now.as_secs_f64();
        loop {
            let coming = &self.movie.pictures[self.cursor..];
            let earliest = coming.iter().take(REORDER).map(|packet| packet.time).fold(f64::MAX, f64::min);
            let is_full = self.waiting.len() > REORDER;
            if let Some(frame) = self.waiting.pop_if(|frame| frame.time <= earliest || is_full) {
                return Some(Ok(frame));
            }
            let packet = *coming.first()?;
            let behind = now - packet.time.max(self.start);
            let key = || coming.iter().skip(1).position(|packet| packet.is_key).map(|at| self.cursor + 1 + at);
            if behind > LATE
                && let Some(key) = key().filter(|key| behind > HOPELESS || self.movie.pictures[*key].time <= now)
            {
                self.jump(key);
                continue;
            }
            let after_error = self.cursor + 1;
            if let Err(cause) = self.decode(behind > LATE || packet.time < self.start) {
                let key = self.movie.pictures[after_error..].iter().position(|packet| packet.is_key);
                self.jump(key.map_or(self.movie.pictures.len(), |at| after_error + at));
                return Some(Err(cause));
            }
        }
    }

    fn jump(&mut self, key: usize) {
        (self.cursor, self.decoder) = (key, None);
        self.start = self.movie.pictures.get(key).map_or(self.start, |packet| packet.time.max(self.start));
    }

    fn decode(&mut self, only_if_needed: bool) -> Result<(), Message> {
        let packet = self.movie.pictures[self.cursor];
        self.cursor += 1;
        let bytes = self.movie.read(packet)?;
        let mut stream = if self.decoder.is_none() { self.movie.header.clone() } else { Vec::new() };
        let (mut rest, mut is_needed) = (&bytes[..], self.decoder.is_none());
        while let Some((length, after)) = rest.split_at_checked(self.movie.prefix) {
            let length = length.iter().fold(0, |length, byte| length << 8 | usize::from(*byte));
            let (unit, after) = after.split_at_checked(length).ok_or(msg!("video-damaged"))?;
            // nal_ref_idc
            is_needed |= unit.first().is_some_and(|header| header & 0x60 != 0);
            stream.extend_from_slice(&START_CODE);
            stream.extend_from_slice(unit);
            rest = after;
        }
        if only_if_needed && !is_needed {
            return Ok(());
        }
        match self.decoder.get_or_insert_with(Decoder::new).decode(&stream) {
            Ok(Some(frame)) if packet.time >= self.start => {
                let place = self.waiting.partition_point(|other| other.time > packet.time);
                let (size, planes) = ([frame.width, frame.height], [frame.y, frame.u, frame.v]);
                self.waiting.insert(place, Frame { time: packet.time, size, planes });
            }
            // What is shown before a key frame may lean on frames that were never decoded.
            Err(_) if packet.time < self.start && !packet.is_key => {}
            Err(DecodeError::Unsupported(_)) => return Err(msg!("video-unsupported")),
            Err(_) => return Err(msg!("video-damaged")),
            Ok(_) => {}
        }
        Ok(())
    }
}

impl Frame {
    pub fn image(&self, movie: &Movie) -> Option<ColorImage> {
        let ([y_plane, u_plane, v_plane], [width, height]) = (&self.planes, self.size.map(|side| side as u32));
        let (y_stride, u_stride, v_stride) = (width, width.div_ceil(2), width.div_ceil(2));
        let planes = YuvPlanarImage { y_plane, y_stride, u_plane, u_stride, v_plane, v_stride, width, height };
        let mut rgba = vec![0; self.size[0] * self.size[1] * 4];
        yuv::yuv420_to_rgba(&planes, &mut rgba, width * 4, movie.colors.0, movie.colors.1).ok()?;
        let image = ColorImage::from_rgba_premultiplied(self.size, &rgba);
        let step = self.size[0].max(self.size[1]).div_ceil(LARGEST_SIDE);
        if step <= 1 {
            return Some(image);
        }
        let rows = image.pixels().chunks_exact(self.size[0]).step_by(step);
        let pixels = rows.flat_map(|row| row.iter().step_by(step).copied()).collect();
        Some(ColorImage::new(self.size.map(|side| side.div_ceil(step)), pixels))
    }
}
