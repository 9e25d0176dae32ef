//! No reader holds more than eight times its input, besides the levels that it returns.

use allocation_counter::measure;
use tilefall::grid::ColourBoard;
use tilefall::limits::{MAX_FILE_CELLS, MAX_FILE_LEVELS};
use tilefall::text::FileError;
use tilefall::{bubble, diamond_dash, samegame, sokoban};

const BOARD: &str = "######\n#@ $.#\n######\n";
/// Enough for a table of lines to show, and few enough to be quick.
const MANY: usize = 20_000;

/// Reads the file, and gives the number of levels.
#[track_caller]
fn within_bound<L>(
    file: &str,
    read: impl FnOnce(&[u8]) -> Result<Vec<L>, FileError>,
) -> Result<usize, FileError> {
    let mut levels = Ok(Vec::new());
    let usage = measure(|| levels = read(file.as_bytes()));
    let working = usage.bytes_max - usage.bytes_current as u64;
    assert!(working <= 8 * file.len() as u64, "{working} bytes for a file of {}", file.len());
    levels.map(|levels| levels.len())
}

#[test]
fn too_many_levels_are_refused_before_any_is_kept() {
    let is_refused = |count| matches!(count, Err(FileError::TooManyLevels { .. }));
    let file = |level: &str| level.repeat(MAX_FILE_LEVELS + 1);
    assert!(is_refused(within_bound(&file("#@$.#\n\n"), sokoban::read_levels)));
    assert!(is_refused(within_bound(&file("0\n\n"), samegame::read_levels)));
    assert!(is_refused(within_bound(&file("0\n\n"), bubble::read_levels)));
}

#[test]
fn lines_that_are_no_level_cost_no_table() {
    for line in ["a\n", "\n", ";\n", "::\n", "Title:a\n", "Comment:\n", "r\n"] {
        let lines = line.repeat(MANY);
        for file in [format!("{lines}{BOARD}"), format!("{BOARD}Solution\n{lines}")] {
            assert_eq!(within_bound(&file, sokoban::read_levels), Ok(1), "{line:?}");
        }
    }
    for line in ["\n", ";\n", "; a\n\n"] {
        let file = format!("{}00\n11\n", line.repeat(MANY));
        assert_eq!(within_bound(&file, ColourBoard::read_all), Ok(1));
        assert_eq!(within_bound(&file, samegame::read_levels), Ok(1));
        assert_eq!(within_bound(&file, diamond_dash::read_levels), Ok(1));
        assert_eq!(within_bound(&file, bubble::read_levels), Ok(1));
    }
}

#[test]
fn a_board_of_too_many_rows_costs_no_table() {
    assert_eq!(
        within_bound(&"#\n".repeat(MANY).replacen('#', "#@$.#", 1), sokoban::read_levels),
        Ok(1)
    );
    assert_eq!(within_bound(&"0\n".repeat(MANY), samegame::read_levels), Ok(1));
    assert_eq!(within_bound(&"0\n".repeat(MANY), bubble::read_levels), Ok(1));
}

#[test]
#[cfg(feature = "slc")]
fn xml_costs_no_table_of_nodes() {
    let deep = ["<a>".repeat(MANY), "</a>".repeat(MANY)].concat();
    for filling in ["<a/>x".repeat(MANY), "<!---->".repeat(MANY), "<L/>".repeat(MANY), deep] {
        let file = format!("<SokobanLevels><Level><L>#@$.#</L>{filling}</Level></SokobanLevels>");
        assert_eq!(within_bound(&file, sokoban::read_levels), Ok(1));
    }
}

#[test]
fn run_lengths_and_plain_rows_meet_the_same_limit_of_cells() {
    let largest = "#@$.1020#|1023(1024#|)\n\n".repeat(MAX_FILE_CELLS >> 20);
    let levels = sokoban::parse_levels(&largest).unwrap();
    let cells = levels.into_iter().map(|level| level.unwrap().setup().cells.len());
    assert_eq!(cells.sum::<usize>(), MAX_FILE_CELLS);
    let past = sokoban::parse_levels(&format!("{largest}#@$.#"));
    assert!(matches!(past, Err(FileError::TooManyCells { .. })));
}

#[test]
#[ignore = "decodes 86 MB, which takes long without optimisation"]
#[cfg(feature = "slc")]
fn a_file_that_grows_past_the_limit_as_it_is_decoded_is_refused() {
    let euros = vec![0x80; tilefall::limits::MAX_FILE_BYTES / 3];
    let file = [b"<?xml version='1.0' encoding='windows-1252'?><a>", &euros[..], b"</a>"].concat();
    assert_eq!(sokoban::read_levels(&file), Err(FileError::TooManyBytes));
}

#[test]
#[cfg(feature = "level-files")]
fn levels_with_reactions_are_parsed_one_at_a_time() {
    let toml = "[[level]]\nboard = '?'\non = [{ when = 'move', do = ['hit', { put = 'key' }] }]\n";
    let json = r#"{"board": "?", "on": [{"when": "move", "do": ["hit", {"put": "key"}]}]}"#;
    for level in [toml, json, "[[level]]\nboard = '?'\nblockers = [{ like = 'mixer' }]\n"] {
        let file = level.repeat(MANY / 10);
        assert_eq!(within_bound(&file, tilefall::cascade::read_levels), Ok(MANY / 10));
    }
}

/// A record is read by serde alone, and a few bytes of it make an action of over a hundred.
#[test]
#[cfg(feature = "serde")]
fn a_stored_level_of_too_many_actions_is_refused_before_they_are_kept() {
    let list = |entry: &str, count| vec![entry; count].join(",");
    let long = format!(r#"{{"when":"hit","do":[{}]}}"#, list(r#""hit""#, 1_000));
    let full = format!(r#"{{"when":"hit","do":[{}]}}"#, list(r#""hit""#, 16));
    for reactions in [list(&long, 10), list(&full, 200)] {
        let blocker = format!(r#"{{"name":"imp","on":[{reactions}]}}"#);
        let file = format!(r#"{{"board":"?","blockers":[{}]}}"#, list(&blocker, 40));
        let mut level = None;
        let usage =
            measure(|| level = serde_json::from_str::<tilefall::cascade::Level>(&file).ok());
        assert!(usage.bytes_max <= 8 * file.len() as u64, "{usage:?} for {}", file.len());
        assert_eq!(level, None);
    }
}

#[test]
#[cfg(feature = "level-files")]
fn screens_cannot_multiply_the_memory_of_a_file_without_end() {
    let (screens, numbers) = ("{ board = '?' },".repeat(15), "1,".repeat(1_000));
    let level =
        format!("[[level]]\nboard = '?'\nsettings.all = [{numbers}]\nscreens = [{screens}]\n");
    let levels = tilefall::cascade::parse_levels(&level.repeat(80)).unwrap();
    assert_eq!(levels.iter().position(Result::is_err), Some(69));
    let refusal = levels[79].clone().unwrap_err().to_string();
    assert!(refusal.starts_with("line 320: the file's screens are past the limit"), "{refusal}");
}
