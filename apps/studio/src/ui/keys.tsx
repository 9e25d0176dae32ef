// The keys that work anywhere on the page, and the help that lists them.
import type { JSX } from "preact";
import { copy, paste } from "../state/clipboard";
import { brushes, sheet } from "../state/level";
import { download } from "../state/transfer";
import { brush, mirror, session, takeBrush, tool } from "../state/view";
import { redo, show, undo, work } from "../state/work";
import { MIRRORS, TOOLS } from "./board/Middle";
import { eraseSelection } from "./board/Painting";
import { Dialog, dialog } from "./Dialog";

const KEYS = [
  ["B, R, F, E, S", "Brush, rectangle, fill, eraser, select. The right mouse button erases too."],
  ["[ and ]", "The brush before, and the next"],
  ["M", "Mirror"],
  ["Arrows, Space", "On the board: move, and paint or play"],
  ["Shift+arrows", "On the board: drag"],
  ["Ctrl+C, Ctrl+V, Delete", "Copy, paste and erase the selected cells"],
  ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
  ["P, Escape", "Play, and edit again"],
  ["Page Up, Page Down", "The level before, and the next"],
  ["Ctrl+S", "Save the file"],
];

export function Help(): JSX.Element {
  return (
    <Dialog title="How it works">
      <p>
        Choose a brush at the left, and paint. Bots play the level after each change, and their win
        rate is at the right. Add levels at the bottom. Then save the file, and give it to your
        programmer.
      </p>
      <table>
        <tbody>
          {KEYS.map(([keys, what]) => (
            <tr key={keys}>
              <th>{keys}</th>
              <td>{what}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

function stepBrush(by: number): void {
  const all = brushes.value.filter((it) => !it.adopts);
  const next = all.at((all.findIndex((it) => it.id === brush.value?.id) + by) % all.length);
  if (next) takeBrush(next);
}

/** These work in a field for text too. */
const EVERYWHERE: Record<string, () => void> = {
  "ctrl+z": undo,
  "ctrl+shift+z": redo,
  "ctrl+y": redo,
  "ctrl+s": () => download(),
};

function elsewhere(): Record<string, () => void> {
  const painted = session.value ? undefined : sheet.value;
  const cells = painted && {
    "ctrl+c": () => copy(painted),
    "ctrl+v": paste,
    delete: () => eraseSelection(painted),
  };
  return {
    ...Object.fromEntries(
      TOOLS.map(([name, , key]) => [
        key.toLowerCase(),
        () => {
          tool.value = name;
        },
      ]),
    ),
    ...(getSelection()?.isCollapsed === false ? {} : cells),
    m: () => {
      mirror.value =
        MIRRORS[(MIRRORS.findIndex(([it]) => it === mirror.value) + 1) % MIRRORS.length][0];
    },
    p: () => {
      session.value = session.value ? null : { seed: 0 };
    },
    escape: () => {
      session.value = null;
    },
    "[": () => stepBrush(-1),
    "]": () => stepBrush(1),
    "?": () => {
      dialog.value = <Help />;
    },
    pageup: () => show(work.value.index - 1),
    pagedown: () => show(work.value.index + 1),
  };
}

export function onKeyDown(event: KeyboardEvent): void {
  // AltGr, which some keyboards need for brackets, comes as Ctrl with Alt.
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  const name = `${isCommand ? (event.shiftKey ? "ctrl+shift+" : "ctrl+") : ""}${event.key?.toLowerCase()}`;
  const isTyping = (event.target as Element).matches("input, textarea, select");
  const action = dialog.value
    ? undefined
    : { ...EVERYWHERE, ...(isTyping ? {} : elsewhere()) }[name];
  if (!action) return;
  event.preventDefault();
  action();
}
