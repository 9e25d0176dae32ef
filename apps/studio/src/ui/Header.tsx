// The top of the page: the file, and its history.
import { useSignal } from "@preact/signals";
import {
  CircleQuestionMark,
  Download,
  FilePlus,
  FolderOpen,
  History,
  Link,
  Redo2,
  Trash2,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { GAME_NAMES, type StudioKind } from "../files/campaign";
import { openText } from "../files/open";
import { fileName, NEW_LEVELS } from "../level/samples";
import { forget, isAtRisk, keptWork, resume } from "../state/storage";
import {
  download,
  downloadConverted,
  linkToLevel,
  openUpload,
  otherFormat,
} from "../state/transfer";
import { campaign, commit, future, open, past, redo, undo, work } from "../state/work";
import { closeDialog, Dialog, dialog } from "./Dialog";
import { Button, TextInput } from "./forms/inputs";
import { Help } from "./keys";

function New(): JSX.Element {
  function start(kind: StudioKind): void {
    open(openText(fileName(kind), NEW_LEVELS[kind], kind));
    closeDialog();
  }
  return (
    <Dialog title="New campaign">
      <div class="bar">
        {Object.entries(GAME_NAMES).map(([kind, name]) => (
          <button type="button" key={kind} onClick={() => start(kind as StudioKind)}>
            {name}
          </button>
        ))}
      </div>
      <p class="note">What you have made so far stays under Recent.</p>
    </Dialog>
  );
}

function Recent(): JSX.Element {
  const all = useSignal(keptWork());
  return (
    <Dialog title="Recent work">
      <p class="note">This browser keeps every change. Save a file to keep it for good.</p>
      {all.value.map((kept) => (
        <div class="bar" key={kept.id}>
          <button
            type="button"
            class="remark"
            onClick={() => {
              resume(kept);
              closeDialog();
            }}
          >
            <b>{kept.campaign.name}</b> · {kept.campaign.levels[0].title} · levels:{" "}
            {kept.campaign.levels.length} · {new Date(kept.savedAt).toLocaleString()}
          </button>
          <Button
            label={`Delete ${kept.campaign.name}`}
            icon={Trash2}
            disabled={kept.id === work.value.id}
            onClick={() => {
              if (confirm(`Delete ${kept.campaign.name} from this browser?`)) forget(kept);
              all.value = keptWork();
            }}
          />
        </div>
      ))}
    </Dialog>
  );
}

function Share(): JSX.Element {
  const link = linkToLevel();
  return (
    <Dialog title="A link to this level">
      <p class="note">The level is in the link itself, and is sent to no server.</p>
      <input
        aria-label="Link"
        readOnly
        autofocus
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {navigator.clipboard && (
        <button type="button" onClick={() => navigator.clipboard.writeText(link).then(closeDialog)}>
          Copy
        </button>
      )}
    </Dialog>
  );
}

export function Header(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const show = (it: JSX.Element) => () => {
    dialog.value = it;
  };
  const other = otherFormat();
  async function onPicked({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    for (const file of input.files ?? []) await openUpload(file);
    input.value = "";
  }
  return (
    <header>
      <div class="bar">
        <h1>
          tilefall <span>studio</span>
        </h1>
        <TextInput
          label="File name"
          value={campaign.value.name}
          onChange={(name) =>
            name && commit({ ...work.value, campaign: { ...campaign.value, name } }, "name")
          }
        />
        <Button
          label="Undo"
          shortcut="Ctrl+Z"
          icon={Undo2}
          disabled={past.value.length === 0}
          onClick={undo}
        />
        <Button
          label="Redo"
          shortcut="Ctrl+Y"
          icon={Redo2}
          disabled={future.value.length === 0}
          onClick={redo}
        />
        <span class="gap" />
        <Button showsLabel label="New" icon={FilePlus} onClick={show(<New />)} />
        <Button showsLabel label="Open" icon={FolderOpen} onClick={() => picker.current?.click()} />
        <Button showsLabel label="Recent" icon={History} onClick={show(<Recent />)} />
        <Button showsLabel label="Share" icon={Link} onClick={show(<Share />)} />
        {other && (
          <button
            type="button"
            title={`Save a copy in ${other.toUpperCase()}, without comments`}
            onClick={() => downloadConverted(other)}
          >
            As {other.toUpperCase()}
          </button>
        )}
        <span class="primary">
          <Button
            showsLabel
            label="Save"
            shortcut="Ctrl+S"
            icon={Download}
            onClick={() => download()}
          />
        </span>
        <Button label="Help" shortcut="?" icon={CircleQuestionMark} onClick={show(<Help />)} />
        <input type="file" hidden ref={picker} onChange={onPicked} />
      </div>
      {isAtRisk.value && (
        <p class="risk" role="alert">
          This browser's storage is full or switched off, so closing the tab would lose your
          changes. Save a file, or delete old work under Recent.
        </p>
      )}
    </header>
  );
}
