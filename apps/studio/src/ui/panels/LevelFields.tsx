// Forms for fields of the shown level, or of its shown screen.
import type { JSX } from "preact";
import { get } from "../../level/fields";
import { fields, screenPath, setField } from "../../state/level";
import { Control, Members } from "../forms/Control";
import { Row } from "../forms/inputs";
import { labelOf } from "../forms/labels";
import { LEVEL_MEMBERS } from "../forms/shapes";
import { OF_WHOLE_LEVEL } from "./places";

export function LevelFields({ names }: { names: readonly string[] }): JSX.Element {
  const members = names.flatMap((name) => LEVEL_MEMBERS.filter((it) => it.name === name));
  return (
    <>
      {members.map((member) => {
        const { name, shape, help } = member;
        const path = [...(OF_WHOLE_LEVEL.includes(name) ? [] : screenPath.value), name];
        const [label, value] = [labelOf(member), get(fields.value, ...path)];
        return (
          <Row
            key={name}
            name={name}
            label={label}
            help={help}
            isWide={!["number", "text", "flag", "json"].includes(shape.control)}
          >
            {shape.control === "table" ? (
              <Members
                members={shape.members}
                always={() => true}
                value={value}
                onChange={(all, own) => setField([...path, own], get(all, own))}
              />
            ) : (
              <Control
                shape={shape}
                label={label}
                value={value}
                onChange={(to) => setField(path, to)}
              />
            )}
          </Row>
        );
      })}
    </>
  );
}
