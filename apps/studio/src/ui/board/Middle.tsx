// The middle of the page: the board, and the tools above it.
import {
  Brush,
  ClipboardPaste,
  Copy,
  Eraser,
  PaintBucket,
  Pencil,
  Play,
  Square,
  SquareDashed,
} from "lucide-preact";
import type { JSX } from "preact";
import { MOST_SIDE } from "../../level/sheet";
import type { Mirror } from "../../level/strokes";
import { clipboard, copy, paste } from "../../state/clipboard";

import { chosenScreen, screen, screenCount, sheet } from "../../state/level";
import { mirror, session, tab, tool } from "../../state/view";
import { Button, Select } from "../forms/inputs";
import { faultFound, Painting } from "./Painting";
import { Playing } from "./Playing";

export const TOOLS = [
  ["brush", "Brush", "B", Brush],
  ["rectangle", "Rectangle", "R", Square],
  ["fill", "Fill", "F", PaintBucket],
  ["eraser", "Eraser", "E", Eraser],
  ["select", "Select", "S", SquareDashed],
] as const;

export const MIRRORS = [
  ["none", "No mirror"],
  ["sides", "Mirror sides"],
  ["quarters", "Mirror quarters"],
] as const;

export function Middle(): JSX.Element {
  const [painted, game, fault] = [sheet.value, session.value, faultFound.value];
  const screens = Array.from(
    { length: screenCount.value },
    (_, index) => [`${index}`, `Screen ${index + 1}`] as const,
  );
  return (
    <main>
      <div class="bar">
        <div class="segments">
          <Button
            showsLabel
            label="Edit"
            shortcut="Escape"
            icon={Pencil}
            isPressed={!game}
            onClick={() => {
              session.value = null;
            }}
          />
          <Button
            showsLabel
            label="Play"
            shortcut="P"
            icon={Play}
            isPressed={!!game}
            onClick={() => {
              session.value = { seed: 0 };
            }}
          />
        </div>
        {!game && painted && (
          <>
            <div class="segments">
              {TOOLS.map(([name, label, key, icon]) => (
                <Button
                  key={name}
                  label={label}
                  shortcut={key}
                  icon={icon}
                  isPressed={tool.value === name}
                  onClick={() => {
                    tool.value = name;
                  }}
                />
              ))}
            </div>
            <Select
              label="Mirror (M)"
              value={mirror.value}
              options={MIRRORS}
              onChange={(it) => {
                mirror.value = it as Mirror;
              }}
            />
            <div class="segments">
              <Button
                label="Copy cells"
                shortcut="Ctrl+C"
                icon={Copy}
                disabled={tool.value !== "select"}
                onClick={() => copy(painted)}
              />
              <Button
                label="Paste cells"
                shortcut="Ctrl+V"
                icon={ClipboardPaste}
                disabled={!clipboard.value}
                onClick={paste}
              />
            </div>
          </>
        )}
        {!game && screens.length > 1 && (
          <Select
            label="Screen"
            value={`${screen.value}`}
            options={screens}
            onChange={(it) => {
              chosenScreen.value = Number(it);
            }}
          />
        )}
      </div>
      <div class="stage">
        {game ? (
          <Playing {...game} />
        ) : painted ? (
          <Painting sheet={painted} />
        ) : (
          <p class="empty">
            There is no board to paint. It has a fault, or over {MOST_SIDE} cells on a side, or rows
            that only the Text tab can change.
          </p>
        )}
        {fault && !game && (
          <p class="fault" role="alert">
            {tab.value === "Text"
              ? fault.message
              : fault.message.replace(/^line \d+(, column \d+)?: /, "")}
          </p>
        )}
      </div>
    </main>
  );
}
