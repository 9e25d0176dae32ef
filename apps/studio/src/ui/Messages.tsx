// What floats over the page: long work, and the latest notice.
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { notice } from "../state/notice";
import { task } from "../state/tasks";
import { Button } from "./forms/inputs";

const READING_MS = 6000;

export function Messages(): JSX.Element {
  const [shown, running] = [notice.value, task.value];
  const dismiss = (): void => {
    notice.value = null;
  };
  useEffect(() => {
    const timer = shown?.isFault ? undefined : setTimeout(dismiss, READING_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="messages">
      {running && (
        <div class="bar">
          {running.name} <progress aria-label={running.name} value={running.share} />
          <Button label="Stop" icon={X} onClick={() => running.control.abort()} />
        </div>
      )}
      {shown && (
        <div class={shown.isFault ? "bar bad" : "bar"} role={shown.isFault ? "alert" : "status"}>
          <span>{shown.text}</span>
          <Button label="Dismiss" icon={X} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
