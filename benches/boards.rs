//! How long a large Gamutonor board with hidden tiles takes to make.

use std::time::Instant;

const BOARDS: u64 = 2000;

pub fn run() {
    println!("{:<32} {:>10} {:>10} {:>10}", "board", "median", "99th", "slowest");
    for (name, four_operations, hidden) in [
        ("16, + ×, 6 hidden (free play)", false, 6),
        ("16, + ×, 16 hidden", false, 16),
        ("16, + − × ÷, 6 hidden", true, 6),
    ] {
        let measure = |seed| {
            let start = Instant::now();
            assert_eq!(ludoteca::bench::board(four_operations, hidden, seed), Some(hidden as usize));
            start.elapsed()
        };
        let mut times: Vec<_> = (0..BOARDS).map(measure).collect();
        times.sort();
        let [median, high, slowest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!("{name:<32} {median:>10.2?} {high:>10.2?} {slowest:>10.2?}");
    }
}
