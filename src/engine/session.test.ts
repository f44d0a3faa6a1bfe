import { expect, test } from "vitest";
import { defaultScene } from "../scene/datasets/index.ts";
import { solveScene } from "../scene/fit.ts";
import { movePoint } from "../scene/point-edits.ts";
import { defaultExact } from "../scene/settings.ts";
import { Session, type Update } from "./session.ts";
import { toWire } from "./wire.ts";

function settle(session, request): Update {
  let all = session.pull(request);
  while (!all.settled)
    all = {
      ...all,
      ...Object.fromEntries(Object.entries(session.pull(null)).filter(([, part]) => part !== undefined)),
    };
  return all;
}

test("after interrupted edits and replays, a settled SGD frame is exactly a cold fit", () => {
  const session = new Session();
  let scene = defaultScene;
  for (let i = 0; i < 5; i++) {
    scene = movePoint(scene, i, [0.1 * i, 0.5]);
    session.pull({ scene: toWire(scene), step: i % 2 ? 50 * i : null });
  }
  const replayed = settle(session, { step: 777 });
  expect(replayed.solution).toEqual(solveScene(scene, 777).solution);
  const finished = settle(session, { step: null });
  expect(finished.solution).toEqual(solveScene(scene).solution);
  expect(finished.picture).toEqual(settle(new Session(), { scene: toWire(scene), step: null }).picture);
});

test("SGD is sent with the exact optimum to hold it against", () => {
  const { optimum } = settle(new Session(), { scene: toWire(defaultScene), step: 10 });
  expect(optimum.solution.objective).toBeCloseTo(
    solveScene({ ...defaultScene, solver: defaultExact }).solution.objective,
    6,
  );
  expect(optimum.boundary.length).toBeGreaterThan(0);
});
