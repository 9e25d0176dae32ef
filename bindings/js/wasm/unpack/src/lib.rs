//! A browser can only decompress by itself asynchronously, and only formats that are a fifth larger.
#![forbid(unsafe_code)]

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::*;

/// The `len` bytes of a stream of LZMA without a header, as the packer writes it.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], len: u32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; len as usize];
    let mut reader = LzmaReader::new(packed, len.into(), 4, 0, 0, len, None).ok()?;
    reader.read_exact(&mut bytes).ok().map(|()| bytes)
}
