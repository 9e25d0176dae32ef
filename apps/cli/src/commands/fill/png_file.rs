//! Reading a PNG of any form, and writing one from colours.

use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::Path;

use png::{BitDepth, ColorType, Decoder, DecodingError, Encoder, Limits, Transformations};
use tilefall::Grid;

use crate::Failure;
use crate::size::Size;
use crate::storage::files;
use crate::storage::inputs::has_extension;

/// The text chunk by which a picture is known to be this program's.
const MARK: (&str, &str) = ("Software", "tilefall flood_fill");

/// Whether the file's name says that it is a picture, of any format.
pub fn is_picture(path: &Path) -> bool {
    has_extension(path, &["png", "jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff"])
}

/// Red, green, blue and opacity.
pub type Pixel = [u16; 4];

/// Every pixel that cannot be seen is this one, whatever colour it hides.
pub const TRANSPARENT: Pixel = [0; 4];
pub const BLACK: Pixel = [0, 0, 0, u16::MAX];

/// A picture with the samples that its file has, which may take an eighth of the memory of pixels.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    bytes: Vec<u8>,
    samples: usize,
    sample_bytes: usize,
}

impl Picture {
    pub fn decode(file: Vec<u8>) -> Result<Self, Failure> {
        let mut decoder = Decoder::new(Cursor::new(file));
        // This keeps 16 bits, since a mask may use only the lowest.
        decoder.set_transformations(Transformations::EXPAND);
        let (width, height) = decoder
            .read_header_info()
            .map_err(|error| format!("not a PNG picture: {error}"))?
            .size();
        super::check_size(Size { width: width as usize, height: height as usize })?;
        let mut reader = decoder.read_info().map_err(|error| match error {
            DecodingError::LimitsExceeded => {
                format!("a row or a note is past the limit of {} bytes", Limits::default().bytes)
            }
            error => error.to_string(),
        })?;
        let mut bytes = vec![0; reader.output_buffer_size().ok_or("the picture is too large")?];
        let frame = reader.next_frame(&mut bytes)?;
        bytes.truncate(frame.buffer_size());
        let (width, height) = (frame.width as usize, frame.height as usize);
        let sample_bytes = if frame.bit_depth == BitDepth::Sixteen { 2 } else { 1 };
        Ok(Self { width, height, bytes, samples: frame.color_type.samples(), sample_bytes })
    }

    /// In reading order.
    pub fn pixels(&self) -> impl Iterator<Item = Pixel> + Clone {
        (0..self.width * self.height).map(|index| self.pixel(index))
    }

    /// The pixels of the outermost rows and columns.
    pub fn edge(&self) -> impl Iterator<Item = Pixel> + Clone {
        let row = move |y| {
            let step = if y == 0 || y == self.height - 1 { 1 } else { (self.width - 1).max(1) };
            (0..self.width).step_by(step).map(move |x| self.pixel(y * self.width + x))
        };
        (0..self.height).flat_map(row)
    }

    fn pixel(&self, index: usize) -> Pixel {
        // A sample of one byte is doubled, so that 255 is still the most.
        let sample = |offset: usize| {
            let first = (index * self.samples + offset) * self.sample_bytes;
            u16::from_be_bytes([self.bytes[first], self.bytes[first + self.sample_bytes - 1]])
        };
        let [red, green, blue] =
            if self.samples < 3 { [sample(0); 3] } else { [0, 1, 2].map(sample) };
        let alpha = if self.samples % 2 == 0 { sample(self.samples - 1) } else { u16::MAX };
        if alpha == 0 { TRANSPARENT } else { [red, green, blue, alpha] }
    }
}

/// Fails if something is at `path` that this program did not write.
pub fn check_ours(path: &Path) -> Result<(), Failure> {
    let is_marked = |file| {
        let reader = Decoder::new(BufReader::new(file)).read_info();
        reader.is_ok_and(|reader| {
            let mut texts = reader.info().uncompressed_latin1_text.iter();
            texts.any(|text| (&*text.keyword, &*text.text) == MARK)
        })
    };
    if path.exists() && !(path.is_file() && File::open(path).is_ok_and(is_marked)) {
        return Err(format!(
            "{} is there already, and is not from `tilefall fill`",
            path.display()
        )
        .into());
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
