//! `tilefall-typegen schema FILE`, or `tilefall-typegen typescript FOLDER`.

use std::path::Path;
use std::{env, fs, io};

use tilefall_typegen::model::Model;
use tilefall_typegen::{schema, typescript};

fn main() -> io::Result<()> {
    let (arguments, model) = (Vec::from_iter(env::args().skip(1)), Model::read());
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["schema", file] => fs::write(file, format!("{:#}\n", schema::of_level_files(&model))),
        ["typescript", folder] => {
            let folder = Path::new(folder);
            fs::write(folder.join("data.ts"), typescript::data(&model))?;
            fs::write(folder.join("codecs.ts"), typescript::codecs(&model))?;
            fs::write(folder.join("levels.ts"), typescript::levels(&model))
        }
        _ => Err(io::Error::other("usage: tilefall-typegen schema FILE | typescript FOLDER")),
    }
}
