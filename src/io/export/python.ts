import type { Fitted } from "../../scene/fitted.ts";
import { describeKernel, describeProblem, describeSolver } from "./describe.ts";
import { fittingCode } from "./python-solvers.ts";

/** A Python string: JSON's escapes are Python's too. Control characters, which Matplotlib cannot draw, become spaces. */
const literal = (text: string) => JSON.stringify(text.replace(/[\p{Cc}\p{Cs}\u2028\u2029]/gu, " "));

/** Python's whole numbers do not overflow, but NumPy's do. */
const float = (value: number) => (/^-?\d+$/.test(String(value)) ? `${value}.0` : String(value));

function dataCode({ scene, points }: Fitted): string {
  const { x, y, scale } = scene.axes;
  const lines = [""];
  for (const point of points) {
    const row = `(${point.join(", ")}),`;
    if (lines[lines.length - 1].length + row.length > 100) lines.push("");
    lines[lines.length - 1] += ` ${row}`;
  }
  const scaling =
    scale === "square"
      ? `"""The kernel sees the window mapped to [-1, 1]^2."""
    return 2 * (np.asarray(places, float) - LOW) / (HIGH - LOW) - 1`
      : `"""The kernel sees the coordinates as they are."""
    return np.asarray(places, float)`;
  return `AXES = [${literal(x.label)}, ${literal(y.label)}]
CLASSES = [${(scene.data.classes ?? ["+1", "-1"]).map(literal).join(", ")}]  # +1, -1
LOW, HIGH = np.array([${float(x.min)}, ${float(y.min)}]), np.array([${float(x.max)}, ${float(y.max)}])  # the window
DATA = np.array([
${lines.map((line) => `   ${line}`).join("\n")}
], float)


def scale(places):
    ${scaling}


X, y = scale(DATA[:, :2]), DATA[:, 2]
n = len(y)`;
}

function kernelCode({ scene, problem }: Fitted): string {
  const { definition, values, typed } = problem.kernel;
  // A typed formula need not mention both points, and must still fill the matrix.
  const expression = definition.numpy(values) + (typed ? " + np.zeros((len(A), len(B)))" : "");
  const terms = {
    dot: "A @ B.T",
    dist: "np.hypot(A[:, :1] - B[:, 0], A[:, 1:] - B[:, 1])",
    sq_a: "(A**2).sum(axis=1)[:, None]",
    sq_b: "(B**2).sum(axis=1)",
    // f sums K(xⱼ, ·), and B holds the xⱼ. The order matters for a formula that is not symmetric.
    x1: "B[:, 0]",
    x2: "B[:, 1]",
    z1: "A[:, :1]",
    z2: "A[:, 1:]",
  };
  const used = Object.entries(terms).filter(([name]) => expression.includes(name));
  const offset = scene.offset === "penalised" ? " + 1  # the 1 is the penalised offset" : "";
  return `def kernel(A, B):
${used.map(([name, code]) => `    ${name} = ${code}\n`).join("")}    return ${expression}${offset}`;
}

const plotCode = (isEqual: boolean) => `if __name__ == "__main__":
    import matplotlib.pyplot as plt

    print("Training error:", np.mean(np.where(f(DATA[:, :2]) > 0, 1, -1) != y))
    plt.rcParams["text.parse_math"] = False  # names are plain text
    xs, ys = np.linspace(LOW, HIGH, 200).T
    F = np.array([f(np.column_stack([xs, np.full_like(xs, height)])) for height in ys])
    plt.contourf(xs, ys, np.sign(F), [-2, -0.5, 0.5, 2], colors=["#fde9d7", "white", "#dcebfa"])
    plt.contour(xs, ys, F, [-1, 0, 1], colors="black", linestyles=["--", "-", "--"], linewidths=[0.7, 2, 0.7])
    marks = [
        plt.scatter(*DATA[y == label, :2].T, marker=marker, color=colour, edgecolors="white")
        for label, marker, colour in [(1, "o", "#1f6fc5"), (-1, "D", "#e06c0b")]
    ]
    plt.legend(marks, CLASSES)
    plt.gca().set(xlabel=AXES[0], ylabel=AXES[1]${isEqual ? ', aspect="equal"' : ""})
    plt.show()`;

/** A script that fits the same model again, defines `f(places)` in the user's units, and plots it. */
export function writePython(fitted: Fitted): string {
  const { scene, points, solution } = fitted;
  if (points.length === 0) throw new Error("There are no points to fit yet.");
  if (solution.status === "not-separable")
    throw new Error("No hard margin separates these points, so there is no model to refit.");
  if (solution.status === "invalid-kernel" && !solution.sgd)
    throw new Error("The exact solver needs a valid kernel, so there is no model to refit.");
  const fitting = fittingCode(fitted);
  const gamma =
    scene.kernel.type === "gaussian"
      ? `; LIBSVM's gamma = 1 / (2 σ²) = ${Number((0.5 / scene.kernel.sigma ** 2).toPrecision(6))}`
      : "";
  const header = `"""Refits a model from Kernelscope and plots it.

${describeKernel(scene)}${gamma}
${describeProblem(scene, points.length)}
${describeSolver(scene, solution.sgd?.step)}

Needs: pip install ${["numpy", "matplotlib", ...fitting.packages].join(" ")}
"""

${["import numpy as np", ...fitting.imports].join("\n")}

${dataCode(fitted)}`;
  const decision = `def f(places):
    """The decision function at rows of (x, y), in the data's own units."""
    return ${fitting.decision}`;
  const parts = [header, fitting.usesKernel && kernelCode(fitted), fitting.code, decision];
  return `${[...parts, plotCode(scene.axes.scale === "none")].filter(Boolean).join("\n\n\n")}\n`;
}
