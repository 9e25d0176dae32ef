// Controls for one value each.
import { useSignal } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Look } from "../../art/looks";
import { paint } from "../../art/stage";
import { plainName } from "../../level/fields";
import type { Option } from "./vocabulary";

interface Input<T> {
  label: string;
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

/** What is typed stays in view while it has the focus, though it may be no value yet. */
export function TextInput({
  label,
  value,
  onChange,
  ...rest
}: Input<string> & {
  type?: "number";
  min?: number;
  max?: number;
  placeholder?: string;
}): JSX.Element {
  const draft = useSignal<string | null>(null);
  const isTyping = useRef(false);
  useEffect(() => {
    // An undo changes the value from outside.
    if (!isTyping.current) draft.value = null;
    isTyping.current = false;
  }, [value]);
  return (
    <input
      {...(rest as object)}
      aria-label={label}
      value={draft.value ?? value ?? ""}
      onBlur={() => {
        draft.value = null;
      }}
      onInput={({ currentTarget: input }) => {
        draft.value = input.value;
        isTyping.current = input.validity.valid && input.value !== "" && input.value !== value;
        if (isTyping.current) onChange(input.value);
      }}
      // A field that is emptied on the way to a new value keeps its line in the file.
      onChange={({ currentTarget: input }) =>
        input.value === "" && input.validity.valid && onChange(undefined)
      }
    />
  );
}

export function NumberInput({
  value,
  onChange,
  ...rest
}: Input<number> & { min?: number; max?: number; placeholder?: string }): JSX.Element {
  return (
    <TextInput
      placeholder="–"
      {...rest}
      type="number"
      value={value?.toString()}
      onChange={(typed) => onChange(typed === undefined ? undefined : Number(typed))}
    />
  );
}

/** `blank` is the label of having no value. A value that is not offered is shown all the same. */
export function Select({
  label,
  value,
  onChange,
  options,
  blank,
}: Input<string> & { options: readonly Option[]; blank?: string }): JSX.Element {
  const own = options.find(([it]) => plainName(it) === plainName(value ?? ""));
  const other: Option[] = own || value === undefined ? [] : [[value, value]];
  const none: Option[] =
    blank === undefined && value !== undefined ? [] : [["", blank ?? "Choose…"]];
  return (
    <select
      aria-label={label}
      value={own?.[0] ?? value ?? ""}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
    >
      {[...none, ...options, ...other].map(([it, text]) => (
        <option key={it} value={it}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface ButtonProps {
  label: string;
  icon: LucideIcon;
  onClick: () => void;
  /** The key that does the same. */
  shortcut?: string;
  showsLabel?: boolean;
  isPressed?: boolean;
  disabled?: boolean;
}

export function Button({
  label,
  icon: Icon,
  onClick,
  shortcut,
  showsLabel,
  isPressed,
  disabled,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={showsLabel ? "" : "icon"}
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-pressed={isPressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon size={17} aria-hidden />
      {showsLabel && <span>{label}</span>}
    </button>
  );
}

export function Row({
  name,
  label,
  help,
  isWide,
  children,
}: {
  name?: string;
  label: string;
  help?: string;
  isWide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={isWide ? "row wide" : "row"} data-field={name}>
      <span class="name" title={help}>
        {label}
      </span>
      <div class="control">{children}</div>
      {help && <p class="help">{help.replaceAll("`", "")}</p>}
    </div>
  );
}

export function Swatch({ look }: { look: Look }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) paint(canvas.current, look);
  }, [JSON.stringify(look)]);
  return <canvas ref={canvas} class="swatch" width={72} height={72} />;
}
