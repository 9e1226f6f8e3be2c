//! Clips that ffmpeg makes, against what ffmpeg decodes from them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use tempfile::tempdir;

use super::frames::{Frame, Frames};
use super::{Movie, Playhead, probe};
use crate::base::random::FrozenDraws;
use crate::base::{Progress, SeededRng, jobs};
use crate::desktop::video_import;
use crate::media::Blob;

const H264: &str = "-c:v libx264 -pix_fmt yuv420p -g 20";

fn ffmpeg(before: &str, file: &Path, after: &str) -> Vec<u8> {
    let mut command = Command::new("ffmpeg");
    let output = command
        .args(["-v", "error", "-y"])
        .args(before.split_whitespace())
        .arg(file)
        .args(after.split_whitespace())
        .output();
    let output = output.expect("the tests need ffmpeg, which scripts/test installs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// Two seconds at 30 frames a second, with a beep in the second one.
pub fn clip(folder: &Path, name: &str, size: &str, options: &str) -> PathBuf {
    let sources =
        format!("-f lavfi -i testsrc2=s={size}:r=30:d=2 -f lavfi -i aevalsrc=gte(t\\,1)*sin(2765*t)/2:d=2:s=48000");
    let codec = if options.contains("-c:v") { "" } else { H264 };
    ffmpeg(&format!("{sources} {codec} {options}"), &folder.join(name), "");
    folder.join(name)
}

fn open(path: &Path) -> Movie {
    Movie::open(Blob::of_file(path.into()).tape().unwrap()).unwrap()
}

fn all(movie: &Movie, start: f64) -> Vec<Frame> {
    let mut frames = Frames::new(movie, start);
    std::iter::from_fn(|| frames.next(Duration::ZERO)).map(Result::unwrap).collect()
}

fn assert_same_as_ffmpeg(path: &Path, what: &str) {
    let (movie, expected) = (open(path), ffmpeg("-noautorotate -i", path, "-vsync passthrough -f rawvideo -"));
    let frames = all(&movie, 0.0);
    let bytes = |frames: &[Frame]| frames.iter().map(|frame| frame.planes.concat()).collect::<Vec<_>>().concat();
    assert!(bytes(&frames) == expected, "{what}: {} frames", frames.len());
    for index in [19, 20, 31, frames.len() - 1] {
        assert!(bytes(&all(&movie, frames[index].time + 0.01)) == bytes(&frames[index..]), "{what} from frame {index}");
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
        ("160x96", "-f mov"),
    ] {
        let path = clip(folder.path(), "clip.mp4", size, options);
        assert_same_as_ffmpeg(&path, options);
        assert_eq!(open(&path).has_sound(), !options.contains("-an"));
        assert!(open(&path).length.abs_diff(Duration::from_secs(2)) < Duration::from_millis(100), "{options}");
    }
}

#[test]
fn a_clip_trimmed_without_encoding_starts_where_it_was_cut() {
    let folder = tempdir().unwrap();
    let (whole, cut) = (clip(folder.path(), "whole.mp4", "160x96", ""), folder.path().join("cut.mp4"));
    ffmpeg("-ss 0.3 -i", &whole, &format!("-c copy {}", cut.display()));
    assert_same_as_ffmpeg(&cut, "trimmed");
}

#[test]
fn a_phone_clip_stands_upright_in_its_colours_and_loses_its_location() {
    let folder = tempdir().unwrap();
    let path =
        clip(folder.path(), "clip.mp4", "160x96", "-metadata location=+40.4168-003.7038/ -metadata comment=Madrid");
    let mut bytes = fs::read(&path).unwrap();
    let matrix = bytes.windows(4).position(|name| name == b"tkhd").unwrap() + 44;
    let quarter_turn = [0, 0x1_0000, 0, -0x1_0000, 0_i32].map(i32::to_be_bytes).concat();
    bytes[matrix..matrix + 20].copy_from_slice(&quarter_turn);
    fs::write(&path, bytes).unwrap();
    let copy = video_import::prepare(&path, folder.path(), &Progress::default()).unwrap();
    let has = |path: &Path, text: &[u8]| fs::read(path).unwrap().windows(text.len()).any(|bytes| bytes == text);
    assert!(has(&path, b"loci") && !has(copy.path(), b"loci") && !has(copy.path(), b"Madrid"));
    let movie = open(copy.path());
    assert_eq!((movie.turns, movie.aspect), (1, 0.6));
    let (image, upright) =
        (all(&movie, 0.0)[0].image(&movie).unwrap(), ffmpeg("-i", &path, "-frames 1 -pix_fmt rgb24 -f rawvideo -"));
    let error = |(at, rgb): (usize, &[u8])| {
        let own = image.pixels()[(95 - at % 96) * 160 + at / 96].to_array();
        (0..3).map(|channel| usize::from(own[channel].abs_diff(rgb[channel]))).sum::<usize>()
    };
    assert!(upright.chunks(3).enumerate().map(error).sum::<usize>() < 2 * upright.len());
}

#[test]
fn sound_starts_on_time_from_any_place_and_tells_the_clock() {
    let folder = tempdir().unwrap();
    let movie = Arc::new(open(&clip(folder.path(), "clip.mp4", "160x96", "")));
    for start in [0, 700] {
        let playhead = Arc::new(Playhead::default());
        playhead.set_volume(1.0);
        let mut sound = playhead.play(&movie, Duration::from_millis(start)).unwrap();
        let beep = sound.position(|sample| sample.abs() > 0.2).unwrap() as u64 / 48 + start;
        assert!(beep.abs_diff(1000) <= 2, "{beep} ms from {start}");
        assert!(playhead.heard().unwrap().abs_diff(Duration::from_secs(1)) < Duration::from_millis(60));
        playhead.set_volume(0.0);
        assert!(sound.all(|sample| sample == 0.0));
    }
}

#[test]
fn a_late_decoder_skips_frames_and_those_it_gives_are_whole() {
    let folder = tempdir().unwrap();
    let movie = open(&clip(folder.path(), "clip.mp4", "160x96", "-bf 2 -x264-params b-adapt=0"));
    let (whole, mut frames, mut given) = (all(&movie, 0.0), Frames::new(&movie, 0.0), Vec::new());
    // A machine that gives ten frames a second.
    while let Some(frame) = frames.next(Duration::from_millis(100) * given.len() as u32) {
        given.push(frame.unwrap());
    }
    assert!((12..36).contains(&given.len()) && given.is_sorted_by_key(|frame| frame.time), "{}", given.len());
    assert!(given.iter().all(|frame| whole.iter().any(|own| own.time == frame.time && own.planes == frame.planes)));
}

#[test]
fn a_cut_or_garbled_video_gives_a_message() {
    let (folder, mut rng) = (tempdir().unwrap(), SeededRng::new(1));
    for options in ["", "-movflags +faststart"] {
        let bytes = fs::read(clip(folder.path(), "clip.mp4", "64x48", options)).unwrap();
        for length in [40, bytes.len() / 2, bytes.len() - 20] {
            assert_eq!(probe(&Blob::of_bytes(bytes[..length].to_vec())).unwrap_err().key, "video-cut");
        }
        let index = bytes.windows(4).position(|name| name == b"moov").unwrap();
        for _ in 0..60 {
            let (mut garbled, at) = (bytes.clone(), index + rng.below(2400));
            garbled[at..at + 4].fill([0, 255, 1][rng.below(3)]);
            let outcome = jobs::contain(|| probe(&Blob::of_bytes(garbled)));
            assert!(
                outcome.is_ok()
                    || outcome.is_err_and(|cause| cause.key.starts_with("video-") || cause.key == "io-damaged")
            );
        }
    }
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
        let path = clip(folder.path(), name, "160x96", options);
        assert!(video_import::is_video(&path).unwrap());
        let refusal = video_import::prepare_with("no-such-ffmpeg", &path, folder.path(), &Progress::default());
        assert_eq!(refusal.unwrap_err().key, "video-unsupported", "{name}");
        let copy = video_import::prepare(&path, folder.path(), &Progress::default()).unwrap();
        assert!(open(copy.path()).has_sound() && all(&open(copy.path()), 0.0).len() >= 60, "{name}");
    }
    assert!(!video_import::is_video(&clip(folder.path(), "voice.mp4", "160x96", "-map 1")).unwrap());
}
