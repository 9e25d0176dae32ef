//! `fill` on pictures.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use png::{BitDepth, ColorType, Decoder, Encoder};
use tilefall::region::Strategy;

use super::{assert_refused, output};

fn write_png(path: &Path, width: u32, height: u32, form: (ColorType, BitDepth), data: &[u8]) {
    let mut encoder = Encoder::new(fs::File::create(path).unwrap(), width, height);
    encoder.set_color(form.0);
    encoder.set_depth(form.1);
    if form.0 == ColorType::Indexed {
        encoder.set_palette(&[250, 250, 250, 0, 0, 255]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
}

/// The colour in the middle of each cell, for a board of one row.
fn colours(path: &Path, cells: usize) -> Vec<[u8; 3]> {
    let mut reader = Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let zoom = reader.next_frame(&mut pixels).unwrap().width as usize / cells;
    (0..cells).map(|x| *pixels[3 * (x * zoom + zoom / 2)..].first_chunk().unwrap()).collect()
}

#[test]
fn every_form_of_png_reads_alike() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Picture.PNG");
    // Light, light, dark, light.
    for (form, data) in [
        ((ColorType::Grayscale, BitDepth::Eight), &[200, 128, 127, 255][..]),
        ((ColorType::Grayscale, BitDepth::One), &[0b1101_0000]),
        ((ColorType::Grayscale, BitDepth::Sixteen), &[200, 0, 255, 255, 0, 255, 200, 0]),
        ((ColorType::GrayscaleAlpha, BitDepth::Eight), &[200, 255, 255, 200, 255, 0, 200, 255]),
        ((ColorType::Rgb, BitDepth::Eight), &[0, 255, 0, 200, 200, 0, 255, 0, 255, 0, 255, 255]),
        ((ColorType::Indexed, BitDepth::Eight), &[0, 0, 1, 0]),
    ] {
        write_png(&path, 4, 1, form, data);
        let shown = output("fill", &[path.to_str().unwrap()]);
        assert!(shown.contains("@#.+") && shown.ends_with("cells=2\n"), "{form:?}: {shown}");
    }
    let everything = output("fill", &[path.to_str().unwrap(), "--threshold", "0"]);
    assert!(everything.ends_with("cells=4\n"));
}

#[test]
fn ink_is_never_read_as_blank() {
    use BitDepth::{Eight, Sixteen};
    use ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shapes.png");
    // A background, and the inks of two shapes.
    let cases: [(_, [&[u8]; 3]); 14] = [
        ((Rgba, Eight), [&[0, 0, 0, 0], &[0, 0, 0, 255], &[0, 0, 0, 255]]),
        ((Rgba, Eight), [&[255, 255, 255, 0], &[255, 255, 255, 9], &[0, 0, 0, 255]]),
        ((Rgba, Eight), [&[0, 0, 255, 255], &[255, 0, 0, 255], &[0, 0, 0, 0]]),
        ((GrayscaleAlpha, Sixteen), [&[0, 0, 0, 0], &[0, 0, 0, 1], &[0, 0, 0, 1]]),
        ((Grayscale, Sixteen), [&[0, 0], &[0, 1], &[0, 1]]),
        ((Grayscale, Eight), [&[0], &[1], &[200]]),
        ((Grayscale, Eight), [&[255], &[250], &[0]]),
        ((Rgb, Eight), [&[0, 0, 255], &[255, 0, 0], &[255, 0, 0]]),
        ((Rgb, Eight), [&[0, 0, 255], &[255, 0, 0], &[0, 255, 0]]),
        ((Rgb, Eight), [&[0, 130, 0], &[255, 0, 0], &[76, 76, 76]]),
        ((Rgb, Eight), [&[255, 255, 255], &[255, 255, 0], &[255, 0, 0]]),
        ((Rgb, Sixteen), [&[0; 6], &[0, 0, 0, 0, 0, 1], &[0, 1, 0, 0, 0, 0]]),
        ((Indexed, Eight), [&[1], &[0], &[0]]),
        ((Indexed, Eight), [&[0], &[1], &[1]]),
    ];
    for (form, inks) in cases {
        let data = [0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 0, 0, 0, 0, 0].map(|ink| inks[ink]).concat();
        write_png(&path, 5, 3, form, &data);
        let shown = output("fill", &[path.to_str().unwrap()]);
        let is_right = shown.contains("finds 2 regions") && shown.ends_with("cells=13\n");
        assert!(is_right, "{inks:?}: {shown}");
    }
    write_png(&path, 5, 1, (Grayscale, Eight), &[255, 0, 255, 0, 255]);
    assert!(output("fill", &[path.to_str().unwrap()]).contains("black pixels make 2 areas"));
    // A background that is not of one colour.
    let uneven = [[0, 0, 250], [255, 0, 0], [1, 0, 251], [250, 0, 9], [2, 0, 255]];
    write_png(&path, 5, 1, (Rgb, Eight), uneven.as_flattened());
    assert!(output("fill", &[path.to_str().unwrap()]).contains("finds 2 regions"));
}

#[test]
fn a_pattern_that_needs_too_much_memory_is_refused() {
    for size in ["16384x16384", "1x268435456"] {
        assert_refused("fill", &["--size", size], "is past the limit of 67108864 cells");
    }
}

#[test]
fn a_faulty_picture_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let [photo, huge] = ["photo.jpg", "huge.png"].map(|name| folder.path().join(name));
    fs::write(&photo, b"\xff\xd8\xff\xe0 and so on").unwrap();
    assert_refused("fill", &[photo.to_str().unwrap()], "not a PNG");

    let encoder = Encoder::new(fs::File::create(&huge).unwrap(), 60_000, 60_000);
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
    assert_refused("fill", &[huge.to_str().unwrap()], "60000x60000 is past the limit");

    let mut encoder = Encoder::new(fs::File::create(&huge).unwrap(), 1 << 26, 1);
    encoder.set_color(ColorType::Rgb);
    encoder.write_header().unwrap().write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
    assert_refused("fill", &[huge.to_str().unwrap()], "a row or a note is past the limit");
}

#[test]
fn pictures_show_the_labels_and_the_order_and_replace_only_their_own_kind() {
    let folder = tempfile::tempdir().unwrap();
    let (board, out) = (folder.path().join("board.txt"), folder.path().join("out"));
    fs::write(&board, "000.0011\n").unwrap();
    let arguments = [board.to_str().unwrap(), "--png", out.to_str().unwrap()];
    for _ in 0..2 {
        output("fill", &arguments);
    }
    assert_eq!(fs::read_dir(&out).unwrap().count(), 1 + Strategy::ALL.len());

    let labels = colours(&out.join("labels.png"), 8);
    let runs: Vec<_> = labels.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert_eq!((runs, labels[3]), (vec![3, 1, 2, 2], [0; 3]));
    let order = colours(&out.join("order-queue.png"), 8);
    assert!(order[0][1] < order[1][1] && order[1][1] < order[2][1], "{order:?}");
    assert_ne!(order[4], order[6]);

    let theirs = out.join("order-stack.png");
    write_png(&theirs, 1, 1, (ColorType::Grayscale, BitDepth::Eight), &[7]);
    let before = fs::read(&theirs).unwrap();
    assert_refused("fill", &arguments, "order-stack.png is there already");
    assert_eq!(fs::read(&theirs).unwrap(), before);
}

#[test]
#[ignore = "needs the public pictures in TILEFALL_DATA"]
fn public_pictures_have_as_many_regions_as_opencv_counts() {
    let folder = Path::new(&std::env::var_os("TILEFALL_DATA").unwrap()).join("pictures");
    let sources = fs::read_to_string(folder.join("SOURCES.md")).unwrap();
    let rows = sources.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    let rows: Vec<_> =
        rows.filter(|row| row.get(1).is_some_and(|it| it.ends_with(".png"))).collect();
    assert!(!rows.is_empty());
    for row in rows {
        for (neighbours, count) in [("4", row[3]), ("8", row[4])] {
            let path = folder.join(row[1]);
            let shown = output("fill", &[path.to_str().unwrap(), "--neighbourhood", neighbours]);
            let regions = format!("Labelling finds {} region", count.replace(',', ""));
            assert!(
                shown.contains(&regions) && shown.contains("agree=true"),
                "{}: {shown}",
                row[1]
            );
        }
    }
}
