// The levels that a new campaign starts with.
import type { StudioKind } from "../files/campaign";

export const SAMPLE = `[[level]]
title = "Jelly Garden"
moves = 17
stars = [4300, 7100, 9800]
colours = ["r", "y", "g", "b", "p"]
goals = ["jelly", "crates"]
placed = [{ at = "4,1", special = "bomb" }]
board = """
    __?????__
    _???r???_
    ?????????
    ?y?????y?
    ???g?g???
    ?b?????b?
    =???p???=
    _=?????=_
    __=====__
"""
jelly = """
    .........
    .........
    11.....11
    1.......1
    1...2...1
    1..222..1
    .1222221.
    ..12221..
    .........
"""
covers = """
    .........
    .........
    .........
    .1.....1.
    .........
    .1.....1.
    .........
    .........
    .........
"""
`;

const PLAIN = `[[level]]
title = "New level"
moves = 20
colours = ["r", "y", "g", "b"]
goals = [{ collect = { colour = "r", count = 30 } }]
board = """
${"    ????????\n".repeat(8)}"""
`;

export const NEW_LEVELS: Record<StudioKind, string> = {
  match3: PLAIN.replace('"b"]', '"b", "p"]'),
  collapse: PLAIN,
  link: PLAIN,
  bubble:
    "; New level\n0 0 1 1 2 2 3 3\n 0 0 1 1 2 2 3\n2 2 3 3 0 0 1 1\n . . . . . . .\n. . . . . . . .\nshots = 16\n",
  sokoban: "#######\n#     #\n# @$  #\n#   . #\n#     #\n#######\nTitle: New level\n",
};

export function fileName(kind: StudioKind): string {
  return `my-${kind}.${{ bubble: "txt", sokoban: "sok" }[kind as string] ?? "toml"}`;
}
