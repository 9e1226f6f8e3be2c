//! The number formats of an Excel 97-2003 workbook, which calamine does not give.

use std::collections::HashMap;
use std::io::Cursor;

use ssfmt::NumberFormat;

use super::workbook::code;
use crate::base::{ErrorKind, Message, files, limits, msg};

const FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const SHEET: u16 = 0x0085;
const NUMBERS: u16 = 0x00BD;
const DIMENSIONS: u16 = 0x0200;
/// Formula, number, packed number, shared text, text and flag: each starts with a row, a column and a style.
const CELLS: [u16; 6] = [0x0006, 0x0203, 0x027E, 0x00FD, 0x0204, 0x0205];

pub struct Formats {
    styles: Vec<Option<NumberFormat>>,
    /// The style of each cell, by its sheet, row and column.
    cells: HashMap<(usize, usize, usize), usize>,
}

impl Formats {
    /// Also refuses sheets so sparse that laying them out would take too much memory.
    pub fn read(file: &[u8]) -> Result<Self, Message> {
        let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(|_| msg!("workbook-damaged"))?;
        let name =
            ["/Workbook", "/Book"].into_iter().find(|name| container.is_stream(name)).ok_or(msg!("import-unknown"))?;
        let stream = files::read_limited(&mut container.open_stream(name)?, limits::JSON_BYTES)?;
        let (mut codes, mut styles, mut cells, mut sheets) =
            (HashMap::new(), Vec::new(), HashMap::new(), HashMap::new());
        let (mut at, mut sheet, mut extents) = (0, 0, HashMap::<usize, (usize, usize)>::new());
        let word = |bytes: &[u8], at: usize| {
            bytes.get(at..at + 2).map_or(0, |two| usize::from(u16::from_le_bytes([two[0], two[1]])))
        };
        while let Some(data) = stream.get(at + 4..at + 4 + word(&stream, at + 2)) {
            sheet = sheets.get(&at).copied().unwrap_or(sheet);
            let (row, column) = (word(data, 0), word(data, 2));
            let mut reach = |row: usize, column: usize| {
                let extent = extents.entry(sheet).or_default();
                *extent = (extent.0.max(row + 1), extent.1.max(column + 1));
            };
            match word(&stream, at) as u16 {
                SHEET => _ = sheets.insert(row | column << 16, sheets.len()),
                STYLE => styles.push(code(Some(column as u32), codes.get(&column).map(String::as_str))),
                FORMAT => {
                    let step = if data.get(4).is_some_and(|flags| flags & 1 == 1) { 2 } else { 1 };
                    let units = (5..data.len())
                        .step_by(step)
                        .map(|at| if step == 2 { word(data, at) as u16 } else { data[at].into() });
                    codes.insert(row, String::from_utf16_lossy(&units.collect::<Vec<_>>()));
                }
                DIMENSIONS if data.len() == 14 && word(data, 6) > 1 => return Err(msg!("workbook-damaged")),
                NUMBERS => {
                    let count = data.len().saturating_sub(6) / 6;
                    cells.extend((0..count).map(|index| ((sheet, row, column + index), word(data, 4 + 6 * index))));
                    reach(row, column + count);
                }
                kind if CELLS.contains(&kind) => {
                    cells.insert((sheet, row, column), word(data, 4));
                    reach(row, column);
                }
                _ => {}
            }
            at += 4 + data.len();
        }
        if extents.values().map(|(rows, columns)| rows * columns).sum::<usize>() > limits::JSON_VALUES {
            return Err(msg!("limit-values", limit = limits::JSON_VALUES).with_kind(ErrorKind::OverLimit));
        }
        Ok(Self { styles, cells })
    }

    pub fn at(&self, sheet: usize, row: usize, column: usize) -> Option<&NumberFormat> {
        self.styles.get(*self.cells.get(&(sheet, row, column))?)?.as_ref()
    }
}
