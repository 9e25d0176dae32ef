//! Writes the schema, or the types of one language.

use std::path::Path;
use std::{env, fs, io};

use tilefall_typegen::model::Model;
use tilefall_typegen::{csharp, python, schema, typescript};

fn main() -> io::Result<()> {
    let (arguments, model) = (Vec::from_iter(env::args().skip(1)), Model::read());
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["schema", file] => fs::write(file, format!("{:#}\n", schema::of_level_files(&model))),
        ["python", file] => fs::write(file, python::data(&model)),
        ["typescript", folder] => {
            let folder = Path::new(folder);
            fs::write(folder.join("data.ts"), typescript::data(&model))?;
            fs::write(folder.join("codecs.ts"), typescript::codecs(&model))?;
            fs::write(folder.join("levels.ts"), typescript::levels(&model))
        }
        ["csharp", folder] => {
            let write = |(name, text)| fs::write(Path::new(folder).join::<&str>(name), text);
            csharp::files(&model).into_iter().try_for_each(write)
        }
        _ => Err(io::Error::other(
            "usage: tilefall-typegen schema FILE | python FILE | typescript FOLDER | csharp FOLDER",
        )),
    }
}
