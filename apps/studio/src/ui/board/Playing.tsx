// The board while it is played, by the designer or by a bot.
import { ArrowLeftRight, Dices, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { cellsOf, Game, type State } from "tilefall";
import { centreIn, drawGame, drawPath } from "../../art/game";
import { drawOutline } from "../../art/marks";
import type { Stage } from "../../art/stage";
import { words } from "../../level/fields";
import { messageOf } from "../../state/notice";
import { type Session, session } from "../../state/view";
import { kind, source } from "../../state/work";
import { Button, Swatch, TextInput } from "../forms/inputs";
import { Player } from "./player";
import { ARROW_KEYS, useStage } from "./stage";

const HOW: Record<string, string> = {
  match3: "Swap two neighbours.",
  collapse: "Tap a group of one colour.",
  link: "Drag a path through one colour.",
  bubble: "Aim, and let go.",
  sokoban: "Use the arrows, or tap a box and then its place.",
};

function outcome({ phase, loss, stars, starScores }: State): string | undefined {
  if (phase === "won")
    return starScores.length > 0 ? `Won, with ${stars} of ${starScores.length} stars.` : "Won.";
  if (phase === "lost") return `Lost: ${words(loss ?? "lost").toLowerCase()}.`;
  return {
    offer: "Out of moves. More are on offer.",
    stuck: "No move is left, but a booster may help.",
    playing: undefined,
  }[phase];
}

export function Playing({ seed, moves }: Session): JSX.Element {
  const [game, level] = [kind.value, source.value];
  const player = useMemo(() => {
    try {
      return new Player(Game.start(game, level, game === "sokoban" ? {} : { seed }));
    } catch (error) {
      return messageOf(error);
    }
  }, [game, level, session.value]);
  if (typeof player === "string")
    return <p class="empty">This level cannot be played yet: {player}</p>;
  return <Table player={player} seed={seed} moves={moves} />;
}

function Table({ player, seed, moves }: Session & { player: Player }): JSX.Element {
  const { game, timeline } = player;
  const state = player.state.value;

  function draw(it: Stage): void {
    drawGame(it, timeline, player.view);
    for (const at of player.marked()) drawOutline(it, centreIn(player.view.layout, at));
    if (player.intended && game.kind === "bubble")
      drawPath(it, game.preview(player.intended)?.path ?? []);
    if (player.intended && game.kind === "link") drawPath(it, cellsOf(player.intended));
  }
  const [canvas, stage] = useStage(draw);

  useEffect(() => {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const pause = game.kind === "sokoban" ? 60 : 450;
    let [before, rested, drawn] = [performance.now(), 0, ""];
    let request = requestAnimationFrame(function frame(now) {
      const wasFinished = timeline.stage.isFinished;
      if (isStill) timeline.skip();
      else timeline.advance(Math.max(0, now - before));
      rested = wasFinished ? rested + now - before : 0;
      before = now;
      const next = moves?.[player.state.peek().played];
      if (next && rested > pause && player.play(next)) rested = 0;
      const marks = JSON.stringify([wasFinished, player.intended, player.marked()]);
      if (!wasFinished || marks !== drawn) draw(stage());
      drawn = marks;
      request = requestAnimationFrame(frame);
    });
    return () => {
      cancelAnimationFrame(request);
      game.free();
    };
  }, [player]);
  useEffect(() => canvas.current?.focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    if (ARROW_KEYS[event.key]) player.step(ARROW_KEYS[event.key]);
    else if (event.key === " " || event.key === "Enter") player.confirm();
    else return;
    event.preventDefault();
  }
  function onPointerDown(event: PointerEvent): void {
    stage().canvas.setPointerCapture(event.pointerId);
    player.press(stage().pointOf(event));
  }
  const input = {
    onKeyDown,
    onPointerDown,
    onPointerMove: (event: PointerEvent) => player.drag(stage().pointOf(event)),
    onPointerUp: () => player.release(),
  };
  const restart = (from: Session): void => {
    session.value = from;
  };
  const prompt = player.booster.value
    ? "Choose where to use it."
    : moves
      ? "Watching."
      : HOW[game.kind];

  return (
    <>
      <div class="hud">
        <span data-shows="moves">
          {state.movesLeft === null ? "Played" : "Moves"} <b>{state.movesLeft ?? state.played}</b>
        </span>
        {state.remainingMs !== null && (
          <span>
            Seconds <b>{Math.ceil(state.remainingMs / 1000)}</b>
          </span>
        )}
        {game.kind !== "sokoban" && (
          <span data-shows="score">
            Score <b>{state.score}</b>
          </span>
        )}
        {state.goals.map(({ text, icon, done, needed }, index) => (
          <span key={index} title={text}>
            {icon ? <Swatch look={icon} /> : text}{" "}
            <b>{done >= needed ? "✓" : `${done}/${needed}`}</b>
          </span>
        ))}
      </div>
      <canvas
        ref={canvas}
        class="board"
        tabIndex={0}
        aria-label="Game. Arrows move, and Space chooses."
        {...(moves ? {} : input)}
      />
      <p class="caption" role="status">
        {outcome(state) ?? (player.remark.value || prompt)}
      </p>
      <div class="bar centred">
        {!moves &&
          state.boosters
            .filter((it) => it.stock > 0)
            .map(({ name, text, cells, stock }) => (
              <button
                type="button"
                key={name}
                title={text}
                aria-pressed={player.booster.value?.name === name}
                onClick={() => {
                  if (cells === 0) player.play(name);
                  else
                    player.booster.value =
                      player.booster.value?.name === name ? null : { name, cells };
                }}
              >
                {words(name)} × {stock}
              </button>
            ))}
        {!moves &&
          state.phase === "offer" &&
          [
            ["extra", "Take more moves"],
            ["give-up", "Give up"],
          ].map(([move, label]) => (
            <button type="button" key={move} onClick={() => player.play(move)}>
              {label}
            </button>
          ))}
        {!moves && game.kind === "bubble" && (
          <Button
            showsLabel
            label="Swap"
            icon={ArrowLeftRight}
            onClick={() => player.play("swap")}
          />
        )}
        {!moves && game.kind !== "sokoban" && (
          <Button
            showsLabel
            label="Hint"
            icon={Lightbulb}
            onClick={() => {
              player.intended = game.hint();
            }}
          />
        )}
        {!moves && (
          <Button
            showsLabel
            label="Take back"
            icon={Undo2}
            disabled={state.played === 0}
            onClick={() => player.undo()}
          />
        )}
        <Button
          showsLabel
          label="Restart"
          icon={RotateCcw}
          onClick={() => restart({ seed, moves })}
        />
        {game.kind !== "sokoban" && (
          <>
            <Button
              showsLabel
              label="New deal"
              icon={Dices}
              onClick={() => restart({ seed: Math.floor(Math.random() * 1e6) })}
            />
            <span class="seed">
              Seed{" "}
              <TextInput
                label="Seed"
                value={`${seed}`}
                onChange={(typed = "") =>
                  /^\d{1,20}$/.test(typed) && restart({ seed: BigInt.asUintN(64, BigInt(typed)) })
                }
              />
            </span>
          </>
        )}
      </div>
    </>
  );
}
