// The right of the page: the result, and the tabs under it.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { isLevelKind } from "../../files/campaign";
import { findings } from "../../state/findings";
import { fields } from "../../state/level";
import { type Tab, tab } from "../../state/view";
import { editText, kind, text } from "../../state/work";
import { Guard } from "../Guard";
import { ElementsPanel } from "./ElementsPanel";
import { LevelFields } from "./LevelFields";
import { LevelPanel } from "./LevelPanel";
import { RULES_TAB } from "./places";
import { ReportPanel } from "./ReportPanel";
import { Verdict } from "./Verdict";

const warningCount = computed(() => findings.value.warnings?.length ?? 0);

function TextPanel(): JSX.Element {
  return (
    <textarea
      aria-label="The level's text"
      spellcheck={false}
      autocapitalize="off"
      value={text.value}
      onInput={({ currentTarget }) => editText(() => currentTarget.value, "text")}
    />
  );
}

const PANELS: Record<Tab, () => JSX.Element> = {
  Level: LevelPanel,
  Elements: ElementsPanel,
  Rules: () => <LevelFields names={RULES_TAB} />,
  Report: ReportPanel,
  Text: TextPanel,
};

export function Side(): JSX.Element {
  const hasFields = isLevelKind(kind.value);
  const tabs = (Object.keys(PANELS) as Tab[]).filter(
    (it) => hasFields || (it !== "Elements" && it !== "Rules"),
  );
  const shown = tabs.includes(tab.value) ? tab.value : "Level";
  const Panel = PANELS[shown];
  const isUnread = hasFields && !fields.value && shown !== "Text" && shown !== "Report";
  return (
    <aside class="side" aria-label="Settings">
      <Verdict />
      <nav class="tabs">
        {tabs.map((it) => (
          <button
            type="button"
            key={it}
            aria-label={it}
            aria-pressed={it === shown}
            onClick={() => {
              tab.value = it;
            }}
          >
            {it}
            {it === "Report" && warningCount.value > 0 && <mark>{warningCount.value}</mark>}
          </button>
        ))}
      </nav>
      <div class="panel" key={shown}>
        {isUnread ? (
          <p class="note">The level's text has a fault. Mend it in the Text tab, or undo.</p>
        ) : (
          <Guard>
            <Panel />
          </Guard>
        )}
      </div>
    </aside>
  );
}
