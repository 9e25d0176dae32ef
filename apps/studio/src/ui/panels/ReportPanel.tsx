// What the bots found, in full.
import { Play } from "lucide-preact";
import type { JSX } from "preact";
import type { Pos, Report } from "tilefall";
import { words } from "../../level/fields";
import { findings } from "../../state/findings";
import { chosenScreen } from "../../state/level";
import { watchBot } from "../../state/tasks";
import { heat, pointedAt, session } from "../../state/view";
import { Button, Row, Select } from "../forms/inputs";

const HEATS = [
  ["none", "Off"],
  ["hits", "Where play happens"],
  ["left", "Left undone in losses"],
] as const;
const CERTAINTIES = { proof: "Certain", evidence: "Likely", slip: "Perhaps a slip" };

export function percent(share: number | null | undefined): string {
  return share === null || share === undefined ? "…" : `${Math.round(100 * share)}%`;
}

function Meter({ label, share }: { label: string; share: number | null }): JSX.Element {
  return (
    <div class="meter">
      <span>{label}</span>
      <meter aria-label={label} value={share ?? 0} />
      <b>{percent(share)}</b>
    </div>
  );
}

/** It shows its cells on the board. */
function Remark({
  lead,
  text,
  screen,
  cells,
}: {
  lead?: string;
  text: string;
  screen: number;
  cells: Pos[];
}): JSX.Element {
  const point = (): void => {
    pointedAt.value = cells;
  };
  const leave = (): void => {
    pointedAt.value = [];
  };
  return (
    <button
      type="button"
      class="remark"
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={leave}
      onBlur={leave}
      onClick={() => {
        chosenScreen.value = screen;
        session.value = null;
      }}
    >
      {lead && <b>{lead}: </b>}
      {text}
    </button>
  );
}

function Playtest({
  report: { skills, playtest, advice, games, wins },
}: {
  report: Report;
}): JSX.Element {
  const lost = games - wins;
  const screens = playtest?.screens ?? [];
  return (
    <>
      <h2>Wins by skill</h2>
      {["careless", "casual", "expert"].map((name) => (
        <Meter key={name} label={words(name)} share={skills[name]?.winRate ?? null} />
      ))}
      {lost > 0 && <h2>The goal that holds players back</h2>}
      {lost > 0 &&
        screens.flatMap(({ goals }, screen) =>
          goals.map(({ goal, heldBack }, index) => (
            <Meter
              key={`${screen} ${index}`}
              label={words(goal) + (screens.length > 1 ? ` (screen ${screen + 1})` : "")}
              share={heldBack / lost}
            />
          )),
        )}
      {lost > 0 && <h2>Lost games</h2>}
      {playtest?.losses.map(({ cause, games: count, seed }) => (
        <div class="bar spread" key={cause}>
          <span>
            {words(cause)}: {count}
          </span>
          <Button showsLabel label="Watch one" icon={Play} onClick={() => watchBot(seed)} />
        </div>
      ))}
      {!!playtest?.nearMisses && (
        <p class="note">Five more moves would have won {playtest.nearMisses} of them.</p>
      )}
      {advice.length > 0 && <h2>Advice</h2>}
      {advice.map((it, index) => (
        <Remark key={index} {...it} />
      ))}
      <p class="note">These are bots' rates. People may differ.</p>
    </>
  );
}

export function ReportPanel(): JSX.Element {
  const { warnings = [], report, fault, plan } = findings.value;
  return (
    <>
      {!plan && (
        <Row label="Heat map">
          <Select
            label="Heat map"
            value={heat.value}
            options={HEATS}
            onChange={(it) => {
              heat.value = it as typeof heat.value;
              session.value = null;
            }}
          />
        </Row>
      )}
      <h2>Warnings</h2>
      {warnings.length === 0 && <p class="note">{fault?.message ?? "None."}</p>}
      {warnings.map(({ text, certainty, screen, at }, index) => (
        <Remark
          key={index}
          lead={CERTAINTIES[certainty]}
          text={text}
          screen={screen}
          cells={at ? [at] : []}
        />
      ))}
      {report && <Playtest report={report} />}
    </>
  );
}
