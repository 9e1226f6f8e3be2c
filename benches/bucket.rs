//! How long the bucket takes on the largest drawing, up to having the pixels for the screen.

use std::time::Instant;

const SIDE: usize = 1920;

pub fn run() {
    // A ring, so that the inside and the outside are both large.
    let is_line = |at: usize| (((at % SIDE) as f32 - 960.0).hypot((at / SIDE) as f32 - 960.0) - 900.0).abs() < 5.0;
    let pixels: Vec<u8> = (0..SIDE * SIDE).flat_map(|at| if is_line(at) { [0, 0, 0, 255] } else { [255; 4] }).collect();
    let start = Instant::now();
    let mut fill = ludoteca::bench::bucket(&pixels, SIDE);
    println!("finding the regions, once and off the window's thread: {:.2?}", start.elapsed());
    let measure = |turn: u8| {
        let start = Instant::now();
        assert!(fill([f32::from(turn % 2) / 2.0; 2], [turn, 0, 0]).height() > 1700);
        start.elapsed()
    };
    let mut times: Vec<_> = (0..100).map(measure).collect();
    times.sort();
    println!("a fill: median {:.2?}, slowest {:.2?}", times[50], times[99]);
}
