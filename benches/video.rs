//! How many frames of a 720p30 video reach a real window. It needs a display and ffmpeg.

use std::process::Command;

const SECONDS: usize = 30;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    // Noise keeps the decoder as busy as a camera's picture would.
    let clip = format!(
        "-v error -f lavfi -i testsrc2=s=1280x720:r=30:d={SECONDS},noise=alls=12:allf=t -f lavfi -i sine=d={SECONDS} \
         -c:v libx264 -preset veryfast -profile:v high -b:v 4M -pix_fmt yuv420p -c:a aac clip.mp4"
    );
    assert!(Command::new("ffmpeg").args(clip.split(' ')).current_dir(&folder).status().unwrap().success());
    let pack = folder.path().join("pack.json");
    std::fs::write(&pack, r#"{"videoUrl": "clip.mp4", "autoPlay": true}"#).unwrap();
    let shown = ludoteca::bench::video(&pack, SECONDS as f64 + 2.0);
    let all = SECONDS * 30;
    println!("{shown} of {all} frames shown, {:.2}% dropped", (all - shown) as f64 * 100.0 / all as f64);
}
