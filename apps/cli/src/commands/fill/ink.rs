//! Which pixels of a picture are tiles.

use tilefall::grid::SizeError;
use tilefall::{Colour, Grid};

use super::png_file::{BLACK, Picture, Pixel, TRANSPARENT};

const MIDDLE_GREY: u8 = 128;

/// How the tiles are told from the empty cells.
#[derive(Clone, Copy)]
pub enum Ink {
    /// The pixels that are at least this light, of 255.
    Light(u8),
    /// All but the background.
    Unlike(Pixel),
    /// The pixels in which a channel is above a value, or those in which it is not.
    Channel { channel: usize, middle: u16, is_above: bool },
}

impl Ink {
    /// Chooses so that only a picture of one colour gives a board of one kind of cell.
    pub fn of(picture: &Picture) -> Self {
        let is_grey =
            |[red, green, blue, alpha]: Pixel| red == green && red == blue && alpha == u16::MAX;
        let mut others = picture.pixels().filter(|&pixel| pixel != BLACK);
        // In a mask, black is the background, however little of it there is.
        if others.next().is_none_or(|first| is_grey(first) && others.all(|pixel| pixel == first)) {
            return Self::Unlike(BLACK);
        }
        let background = majority(picture.edge())
            .or_else(|| majority(picture.pixels()))
            .or_else(|| picture.pixels().find(|&pixel| pixel == TRANSPARENT));
        let is_parted = || {
            let mut sides = picture.pixels().map(|pixel| grey(pixel) >= MIDDLE_GREY);
            sides.next().is_some_and(|first| sides.any(|side| side != first))
        };
        match background {
            Some(background) => Self::Unlike(background),
            None if is_parted() => Self::Light(MIDDLE_GREY),
            None => Self::by_widest_channel(picture),
        }
    }

    /// Cuts the channel that varies most in the middle. The smaller part is the ink.
    fn by_widest_channel(picture: &Picture) -> Self {
        let (mut least, mut most) = ([u16::MAX; 4], [0; 4]);
        for pixel in picture.pixels() {
            least = std::array::from_fn(|channel| least[channel].min(pixel[channel]));
            most = std::array::from_fn(|channel| most[channel].max(pixel[channel]));
        }
        let range = |channel: usize| most[channel] - least[channel];
        let channel = (0..4).max_by_key(|&channel| range(channel)).unwrap_or_default();
        let middle = least[channel] + range(channel) / 2;
        let above = picture.pixels().filter(|pixel| pixel[channel] > middle).count();
        Self::Channel { channel, middle, is_above: 2 * above <= picture.width * picture.height }
    }

    pub fn board(self, picture: &Picture) -> Result<Grid<Option<Colour>>, SizeError> {
        let cell = |pixel: Pixel| match self {
            Self::Light(least) => Colour::new(0).filter(|_| grey(pixel) >= least),
            // Light and dark stay apart, or a drawing's outlines would join the areas between them.
            Self::Unlike(TRANSPARENT) if pixel != TRANSPARENT => {
                Colour::new((grey([pixel[0], pixel[1], pixel[2], u16::MAX]) < MIDDLE_GREY).into())
            }
            Self::Unlike(background) => Colour::new(0).filter(|_| pixel != background),
            Self::Channel { channel, middle, is_above } => {
                Colour::new(0).filter(|_| (pixel[channel] > middle) == is_above)
            }
        };
        Grid::from_vec(picture.width, picture.height, picture.pixels().map(cell).collect())
    }

    /// Ends the sentence "The tiles are the pixels that ...".
    pub fn describe(self) -> String {
        match self {
            Self::Light(least) => format!("have a grey of at least {least}"),
            Self::Unlike(TRANSPARENT) => "are not transparent".into(),
            Self::Unlike(background) => {
                let [red, green, blue, _] = background.map(|channel| channel >> 8);
                format!("differ from the background, #{red:02x}{green:02x}{blue:02x}")
            }
            Self::Channel { channel, is_above, .. } => {
                let name = ["red", "green", "blue", "opacity"][channel];
                format!("have {} {name} than the rest", if is_above { "more" } else { "less" })
            }
        }
    }
}

/// How light a pixel is, from 0 to 255, over black.
fn grey(pixel: Pixel) -> u8 {
    let [red, green, blue, alpha] = pixel.map(|channel| u32::from(channel >> 8));
    ((299 * red + 587 * green + 114 * blue + 500) / 1000 * alpha / 255) as u8
}

/// The colour of more than half of the pixels, by the Boyer-Moore vote.
fn majority(pixels: impl Iterator<Item = Pixel> + Clone) -> Option<Pixel> {
    let (mut leader, mut lead, mut all) = (TRANSPARENT, 0_usize, 0);
    for pixel in pixels.clone() {
        leader = if lead == 0 { pixel } else { leader };
        lead = if pixel == leader { lead + 1 } else { lead - 1 };
        all += 1;
    }
    (2 * pixels.filter(|&pixel| pixel == leader).count() > all).then_some(leader)
}
