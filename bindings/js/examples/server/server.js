// Hands out seeds, and believes only the scores that replay.
import { randomInt, randomUUID } from "node:crypto";
import express from "express";
import { TilefallError, verify } from "tilefall";

const LEVEL = { board: "????????\n".repeat(8), goals: [{ score: 3000 }], moves: 15 };
const MOST_OPEN_GAMES = 100_000;

/** The seed of each game that has been started and not yet scored. */
const seeds = new Map();
const best = [];
const app = express().use(express.json());

app.post("/games", (_, response) => {
  const [id, seed] = [randomUUID(), randomInt(2 ** 32)];
  if (seeds.set(id, seed).size > MOST_OPEN_GAMES) seeds.delete(seeds.keys().next().value);
  response.json({ id, level: LEVEL, seed });
});

// The body is what `game.save()` gives.
app.post("/games/:id", (request, response) => {
  const seed = seeds.get(request.params.id);
  if (seed === undefined) return response.status(404).json({ error: "no such game is open" });
  try {
    const verdict = verify("match3", LEVEL, request.body ?? "", { seed });
    seeds.delete(request.params.id);
    best.push(verdict.score);
    best.sort((a, b) => b - a).splice(10);
    response.json({ ...verdict, best });
  } catch (error) {
    if (!(error instanceof TilefallError || error instanceof TypeError)) throw error;
    response.status(422).json({ error: error.message });
  }
});

const server = app.listen(process.env.PORT ?? 3000, "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`Listening on http://127.0.0.1:${server.address().port}`);
});
