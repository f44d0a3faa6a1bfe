import { featureMapOf } from "../../../core/inspect/feature-map.ts";
import { kernelSpec } from "../../../core/kernels/index.ts";
import { foundNoSeparator } from "../../../core/readouts.ts";
import { describeFlaw } from "../../../scene/messages.ts";
import type { SceneInput } from "../../../scene/types.ts";
import { useOption } from "../../context.ts";
import { PairTags, usePair } from "../common/Pair.tsx";
import { Unsuited } from "../common/Unsuited.tsx";
import { Views } from "../common/Views.tsx";
import type { Lens, LensProps } from "../lens.ts";
import { LitTerm, Monomials } from "./Monomials.tsx";
import { liftOptions } from "./options.ts";
import { Space, TiltedShadow, TiltKey } from "./Space.tsx";
import { Trick } from "./Trick.tsx";
import "./lift.css";

const views = [
  {
    value: "space",
    title: "Feature space",
    about: "Lifted into feature space, a curved boundary is one flat cut.",
  },
  {
    value: "monomials",
    title: "Monomials",
    about: "A polynomial kernel’s feature space has one dimension for each monomial.",
  },
  {
    value: "trick",
    title: "The trick",
    about: "The kernel gives an inner product in feature space without going there.",
  },
] as const;

const rings: SceneInput = {
  data: { population: "circles" },
  kernel: { type: "paraboloid" },
  offset: "penalised",
};

function Contents({ frame }: LensProps) {
  const [view] = useOption(liftOptions.view);
  const pair = usePair(frame, liftOptions.pair);
  const { scene, problem, solution } = frame;
  const { kernel, sample } = problem;
  if (view === "space") {
    if (solution.norm && !solution.noBetterThanZero && !foundNoSeparator(solution))
      return <Space frame={frame} />;
    return (
      <Unsuited offer="Lift two rings onto a bowl" scene={rings}>
        {kernel.flaw
          ? `${describeFlaw(kernel)}, so there is no feature space to lift the points into.`
          : sample.n === 0
            ? "There are no points to lift yet."
            : foundNoSeparator(solution)
              ? "No flat cut that separates the classes was found in this kernel’s feature space, so the hard margin has none to show."
              : "The fit has found no direction w that tells the classes apart, so there is no cut to show."}
      </Unsuited>
    );
  }
  if (!pair)
    return (
      <Unsuited
        offer="Try a cubic kernel on two moons"
        scene={{ data: { population: "moons" }, kernel: { type: "polynomial" } }}
      >
        This picture needs at least two points.
      </Unsuited>
    );
  if (view === "monomials" && featureMapOf(kernel) && foundNoSeparator(solution))
    return (
      <Unsuited offer="Use the soft margin" scene={{ ...scene, problem: { form: "soft" } }}>
        No solution was found, so there are no weights to put on the monomials.
      </Unsuited>
    );
  if (featureMapOf(kernel))
    return view === "trick" ? <Trick frame={frame} pair={pair} /> : <Monomials frame={frame} />;
  return (
    <Unsuited
      offer="Use a cubic kernel on these points"
      scene={{ ...scene, axes: { ...scene.axes, scale: "square" }, kernel: kernelSpec("polynomial") }}
    >
      {kernel.flaw
        ? `${describeFlaw(kernel)}, so no feature map gives it.`
        : kernel.typed
          ? "No finite feature map was found for your formula. One is worked out for a polynomial of degree 10 or less."
          : `The ${kernel.definition.title} kernel’s feature space has infinitely many dimensions, so ψ cannot be written out. Only the kernel can reach it.`}
    </Unsuited>
  );
}

function Panel({ frame }: LensProps) {
  const [view, setView] = useOption(liftOptions.view);
  return (
    <Views choices={views} value={view} onChange={setView}>
      <Contents frame={frame} />
    </Views>
  );
}

function Under({ frame }: LensProps) {
  const [view] = useOption(liftOptions.view);
  if (view === "trick") return null;
  return view === "space" ? <TiltedShadow frame={frame} /> : <LitTerm frame={frame} />;
}

function Over({ frame }: LensProps) {
  const [view] = useOption(liftOptions.view);
  if (view === "space") return <TiltKey frame={frame} />;
  if (view !== "trick" || !featureMapOf(frame.problem.kernel)) return null;
  return <PairTags frame={frame} option={liftOptions.pair} names={["x", "z"]} />;
}

export const lens: Lens = { Panel, Under, Over };
