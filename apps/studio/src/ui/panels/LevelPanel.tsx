// The numbers that every level has.
import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { GAME_NAMES, isLevelKind, type LevelKind } from "../../files/campaign";
import { get, list, orNothing } from "../../level/fields";
import { withTitle } from "../../level/rows";
import { MOST_SIDE, resized, type Sheet } from "../../level/sheet";
import {
  chosenScreen,
  editSheet,
  fields,
  screen,
  screenCount,
  screenFields,
  setField,
  sheet,
} from "../../state/level";
import { tell } from "../../state/notice";
import { commit, editText, kind, level, work } from "../../state/work";
import { Button, Row, Select, TextInput } from "../forms/inputs";
import { BubbleFields } from "./BubbleFields";
import { LevelFields } from "./LevelFields";

const GAMES = (["match3", "collapse", "link"] as const).map((it) => [it, GAME_NAMES[it]] as const);

/** It changes when the number is done, since the 1 on the way to 12 would cut the board. */
function Size({ of }: { of: Sheet }): JSX.Element {
  function resize(to: Sheet): void {
    editSheet(to);
    if (to.belts.length < of.belts.length || to.portals.length < of.portals.length)
      tell("The conveyors and portals that no longer fit were removed. Undo brings them back.");
  }
  const side = (label: string, value: number, change: (to: number) => Sheet) => (
    <input
      type="number"
      aria-label={label}
      min={2}
      max={MOST_SIDE}
      required
      value={value}
      onChange={({ currentTarget: input }) =>
        input.reportValidity() && resize(change(input.valueAsNumber))
      }
    />
  );
  return (
    <Row name="board" label="Size">
      <span class="pair">
        {side("Columns", of.width, (to) => resized(of, to, of.height))}×
        {side("Rows", of.height, (to) => resized(of, of.width, to))}
      </span>
    </Row>
  );
}

function Screens(): JSX.Element {
  const further = list(get(fields.value, "screens"));
  function add(): void {
    setField(
      ["screens"],
      [...further, { board: Array(6).fill("??????"), goals: [{ score: 1000 }] }],
    );
    chosenScreen.value = screenCount.value - 1;
  }
  return (
    <Row
      name="screens"
      label="Screens"
      help="Play goes on in the next screen once the goals of this one are met."
    >
      <span class="pair">
        {screen.value + 1} of {screenCount.value}
        <Button label="Add a screen" icon={Plus} onClick={add} />
        <Button
          label="Remove this screen"
          icon={Trash2}
          disabled={screen.value === 0}
          onClick={() => setField(["screens"], orNothing(further.toSpliced(screen.value - 1, 1)))}
        />
      </span>
    </Row>
  );
}

export function LevelPanel(): JSX.Element {
  const game = kind.value;
  const size = sheet.value && <Size of={sheet.value} />;
  if (!isLevelKind(game)) {
    const { title } = level.value;
    return (
      <>
        <Row name="title" label="Title">
          <TextInput
            label="Title"
            value={title}
            onChange={(to = "") =>
              editText((old) => withTitle(old, game, title, to.trim()), "title")
            }
          />
        </Row>
        {size}
        {game === "bubble" && <BubbleFields />}
      </>
    );
  }
  const playAs = (to?: string) =>
    commit({ ...work.value, campaign: { ...work.value.campaign, kind: to as LevelKind } });
  return (
    <>
      <LevelFields names={["title"]} />
      <Row
        label="Game"
        help="All the levels of a file are for one game. The file itself does not say which."
      >
        <Select label="Game" value={game} options={GAMES} onChange={playAs} />
      </Row>
      {size}
      <LevelFields
        names={[
          "moves",
          "goals",
          get(screenFields.value, "palette") ? "palette" : "colours",
          "stars",
          "boosters",
        ]}
      />
      <Screens />
    </>
  );
}
