//! A jigsaw on paper: the picture with lines to cut along. Tiles are printed shuffled, to be cut out and pasted in order.

use image::{Rgb, RgbImage, imageops};

use super::content::{Jigsaw, JigsawMode};
use super::cut::PictureCut;
use super::rules;
use crate::base::{Message, SeededRng, t};
use crate::media::{PackFiles, picture};
use crate::model::Block;
use crate::model::block::PaperJigsaw;

const PRINTED_SIDE: u32 = 1200;

pub fn blocks(jigsaw: &Jigsaw, rng: &mut SeededRng, media: &PackFiles) -> Result<Vec<Block>, Message> {
    let is_interlocking = jigsaw.settings.mode == JigsawMode::Pieces;
    let mut blocks = vec![Block::Task(t!("print-how-jigsaw"))];
    for model in jigsaw.pictures.iter().filter_map(|item| item.picture.clone()) {
        let mut image = on_white(&media.get(&model.file).ok_or_else(Message::media_missing)?.bytes()?)?;
        let aspect = image.width() as f32 / image.height() as f32;
        let wanted = jigsaw.settings.wanted_pieces();
        let cut = if is_interlocking {
            PictureCut::interlocking(wanted, aspect, rng)
        } else {
            PictureCut::tiles(wanted, aspect)
        };
        let mut order = None;
        if !is_interlocking {
            let tile_at = rules::derangement(cut.piece_count(), rng);
            image = rearranged(&image, &cut, &tile_at);
            order = Some(solution(&cut, &tile_at));
        }
        blocks.push(Block::Jigsaw(PaperJigsaw {
            model,
            width: image.width(),
            pixels: image.into_raw(),
            outlines: cut.outlines,
            order,
        }));
    }
    Ok(blocks)
}

fn on_white(bytes: &[u8]) -> Result<RgbImage, Message> {
    let premultiplied = picture::render(bytes, PRINTED_SIDE)?;
    Ok(RgbImage::from_fn(premultiplied.width(), premultiplied.height(), |x, y| {
        let [red, green, blue, alpha] = premultiplied.get_pixel(x, y).0;
        Rgb([red, green, blue].map(|channel| channel.saturating_add(255 - alpha)))
    }))
}

/// The picture with the tile `tile_at[place]` in each place.
fn rearranged(image: &RgbImage, cut: &PictureCut, tile_at: &[usize]) -> RgbImage {
    let width = (image.width() / cut.columns as u32).max(1);
    let height = (image.height() / cut.rows as u32).max(1);
    let corner = |index: usize| ((index % cut.columns) as u32 * width, (index / cut.columns) as u32 * height);
    let mut result = RgbImage::new(width * cut.columns as u32, height * cut.rows as u32);
    for (place, tile) in tile_at.iter().enumerate() {
        let (from_x, from_y) = corner(*tile);
        let (x, y) = corner(place);
        imageops::replace(&mut result, &*imageops::crop_imm(image, from_x, from_y, width, height), x.into(), y.into());
    }
    result
}

/// The printed numbers in the order in which they make the picture, with a stroke between its rows.
fn solution(cut: &PictureCut, tile_at: &[usize]) -> String {
    let mut numbers = vec![String::new(); tile_at.len()];
    for (place, tile) in tile_at.iter().enumerate() {
        numbers[*tile] = (place + 1).to_string();
    }
    numbers.chunks(cut.columns).map(|row| row.join(", ")).collect::<Vec<_>>().join(" / ")
}
