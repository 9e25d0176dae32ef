//! The elements that many games have. Each is only a value that any level could write.

use alloc::string::String;
use alloc::vec::Vec;

use super::{
    Action, Area, Blast, Blocker, BlockerLayer, Cells, Effect, HitBy, Level, Paint, Pick, Reaction,
    Special, Trigger, Wear,
};

/// Ready-made blockers, to place and to change with the setters. In a file, `like = "chocolate"`
/// starts a blocker from one.
impl Blocker {
    /// `jelly`: it lies under a tile, and a clear or a blast in its cell hits it.
    pub fn jelly() -> Self {
        Self::new("jelly").layer(BlockerLayer::Under)
    }

    /// `cover`: it locks a tile in place, and takes the hits in its cell.
    #[doc(alias = "ice")]
    pub fn cover() -> Self {
        Self::new("cover").layer(BlockerLayer::Over)
    }

    /// `crate`: it fills its cell, and a blast or a clear beside it hits it.
    #[doc(alias = "crate")]
    pub fn crate_() -> Self {
        Self::new("crate")
    }

    /// `chocolate`: it eats a tile beside it after each move on which none was hit.
    pub fn chocolate() -> Self {
        Self::new("chocolate").spreads(true)
    }

    /// `countdown`: a bomb with a colour, which loses the game unless it is cleared within 10 moves.
    pub fn countdown() -> Self {
        Self::new("countdown").falls(true).swaps(true).coloured(true).counts_down(true).count(10)
    }

    /// `balloon`: it falls and swaps, and pops at a blast or a clear beside it.
    pub fn balloon() -> Self {
        Self::new("balloon").falls(true).swaps(true)
    }

    /// `stone`: only a blast breaks it.
    pub fn stone() -> Self {
        Self::new("stone").hit_by([HitBy::Blast])
    }

    /// `box`: it fills 2×2 cells, and takes four hits.
    #[doc(alias = "box")]
    pub fn big_box() -> Self {
        Self::new("box").size(2).hit_points(4)
    }

    /// `fountain`: it never breaks. After a move on which no chocolate was hit, it turns a plain
    /// tile beside it into chocolate.
    pub fn fountain() -> Self {
        let pour = Action::put("chocolate").at(Area::Beside(Vec::new())).on(["plain"]);
        let reaction = Reaction::new(Trigger::Spared, [pour.pick(Pick::Random(1))]);
        Self::new("fountain").hit_points(0).on([reaction.of(["chocolate"])])
    }

    /// `mixer`: every third move, it turns two plain tiles into swirls. A hit restarts its count,
    /// and five break it.
    pub fn mixer() -> Self {
        let mix = Action::put("swirl").at(Area::Board).on(["plain"]).pick(Pick::Random(2));
        Self::new("mixer").hit_points(5).on([
            Reaction::new(Trigger::Move, [mix]).every(3),
            Reaction::new(Trigger::Hit, [Action::restart()]),
        ])
    }

    /// `key`: a tile with a colour, for chests.
    pub fn key() -> Self {
        Self::tile("key")
    }

    /// `chest`: it has three hit points, and loses one whenever a key is cleared. Nothing else hits it.
    pub fn chest() -> Self {
        let unlock = Reaction::new(Trigger::Broken, [Action::hit()]).of(["key"]);
        Self::new("chest").hit_points(3).hit_by([]).on([unlock])
    }

    /// `curtain`: it hides and locks an area, until ten tiles of its `colour` have been cleared.
    pub fn curtain() -> Self {
        let open = Reaction::new(Trigger::Broken, [Action::hit()]).of(["own"]);
        let curtain = Self::new("curtain").layer(BlockerLayer::Over).joined(true).hides(true);
        curtain.hit_points(10).hit_by([]).on([open])
    }

    /// `mailbox`: it never breaks. Each clear beside it, and each blast, counts toward its goal.
    pub fn mailbox() -> Self {
        let post = Reaction::new(Trigger::Hit, [Action::new(Effect::Progress(None))]);
        Self::new("mailbox").hit_points(0).each_hit(true).on([post])
    }

    /// `hat`: it never breaks. Every third hit counts toward its goal.
    pub fn hat() -> Self {
        let conjure = Reaction::new(Trigger::Hit, [Action::new(Effect::Progress(None))]);
        Self::new("hat").hit_points(0).on([conjure.every(3)])
    }

    /// `popcorn`: it falls, and three blasts turn it into a `colour` special.
    pub fn popcorn() -> Self {
        let pop = Reaction::new(Trigger::Broken, [Action::become_("colour")]);
        Self::new("popcorn").falls(true).hit_points(3).hit_by([HitBy::Blast]).on([pop])
    }

    /// `mystery`: a tile with a colour. When it is cleared, it becomes a special or a swirl.
    pub fn mystery() -> Self {
        let weights = [("row", 3), ("column", 3), ("bomb", 2), ("colour", 1), ("swirl", 3)];
        let reveal = Effect::Become(weights.map(|(name, weight)| (name.into(), weight)).into());
        Self::tile("mystery").on([Reaction::new(Trigger::Broken, [Action::new(reveal)])])
    }

    /// `chameleon`: a tile that takes the next colour after each move.
    pub fn chameleon() -> Self {
        let change = Action::new(Effect::Paint(Paint::Next));
        Self::tile("chameleon").on([Reaction::new(Trigger::Move, [change])])
    }

    /// `cake`: each of its 2×2 cells takes two hits. When all are gone, it hits the whole board.
    pub fn cake() -> Self {
        let burst = Action::new(Effect::Blast([Blast::Board].into()));
        let cake = Self::new("cake").size(2).wear(Wear::Parts).hit_points(2);
        cake.on([Reaction::new(Trigger::Broken, [burst])])
    }

    /// `jam`: a floor that each clear or blast which touches it spreads.
    pub fn jam() -> Self {
        let smear = Reaction::new(Trigger::Hit, [Action::put("self").at(Area::Swept)]);
        Self::new("jam").layer(BlockerLayer::Floor).hit_points(0).each_hit(true).on([smear])
    }

    /// `bear`: it lies buried under jelly, and is collected when none of its cells has any left.
    pub fn bear() -> Self {
        let buried = Cells::default().on(["under"]);
        let free = Reaction::new(Trigger::Settled, [Action::hit()]).unless(buried);
        Self::new("bear").layer(BlockerLayer::Floor).joined(true).hit_by([]).on([free])
    }

    /// `swirl`: it falls and swaps, and a blast along a line stops at it.
    pub fn swirl() -> Self {
        Self::new("swirl").falls(true).swaps(true).stops_blasts(true)
    }

    /// `primed`: it falls, and then blasts the 3×3 cells around it. A wrapped special leaves one.
    pub fn primed() -> Self {
        let blast = Action::new(Effect::Blast([Blast::Square(1)].into()));
        let burst = Reaction::new(Trigger::Settled, [Action::new(Effect::Remove), blast]);
        Self::new("primed").falls(true).hit_by([]).on([burst])
    }

    /// One that plays as a plain tile does.
    fn tile(name: &str) -> Self {
        Self::new(name).falls(true).swaps(true).coloured(true)
    }
}

impl Special {
    /// How many of the ready-made specials every level has.
    pub(in crate::cascade) const BUILT_IN: usize = 5;

    /// `wrapped`: a bomb that fires, falls as a [`primed`](Blocker::primed) blocker, and fires again.
    pub fn wrapped() -> Self {
        let again = Reaction::new(Trigger::Fired, [Action::become_("primed")]);
        Self::new("wrapped", [Blast::Square(1)]).on([again])
    }

    /// One that every level has, by its [index](crate::cascade::SpecialId::index) in a level that
    /// defines no other.
    pub(in crate::cascade) fn built_in(index: usize) -> Self {
        let (name, blast) = match index {
            0 => ("row", Blast::Row),
            1 => ("column", Blast::Column),
            2 => ("bomb", Blast::Square(1)),
            3 => ("colour", Blast::Colour),
            _ => ("homing", Blast::Homing),
        };
        Self::new(name, [blast]).colourless(index == 3)
    }
}

macro_rules! ready_made {
    ($type:ident { $($name:literal => $maker:ident $(($index:literal))?),* $(,)? }) => {
        impl $type {
            /// The names that `like` takes in a level file.
            pub const READY_MADE: &[&str] = &[$($name),*];

            /// The ready-made one of this name.
            pub fn ready_made(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$maker($($index)?)),)*
                    _ => None,
                }
            }
        }
    };
}

ready_made!(Blocker {
    "jelly" => jelly, "cover" => cover, "crate" => crate_, "chocolate" => chocolate,
    "countdown" => countdown, "balloon" => balloon, "stone" => stone, "box" => big_box,
    "fountain" => fountain, "mixer" => mixer, "key" => key, "chest" => chest, "curtain" => curtain,
    "mailbox" => mailbox, "hat" => hat, "popcorn" => popcorn, "mystery" => mystery,
    "chameleon" => chameleon, "cake" => cake, "jam" => jam, "bear" => bear, "swirl" => swirl,
    "primed" => primed,
});

ready_made!(Special {
    "row" => built_in(0), "column" => built_in(1), "bomb" => built_in(2), "colour" => built_in(3),
    "homing" => built_in(4), "wrapped" => wrapped,
});

/// Defines each ready-made element that a reaction names and the level does not define.
pub(in crate::cascade) fn add_named_elements(level: &mut Level) {
    let blockers = &Blocker::READY_MADE[crate::cascade::BlockerId::BUILT_IN.len()..];
    let mut unnamed = [blockers, &Special::READY_MADE[Special::BUILT_IN..]].concat();
    let own = level.blockers.iter().map(|it| &it.name);
    let own = own.chain(level.rules.specials.iter().map(|it| &it.name));
    own.for_each(|name| unnamed.retain(|it| it != name));
    // One that is added may name another.
    loop {
        let mut named = Vec::new();
        level.rename_in_reactions(&mut |name: &mut String| {
            named.extend(unnamed.iter().position(|it| it == name).map(|at| unnamed.remove(at)));
        });
        if named.is_empty() {
            return;
        }
        level.blockers.extend(named.iter().filter_map(|name| Blocker::ready_made(name)));
        level.rules.specials.extend(named.iter().filter_map(|name| Special::ready_made(name)));
    }
}
