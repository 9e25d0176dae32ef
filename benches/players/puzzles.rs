//! The solvers on public puzzles, from the folder that `TILEFALL_DATA` names. Every answer is
//! replayed through the ordinary rules.

use std::collections::HashSet;
use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Answer, Brief, Generator, Shortener, Sokoban};
use tilefall::{Direction, Game, Grid, Pos, Status};

use crate::Outcome;

/// The work that each solution gets from the shortener.
const SHORTENING: u64 = 200_000;

fn data(name: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let folder = std::env::var_os("TILEFALL_DATA")
        .ok_or("TILEFALL_DATA must name the folder of public levels")?;
    Ok(std::fs::read(Path::new(&folder).join(name)).map_err(|error| format!("{name}: {error}"))?)
}

pub fn samegame(time: Duration) -> Outcome {
    let (mut total, mut cleared) = (0, 0);
    for (number, level) in (1..).zip(samegame::read_levels(&data("samegame/standard-20.txt")?)?) {
        let mut game = SameGame::new(level?.setup().clone())?;
        let start = Instant::now();
        let mut solver = samegame::Solver::new(&game, samegame::Aim::Score)?;
        let mut slices = 0;
        while start.elapsed() < time && !solver.is_finished() {
            solver.advance(10_000);
            slices += 1;
        }
        solver.best().iter().try_for_each(|&tap| game.play(tap, &mut ()))?;
        assert!(game.status().is_over());
        println!(
            "position {number:2}: {:5} {}, {} million moves tried",
            game.score(),
            game.status(),
            slices / 100
        );
        total += game.score();
        cleared += u32::from(game.status() == Status::Won);
    }
    println!("total {total}, {cleared} cleared, at {time:?} each");
    Ok(())
}

/// The game after `moves`, which must win it.
fn replay(level: &sokoban::Level, moves: &[Direction]) -> Result<Sokoban, Box<dyn Error>> {
    let mut game = Sokoban::new(level.setup().clone())?;
    moves.iter().try_for_each(|&direction| game.play(direction, &mut ()))?;
    assert_eq!(game.status(), Status::Won);
    Ok(game)
}

/// A solution, if one is found in time.
fn solve(
    level: &sokoban::Level,
    aim: sokoban::Aim,
    time: Duration,
) -> Result<Option<Vec<Direction>>, Box<dyn Error>> {
    let game = Sokoban::new(level.setup().clone())?;
    let start = Instant::now();
    let mut solver = sokoban::Solver::new(&game, aim);
    while start.elapsed() < time && !solver.is_finished() {
        solver.advance(100);
    }
    match solver.answer() {
        Answer::Searching | Answer::GaveUp => return Ok(None),
        answer => assert_eq!(answer, Answer::Solved, "the level at line {}", level.line()),
    }
    Ok(Some(solver.best()))
}

/// The pushes of a shortest solution, if one is found in time.
fn least_pushes(level: &sokoban::Level, time: Duration) -> Result<Option<u64>, Box<dyn Error>> {
    let moves = solve(level, sokoban::Aim::FewestPushes, time)?;
    moves.map(|moves| Ok(replay(level, &moves)?.pushes())).transpose()
}

fn on_its_side(level: &sokoban::Level) -> Result<sokoban::Level, Box<dyn Error>> {
    let cells = &level.setup().cells;
    let turned = Grid::from_fn(cells.height(), cells.width(), |at| cells[Pos::new(at.y, at.x)])?;
    Ok(sokoban::Level::new(sokoban::Setup::from_cells(turned))?)
}

/// Without `files`, it takes three public collections.
pub fn sokoban(time: Duration, files: &[String], is_turned: bool) -> Outcome {
    let public = ["Microban.txt", "Microban_II.txt", "sasquatch.xsb"].map(String::from);
    for name in if files.is_empty() { &public[..] } else { files } {
        let bytes = if files.is_empty() {
            data(&format!("sokoban/free/{name}"))?
        } else {
            std::fs::read(name)?
        };
        let (levels, mut missed) = (sokoban::read_levels(&bytes)?, Vec::new());
        let (count, mut steps, mut shortened) = (levels.len(), 0, 0);
        for (number, level) in (1..).zip(levels) {
            let level = if is_turned { on_its_side(&level?)? } else { level? };
            let Some(moves) = solve(&level, sokoban::Aim::Any, time)? else {
                missed.push(number);
                continue;
            };
            let mut shortener = Shortener::new(&Sokoban::new(level.setup().clone())?, &moves)?;
            shortener.advance(SHORTENING);
            steps += replay(&level, &moves)?.steps();
            shortened += replay(&level, &shortener.best())?.steps();
        }
        println!(
            "{name}: {} of {count} at {time:?} each; gave up on {missed:?}",
            count - missed.len()
        );
        println!("  {steps} steps in all, and {shortened} once shortened");
    }
    Ok(())
}

/// Makes so many default sokoban levels.
pub fn generate(count: u64) -> Outcome {
    let (mut times, mut pushes, mut boards) = (Vec::new(), Vec::new(), HashSet::new());
    for seed in 0..count.max(1) {
        let start = Instant::now();
        let mut generator = Generator::new(Brief::default().seed(seed))?;
        generator.advance(u64::MAX);
        let level = generator.best().ok_or("no level")?;
        times.push(start.elapsed());
        replay(&level, &level.solutions()[0])?;
        pushes.push(least_pushes(&level, Duration::MAX)?.ok_or("the solver gave up")?);
        boards.insert(level.setup().clone());
    }
    times.sort_unstable();
    pushes.sort_unstable();
    let places = [0, times.len() / 2, times.len() - 1];
    println!(
        "{} different levels of {}. The least, the median and the most:",
        boards.len(),
        times.len()
    );
    println!(
        "  time {:.1?}, fewest pushes {:?}",
        places.map(|it| times[it]),
        places.map(|it| pushes[it])
    );
    Ok(())
}

pub fn fewest_pushes(time: Duration) -> Outcome {
    let table = String::from_utf8(data("sokoban/optimal.tsv")?)?;
    let rows: Vec<Vec<&str>> = table
        .lines()
        .map(|row| row.split('\t').collect())
        .filter(|row: &Vec<_>| row.get(2) == Some(&"pushes"))
        .collect();
    let (mut agreed, mut differed) = (0, 0);
    for file in rows.chunk_by(|a, b| a[0] == b[0]) {
        let levels = sokoban::read_levels(&data(&format!("sokoban/{}", file[0][0]))?)?;
        for row in file {
            let level = levels[row[1].parse::<usize>()? - 1].clone()?;
            match least_pushes(&level, time)? {
                Some(pushes) if pushes == row[3].parse::<u64>()? => agreed += 1,
                Some(pushes) => {
                    println!("{} level {}: {pushes} pushes, against {}", row[0], row[1], row[3]);
                    differed += 1;
                }
                None => {}
            }
        }
    }
    println!(
        "of {} listed levels, {agreed} agree and {differed} differ at {time:?} each; it gave up on the rest",
        rows.len()
    );
    if differed == 0 { Ok(()) } else { Err("some answers differ".into()) }
}
