// The one figure that is always in view: how often the level is won, or whether it can be solved.
import { useSignal } from "@preact/signals";
import { Play, SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import type { Vary } from "tilefall";
import { findings } from "../../state/findings";
import { tuneTo } from "../../state/tasks";
import { session } from "../../state/view";
import { kind } from "../../state/work";
import { Button, NumberInput, Select } from "../forms/inputs";
import { percent } from "./ReportPanel";

function Solution(): JSX.Element {
  const { plan, fault } = findings.value;
  const words = {
    solved: "Solvable",
    unsolvable: "Not solvable",
    searching: "Not known",
    gave_up: "Not known",
  };
  return (
    <>
      <p>
        <output data-shows="answer">
          {fault ? "No game yet" : plan ? words[plan.answer] : "Solving…"}
        </output>
      </p>
      {plan?.answer === "solved" && (
        <div class="bar spread">
          <span>{plan.moves.length} steps</span>
          <Button
            showsLabel
            label="Show how"
            icon={Play}
            onClick={() => {
              session.value = { seed: 0, moves: plan.moves };
            }}
          />
        </div>
      )}
      {plan && words[plan.answer] === "Not known" && (
        <p class="note">The solver found neither a way nor a proof in its time.</p>
      )}
    </>
  );
}

function WinRate(): JSX.Element {
  const { report, fault } = findings.value;
  const [wanted, vary] = [useSignal<number | undefined>(60), useSignal<Vary>("moves")];
  return (
    <>
      <p>
        <output data-shows="rate" aria-live="off">
          {fault ? "–" : percent(report?.winRate)}
        </output>
        <span data-shows="games">
          {fault
            ? "No game can start yet."
            : report
              ? `The casual bot won ${report.wins} of ${report.games} games.`
              : "The bots are playing."}
        </span>
      </p>
      <div class="bar">
        <Button
          showsLabel
          label="Tune"
          icon={SlidersHorizontal}
          disabled={!!fault || !wanted.value}
          onClick={() => tuneTo(Number(wanted.value) / 100, vary.value)}
        />
        <Select
          label="What to tune"
          value={vary.value}
          options={[
            ["moves", "the moves"],
            ["goals", "the goals"],
          ]}
          onChange={(it) => {
            vary.value = it as Vary;
          }}
        />
        to{" "}
        <NumberInput
          label="Wanted win rate"
          min={1}
          max={99}
          value={wanted.value}
          onChange={(it) => {
            wanted.value = it;
          }}
        />
        %
      </div>
    </>
  );
}

export function Verdict(): JSX.Element {
  return (
    <section class="verdict" aria-label="Result">
      {kind.value === "sokoban" ? <Solution /> : <WinRate />}
      <progress aria-label="The bots' work" value={findings.value.share} />
    </section>
  );
}
