//! A folder of pictures as workloads.

use std::error::Error;
use std::path::Path;

use image::ImageFormat;
use imageproc::contrast::otsu_level;
use tilefall::Grid;

use crate::workloads::{Seeds, Workload};

/// Each picture in order of name. Other files are passed over.
pub fn read(folder: &Path) -> Result<Vec<Workload>, String> {
    let list = || std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    let paths: std::io::Result<Vec<_>> = list();
    let mut paths = paths.map_err(|error| format!("{}: {error}", folder.display()))?;
    paths.retain(|path| ImageFormat::from_path(path).is_ok());
    paths.sort();
    if paths.is_empty() {
        return Err(format!("{} holds no PNG, JPEG, BMP or PNM file", folder.display()));
    }
    let read = |path: &Path| workload(path).map_err(|error| format!("{}: {error}", path.display()));
    paths.iter().map(|path| read(path)).collect()
}

/// The picture in grey, cut to two values at Otsu's threshold. What is lighter is the foreground.
fn workload(path: &Path) -> Result<Workload, Box<dyn Error>> {
    let grey = image::open(path)?.into_luma8();
    let threshold = otsu_level(&grey);
    let cells = grey.iter().map(|&value| u8::from(value > threshold)).collect();
    let board = Grid::from_vec(grey.width() as usize, grey.height() as usize, cells)?;
    if board.is_empty() {
        return Err("the picture has no pixels".into());
    }
    // The name goes into Markdown tables and rows of TSV.
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = name.replace(|letter: char| !letter.is_alphanumeric(), "-");
    Ok(Workload::new(&name, vec![board], Seeds::LargestForeground))
}
