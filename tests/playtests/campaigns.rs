//! Spikes in a curve, and changes between two reports.

use tilefall::Rng;
use tilefall::bot::{Rate, changes, spikes};

fn found(games: u64, percents: &[u64]) -> Vec<(usize, bool)> {
    let curve = Vec::from_iter(percents.iter().map(|it| Rate::new(it * games / 100, games)));
    spikes(&curve).iter().map(|it| (it.index, it.is_hard)).collect()
}

#[test]
fn a_spike_or_a_dip_stands_out_and_its_neighbours_do_not() {
    assert_eq!(found(1_000, &[90, 85, 20, 75, 70, 65, 60, 99, 50, 45]), [(2, true), (7, false)]);
    assert_eq!(found(1_000, &[80, 80, 80, 20, 20, 80, 80, 80]), [(3, true), (4, true)]);
    assert_eq!(found(1_000, &[20, 80, 80, 80]), [(0, true)]);
}

#[test]
fn a_slope_a_step_and_chance_are_no_spikes() {
    assert_eq!(found(1_000, &[95, 80, 65, 50, 35, 20, 5]), []);
    assert_eq!(found(1_000, &[90, 90, 90, 30, 30, 30]), []);
    assert_eq!(found(10, &[80, 80, 50, 80, 80]), []);
    assert_eq!([found(1_000, &[]), found(1_000, &[90]), found(1_000, &[90, 10])], [[]; 3]);
}

#[test]
fn a_level_without_games_is_passed_over() {
    let curve = [(90, 100), (0, 0), (5, 100), (90, 100), (90, 100)].map(|it| Rate::new(it.0, it.1));
    assert_eq!(Vec::from_iter(spikes(&curve).iter().map(|it| it.index)), [2]);
    assert_eq!(changes(&[[Rate::default(), Rate::new(90, 100)]]), [false]);
}

#[test]
fn chance_alone_seldom_fails_a_campaign_of_any_length() {
    let mut rng = Rng::new(1);
    let mut rate = || Rate::new((0..100).filter(|_| rng.below(2) == 0).count() as u64, 100);
    for levels in [1, 30] {
        let is_flagged =
            |_: &_| changes(&Vec::from_iter((0..levels).map(|_| [rate(), rate()]))).contains(&true);
        let flagged = (0..400).filter(is_flagged).count();
        assert!(flagged <= 10, "{flagged} of 400 with {levels} levels");
    }
}

#[test]
fn levels_that_were_not_edited_do_not_hide_one_that_was() {
    let mut levels = vec![[Rate::new(500, 1_000); 2]; 999];
    levels.push([500, 565].map(|wins| Rate::new(wins, 1_000)));
    assert_eq!(changes(&levels).iter().position(|&it| it), Some(999));
}
