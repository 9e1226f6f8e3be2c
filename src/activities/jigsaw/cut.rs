//! Cuts a picture into pieces.

use rand::RngExt;

use crate::base::SeededRng;

/// How much worse it is to miss the number of pieces, as a share of it, than to have them twice as wide as tall.
const COUNT_WEIGHT: f32 = 5.0;
// The parts of a knob, as shares of a piece's shorter side.
const HEAD_RADIUS: f32 = 0.115;
const HEAD_DISTANCE: f32 = 0.15;
const NECK: [[f32; 2]; 3] = [[0.13, 0.0], [0.075, 0.012], [0.06, 0.045]];
const HEAD_SEGMENTS: u32 = 10;
/// How far round the head goes to each side of its tip, in radians.
const HEAD_HALF_ANGLE: f32 = 2.2;

/// A picture's pieces, row by row.
pub struct PictureCut {
    pub columns: usize,
    pub rows: usize,
    /// The corners of each piece, clockwise from its top left, as fractions of the picture.
    pub outlines: Vec<Vec<[f32; 2]>>,
}

impl PictureCut {
    /// Plain rectangles, as near to `wanted` of them as leaves them roughly square in a picture of this `aspect`.
    pub fn tiles(wanted: usize, aspect: f32) -> Self {
        let cost = |&(columns, rows): &(usize, usize)| {
            let miss = ((columns * rows) as f32 / wanted as f32 - 1.0).abs();
            COUNT_WEIGHT * miss + (aspect * rows as f32 / columns as f32).log2().powi(2)
        };
        let grids = (2..=wanted / 2)
            .flat_map(|columns| [wanted / columns, wanted.div_ceil(columns)].map(|rows| (columns, rows)));
        let (columns, rows) = grids.min_by(|first, second| cost(first).total_cmp(&cost(second))).unwrap_or((2, 2));
        let corner = |column: usize, row: usize| [column as f32 / columns as f32, row as f32 / rows as f32];
        let outline_of = |piece: usize| {
            let (column, row) = (piece % columns, piece / columns);
            vec![corner(column, row), corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1)]
        };
        Self { columns, rows, outlines: (0..columns * rows).map(outline_of).collect() }
    }

    /// The same, with a knob on each inner side. Two neighbours share its points, so they fit exactly.
    pub fn interlocking(wanted: usize, aspect: f32, rng: &mut SeededRng) -> Self {
        let mut cut = Self::tiles(wanted, aspect);
        let Self { columns, rows, .. } = cut;
        let side = (aspect / columns as f32).min(1.0 / rows as f32);
        let size = [side / aspect, side];
        let right_sides: Vec<_> = cut.outlines.iter().map(|tile| knob(tile[1], tile[2], 1, size, rng)).collect();
        let bottoms: Vec<_> = cut.outlines.iter().map(|tile| knob(tile[3], tile[2], 0, size, rng)).collect();
        for (piece, outline) in cut.outlines.iter_mut().enumerate() {
            let corners = std::mem::take(outline);
            outline.push(corners[0]);
            if piece >= columns {
                outline.extend(&bottoms[piece - columns]);
            }
            outline.push(corners[1]);
            if piece % columns < columns - 1 {
                outline.extend(&right_sides[piece]);
            }
            outline.push(corners[2]);
            if piece / columns < rows - 1 {
                outline.extend(bottoms[piece].iter().rev());
            }
            outline.push(corners[3]);
            if piece % columns > 0 {
                outline.extend(right_sides[piece - 1].iter().rev());
            }
        }
        cut
    }

    /// For each piece, the indices of its corners in threes, since only convex shapes can be painted whole.
    pub fn triangles(&self) -> Vec<Vec<u32>> {
        let mut earcut = earcut::Earcut::new();
        let triangles_of = |outline: &Vec<[f32; 2]>| {
            let mut indices = Vec::new();
            earcut.earcut(outline.iter().copied(), &[], &mut indices);
            indices
        };
        self.outlines.iter().map(triangles_of).collect()
    }

    pub fn piece_count(&self) -> usize {
        self.outlines.len()
    }

    pub fn is_on_the_border(&self, piece: usize) -> bool {
        [0, self.columns - 1].contains(&(piece % self.columns)) || [0, self.rows - 1].contains(&(piece / self.columns))
    }
}

/// The points of a knob, to either side, between two corners that differ along `axis`. `size` is a piece's shorter side.
fn knob(from: [f32; 2], to: [f32; 2], axis: usize, size: [f32; 2], rng: &mut SeededRng) -> Vec<[f32; 2]> {
    let middle = from[axis] + (to[axis] - from[axis]) * rng.random_range(0.45..0.55);
    let outwards = if rng.random() { 1.0 } else { -1.0 };
    let head = (0..=HEAD_SEGMENTS).map(|step| {
        let angle = HEAD_HALF_ANGLE * (2.0 * step as f32 / HEAD_SEGMENTS as f32 - 1.0);
        [HEAD_RADIUS * angle.sin(), HEAD_DISTANCE + HEAD_RADIUS * angle.cos()]
    });
    let profile = NECK.into_iter().map(|[along, out]| [-along, out]).chain(head).chain(NECK.into_iter().rev());
    let placed = |[along, out]: [f32; 2]| {
        let mut point = from;
        point[axis] = middle + along * size[axis];
        point[1 - axis] += out * outwards * size[1 - axis];
        point
    };
    profile.map(placed).collect()
}
