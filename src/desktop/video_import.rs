//! Makes a teacher's video fit to go in a pack, with ffmpeg's help if it must.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Child, Stdio};

use tempfile::NamedTempFile;

use super::programs;
use crate::base::{Message, Progress, files, jobs, limits, msg};
use crate::media::files::format::{PICTURE_BRANDS, has_signature};
use crate::media::video::boxes::Mp4Outline;
use crate::media::video::{self, VideoError};
use crate::media::{Blob, SeekableReader};

/// ffmpeg may read only these formats, and only from the disk: a playlist could name other files, or the web.
const INPUT_OPTIONS: &str = "-nostdin -nostats -progress pipe:2 -protocol_whitelist file \
    -format_whitelist mov,matroska,avi,asf,mpeg,flv,ogg";
/// The result has at most 1280 pixels a side and 30 frames a second, which an old computer can decode.
const OUTPUT_OPTIONS: &str = "-map 0:v:0 -map 0:a:0? -map_metadata -1 -map_chapters -1 -fpsmax 30 \
    -vf scale='min(1280,iw)':'min(1280,ih)':force_original_aspect_ratio=decrease,scale=trunc(iw/2)*2:trunc(ih/2)*2 \
    -pix_fmt yuv420p -c:v libx264 -preset veryfast -crf 24 -g 60 -c:a aac -ac 2 -ar 44100 -b:a 96k -f mp4 -y";

/// The offset and the signature of each video format other than MP4.
const VIDEO_SIGNATURES: [(usize, &[u8]); 10] = [
    (0, b"\x1a\x45\xdf\xa3"), // Matroska and WebM
    (0, b"\x30\x26\xb2\x75"), // Windows Media
    (0, b"\0\0\x01\xba"),     // MPEG
    (0, b"FLV\x01"),          // Flash
    (4, b"moov"),             // Old QuickTime
    (4, b"mdat"),             // Old QuickTime
    (4, b"wide"),             // Old QuickTime
    (8, b"AVI "),             // AVI
    (28, b"fishead"),         // Ogg with a skeleton
    (29, b"theora"),          // Ogg
];
/// Enough of a file to hold any of the signatures.
const SIGNATURE_BYTES: u64 = 40;
/// The brands of the MP4 files that hold only sound.
const SOUND_BRANDS: [&[u8; 4]; 2] = [b"M4A ", b"M4B "];

/// Whether the file's content is a video of any format.
pub fn is_video(path: &Path) -> io::Result<bool> {
    let file = SeekableReader::of_file(File::open(path)?)?;
    let head = file.read_at(0, file.length.min(SIGNATURE_BYTES) as usize)?;
    let is_mp4 = has_signature(&head, 4, b"ftyp");
    if !is_mp4 {
        return Ok(VIDEO_SIGNATURES.iter().any(|(offset, signature)| has_signature(&head, *offset, signature)));
    }
    let is_sound_or_picture = SOUND_BRANDS.iter().chain(&PICTURE_BRANDS).any(|brand| has_signature(&head, 8, *brand));
    if is_sound_or_picture {
        return Ok(false);
    }
    match Mp4Outline::read(&file) {
        Ok(outline) => Ok(outline.has_video_track),
        // A damaged MP4 counts as a video, so that preparing it says what is wrong.
        Err(_) => Ok(true),
    }
}

/// A copy in `folder` that the player can play, without the metadata in which a phone records its location.
pub fn prepare(path: &Path, folder: &Path, progress: &Progress) -> Result<NamedTempFile, Message> {
    prepare_with("ffmpeg", path, folder, progress)
}

fn prepare_with(ffmpeg: &str, path: &Path, folder: &Path, progress: &Progress) -> Result<NamedTempFile, Message> {
    let mut original = File::open(path)?;
    let size = original.metadata()?.len();
    if size > limits::UNPACKED_BYTES {
        return Err(files::too_large(limits::UNPACKED_BYTES));
    }
    let mut copy =
        tempfile::Builder::new().prefix(".ludoteca-").suffix(".tmp").make_in(folder, |path| File::create_new(path))?;
    match playability(path) {
        Playability::Playable => {
            copy_with_progress(&mut original, size, &mut copy, progress)?;
            erase_metadata(original, &mut copy)?;
        }
        // Converting would hide that the end is missing.
        Playability::Truncated => return Err(VideoError::Truncated.into()),
        Playability::NeedsConversion(cause) => {
            // Without ffmpeg, the teacher is told why the video does not play as it is.
            let conversion = start_conversion(ffmpeg, path, copy.path()).map_err(|_| cause)?;
            wait_for_conversion(conversion, progress)?;
            jobs::catch_panic(|| video::probe(&Blob::of_file(copy.path().into())))?;
        }
    }
    copy.as_file().sync_all()?;
    Ok(copy)
}

enum Playability {
    Playable,
    Truncated,
    /// The app cannot play it, for this reason, but ffmpeg may be able to read it.
    NeedsConversion(Message),
}

fn playability(path: &Path) -> Playability {
    let video = Blob::of_file(path.into());
    let checked = jobs::catch_panic(|| match video::check_playable(&video) {
        Ok(()) => Ok(Playability::Playable),
        Err(VideoError::Truncated) => Ok(Playability::Truncated),
        Err(error) => Err(error.into()),
    });
    checked.unwrap_or_else(Playability::NeedsConversion)
}

fn copy_with_progress(original: &mut File, size: u64, copy: &mut NamedTempFile, progress: &Progress) -> io::Result<()> {
    let total_mebibytes = (size / limits::MIB) as usize;
    for copied_mebibytes in 0..size.div_ceil(limits::MIB) {
        progress.report(copied_mebibytes as usize, total_mebibytes)?;
        io::copy(&mut original.take(limits::MIB), copy)?;
    }
    Ok(())
}

/// Turns the metadata boxes of `copy` into blank padding. Removing them would move the packets that the index
/// points at.
fn erase_metadata(original: File, copy: &mut NamedTempFile) -> Result<(), VideoError> {
    let outline = Mp4Outline::read(&SeekableReader::of_file(original)?)?;
    for metadata in outline.metadata {
        copy.seek(SeekFrom::Start(metadata.name_offset))?;
        copy.write_all(b"free")?;
        let mut zeros = io::repeat(0).take(metadata.content.end - metadata.content.start);
        copy.seek(SeekFrom::Start(metadata.content.start))?;
        io::copy(&mut zeros, copy)?;
    }
    Ok(())
}

/// Fails when there is no such program as `ffmpeg`.
fn start_conversion(ffmpeg: &str, input: &Path, output: &Path) -> io::Result<Child> {
    let mut command = programs::silent_command(ffmpeg);
    command.args(INPUT_OPTIONS.split(' '));
    command.arg("-i").arg(file_argument(input));
    command.args(OUTPUT_OPTIONS.split(' '));
    command.arg(file_argument(output));
    command.stderr(Stdio::piped()).spawn()
}

/// Names a file so that ffmpeg cannot take it for an option or for another protocol.
fn file_argument(path: &Path) -> OsString {
    let mut argument = OsString::from("file:");
    argument.push(path);
    argument
}

/// Waits for ffmpeg to finish, or stops it when the user cancels.
fn wait_for_conversion(mut ffmpeg: Child, progress: &Progress) -> Result<(), Message> {
    let reported = match &mut ffmpeg.stderr {
        Some(log) => report_progress(log, progress),
        None => Ok(()),
    };
    if reported.is_err() {
        ffmpeg.kill().ok();
    }
    let status = ffmpeg.wait()?;
    reported?;
    if status.success() { Ok(()) } else { Err(msg!("video-not-converted")) }
}

/// Follows ffmpeg's log to its end. Fails only when the user cancels.
fn report_progress(log: impl Read, progress: &Progress) -> io::Result<()> {
    let mut total_seconds = usize::MAX;
    for line in BufReader::new(log).split(b'\n') {
        let Ok(line) = line else { break };
        let line = String::from_utf8_lossy(&line);
        if let Some(seconds) = seconds_after("Duration: ", &line) {
            total_seconds = seconds;
        }
        if let Some(converted_seconds) = seconds_after("out_time=", &line) {
            progress.report(converted_seconds, total_seconds)?;
        }
    }
    Ok(())
}

/// The whole seconds in a line that starts with `label` and a time such as `00:01:05.20`.
fn seconds_after(label: &str, line: &str) -> Option<usize> {
    let after_label = line.trim().strip_prefix(label)?;
    let time = after_label.split(['.', ',']).next()?;
    let mut seconds: usize = 0;
    for part in time.split(':') {
        let number = part.parse().ok()?;
        seconds = seconds.checked_mul(60)?.checked_add(number)?;
    }
    Some(seconds)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::tempdir;

    use super::*;
    use crate::media::tests::contains_bytes;
    use crate::media::video::Movie;
    use crate::media::video::tests::{decode_frames, ffmpeg, find_box, make_clip, open_movie};

    const WIDTH: usize = 160;
    const HEIGHT: usize = 96;

    /// Notes a quarter turn clockwise in the first track's matrix, as a phone that is held upright does.
    fn mark_as_rotated(path: &Path) {
        const ONE: i32 = 0x1_0000;
        let mut bytes = fs::read(path).unwrap();
        let matrix_start = find_box(&bytes, b"tkhd") + 44;
        let quarter_turn = [0, ONE, 0, -ONE, 0].map(i32::to_be_bytes).concat();
        bytes[matrix_start..matrix_start + quarter_turn.len()].copy_from_slice(&quarter_turn);
        fs::write(path, bytes).unwrap();
    }

    /// The sum, over every channel, of how far the first frame is from `upright_rgb` after a quarter turn.
    fn color_error_of_first_frame(movie: &Movie, upright_rgb: &[u8]) -> usize {
        let stored = decode_frames(movie, 0.0)[0].to_image(movie).unwrap();
        let mut error = 0;
        for (index, expected) in upright_rgb.chunks(3).enumerate() {
            let stored_row = HEIGHT - 1 - index % HEIGHT;
            let stored_column = index / HEIGHT;
            let actual = stored.pixels()[stored_row * WIDTH + stored_column].to_array();
            for (actual_channel, expected_channel) in actual.iter().zip(expected) {
                error += usize::from(actual_channel.abs_diff(*expected_channel));
            }
        }
        error
    }

    #[test]
    fn a_phone_clip_stands_upright_in_its_colours_and_loses_its_location() {
        let folder = tempdir().unwrap();
        let metadata = "-metadata location=+40.4168-003.7038/ -metadata comment=Madrid";
        let path = make_clip(folder.path(), "clip.mp4", &format!("{WIDTH}x{HEIGHT}"), metadata);
        mark_as_rotated(&path);
        assert!(contains_bytes(&fs::read(&path).unwrap(), b"loci"));

        let copy = prepare(&path, folder.path(), &Progress::default()).unwrap();
        let copied_bytes = fs::read(copy.path()).unwrap();
        assert!(!contains_bytes(&copied_bytes, b"loci"));
        assert!(!contains_bytes(&copied_bytes, b"Madrid"));

        let movie = open_movie(copy.path());
        assert_eq!(movie.quarter_turns, 1);
        assert_eq!(movie.aspect, 0.6);
        let upright_rgb = ffmpeg("-i", &path, "-frames 1 -pix_fmt rgb24 -f rawvideo -");
        assert!(color_error_of_first_frame(&movie, &upright_rgb) < 2 * upright_rgb.len());
    }

    #[test]
    fn another_format_is_converted_by_ffmpeg_and_refused_without_it() {
        let folder = tempdir().unwrap();
        for (name, options) in [
            ("a.webm", "-c:v libvpx -deadline realtime -c:a libopus"),
            ("-b: 1.mp4", "-c:v libx265 -preset ultrafast -x265-params log-level=error"),
            ("c.mp4", "-c:v libx264 -pix_fmt yuv444p"),
            ("d.mp4", "-c:a ac3"),
        ] {
            let path = make_clip(folder.path(), name, "160x96", options);
            assert!(is_video(&path).unwrap());
            let refusal = prepare_with("no-such-ffmpeg", &path, folder.path(), &Progress::default());
            assert_eq!(refusal.unwrap_err().key(), "video-unsupported", "{name}");

            let copy = prepare(&path, folder.path(), &Progress::default()).unwrap();
            let movie = open_movie(copy.path());
            assert!(movie.has_sound(), "{name}");
            assert!(decode_frames(&movie, 0.0).len() >= 60, "{name}");
        }
    }

    #[test]
    fn a_truncated_video_is_refused_rather_than_converted() {
        let folder = tempdir().unwrap();
        let path = make_clip(folder.path(), "clip.mp4", "160x96", "-movflags +faststart");
        let bytes = fs::read(&path).unwrap();
        fs::write(&path, &bytes[..bytes.len() - 20]).unwrap();
        let refusal = prepare(&path, folder.path(), &Progress::default());
        assert_eq!(refusal.unwrap_err().key(), "video-cut");
    }

    #[test]
    fn an_mp4_with_only_sound_is_not_a_video() {
        let folder = tempdir().unwrap();
        let path = make_clip(folder.path(), "voice.mp4", "160x96", "-map 1");
        assert!(!is_video(&path).unwrap());
    }
}
