// Works out from the engine's JSON Schema which control a field gets.
import schema from "tilefall/level.schema.json";
import { type Fields, isFields, type Value } from "../../files/changes";
import { get, plainName } from "../../level/fields";

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  const?: Value;
  enum?: string[];
  type?: string;
  items?: Schema;
  minItems?: number;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  description?: string;
}

/** Which names a drop-down offers. They depend on the level. */
export type Vocabulary =
  "colours" | "kinds" | "tiles" | "specials" | "blockers" | "boosters" | "goals";

export interface Member {
  readonly name: string;
  readonly shape: Shape;
  readonly help: string;
  readonly isRequired: boolean;
}

/** One of several things that a value can be. It is a bare word, or a table whose first field is that word. */
export interface Variant {
  readonly name: string;
  readonly help: string;
  readonly isWord: boolean;
  readonly members: readonly Member[];
}

export type Shape =
  | { readonly control: "flag" | "text" | "cell" | "drawing" | "palette" | "json" | "nothing" }
  | { readonly control: "number"; readonly least?: number; readonly most?: number }
  | { readonly control: "name"; readonly of: Vocabulary }
  | { readonly control: "weights"; readonly of: Vocabulary }
  | { readonly control: "list"; readonly item: Shape; readonly least: number }
  | { readonly control: "table"; readonly members: readonly Member[] }
  | {
      readonly control: "choice";
      readonly variants: readonly Variant[];
      readonly takesColour: boolean;
    };

const DEFINITIONS = schema.definitions as unknown as Record<string, Schema>;

/** The schema has these as plain texts. A field that is not here is typed. */
const VOCABULARIES: [RegExp, Vocabulary][] = [
  [/^(put|become|release|releases|weights|keep|tiles)$/, "tiles"],
  [/^(on|except|beside|move|spared|settled|hit|broken|clear|swapped|made|fired)$/, "kinds"],
  [/^(special|starters|finale|pair|special\.name)$/, "specials"],
  [/^(fill|blocker\.name)$/, "blockers"],
  [/^(progress|own\.name)$/, "goals"],
];

/** Those that are no more than a text or a table to the schema. */
const DEFINED: Record<string, Shape> = {
  Pos: { control: "cell" },
  Colour: { control: "name", of: "colours" },
  Palette: { control: "palette" },
  Boosters: { control: "weights", of: "boosters" },
  Settings: { control: "json" },
};

function referent(node: Schema): string | undefined {
  return (node.allOf?.[0] ?? node).$ref?.split("/").at(-1);
}

/** All that a value may be, but for `null`, which is as good as leaving it out. */
function alternatives(node: Schema): Schema[] {
  const name = referent(node);
  if (name) return DEFINED[name] ? [node] : alternatives(DEFINITIONS[name]);
  if (node.enum) return node.enum.map((word) => ({ const: word }));
  return node.anyOf?.flatMap(alternatives) ?? (node.type === "null" ? [] : [node]);
}

function membersOf({ properties = {}, required = [] }: Schema, owner: string): Member[] {
  return Object.entries(properties).map(([name, node]) => ({
    name,
    shape: shapeOf(node, name, owner),
    help: node.description ?? "",
    isRequired: required.includes(name),
  }));
}

function choiceOf(all: Schema[]): Shape {
  const nameOf = (it: Schema) => (typeof it.const === "string" ? it.const : it.required?.[0]);
  const variants = [...new Set(all.flatMap((it) => nameOf(it) ?? []))].map((name) => {
    const [word, table] = [
      all.find((it) => it.const === name),
      all.find((it) => it.required?.[0] === name),
    ];
    const members = table ? membersOf(table, name) : [];
    return {
      name,
      isWord: !!word,
      members,
      help: word?.description ?? table?.description ?? members[0]?.help ?? "",
    };
  });
  return { control: "choice", variants, takesColour: all.some((it) => referent(it) === "Colour") };
}

function shapeOf(node: Schema, name: string, owner: string): Shape {
  const all = alternatives(node);
  const of = VOCABULARIES.find(
    ([names]) => names.test(name) || names.test(`${owner}.${name}`),
  )?.[1];
  const defined = all.map((it) => DEFINED[referent(it) ?? ""]).find(Boolean);
  const [many, weights] = [
    all.find((it) => it.items),
    all.find((it) => isFields(it.additionalProperties)),
  ];
  if (all[0].const === true) return { control: "nothing" };
  if (all[0].const !== undefined || (all.length > 1 && all[0].required)) return choiceOf(all);
  if (defined) return defined;
  if (weights && of) return { control: "weights", of };
  if (many?.items) {
    if (!of && many.items.type === "string") return { control: "drawing" };
    return { control: "list", item: shapeOf(many.items, name, owner), least: many.minItems ?? 0 };
  }
  const [{ type, properties, minimum, maximum }] = all;
  if (properties) return { control: "table", members: membersOf(all[0], name) };
  if (type === "boolean") return { control: "flag" };
  if (type === "integer") return { control: "number", least: minimum, most: maximum };
  if (type === "string") return of ? { control: "name", of } : { control: "text" };
  throw new Error(`the field ${name} has no control`);
}

export const LEVEL_MEMBERS: readonly Member[] = membersOf(DEFINITIONS.Level, "");
export const BLOCKER_MEMBERS: readonly Member[] = membersOf(DEFINITIONS.Blocker, "");

/** A value's variant, and its fields. The short ways to write an area or a pick are spelt out. */
export function variantOf(
  variants: readonly Variant[],
  value: Value | undefined,
): [Variant | undefined, Value | undefined] {
  const isCells = Array.isArray(value) || /^\s*-?\d+\s*,/.test(`${value}`);
  const isCount = typeof value === "number" && variants.some((it) => it.name === "nearest");
  const long = isCount ? { random: value } : isCells ? { cells: value } : value;
  const fits = ({ name }: Variant) =>
    isFields(long) ? get(long, name) !== undefined : plainName(`${long}`) === plainName(name);
  return [variants.find(fits), isFields(long) ? long : undefined];
}

const NEEDED_UNLESS_LIKE = ["name", "blasts"];

/** A value to start from. `first` gives a vocabulary's first name. */
export function initial(shape: Shape, first: (of: Vocabulary) => string): Value {
  switch (shape.control) {
    case "flag":
    case "nothing":
      return true;
    case "number":
      return 1;
    case "cell":
      return "0,0";
    case "name":
      return first(shape.of);
    case "weights":
      return { [first(shape.of)]: 1 };
    case "list":
      return Array.from({ length: Math.max(1, shape.least) }, () => initial(shape.item, first));
    case "table":
      return Object.fromEntries(
        shape.members
          .filter((it) => it.isRequired || NEEDED_UNLESS_LIKE.includes(it.name))
          .map((it) => [it.name, initial(it.shape, first)]),
      );
    case "choice":
      return initialOf(shape.variants[0], first);
    case "json":
      return {};
    default:
      return shape.control === "drawing"
        ? ["#"]
        : shape.control === "palette"
          ? ["r", "y", "g", "b"]
          : "my name";
  }
}

/** Actions that would be refused, or do nothing, in their owner's own cell. */
const STARTS: Record<string, Fields> = {
  put: { at: "beside", pick: "random" },
  hit: { hit: "beside" },
  step: { step: "beside", pick: "random" },
  paint: { paint: "random", at: "beside" },
};

export function initialOf(
  { name, isWord, members }: Variant,
  first: (of: Vocabulary) => string,
): Value {
  const start = members.some((it) => it.name === "pick") && STARTS[name];
  if (start) return { ...(initial({ control: "table", members }, first) as Fields), ...start };
  return isWord ? name : initial({ control: "table", members }, first);
}
