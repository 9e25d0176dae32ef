// What can be painted.
import type { Pos } from "tilefall";
import { colourName, type Look } from "../art/looks";
import type { Element } from "./elements";
import { words } from "./fields";
import { ARROWS } from "./planes";
import type { Contents, Sheet } from "./sheet";

export interface Brush {
  readonly id: string;
  readonly label: string;
  readonly group: string;
  readonly look: Look;
  /** What it puts into a cell. `hits` is the number beside the brushes. */
  readonly contents?: (hits: number) => Contents;
  /** Its usual number of hits, if it can be painted with another. */
  readonly hits?: number;
  /** The offsets of the cells that one dab covers. */
  readonly footprint?: readonly Pos[];
  /** One that is not dabbed on cells: a wall goes on a cell's side, and the others are dragged. */
  readonly gesture?: "wall" | "rope" | "portal" | "belt";
  /** A blocker that the screen must list before it can be painted. */
  readonly adopts?: string;
}

function dab(
  group: string,
  id: string,
  label: string,
  look: Look,
  contents: Contents | ((hits: number) => Contents),
): Brush {
  const use = typeof contents === "function" ? { contents, hits: 1 } : { contents: () => contents };
  return { group, id, label, look, ...use };
}

function colourBrushes(
  colours: readonly string[],
  contents: (colour: string) => Contents,
): Brush[] {
  return colours.map((colour) =>
    dab(
      "Tiles",
      `colour ${colour}`,
      colourName(colour),
      { name: "plain", colour },
      contents(colour),
    ),
  );
}

export function levelBrushes(
  sheet: Sheet,
  colours: readonly string[],
  specials: string[],
  elements: Element[],
  /** For each of them: whether it has cells. One without takes all that are left. */
  spawners: readonly boolean[],
): Brush[] {
  const cleared = (all: Element[]) =>
    Object.fromEntries(
      all.flatMap(({ index }) =>
        index === undefined
          ? []
          : [
              [`at:${index}`, ""],
              [`points:${index}`, ""],
            ],
      ),
    );
  const inLayer = (layer: string) => cleared(elements.filter((it) => it.layer === layer));
  const tile = (board: string) => ({ ...inLayer("in"), board, crates: "", special: "" });
  const solid = (board: string) => ({ ...tile(board), ...inLayer("over"), covers: "" });
  const nothing = (board: string) => ({
    ...solid(board),
    ...cleared(elements),
    jelly: "",
    exit: "",
    spawner: "",
  });

  function blocker(it: Element): Brush {
    const { name, layer, symbol, index, footprint } = it;
    const look = { name, layer, sort: "blocker", colour: it.colour } as const;
    const brush = { group: "Elements", id: `blocker ${name}`, label: words(name), look };
    if (layer === "in" && symbol) return { ...brush, footprint, contents: () => tile(symbol) };
    if (index === undefined) return { ...brush, adopts: name };
    const room = {
      in: tile("?"),
      over: { ...inLayer(layer), covers: "" },
      under: { ...inLayer(layer), jelly: "" },
      floor: inLayer(layer),
    }[layer];
    const place = (hits: number) =>
      hits !== it.hitPoints ? { [`points:${index}`]: `${hits}` } : { [`at:${index}`]: "1" };
    if (footprint.length > 1 || it.hitPoints < 1 || it.hitPoints > 9)
      return { ...brush, contents: () => ({ ...room, ...place(it.hitPoints) }) };
    return { ...brush, hits: it.hitPoints, contents: (hits) => ({ ...room, ...place(hits) }) };
  }

  const isLowerCase =
    sheet.planes.board.some((it) => /[a-z]/.test(it)) ||
    !sheet.planes.board.some((it) => /[A-Z]/.test(it));
  return [
    dab("Tiles", "random", "Random tile", { name: "random" }, tile("?")),
    ...colourBrushes(colours, (colour) => tile(isLowerCase ? colour.toLowerCase() : colour)),
    dab("Tiles", "item", "Item", { name: "item" }, tile("*")),
    dab("Tiles", "empty", "Empty cell", { name: "empty" }, solid(".")),
    dab("Board", "hole", "Hole", { name: "hole" }, nothing("_")),
    dab("Board", "wall", "Solid cell", { name: "wall" }, nothing("#")),
    {
      group: "Board",
      id: "edge",
      label: "Wall between cells",
      look: { name: "edge" },
      gesture: "wall",
    },
    {
      group: "Board",
      id: "rope",
      label: "Rope between cells",
      look: { name: "rope" },
      gesture: "rope",
      hits: 1,
    },
    { group: "Board", id: "portal", label: "Portal", look: { name: "portal" }, gesture: "portal" },
    { group: "Board", id: "belt", label: "Conveyor", look: { name: "belt" }, gesture: "belt" },
    dab("Board", "exit", "Exit", { name: "exit" }, { exit: "1" }),
    ...Object.entries(ARROWS).map(([way, arrow]) =>
      dab(
        "Flow",
        `gravity ${way}`,
        `Gravity ${way}`,
        { name: `gravity ${arrow}` },
        { gravity: arrow },
      ),
    ),
    ...[...spawners, true]
      .flatMap((hasCells, index) => (hasCells ? [index] : []))
      .map((index) =>
        dab(
          "Flow",
          `spawner ${index}`,
          index < spawners.length ? `Spawner ${index + 1}` : "New spawner",
          { name: "spawner", count: index + 1 },
          { spawner: `${index}` },
        ),
      ),
    ...specials.map((name) =>
      dab(
        "Specials",
        `special ${name}`,
        `${words(name)} special`,
        { name, sort: "special" },
        { ...inLayer("in"), special: name },
      ),
    ),
    dab(
      "Elements",
      "jelly",
      "Jelly",
      { name: "jelly", layer: "under", sort: "blocker" },
      (hits) => ({ ...inLayer("under"), jelly: `${hits}` }),
    ),
    dab("Elements", "cover", "Ice", { name: "cover", layer: "over", sort: "blocker" }, (hits) => ({
      ...inLayer("over"),
      covers: `${hits}`,
    })),
    dab("Elements", "crate", "Crate", { name: "crate", sort: "blocker" }, (hits) => ({
      ...solid("="),
      crates: hits > 1 ? `${hits}` : "",
    })),
    ...elements.map(blocker),
  ];
}

/** `roles` has the letter of each of `stone`, `bomb` and `rainbow`. */
export function bubbleBrushes(
  colours: readonly string[],
  roles: Readonly<Record<string, string>>,
): Brush[] {
  const role = ([name, board]: [string, string]) =>
    dab(
      "Specials",
      name,
      words(name),
      { name, sort: name === "stone" ? "blocker" : "special" },
      { board },
    );
  return [...colourBrushes(colours, (board) => ({ board })), ...Object.entries(roles).map(role)];
}

export const SOKOBAN_BRUSHES: Brush[] = Object.entries({
  wall: "#",
  floor: " ",
  box: "$",
  goal: ".",
  box_on_goal: "*",
  player: "@",
}).map(([name, board]) => dab("Tiles", name, words(name), { name, sort: "item" }, { board }));
