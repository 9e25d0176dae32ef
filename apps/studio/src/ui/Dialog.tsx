// A window over the page. One is open at a time.
import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./forms/inputs";

export const dialog = signal<JSX.Element | null>(null);

export function closeDialog(): void {
  document.querySelector("dialog")?.close();
}

export function Dialog({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const own = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => own.current?.showModal(), []);
  return (
    <dialog
      ref={own}
      aria-label={title}
      onClose={() => {
        dialog.value = null;
      }}
    >
      <div class="bar spread">
        <h1>{title}</h1>
        <Button label="Close" icon={X} onClick={closeDialog} />
      </div>
      {children}
    </dialog>
  );
}
