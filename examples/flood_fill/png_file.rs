//! Reading a PNG as greys, and writing one from colours.

use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::Path;

use png::{ColorType, Decoder, Encoder, Transformations};
use tilefall::Grid;

use crate::common::{Failure, files};

/// 8192 by 8192.
const MOST_PIXELS: usize = 1 << 26;

/// The text chunk by which a picture is known to be this example's.
const MARK: (&str, &str) = ("Software", "tilefall flood_fill");

/// Whether the file's name says that it is a picture, of any format.
pub fn is_picture(path: &Path) -> bool {
    let formats = ["png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff"];
    path.extension().is_some_and(|found| formats.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

/// How light each pixel is, from 0 to 255. What is transparent counts as dark.
pub fn read_greys(path: &Path) -> Result<Grid<u8>, Failure> {
    let mut decoder = Decoder::new(Cursor::new(files::read(path)?));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(|error| format!("not a PNG picture: {error}"))?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let bytes = reader.output_buffer_size().filter(|_| width.saturating_mul(height) <= MOST_PIXELS);
    let past_limit = || format!("{width}x{height} is past the limit of {MOST_PIXELS} pixels");
    let mut pixels = vec![0; bytes.ok_or_else(past_limit)?];
    let frame = reader.next_frame(&mut pixels)?;
    let greys = pixels[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(grey);
    Ok(Grid::from_vec(frame.width as usize, frame.height as usize, greys.collect())?)
}

fn grey(pixel: &[u8]) -> u8 {
    let channel = |index: usize| u32::from(pixel[index]);
    let is_coloured = pixel.len() >= 3;
    let light = match is_coloured {
        true => (299 * channel(0) + 587 * channel(1) + 114 * channel(2) + 500) / 1000,
        false => channel(0),
    };
    let alpha = pixel.get(if is_coloured { 3 } else { 1 }).map_or(255, |&alpha| alpha.into());
    (light * alpha / 255) as u8
}

/// Fails if something is at `path` that this example did not write.
pub fn check_ours(path: &Path) -> Result<(), Failure> {
    let is_marked = |file| {
        let reader = Decoder::new(BufReader::new(file)).read_info();
        reader.is_ok_and(|reader| {
            let mut texts = reader.info().uncompressed_latin1_text.iter();
            texts.any(|text| (&*text.keyword, &*text.text) == MARK)
        })
    };
    if path.exists() && !(path.is_file() && File::open(path).is_ok_and(is_marked)) {
        return Err(
            format!("{} is there already, and is not from flood_fill", path.display()).into()
        );
    }
    Ok(())
}

/// Writes each cell as a square of `zoom` by `zoom` pixels.
pub fn write(path: &Path, colours: &Grid<[u8; 3]>, zoom: usize) -> Result<(), Failure> {
    let rows = colours.rows().flat_map(|row| std::iter::repeat_n(row, zoom));
    let pixels: Vec<_> = rows.flatten().flat_map(|&rgb| std::iter::repeat_n(rgb, zoom)).collect();
    let [width, height] = [colours.width(), colours.height()].map(|side| (side * zoom) as u32);
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Rgb);
    encoder.add_text_chunk(MARK.0.into(), MARK.1.into())?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    files::replace(path, &bytes)
        .map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}
