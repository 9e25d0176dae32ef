// What each ready-made element does.

export const SUMMARIES: Record<string, string> = {
  jelly: "Lies under a tile, and goes when that is cleared.",
  cover: "Locks the tile under it until it is broken.",
  crate: "Stays in its cell until a match beside it or a blast breaks it.",
  chocolate: "Spreads after each move that hits none of it.",
  countdown: "A tile that loses the game unless it is matched within ten moves.",
  balloon: "Falls and swaps, and pops from a match beside it.",
  stone: "Only a blast breaks it.",
  box: "Fills two by two cells, and takes four hits.",
  fountain: "Never breaks, and makes chocolate after each move that hits none.",
  mixer: "Throws two swirls at every third move, unless it is hit.",
  key: "A tile that hits the chests when it is matched.",
  chest: "Opens after three keys.",
  curtain:
    "Hides its cells until ten tiles of its colour are cleared. Give it a colour under More.",
  mailbox: "Never breaks. Each hit counts for an own goal of its name.",
  hat: "Never breaks. Every third hit counts for an own goal of its name.",
  popcorn: "Becomes a colour special after three blasts.",
  mystery: "A tile that becomes a special or a swirl when it is matched.",
  chameleon: "A tile that takes the next colour after each move.",
  cake: "Fills two by two cells, and blasts the whole board when all its parts are gone.",
  jam: "Lies on the floor, and spreads with the matches and blasts that touch it.",
  bear: "Is found when nothing lies between it and the tiles any more.",
  swirl: "Falls and swaps, and stops a blast along a line.",
  primed: "Explodes when the board comes to rest.",
};
