// The rules of a bubble level, which are lines under its rows.
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { words } from "../../level/fields";
import { ruleOf, withRule } from "../../level/rows";
import { editText, text } from "../../state/work";
import { Button, NumberInput, Row, Select, TextInput } from "../forms/inputs";
import { optionsOf } from "../forms/vocabulary";

const BUBBLE_NUMBERS = {
  shots: "How many shots the player has; by default there is no limit.",
  height: "The rows of the field; 12 by default.",
  visible_rows: "Makes a tall level scroll.",
  min_group: "The fewest bubbles that pop; 3 by default.",
  queue: "The bubbles in the launcher; 7 by default.",
  collision: "How near a shot comes before it sticks, from 60 to 100; 85 by default.",
  bomb_radius: "How far a bomb reaches; 1 by default.",
};
const GOALS = [
  ["clear", "Clear the field"],
  ["top", "Free the top row"],
  ["pop", "Pop"],
  ["drop", "Drop"],
] as const;
const PRESSURES = [
  ["none", "None"],
  ["ceiling", "The ceiling sinks"],
  ["rows", "Rows come in"],
] as const;

function setRule(name: string, value: string | number | undefined): void {
  editText((old) => withRule(old, name, value?.toString()), name);
}

function Goals(): JSX.Element {
  const goals = (ruleOf(text.value, "goals")?.split(",") ?? []).map((it) => it.trim().split(/\s+/));
  const change = (all: (string | number | undefined)[][]) =>
    setRule(
      "goals",
      all.map((it) => it.filter((part) => part !== undefined).join(" ")).join(", ") || undefined,
    );
  const colours = [
    ...optionsOf("colours"),
    ...[ruleOf(text.value, "stone") ?? []].flat().map((it) => [it, "Stones"] as const),
  ];
  return (
    <Row name="goals" label="Goals" isWide help="Without any, the field must be cleared.">
      <div class="chips">
        {goals.map(([name, count, colour], index) => {
          const set = (...parts: (string | number | undefined)[]) =>
            change([...goals.slice(0, index), parts, ...goals.slice(index + 1)]);
          return (
            <div class="item" key={index}>
              <Select
                label={`Goal ${index + 1}`}
                value={name}
                options={GOALS}
                onChange={(to) => set(to, to === "clear" ? undefined : (count ?? 4))}
              />
              {count && (
                <NumberInput
                  label="Count"
                  min={1}
                  value={Number(count)}
                  onChange={(to) => to && set(name, to, colour)}
                />
              )}
              {/pop|drop/i.test(name) && (
                <Select
                  label="Colour"
                  blank="Any colour"
                  value={colour}
                  options={colours}
                  onChange={(to) => set(name, count, to)}
                />
              )}
              <Button
                label={`Remove goal ${index + 1}`}
                icon={X}
                onClick={() => change(goals.toSpliced(index, 1))}
              />
            </div>
          );
        })}
        <Button label="Add to Goals" icon={Plus} onClick={() => change([...goals, ["pop", 10]])} />
      </div>
    </Row>
  );
}

export function BubbleFields(): JSX.Element {
  const rule = (name: string) => ruleOf(text.value, name);
  const [pressure, every = "8"] = (rule("pressure") ?? "ceiling").split(/\s+/);
  return (
    <>
      <Goals />
      {Object.entries(BUBBLE_NUMBERS).map(([name, help]) => (
        <Row key={name} name={name} label={words(name)} help={help}>
          <NumberInput
            label={words(name)}
            min={1}
            value={Number(rule(name)) || undefined}
            onChange={(to) => setRule(name, to)}
          />
        </Row>
      ))}
      <Row
        name="pressure"
        label="Pressure"
        help="What pushes the bubbles down, and after how many shots."
      >
        <Select
          label="Pressure"
          value={pressure}
          options={PRESSURES}
          onChange={(to) => setRule("pressure", to === "none" ? to : `${to} ${every}`)}
        />
        {pressure !== "none" && (
          <NumberInput
            label="Shots between"
            min={1}
            value={Number(every)}
            onChange={(to) => to && setRule("pressure", `${pressure} ${to}`)}
          />
        )}
      </Row>
      <Row
        name="swap"
        label="Swap"
        help="Whether the player may exchange the loaded bubble and the next."
      >
        <Select
          label="Swap"
          blank="Default"
          value={rule("swap")}
          options={[
            ["yes", "Yes"],
            ["no", "No"],
          ]}
          onChange={(to) => setRule("swap", to)}
        />
      </Row>
      <Row
        name="script"
        label="First bubbles"
        help="The symbols of the launcher's first colours, such as 0012."
      >
        <TextInput
          label="First bubbles"
          value={rule("script")}
          onChange={(to) => setRule("script", to)}
        />
      </Row>
    </>
  );
}
