//! MBF and ABF: width, height, a big-endian mine count, then an x and a y for each mine.

use crate::mines::{Layout, Spec};
use crate::puzzle::{Cell, Grid, Size};

pub fn read(bytes: &[u8]) -> Result<Layout, String> {
    let [width, height, high, low, places @ ..] = bytes else {
        return Err("the MBF is cut off inside its four-byte header".into());
    };
    let size = Size::new((*width).into(), (*height).into());
    let count = usize::from(u16::from_be_bytes([*high, *low]));
    Spec::new(size, count).map_err(|cause| format!("read as MBF, {cause}"))?;
    if places.len() != 2 * count {
        let fault = if places.len() < 2 * count { "cut off" } else { "too long" };
        let needed = 4 + 2 * count;
        return Err(format!(
            "the MBF is {fault}: its mines need {needed} bytes, not {}",
            bytes.len()
        ));
    }
    let mut mines = Grid::filled(size, false);
    for &[x, y] in places.as_chunks().0 {
        let cell = size.check(Cell::new(x.into(), y.into()));
        let cell = cell.map_err(|cause| format!("the MBF's mine at {cause}"))?;
        if std::mem::replace(&mut mines[cell], true) {
            return Err(format!("the MBF lists the mine at {cell} twice"));
        }
    }
    Layout::new(mines)
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.spec().size();
    let mut bytes = vec![size.width as u8, size.height as u8];
    bytes.extend((layout.spec().mines() as u16).to_be_bytes());
    for cell in size.cells().filter(|&cell| layout.is_mine(cell)) {
        bytes.extend([cell.x as u8, cell.y as u8]);
    }
    bytes
}
