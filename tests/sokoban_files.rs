//! Sokoban level files and LURD.

mod common;

use common::{rows, with_tabs};
use proptest::prelude::*;
use proptest::{collection::vec, sample::select};
use tilefall::sokoban::{
    Cell, Collection, Level, Setup, Sokoban, read_levels, read_lurd, write_lurd,
};
use tilefall::text::FileError;
use tilefall::{Direction, Grid, limits};

const SMALL: &str = "#####\n#@$.#\n#####\n";
const WIDE: &str = "         #####
##########   #
#          $ #
#.  @     ####
###########
";

fn levels(text: &str) -> Vec<Level> {
    read_levels(text.as_bytes()).unwrap().into_iter().map(Result::unwrap).collect()
}

/// Each level's title, or its error. `B` on a line of its own is a small board.
fn outline(drawing: &str) -> Vec<String> {
    let line = |line| if line == "B" { SMALL.into() } else { format!("{line}\n") };
    let text: String = drawing.split('/').map(line).collect();
    let show = |level: Result<Level, _>| match level {
        Ok(level) => level.title().unwrap_or("").to_owned(),
        Err(error) => format!("{error}"),
    };
    read_levels(text.as_bytes()).unwrap().into_iter().map(show).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = format!("; Café\n{WIDE}\n; Two\n{SMALL}");
    let utf16 = |unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{clean}").encode_utf16().flat_map(unit).collect()
    };
    let each_line = |before: &str, after: &str| -> Vec<u8> {
        clean.lines().map(|line| format!("{before}{line}{after}\n")).collect::<String>().into()
    };
    assert_eq!(levels(&clean)[0].title(), Some("Café"));
    for saved in [
        format!("\u{feff}{clean}").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        clean.chars().map(|symbol| symbol as u8).collect(),
        with_tabs(&clean, 8).into(),
        with_tabs(&clean, 4).into(),
        clean.replace(' ', "\t").into(),
        clean.replace(' ', "\u{a0}").into(),
        each_line("\t", ""),
        each_line("  ", ""),
        each_line("", "\t"),
        format!("My levels\n\n{}", clean.trim_end()).into(),
        format!("##########\n# My set #\n##########\n\n{clean}\n#####\n\n* * *\n").into(),
    ] {
        let read: Vec<_> = read_levels(&saved).unwrap().into_iter().map(Result::unwrap).collect();
        let shown = String::from_utf8_lossy(&saved);
        let essence = |level: &Level| (level.setup().clone(), level.title().map(String::from));
        assert!(read.iter().map(essence).eq(levels(&clean).iter().map(essence)), "{shown}");
    }
}

#[test]
fn every_notation_draws_the_same_board() {
    for text in ["5#|#@$.#|5#", "5#|#pb.#|\n2(2#)#|", "2(1(2#))#\n#@$.#\n5#"] {
        assert_eq!(levels(text), levels(SMALL), "{text}");
    }
    assert_eq!(levels("#P-b_B#"), levels("#+ $ *#"));
}

#[test]
fn a_title_goes_to_its_own_board() {
    for file in [
        "One/B//Two/B",
        "One/B/Two/B",
        "Set//; One//B//; Two//B",
        "Set/'One'/B/:: hidden//\"Two\"/B",
        "Set//B/; One//B/; Two",
        "Title: Set//B/Title: One/B/title : Two",
        "Title: One/B//Title: Two/B",
        "; 1/B/Title: One//; 2/B/Title: Two",
        "One/B/Solution/R/Two/B",
    ] {
        assert_eq!(outline(file), ["One", "Two"], "{file}");
    }
    for title in ["12.", "#1", "2 B", "#1.", "# Level 1", "### Level 1 ###", "Dull", "Level 1: Go"]
    {
        assert_eq!(outline(&format!("{title}/B//{title}/B")), [title, title]);
    }
}

#[test]
fn notes_and_solutions_are_kept_apart() {
    let file = rows(
        "Title: Set/Author: Us/Free to copy.//#@  $.#/Author: Me/:: hidden/Comment:/#@$.#//\
         as above/Comment-End:/Solution (best)/1/r2R//Snapshot: r*l//rlrlrlrl//#@$.#/Comment: short",
    );
    let set = Collection::read(file.as_bytes()).unwrap();
    assert_eq!(
        [set.title(), set.author(), set.description()],
        ["Set", "Us", "Free to copy."].map(Some)
    );
    let [first, second] = &levels(&file)[..] else { panic!("two levels") };
    assert_eq!((first.author(), first.comment()), (Some("Me"), Some("#@$.#\n\nas above")));
    assert_eq!(first.solutions(), ["rrr", "rl", "4(rl)"].map(|text| read_lurd(text).unwrap()));
    assert_eq!((second.line(), second.comment()), (21, Some("short")));
}

#[test]
fn a_faulty_level_names_its_number_and_line_and_spares_the_rest() {
    let deep = format!("#@$.{}#{}", "(".repeat(17), ")".repeat(17));
    for (board, line, cause) in [
        ("#####/# $.#/#####", 6, "there is no player"),
        ("#####/#@$.#/#@  #/#####", 8, "there are two players"),
        ("#####/#@$$.#/#####", 6, "boxes (2) is not the number of goals (1)"),
        ("#####/#@$.99999999999999999999999#/#####", 7, "past the limit of 1024 cells a side"),
        ("#####/#@$.999(999(999(#)))/#####", 7, "past the limit"),
        ("#####/#@$.2000#/#####", 7, "1024"),
        ("999999999#", 6, "past the limit"),
        ("#@$.#|2000(#|)", 6, "1024"),
        ("#@$.0#", 6, "zero"),
        ("#@$.9()#", 6, "empty"),
        ("#@$.2(#", 6, "partner"),
        (&deep, 6, "limit of 16"),
        ("#####/#@$.#/#oops#/#####", 8, "unexpected 'o' at column 2"),
        ("#####/#@$.#/####2", 8, "nothing after it"),
        ("5#|#@$x.#|5#", 6, "unexpected 'x'"),
    ] {
        let found = outline(&format!("One/B//{board}//Three/B"));
        assert_eq!((found.len(), &*found[0], &*found[2]), (3, "One", "Three"), "{board}");
        assert!(found[1].starts_with(&format!("line {line}: ")), "{found:?}");
        assert!(found[1].contains(cause), "{found:?}");
    }
}

#[test]
fn a_stray_character_anywhere_in_a_board_is_an_error() {
    for (at, _) in WIDE.match_indices(|symbol| symbol != '\n') {
        for stray in ["x", "?", "é"] {
            let text = format!("{}{stray}{}\n{SMALL}", &WIDE[..at], &WIDE[at + 1..]);
            let found = read_levels(text.as_bytes()).unwrap();
            assert_eq!(found.len(), 2, "{text}");
            let error = found[0].as_ref().expect_err(&text);
            let line = 1 + WIDE[..at].matches('\n').count();
            assert!(error.to_string().starts_with(&format!("line {line}: ")), "{text}");
        }
    }
}

#[test]
fn a_board_that_is_too_large_is_told_how_large_one_may_be() {
    for (width, height) in [(1025, 1025), (1025, 3), (5, 1025), (2000, 2000)] {
        let wall = "#".repeat(width) + "\n";
        let board = wall.replacen("####", "#@$.", 1) + &wall.repeat(height - 1);
        let error = read_levels(board.as_bytes()).unwrap().remove(0).unwrap_err().to_string();
        assert!(error.ends_with("1024 cells a side"), "{error}");
    }
}

#[test]
fn tabs_have_the_only_width_that_makes_a_level() {
    for width in [2, 3, 4, 5, 8] {
        assert_eq!(levels(&with_tabs(WIDE, width)), levels(WIDE), "{width}");
    }
    let joined = format!("{}\n{}", with_tabs(WIDE, 8), with_tabs(WIDE, 4));
    assert_eq!(levels(&joined), levels(&format!("{WIDE}\n{WIDE}")));
}

#[test]
fn tabs_that_make_different_levels_are_refused_unless_the_file_shows_their_width() {
    let board = "##############/#@$.         #/########## ###/\t#########";
    for board in [board, "#@$.#/\t#"] {
        let error = outline(board).remove(0);
        assert!(error.contains("column 1: a tab could be 4 or 8 wide"), "{error}");
    }
    let file = format!("{}\n{}", with_tabs(WIDE, 4), rows(board));
    assert_eq!(levels(&file)[1..], levels(&rows(board).replace('\t', "    ")));
}

#[test]
fn an_outer_wall_never_becomes_a_note() {
    for (board, line) in [
        (";####/#@$.#/#####", 1),
        ("#####//#@$.#/#####", 1),
        ("#####/#@$.#/'####", 3),
        (";####/B", 1),
        (";############/B", 0),
        ("#####//#@$.#", 0),
    ] {
        let found = outline(board).remove(0);
        let error = format!("line {line}: this looks like the level's outer wall");
        assert!(
            if line > 0 { found.starts_with(&error) } else { !found.contains("line") },
            "{found}"
        );
    }
}

#[test]
fn a_file_past_a_limit_or_without_a_level_is_refused() {
    assert_eq!(read_levels(b"Dear diary\n# 1\n"), Err(FileError::NoLevels));
    assert_eq!(read_levels(&vec![b'\n'; limits::MAX_FILE_LINES + 1]), Err(FileError::TooManyLines));
    let largest = "#@$.1020#|1023(#|)\n\n";
    assert_eq!(levels(largest)[0].setup().cells.len(), 1 << 20);
    let error = read_levels(largest.repeat(65).as_bytes()).unwrap_err();
    assert!(matches!(error, FileError::TooManyCells { line: 129, .. }), "{error}");
}

#[test]
fn lurd_may_be_nested_wrapped_and_in_any_case() {
    assert_eq!(read_lurd("1\r\n2l 2(U2(rD))"), read_lurd("llllllllllllurdrdurdrd"));
    assert_eq!(read_lurd("LuRd").unwrap().len(), 4);
    assert_eq!(read_lurd(""), Ok(Vec::new()));
    assert_eq!(read_lurd("10000(1000l)").unwrap().len(), limits::MAX_MOVES);
    for (text, error) in [
        ("lu\n rx", "line 2, column 3: unexpected 'x'"),
        ("l10000(1000l)", "line 1, column 2: the length is past the limit of 10000000"),
        ("lu3", "line 1, column 3: a count has nothing after it"),
        ("l)", "line 1, column 2: a parenthesis has no partner"),
    ] {
        assert_eq!(read_lurd(text).unwrap_err().to_string(), error);
    }
}

#[test]
fn written_lurd_names_a_refused_move() {
    let game = Sokoban::new(levels(SMALL)[0].setup().clone()).unwrap();
    let error = write_lurd(&game, &read_lurd("rr").unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "move 2: the game is over");
    assert_eq!(game.to_string(), SMALL);
}

#[cfg(not(feature = "slc"))]
#[test]
fn xml_needs_its_feature() {
    assert_eq!(read_levels(b"<SokobanLevels/>"), Err(FileError::XmlUnsupported));
}

#[cfg(feature = "slc")]
mod slc {
    use super::*;

    const FILE: &[u8] = b"\r\n<?xml version='1.0' encoding='ISO-8859-1'?>\r
<!DOCTYPE SokobanLevels SYSTEM 'SokobanLev.dtd'>\r
<SokobanLevels><Title>Caf&#233; &amp; th\xe9</Title><LevelCollection Copyright='Us'>\r
<Level Id='a'><L>#@$.#</L>\r
<L>|####</L></Level>\r
<Level Id='b' Copyright='Me'><L> ###</L><L/><L>#@$.#</L><L></L></Level>\r
<Level Id='c'/></LevelCollection></SokobanLevels>";

    #[test]
    fn xml_gives_levels_notes_and_faults() {
        let set = Collection::read(FILE).unwrap();
        assert_eq!((set.title(), set.author()), (Some("Café & thé"), Some("Us")));
        let [Err(first), Ok(second), Err(third)] = set.levels() else { panic!("{set:?}") };
        assert!(first.to_string().starts_with("line 6: "), "{first}");
        assert!(third.to_string().starts_with("line 8: "), "{third}");
        assert_eq!(second.to_xsb(), rows(" ###/-----/#@$.#/Title: b/Author: Me"));
    }

    fn title(encoding: &str, title: &[u8]) -> Result<String, FileError> {
        let head = format!("<?xml version='1.0' encoding='{encoding}'?>\n<SokobanLevels><Title>");
        let tail = b"</Title><Level><L>#@$.#</L></Level></SokobanLevels>";
        Ok(Collection::read(&[head.as_bytes(), title, tail].concat())?.title().unwrap().into())
    }

    #[test]
    fn a_declared_encoding_is_obeyed() {
        for (encoding, bytes, expected) in [
            ("ISO-8859-1", &b"Ch\xe2teau"[..], "Château"),
            ("windows-1257", b"Ch\xe2teau", "Chāteau"),
            ("iso-8859-15", b"\xa4", "€"),
            ("windows-1251", b"\xff", "я"),
            ("Shift_JIS", b"\x91\x71", "倉"),
            ("utf-8", "Château".as_bytes(), "Château"),
            ("utf-16", "Château".as_bytes(), "Château"),
            ("IBM437", b"Castle", "Castle"),
        ] {
            assert_eq!(title(encoding, bytes).as_deref(), Ok(expected), "{encoding}");
        }
    }

    #[test]
    fn a_byte_order_mark_overrules_the_declaration() {
        let text = String::from_iter(FILE.iter().map(|&byte| char::from(byte)));
        let marked = format!("\u{feff}{}", text.trim_start());
        let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [marked.as_bytes(), &utf16] {
            assert_eq!(Collection::read(bytes).unwrap().title(), Some("Café & thé"));
        }
    }

    #[test]
    fn a_declaration_that_cannot_be_obeyed_is_refused() {
        let error = title("UTF-8", b"Ch\xe2teau").unwrap_err().to_string();
        assert_eq!(error, "line 2: the XML declares the encoding UTF-8, but is not saved in it");
        assert_eq!(title("IBM437", b"Ch\x83teau"), Err(FileError::UnknownEncoding));
    }

    #[test]
    fn harmful_or_broken_xml_is_refused_with_its_line() {
        let entity = read_levels(b"<!DOCTYPE a [\n<!ENTITY b 'c'>]><a/>");
        assert!(matches!(entity, Err(FileError::XmlEntity { line: 2, .. })));
        let cut = read_levels(&FILE[..FILE.len() - 16]);
        assert!(matches!(cut, Err(FileError::MalformedXml { line: 8, .. })), "{cut:?}");
        let attributes: String = (0..60_000).map(|name| format!(" a{name}=''")).collect();
        let crowded = read_levels(format!("<SokobanLevels{attributes}/>").as_bytes());
        assert!(matches!(crowded, Err(FileError::XmlTooManyNames { line: 1, .. })));
    }

    #[test]
    fn deep_nesting_fits_a_small_stack() {
        let (open, close) = ("<a>".repeat(50_000), "</a>".repeat(50_000));
        let file =
            format!("<SokobanLevels><Level><L>{open}#@$.#{close}</L></Level></SokobanLevels>");
        let thread = std::thread::Builder::new().stack_size(256 << 10);
        assert_eq!(thread.spawn(move || levels(&file)).unwrap().join().unwrap(), levels("#@$.#"));
    }
}

/// Text made of pieces that mean something to the reader.
fn awkward_text(pieces: usize) -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "\n",
        "\n",
        "\n",
        "\r",
        " ",
        "\t",
        "#",
        "####",
        "#@$.#",
        "*",
        "-",
        "|",
        "(",
        ")",
        "2",
        "0",
        "99",
        ";",
        "::",
        "'",
        "é",
        "\u{feff}",
        "\u{1a}",
        "\u{85}",
        "Title:",
        "Author:",
        "Comment:",
        "Comment-End:",
        "Solution",
        "lurdLURD",
        "<SokobanLevels>",
        "<Level>",
        "<L>",
        "</L>",
    ];
    vec(select(PIECES), 0..pieces).prop_map(|pieces| pieces.concat())
}

fn any_level() -> impl Strategy<Value = Level> {
    let scenery = select(&[Cell::Floor, Cell::Floor, Cell::Floor, Cell::Wall, Cell::BoxOnGoal]);
    let pieces = select(&[
        [Cell::Player, Cell::Box, Cell::Goal],
        [Cell::PlayerOnGoal, Cell::Box, Cell::Floor],
    ]);
    let cells = (1..6usize, 3..6usize, pieces).prop_flat_map(move |(width, height, pieces)| {
        let cells = vec(scenery.clone(), width * height - 3);
        let cells = cells.prop_map(move |cells| [&cells[..], &pieces].concat()).prop_shuffle();
        cells.prop_map(move |cells| Grid::from_vec(width, height, cells).unwrap())
    });
    let solutions = vec(vec(select(&Direction::ALL), 0..90), 0..3);
    let notes = (awkward_text(4), awkward_text(4), awkward_text(12));
    (cells, notes, solutions).prop_map(|(cells, (title, author, comment), solutions)| {
        let level = Level::new(Setup::from_cells(cells)).unwrap();
        let level = level.with_title(&title).with_author(&author).with_comment(&comment);
        solutions.into_iter().fold(level, Level::with_solution)
    })
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn what_is_written_reads_back_equal(
        set in vec(any_level(), 1..4),
        (title, author, description) in (awkward_text(4), awkward_text(4), awkward_text(12)),
    ) {
        prop_assert_eq!(&levels(&set[0].to_xsb()), &set[..1]);
        let set = Collection::new(set).with_title(&title).with_author(&author);
        let set = set.with_description(&description);
        prop_assert_eq!(Collection::read(set.to_xsb().as_bytes()).unwrap(), set);
    }

    #[test]
    fn any_bytes_give_an_error_or_levels_that_can_be_played_and_written(
        bytes in prop_oneof![1 => vec(any::<u8>(), 0..200), 9 => awkward_text(60).prop_map(Vec::from)],
    ) {
        let _ = read_lurd(&String::from_utf8_lossy(&bytes));
        for level in read_levels(&bytes).unwrap_or_default() {
            match level {
                Ok(level) => {
                    prop_assert!(Sokoban::new(level.setup().clone()).is_ok());
                    prop_assert_eq!(levels(&level.to_xsb()), [level]);
                }
                Err(error) => prop_assert!(error.to_string().starts_with("line ")),
            }
        }
    }
}

#[test]
fn levels_differ_by_their_boards_and_by_their_titles() {
    let [small, titled, wide] = [SMALL, &format!("{SMALL}Title: One"), WIDE].map(levels);
    assert!(small == levels(SMALL) && small != titled && small != wide);
}

#[test]
fn only_runs_of_three_steps_or_more_get_a_count() {
    let game = Sokoban::new(levels("#@----$.#").remove(0).into()).unwrap();
    let moves = read_lurd("rrllrrrlrrR").unwrap();
    assert_eq!(tilefall::sokoban::write_lurd_run_length(&game, &moves).unwrap(), "rrll3rlrrR");
}

#[test]
fn slc_passes_over_elements_that_it_does_not_know() {
    let text = "<SokobanLevels><Old><Title>No</Title><Level><L>#@$.#</L></Level></Old>\
        <Title>Yes</Title><Level><L>#@-$.#</L></Level></SokobanLevels>";
    let collection = Collection::parse(text).unwrap();
    assert_eq!((collection.title(), collection.levels().len()), (Some("Yes"), 1));
    let broken = Collection::parse("\n<SokobanLevels>\n<Level Id=1>");
    assert!(matches!(broken, Err(FileError::MalformedXml { line: 3, .. })), "{broken:?}");
}

#[test]
fn a_file_is_refused_at_one_level_or_line_too_many() {
    let most = limits::MAX_FILE_LEVELS;
    let crowded = Collection::parse(&format!(
        "<SokobanLevels>{}</SokobanLevels>",
        "<Level/>\n".repeat(most + 1)
    ))
    .err();
    assert!(matches!(crowded, Some(FileError::TooManyLevels { line, .. }) if line == most + 1));
    let long = "\n".repeat(limits::MAX_FILE_LINES) + SMALL;
    assert_eq!(Collection::parse(&long).err(), Some(FileError::TooManyLines));
}

#[test]
fn writing_a_file_back_loses_no_level_and_no_note() {
    let file = "; One\n#@$.#\nBest try\nlRlrlrlrr\nAuthor: Solver\nquick\nSolution: [r]l\nSolution: 0r\n\n\
        ; Two\n# $.#\nSolution: R\nno player yet\n\n; Three\n#.$@#\n";
    let written = Collection::parse(file).unwrap().to_xsb();
    let expected = "#@$.#/Title: One/Solution:/lRlrlrlrr/Comment: Best try/Author: Solver/Comment: quick/\
        Solution:/ [r]l/Solution:/ 0r//# $.#/Title: Two/Solution:/ R/Comment: no player yet//#.$@#/Title: Three";
    assert_eq!(written, rows(expected));
    let again = Collection::parse(&written).unwrap();
    let [Ok(one), Err(_), Ok(three)] = again.levels() else { panic!("{again:?}") };
    assert_eq!((one.author(), one.faults().len(), three.title()), (None, 1, Some("Three")));
    assert_eq!(again.to_xsb(), written);
}
