// The control for a value of any shape.
import { ArrowUp, Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { type Fields, isFields, type Value } from "../../files/changes";
import { get, list, orNothing, set, words } from "../../level/fields";
import { Button, NumberInput, Row, Select, TextInput } from "./inputs";
import { labelOf, variantLabel } from "./labels";
import { CellControl, Footprint, Json, Palette, type Props } from "./pickers";
import { initial, initialOf, type Member, type Shape, variantOf } from "./shapes";
import { firstName, optionsOf } from "./vocabulary";

type Of<Name> = Props<Shape & { control: Name }>;

const FLAGS = [
  ["true", "Yes"],
  ["false", "No"],
] as const;

/** The label of the kinds that narrow a trigger or an area. */
const ONLY_FOR = "Only for";

function Add({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="add" aria-label={`Add to ${label}`} onClick={onClick}>
      <Plus size={15} aria-hidden /> {label === ONLY_FOR ? "Only for…" : "Add"}
    </button>
  );
}

function isWide({ control }: Shape): boolean {
  return ["list", "table", "weights", "palette", "drawing"].includes(control);
}

export function Control(props: Props): JSX.Element | null {
  const { shape, label, value, isRequired } = props;
  const onChange = (it: Value | undefined) =>
    it === undefined && isRequired ? undefined : props.onChange(it);
  const common = {
    label,
    onChange,
    value: value === undefined || value === null ? undefined : `${value}`,
  };
  switch (shape.control) {
    case "nothing":
      return null;
    case "flag":
      return (
        <Select
          {...common}
          options={FLAGS}
          blank="Default"
          onChange={(it) => onChange(it && it === "true")}
        />
      );
    case "text":
      return <TextInput {...common} />;
    case "number":
      return (
        <NumberInput
          {...common}
          value={typeof value === "number" ? value : undefined}
          min={shape.least}
          max={shape.most}
        />
      );
    case "name":
      return (
        <Select {...common} options={optionsOf(shape.of)} blank={isRequired ? undefined : "None"} />
      );
    case "cell":
      return <CellControl {...props} />;
    case "drawing":
      return <Footprint {...props} />;
    case "palette":
      return <Palette {...props} />;
    case "json":
      return <Json {...props} />;
    case "weights":
      return <Weights {...props} shape={shape} />;
    case "list":
      return <List {...props} shape={shape} />;
    case "choice":
      return <Choice {...props} shape={shape} />;
    case "table":
      return (
        <Members
          members={shape.members}
          value={value}
          onChange={(it) =>
            props.onChange(Object.keys(it).length > 0 || isRequired ? it : undefined)
          }
        />
      );
  }
}

interface MembersProps {
  members: readonly Member[];
  value: Value | undefined;
  onChange: (value: Fields, name: string) => void;
  /** Those that have a row though they have no value. The others wait in a drop-down. */
  always?: (member: Member) => boolean;
}

export function Members({
  members,
  value,
  onChange,
  always = (it) => it.isRequired || members.length < 4 || it.name === "at",
}: MembersProps): JSX.Element {
  const change = (name: string, to: Value | undefined) =>
    onChange(set(isFields(value) ? value : {}, [name], to), name);
  const isShown = (it: Member) => always(it) || get(value, it.name) !== undefined;
  const further = members.filter((it) => !isShown(it));
  const add = (name?: string) =>
    further
      .filter((it) => it.name === name)
      .map((it) => change(it.name, initial(it.shape, firstName)));
  return (
    <>
      {members.filter(isShown).map((member) => {
        const { name, shape, help, isRequired } = member;
        const label = labelOf(member);
        return (
          <Row key={name} name={name} label={label} help={help} isWide={isWide(shape)}>
            <Control
              shape={shape}
              label={label}
              isRequired={isRequired}
              value={get(value, name)}
              onChange={(to) => change(name, to)}
            />
          </Row>
        );
      })}
      {further.length > 0 && (
        <div class="more">
          <Select
            key={further.length}
            label="More settings"
            blank="More…"
            value={undefined}
            options={further.map((it) => [it.name, labelOf(it)])}
            onChange={add}
          />
        </div>
      )}
    </>
  );
}

function Choice({ shape, label, value, onChange, isRequired }: Of<"choice">): JSX.Element {
  const [variant, table] = variantOf(shape.variants, value);
  const [head, ...rest] = variant?.members ?? [];
  const options = [
    ...shape.variants.map((it) => [it.name, variantLabel(shape.variants, it)] as const),
    ...(shape.takesColour ? optionsOf("colours") : []),
  ];
  function choose(name?: string): void {
    const chosen = shape.variants.find((it) => it.name === name);
    onChange(chosen ? initialOf(chosen, firstName) : name);
  }
  function change(fields: Fields): void {
    if (Object.keys(fields).length === 0) onChange(variant?.name);
    else onChange({ [head.name]: initial(head.shape, firstName), ...fields });
  }
  const shown =
    variant?.name ??
    (value === undefined || value === null
      ? undefined
      : isFields(value)
        ? JSON.stringify(value)
        : `${value}`);
  return (
    <div class="choice" title={variant?.help.replaceAll("`", "")}>
      <Select
        label={label}
        value={shown}
        options={options}
        blank={isRequired ? undefined : "Default"}
        onChange={choose}
      />
      {variant && head && (
        <Control
          shape={head.shape}
          label={variant.isWord ? ONLY_FOR : words(head.name)}
          isRequired={!variant.isWord}
          value={get(table, head.name)}
          onChange={(to) => change(set((table ?? {}) as Fields, [head.name], to))}
        />
      )}
      {rest.length > 0 && (
        <Members members={rest} value={table} onChange={change} always={(it) => it.name === "at"} />
      )}
    </div>
  );
}

function List({ shape, label, value, onChange, isRequired }: Of<"list">): JSX.Element {
  const items = list(value);
  const isCard = shape.item.control === "table" || shape.item.control === "choice";
  const least = Math.max(shape.least, isRequired ? 1 : 0);
  const next = () =>
    typeof items.at(-1) === "number" ? 2 * Number(items.at(-1)) : initial(shape.item, firstName);
  return (
    <div class={isCard ? "cards" : "chips"}>
      {items.map((item, index) => (
        <div class="item" key={index}>
          <div class="body">
            <Control
              shape={shape.item}
              label={`${label} ${index + 1}`}
              isRequired
              value={item}
              onChange={(to) => onChange(Array.isArray(value) ? items.with(index, to ?? item) : to)}
            />
          </div>
          <div class="handles">
            {items.length > least && (
              <Button
                label={`Remove ${label} ${index + 1}`}
                icon={X}
                onClick={() => onChange(orNothing(items.toSpliced(index, 1)))}
              />
            )}
            {isCard && index > 0 && (
              <Button
                label={`Move ${label} ${index + 1} up`}
                icon={ArrowUp}
                onClick={() => onChange(items.toSpliced(index - 1, 2, item, items[index - 1]))}
              />
            )}
          </div>
        </div>
      ))}
      {shape.least === 0 && <Add label={label} onClick={() => onChange([...items, next()])} />}
    </div>
  );
}

/** A name alone, or a list of names, has a weight of 1 for each. */
function Weights({ shape, label, value, onChange, isRequired }: Of<"weights">): JSX.Element {
  const weights: Fields = isFields(value)
    ? value
    : Object.fromEntries(list(value).map((name) => [name, 1]));
  const entries = Object.entries(weights);
  const unused = optionsOf(shape.of).filter(([name]) => get(weights, name) === undefined);
  const change = (all: typeof entries) =>
    onChange(all.length > 0 ? Object.fromEntries(all) : undefined);
  return (
    <div class="chips">
      {entries.map(([name, weight], index) => (
        <div class="item" key={index}>
          <Select
            label={`${label} ${index + 1}`}
            value={name}
            options={optionsOf(shape.of).filter(
              (it) => it[0] === name || unused.some(([other]) => other === it[0]),
            )}
            onChange={(to = name) => change(entries.with(index, [to, weight]))}
          />
          <NumberInput
            label={`Amount of ${name}`}
            min={0}
            value={Number(weight)}
            onChange={(to) => to === undefined || change(entries.with(index, [name, to]))}
          />
          {(entries.length > 1 || !isRequired) && (
            <Button
              label={`Remove ${name}`}
              icon={X}
              onClick={() => change(entries.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      {unused.length > 0 && (
        <Add label={label} onClick={() => change([...entries, [unused[0][0], 1]])} />
      )}
    </div>
  );
}
