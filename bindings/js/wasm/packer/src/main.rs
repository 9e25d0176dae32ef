//! `packer FOLDER MODULE.wasm...` writes each module's glue, its types and its bytes into a folder.
//!
//! The bytes are text in a JavaScript module. So there is no file to fetch, and the package needs no
//! help from a bundler and no asynchronous start. All but the unpacker's own are compressed first.

use std::io::Write;
use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

const UNPACKER: &str = "unpack";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let (folder, modules) =
        arguments.split_first().context("usage: packer FOLDER MODULE.wasm...")?;
    thread::scope(|scope| {
        let threads =
            modules.iter().map(|it| scope.spawn(move || pack(it.as_ref(), folder.as_ref())));
        Vec::from_iter(threads).into_iter().try_for_each(|it| it.join().expect("it does not panic"))
    })
}

fn pack(module: &Path, folder: &Path) -> Result<()> {
    let name = module.file_stem().and_then(|it| it.to_str()).context("a module needs a name")?;
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .reset_state_function(name != UNPACKER)
        .generate_output()?;
    let bytes = output.wasm_mut().emit_wasm();
    let packed = if name == UNPACKER { bytes.clone() } else { compress(&bytes)? };
    let (len, text) = (bytes.len(), BASE64_STANDARD.encode(&packed));
    let write = |ending: &str, text: &str| fs::write(folder.join(format!("{name}{ending}")), text);
    write(".js", output.js())?;
    write(".d.ts", output.ts().context("types were asked for")?)?;
    write(
        "_bytes.js",
        &format!("export const length = {len};\nexport const text = \"{text}\";\n"),
    )?;
    write("_bytes.d.ts", "export const length: number;\nexport const text: string;\n")?;
    println!("{name}: {len} bytes, packed in {}", packed.len());
    Ok(())
}

/// The unpacker has the same three numbers, which suit code that is not aligned.
fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(9);
    (options.lc, options.lp, options.pb) = (4, 0, 0);
    (options.dict_size, options.nice_len) = (bytes.len().try_into()?, LzmaOptions::NICE_LEN_MAX);
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
