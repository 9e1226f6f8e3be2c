//! Compares the decoding of clips that ffmpeg makes with ffmpeg's own. Other modules' tests make their clips here too.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tempfile::tempdir;

use super::frame_decoder::{FrameDecoder, VideoFrame};
use super::{Movie, Playhead, probe};
use crate::base::{SeededRng, jobs};
use crate::media::Blob;

/// H.264 with a key frame in every twenty.
const DEFAULT_CODEC: &str = "-c:v libx264 -pix_fmt yuv420p -g 20";

/// Runs ffmpeg with `file` between two lists of arguments, and returns its standard output.
pub fn ffmpeg(arguments_before: &str, file: &Path, arguments_after: &str) -> Vec<u8> {
    let mut command = Command::new("ffmpeg");
    command.args(["-v", "error", "-y"]);
    command.args(arguments_before.split_whitespace());
    command.arg(file);
    command.args(arguments_after.split_whitespace());
    let output = command.output().expect("the tests need ffmpeg, which scripts/test installs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// Makes a video of two seconds at 30 frames a second, with a beep in the second one.
pub fn make_clip(folder: &Path, name: &str, size: &str, options: &str) -> PathBuf {
    let pictures = format!("-f lavfi -i testsrc2=s={size}:r=30:d=2");
    let sound = "-f lavfi -i aevalsrc=gte(t\\,1)*sin(2765*t)/2:d=2:s=48000";
    let codec = if options.contains("-c:v") { "" } else { DEFAULT_CODEC };
    let path = folder.join(name);
    ffmpeg(&format!("{pictures} {sound} {codec} {options}"), &path, "");
    path
}

pub fn open_movie(path: &Path) -> Movie {
    let file = Blob::of_file(path.into()).seekable_reader().unwrap();
    Movie::open(file).unwrap()
}

/// Every frame from `start` seconds on.
pub fn decode_frames(movie: &Movie, start: f64) -> Vec<VideoFrame> {
    let mut decoder = FrameDecoder::new(movie, start);
    let mut frames = Vec::new();
    while let Some(frame) = decoder.next_frame(Duration::ZERO) {
        frames.push(frame.unwrap());
    }
    frames
}

/// The offset of the name of the first MP4 box that is called `name`.
pub fn find_box(file: &[u8], name: &[u8; 4]) -> usize {
    file.windows(4).position(|bytes| bytes == name).unwrap()
}

/// The planes of all the frames in a row, as ffmpeg writes raw video.
fn raw_video(frames: &[VideoFrame]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for frame in frames {
        for plane in &frame.planes {
            bytes.extend_from_slice(plane);
        }
    }
    bytes
}

fn assert_same_as_ffmpeg(path: &Path, case: &str) {
    let movie = open_movie(path);
    let frames = decode_frames(&movie, 0.0);
    let expected = ffmpeg("-noautorotate -i", path, "-vsync passthrough -f rawvideo -");
    // `assert_eq!` would print megabytes of pixels.
    assert!(raw_video(&frames) == expected, "{case}: {} frames", frames.len());
    for index in [19, 20, 31, frames.len() - 1] {
        let after_seek = decode_frames(&movie, frames[index].time + 0.01);
        assert!(raw_video(&after_seek) == raw_video(&frames[index..]), "{case} from frame {index}");
    }
    probe(&Blob::of_file(path.into())).unwrap();
}

#[test]
fn every_frame_is_ffmpegs_from_the_start_and_after_a_seek() {
    let folder = tempdir().unwrap();
    for (size, options) in [
        ("160x96", "-profile:v high -bf 3 -x264-params b-adapt=0"),
        ("150x86", "-profile:v main -movflags +faststart"),
        ("160x96", "-profile:v baseline -an"),
        ("160x96", "-x264-params open-gop=1:b-adapt=0:slices=3"),
        ("160x96", "-preset veryslow -movflags frag_keyframe+empty_moov"),
        ("160x96", "-movflags frag_keyframe+empty_moov+negative_cts_offsets"),
        ("160x96", "-movflags negative_cts_offsets"),
        ("160x96", "-f mov"),
    ] {
        let path = make_clip(folder.path(), "clip.mp4", size, options);
        assert_same_as_ffmpeg(&path, options);
        let movie = open_movie(&path);
        assert_eq!(movie.has_sound(), !options.contains("-an"));
        assert!(movie.length.abs_diff(Duration::from_secs(2)) < Duration::from_millis(100), "{options}");
    }
}

#[test]
fn a_clip_trimmed_without_encoding_starts_where_it_was_cut() {
    let folder = tempdir().unwrap();
    let whole = make_clip(folder.path(), "whole.mp4", "160x96", "");
    let trimmed = folder.path().join("cut.mp4");
    ffmpeg("-ss 0.3 -i", &whole, &format!("-c copy {}", trimmed.display()));
    assert_same_as_ffmpeg(&trimmed, "trimmed");
}

/// A silent clip whose edit list plays these stretches, each given as its start and its length in milliseconds.
fn clip_with_edits(folder: &Path, edits: &[(u32, u32)]) -> Movie {
    let options = "-an -video_track_timescale 3000 -bf 2 -x264-params b-adapt=0";
    let mut file = fs::read(make_clip(folder, "edited.mp4", "160x96", options)).unwrap();
    let number_at = |file: &[u8], offset: usize| u32::from_be_bytes(file[offset..offset + 4].try_into().unwrap());
    let count_offset = find_box(&file, b"elst") + 8;
    let first_frame_ticks = number_at(&file, count_offset + 8);

    let mut list = vec![edits.len() as u32];
    for (start, length) in edits {
        list.extend([*length, first_frame_ticks + 3 * start, 0x0001_0000]);
    }
    file.splice(count_offset..count_offset + 16, list.iter().flat_map(|number| number.to_be_bytes()));
    for name in [b"moov", b"trak", b"edts", b"elst"] {
        let size_offset = find_box(&file, name) - 4;
        let size = number_at(&file, size_offset) + 12 * (edits.len() as u32 - 1);
        file[size_offset..size_offset + 4].copy_from_slice(&size.to_be_bytes());
    }
    Movie::open(Blob::of_bytes(file).seekable_reader().unwrap()).unwrap()
}

#[test]
fn what_an_edit_list_cuts_from_the_end_or_the_middle_is_never_shown() {
    let folder = tempdir().unwrap();
    let whole = decode_frames(&clip_with_edits(folder.path(), &[(0, 2000)]), 0.0);

    let shortened = clip_with_edits(folder.path(), &[(0, 500)]);
    assert!(raw_video(&decode_frames(&shortened, 0.0)) == raw_video(&whole[..15]));
    assert_eq!(shortened.length.as_secs_f32(), 0.5);

    let spliced = clip_with_edits(folder.path(), &[(100, 400), (1200, 600)]);
    let expected = [raw_video(&whole[3..15]), raw_video(&whole[36..54])].concat();
    assert!(raw_video(&decode_frames(&spliced, 0.0)) == expected);
    assert!(raw_video(&decode_frames(&spliced, 0.5)) == raw_video(&whole[39..54]));
    assert_eq!(spliced.length.as_secs_f32(), 1.0);
}

#[test]
fn a_mirror_is_told_from_a_turn() {
    const ONE: i32 = 0x0001_0000;
    let [mut file, _] = clips_with_either_layout();
    let matrix_offset = find_box(&file, b"tkhd") + 44;
    for ([a, b, c, d], expected) in [
        ([-1, 0, 0, -1], (false, 2)),
        ([-1, 0, 0, 1], (true, 0)),
        ([1, 0, 0, -1], (true, 2)),
        ([0, 1, 1, 0], (true, 3)),
    ] {
        let matrix = [a, b, 0, c, d].map(|entry: i32| (entry * ONE).to_be_bytes());
        file[matrix_offset..matrix_offset + 20].copy_from_slice(matrix.as_flattened());
        let movie = Movie::open(Blob::of_bytes(file.clone()).seekable_reader().unwrap()).unwrap();
        assert_eq!((movie.is_mirrored, movie.quarter_turns), expected);
    }
}

#[test]
fn a_cameras_notes_after_the_last_box_do_not_stop_a_video() {
    for bytes in clips_with_either_layout() {
        for trailer in [&b"SEFT"[..], b"some notes of a camera SEFT"] {
            probe(&Blob::of_bytes([&bytes, trailer].concat())).unwrap();
        }
    }
}

#[test]
fn sound_starts_on_time_from_any_place_and_tells_the_clock() {
    const SAMPLES_PER_MILLISECOND: u64 = 48;
    let folder = tempdir().unwrap();
    let path = make_clip(folder.path(), "clip.mp4", "160x96", "");
    let movie = Arc::new(open_movie(&path));
    for start_millis in [0, 700] {
        let playhead = Arc::new(Playhead::default());
        playhead.set_volume(1.0);
        let mut sound = playhead.play(&movie, Duration::from_millis(start_millis)).unwrap();

        let silent_samples = sound.position(|sample| sample.abs() > 0.2).unwrap() as u64;
        let beep_millis = start_millis + silent_samples / SAMPLES_PER_MILLISECOND;
        assert!(beep_millis.abs_diff(1000) <= 2, "{beep_millis} ms from {start_millis}");
        let position = playhead.take_position().unwrap();
        assert!(position.abs_diff(Duration::from_secs(1)) < Duration::from_millis(60));

        playhead.set_volume(0.0);
        assert!(sound.all(|sample| sample == 0.0));
    }
}

#[test]
fn a_late_decoder_skips_frames_and_those_it_gives_are_whole() {
    let folder = tempdir().unwrap();
    let path = make_clip(folder.path(), "clip.mp4", "160x96", "-bf 2 -x264-params b-adapt=0");
    let movie = open_movie(&path);

    // The clock runs as on a machine that decodes ten frames a second.
    let mut decoder = FrameDecoder::new(&movie, 0.0);
    let mut now = Duration::ZERO;
    let mut shown = Vec::new();
    while let Some(frame) = decoder.next_frame(now) {
        shown.push(frame.unwrap());
        now += Duration::from_millis(100);
    }

    assert!((12..36).contains(&shown.len()), "{}", shown.len());
    assert!(shown.is_sorted_by_key(|frame| frame.time));
    let all_frames = decode_frames(&movie, 0.0);
    for frame in &shown {
        let expected = all_frames.iter().find(|other| other.time == frame.time).unwrap();
        assert!(frame.planes == expected.planes, "the frame at {} s", frame.time);
    }
}

/// A small clip with its index at the end, and one with its index at the start.
fn clips_with_either_layout() -> [Vec<u8>; 2] {
    let folder = tempdir().unwrap();
    ["", "-movflags +faststart"]
        .map(|options| fs::read(make_clip(folder.path(), "clip.mp4", "64x48", options)).unwrap())
}

#[test]
fn a_truncated_video_is_reported_as_such() {
    for bytes in clips_with_either_layout() {
        for length in [40, bytes.len() / 2, bytes.len() - 20] {
            let truncated = Blob::of_bytes(bytes[..length].to_vec());
            assert_eq!(probe(&truncated).unwrap_err().key(), "video-cut");
        }
    }
}

#[test]
fn a_video_with_a_garbled_index_plays_or_gives_a_message() {
    let mut rng = SeededRng::new(1);
    for bytes in clips_with_either_layout() {
        let index_start = find_box(&bytes, b"moov");
        for _ in 0..60 {
            let offset = index_start + rng.random_range(0..2400);
            let garbage = *[0, 255, 1].choose(&mut rng).unwrap();
            let mut garbled = bytes.clone();
            garbled[offset..offset + 4].fill(garbage);
            if let Err(cause) = jobs::catch_panic(|| probe(&Blob::of_bytes(garbled))) {
                assert!(cause.key().starts_with("video-") || cause.key() == "io-damaged", "{}", cause.key());
            }
        }
    }
}
