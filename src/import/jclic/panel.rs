//! A panel: a grid of cells, or one picture that is cut into regions.

use kurbo::{Point, Rect};
use roxmltree::Node;

use super::cells::{MediaBag, PanelCell};
use crate::base::msg;
use crate::import::associations::{Card, MAX_CARDS};
use crate::import::builder::ImportBuilder;
use crate::import::regions;
use crate::import::rejection::Rejection;
use crate::import::xml::NodeExt;
use crate::model::{Picture, ZoneShape};

/// A `<cells>` element, with its media loaded.
#[derive(Default)]
pub struct Panel {
    pub cells: Vec<PanelCell>,
    /// The picture that is cut up, and the region of it that each cell is.
    pub picture: Option<(Picture, Vec<ZoneShape>)>,
    /// Whether the regions were drawn by hand.
    pub is_drawn: bool,
    /// How many of the cells are on the screen. An author who shrinks a grid leaves the others behind.
    pub shown_count: Option<usize>,
}

impl Panel {
    pub fn load(
        element: Node<'_, '_>,
        media: &MediaBag<'_>,
        builder: &mut ImportBuilder<'_>,
    ) -> Result<Self, Rejection> {
        let drawn_shapes = element.child("shaper").and_then(drawn_shapes);
        let is_drawn = drawn_shapes.is_some();
        let shapes = drawn_shapes.or_else(|| grid_shapes(element));
        let mut panel = Self { is_drawn, shown_count: shapes.as_ref().map(Vec::len), ..Self::default() };
        for cell in element.children_named("cell") {
            panel.cells.push(PanelCell::load(cell, media, builder));
        }
        if !element.attr("image").is_empty() {
            let picture = PanelCell::load(element, media, builder).card.face.picture;
            let picture = picture.ok_or(Rejection::LeftOut(msg!("left-no-picture")))?;
            let shapes = shapes.ok_or(Rejection::LeftOut(msg!("left-damaged")))?;
            panel.cells.resize(shapes.len(), PanelCell::default());
            panel.picture = Some((picture, shapes));
        }
        // A panel may list its cells' ids together instead.
        let listed_ids = element.child_text("ids");
        for (cell, listed_id) in panel.cells.iter_mut().zip(listed_ids.split_whitespace()) {
            cell.id = listed_id.parse().ok();
        }
        Ok(panel)
    }

    pub fn without_hidden_cells(mut self) -> Self {
        self.cells.truncate(self.shown_count.unwrap_or(usize::MAX));
        self
    }

    /// Its cells, each with its region of the picture cut out.
    pub fn into_cells(mut self, builder: &mut ImportBuilder<'_>) -> Vec<PanelCell> {
        if let Some((picture, shapes)) = &self.picture {
            for (cell, shape) in self.cells.iter_mut().zip(shapes) {
                cell.card.face.picture = builder.cut_out(picture, shape);
            }
        }
        self.cells
    }

    pub fn into_cards(self, builder: &mut ImportBuilder<'_>) -> Vec<Card> {
        self.into_cells(builder).into_iter().map(|cell| cell.card).collect()
    }
}

/// The columns and the rows. Old projects say `columns`, and have the two swapped.
pub fn grid_size(panel: Node<'_, '_>) -> Option<(usize, usize)> {
    let rows = panel.attr("rows").parse().ok()?;
    match panel.attr("columns").parse() {
        Ok(columns) => Some((rows, columns)),
        Err(_) => Some((panel.attr("cols").parse().ok()?, rows)),
    }
}

fn grid_shapes(panel: Node<'_, '_>) -> Option<Vec<ZoneShape>> {
    let (columns, rows) = grid_size(panel)?;
    let count = columns.checked_mul(rows).filter(|count| (1..=MAX_CARDS).contains(count))?;
    let corner = |column: usize, row: usize| Point::new(column as f64 / columns as f64, row as f64 / rows as f64);
    let shape_at = |index: usize| {
        let (column, row) = (index % columns, index / columns);
        ZoneShape::Box(Rect::from_points(corner(column, row), corner(column + 1, row + 1)))
    };
    Some((0..count).map(shape_at).collect())
}

fn drawn_shapes(shaper: Node<'_, '_>) -> Option<Vec<ZoneShape>> {
    shaper.child("shape")?;
    let scale =
        ["scaleX", "scaleY"].map(|name| shaper.attr(name).parse().ok().filter(|scale| *scale > 0.0).unwrap_or(1.0));
    // A shape that cannot be read still takes its turn, since ids go by position.
    let unreadable = ZoneShape::Point(Point::ZERO);
    let shapes = shaper.children_named("shape").take(MAX_CARDS);
    Some(shapes.map(|shape| parse_shape(&shape.inner_text(), scale).unwrap_or(unreadable.clone())).collect())
}

/// Reads `rectangle:x,y,w,h`, `ellipse:x,y,w,h` or a path such as `M:x,y|L:x,y|X`, whose curves become straight.
fn parse_shape(source: &str, [scale_x, scale_y]: [f64; 2]) -> Option<ZoneShape> {
    let mut corners = Vec::new();
    for (command, numbers) in source.trim().split('|').filter_map(|stroke| stroke.split_once(':')) {
        let parse = |number: &str| number.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        let numbers: Vec<f64> = numbers.split(',').map(parse).collect::<Option<_>>()?;
        let points: Vec<_> =
            numbers.chunks_exact(2).map(|pair| Point::new(pair[0] / scale_x, pair[1] / scale_y)).collect();
        let bounds = || Some(Rect::from_origin_size(*points.first()?, points.get(1)?.to_vec2().to_size()));
        match command {
            "rectangle" => return bounds().map(ZoneShape::Box),
            "ellipse" => return bounds().map(regions::ellipse),
            _ => corners.extend(points.last()),
        }
    }
    regions::outline(corners)
}
