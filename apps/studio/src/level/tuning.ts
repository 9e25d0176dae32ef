// Takes the tuner's numbers into a level as it is written.
import equal from "fast-deep-equal";
import type { Vary } from "tilefall";
import type { Fields, Path } from "../files/changes";
import { resolved } from "./elements";
import { get, list, set } from "./fields";

/** `tuned` is the whole level as the engine stores it. */
export function withTuning(level: Fields, tuned: Fields, vary: Vary): Fields {
  const before = resolved(level);
  const screens = [[], ...list(get(level, "screens")).map((_, index) => ["screens", index])];
  const goals = screens.flatMap((screen) =>
    list(get(level, ...screen, "goals")).map((_, index) => [...screen, "goals", index]),
  );
  const paths: Path[] = [["stars"], ...(vary === "moves" ? [["moves"], ["time_limit_ms"]] : goals)];
  const changed = paths.filter((path) => !equal(get(before, ...path), get(tuned, ...path)));
  return changed.reduce((all, path) => set(all, path, get(tuned, ...path) ?? undefined), level);
}
