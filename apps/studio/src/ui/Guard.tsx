// Keeps a level that one part of the page cannot show from taking the whole page with it.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { messageOf } from "../state/notice";
import { text } from "../state/work";

export function Guard({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary();
  useEffect(retry, [text.value]);
  if (!error) return <>{children}</>;
  return (
    <p class="empty">
      This cannot be shown ({messageOf(error)}). Mend the level in the Text tab, or undo.
    </p>
  );
}
