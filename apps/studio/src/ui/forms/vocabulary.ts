// The names that the shown level gives its drop-downs.
import { colourName } from "../../art/looks";
import { get, list, words } from "../../level/fields";
import { colours, elements, fields, screenFields, specials } from "../../state/level";
import type { Vocabulary } from "./shapes";

export type Option = readonly [value: string, label: string];

const BOOSTERS = ["hammer", "shuffle", "extra", "row", "column", "free_swap"];
const SORTS: Option[] = Object.entries({
  plain: "Any plain tile",
  special: "Any special",
  blocker: "Any element",
  self: "This element",
  own: "Its own colour",
  other: "The other tile's colour",
  empty: "An empty cell",
  belt: "A conveyor",
  exit: "An exit",
  floor: "Any element on the floor",
  under: "Any element under a tile",
  in: "Any element in a cell",
  over: "Any element over a tile",
});

function named(names: readonly unknown[]): Option[] {
  return [...new Set(names)].flatMap((name) =>
    typeof name === "string" ? [[name, words(name)]] : [],
  );
}

export function optionsOf(of: Vocabulary): Option[] {
  switch (of) {
    case "colours":
      return colours.value.map((colour) => [colour.toLowerCase(), colourName(colour)]);
    case "specials":
      return named(specials.value);
    case "blockers":
      return named(elements.value.map((it) => it.name));
    case "boosters":
      return named([
        ...BOOSTERS,
        ...list(get(fields.value, "booster_kinds")).map((it) => get(it, "name")),
      ]);
    case "goals":
      return named([
        ...list(get(screenFields.value, "goals")).map((it) => get(it, "own", "name")),
        ...elements.value.map((it) => it.name),
      ]);
    case "tiles":
      return [
        ...optionsOf("specials"),
        ...optionsOf("blockers"),
        ...optionsOf("colours"),
        ["item", "Item"],
      ];
    case "kinds":
      return [...SORTS, ...optionsOf("tiles")];
  }
}

export function firstName(of: Vocabulary): string {
  return optionsOf(of)[0]?.[0] ?? (of === "colours" ? "r" : "jelly");
}
