// The level's own elements: what they are, when they act, and what they do.
import { Eye, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Fields, Value } from "../../files/changes";
import { borrowed, definitionsIn } from "../../level/borrowing";
import { element, READY_MADE, renamed } from "../../level/elements";
import { get, list, nameOf, orNothing, screensOf, set, words } from "../../level/fields";
import {
  addBlockers,
  editFields,
  editSheet,
  elements,
  fields as levelFields,
  screen,
  screenFields,
  screenPath,
  setField,
  sheet,
} from "../../state/level";
import { complain } from "../../state/notice";
import { brush, takeBrush } from "../../state/view";
import { campaign } from "../../state/work";
import { Members } from "../forms/Control";
import { Button, Row, Select, Swatch } from "../forms/inputs";
import { BLOCKER_MEMBERS } from "../forms/shapes";
import { LevelFields } from "./LevelFields";
import { OF_ELEMENT_ITSELF } from "./places";
import { SUMMARIES } from "./ready-made";

const MEMBERS = BLOCKER_MEMBERS.filter((it) => !OF_ELEMENT_ITSELF.includes(it.name));
const OF_OWN = ["layer", "hit_points", "hit_by", "falls", "on"];

function unusedName(wanted: string): string {
  const names = elements.value.map((it) => it.name);
  return [wanted, ...names.map((_, index) => `${wanted}_${index + 2}`)].find(
    (it) => !names.includes(it),
  ) as string;
}

function add(like?: string): void {
  const name = unusedName(like ?? "my_element");
  const written = like
    ? { like, ...(name === like ? {} : { name }) }
    : { name, hit_by: ["beside", "blast"] };
  addBlockers([written]);
  takeBrush({ id: `blocker ${name}` });
}

function Form({ written, index }: { written: Value; index: number }): JSX.Element {
  const { name, layer, colour, symbol, fields } = element(written);
  const path = [...screenPath.value, "blockers", index];
  const id = `blocker ${name}`;
  const isOwn = get(written, "like") === undefined;
  const earlier = screensOf(levelFields.value ?? {}).slice(0, screen.value);
  const isInherited = earlier.some((it) =>
    list(get(it, "blockers")).some((other) => nameOf(other) === name),
  );

  function rename(input: HTMLInputElement): void {
    const to = input.value.trim();
    if (to.length < 2 || to !== unusedName(to)) {
      complain("An element's name has two letters or more, and is not that of another.");
      input.value = name;
      return;
    }
    editFields((level) => set(renamed(level, name, to), [...path, "name"], to));
    takeBrush({ id: `blocker ${to}` });
  }
  function remove(): void {
    const painted = sheet.value;
    if (symbol && painted?.planes.board.includes(symbol)) {
      editSheet(
        {
          ...painted,
          planes: {
            ...painted.planes,
            board: painted.planes.board.map((it) => (it === symbol ? "?" : it)),
          },
        },
        id,
      );
    }
    const without = (level: Fields, field: string, isGone: (it: Value, at: number) => boolean) => {
      const own = [...screenPath.value, field];
      const all = list(get(level, ...own));
      return all.some(isGone)
        ? set(level, own, orNothing(all.filter((it, at) => !isGone(it, at))))
        : level;
    };
    const isGoal = (it: Value) =>
      !isInherited && [get(it, "blocker", "name"), get(it, "fill")].includes(name);
    editFields(
      (level) =>
        without(
          without(level, "blockers", (_, at) => at === index),
          "goals",
          isGoal,
        ),
      id,
    );
  }
  function spellOut(): void {
    setField(path, { ...fields, at: get(written, "at"), drawing: get(written, "drawing") });
  }
  if (isInherited) {
    return (
      <div class="element bar spread">
        <span>{words(name)} has its rules on an earlier screen.</span>
        <Button label={`Remove ${name} here`} icon={Trash2} onClick={remove} />
      </div>
    );
  }

  return (
    <details class="element" open={brush.value?.id === id}>
      <summary>
        <Swatch look={{ name, layer, colour, sort: "blocker" }} /> {words(name)}
      </summary>
      {!isOwn && <p class="note">{SUMMARIES[`${get(written, "like")}`]}</p>}
      <Row name="name" label="Name">
        <input
          aria-label="Name"
          key={name}
          defaultValue={name}
          onChange={({ currentTarget }) => rename(currentTarget)}
        />
      </Row>
      <Members
        members={MEMBERS}
        value={written}
        always={(it) => isOwn && OF_OWN.includes(it.name)}
        onChange={(all, own) => setField([...path, own], get(all, own))}
      />
      <div class="bar">
        {!isOwn && <Button showsLabel label="Show all its rules" icon={Eye} onClick={spellOut} />}
        <Button showsLabel label="Remove" icon={Trash2} onClick={remove} />
      </div>
    </details>
  );
}

function FromOtherLevels(): JSX.Element | null {
  const all = definitionsIn(campaign.value);
  const names = [...all.keys()].filter((name) => name === unusedName(name));
  function take(name = ""): void {
    addBlockers(borrowed([name], all, levelFields.value ?? {}));
    takeBrush({ id: `blocker ${name}` });
  }
  if (names.length === 0) return null;
  return (
    <Select
      key={names.length}
      label="Add an element from another level"
      blank="From another level…"
      value={undefined}
      options={names.map((it) => [it, words(it)])}
      onChange={take}
    />
  );
}

export function ElementsPanel(): JSX.Element {
  const own = list(get(screenFields.value, "blockers"));
  return (
    <>
      <div class="bar">
        <Select
          key={own.length}
          label="Add a ready-made element"
          blank="Add a ready-made…"
          value={undefined}
          options={READY_MADE.map((it) => [it, words(it)])}
          onChange={add}
        />
        <Button showsLabel label="Make your own" icon={Plus} onClick={() => add()} />
        <FromOtherLevels />
      </div>
      {own.length === 0 && (
        <p class="note">
          An element is something on the board with rules of its own, such as chocolate that
          spreads. Add one, and paint it.
        </p>
      )}
      <div data-field="blockers">
        {own.map((written, index) => (
          <Form key={index} written={written} index={index} />
        ))}
      </div>
      <h2>Of the whole board</h2>
      <LevelFields names={["on"]} />
    </>
  );
}
