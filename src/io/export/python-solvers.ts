// The part of the Python script that fits. It finds X, y, n and, if it asks for one, kernel(A, B).
import type { KernelSpec } from "../../core/kernels/index.ts";
import type { LossName } from "../../core/losses/index.ts";
import type { SgdMethod } from "../../core/solvers/types.ts";
import type { Fitted } from "../../scene/fitted.ts";
import type { SoftForm } from "../../scene/types.ts";

interface Fitting {
  readonly packages: readonly string[];
  readonly imports: readonly string[];
  readonly usesKernel: boolean;
  readonly code: string;
  /** f, as an expression in `places`. */
  readonly decision: string;
}

function svcKernel(kernel: KernelSpec): string | null {
  if (kernel.type === "linear") return 'kernel="linear"';
  if (kernel.type === "gaussian") return `kernel="rbf", gamma=1 / (2 * ${kernel.sigma}**2)`;
  if (kernel.type !== "polynomial") return null;
  return `kernel="poly", degree=${kernel.degree}, gamma=${kernel.gamma}, coef0=${kernel.coef0}`;
}

/** λ in Python. A scene that fixes C keeps it fixed if rows are added to the script. */
function penalty(problem: SoftForm): string {
  return problem.C === undefined ? String(problem.lambda) : `1 / (${problem.C} * n)`;
}

/** Each point's weight as `c`, if the classes have any. */
function weightsCode({ classWeights }: SoftForm): string {
  if (!classWeights) return "";
  const weights =
    classWeights === "balanced"
      ? "n / (2 * np.where(y > 0, np.sum(y > 0), np.sum(y < 0)))"
      : `np.where(y > 0, ${classWeights.join(", ")})`;
  return `c = ${weights}  # the weight of each point's class\n`;
}

function svcWeights({ classWeights }: SoftForm): string {
  if (!classWeights) return "";
  return `, class_weight=${classWeights === "balanced" ? '"balanced"' : `{1: ${classWeights[0]}, -1: ${classWeights[1]}}`}`;
}

function svc({ scene }: Fitted, problem: SoftForm): Fitting {
  const [remark, cost] =
    problem.C === undefined
      ? [`, at C = 1 / (lambda n).\nlam = ${problem.lambda}`, "1 / (lam * n)"]
      : [".", problem.C];
  const builtIn = svcKernel(scene.kernel);
  return {
    packages: ["scikit-learn"],
    imports: ["from sklearn.svm import SVC"],
    usesKernel: builtIn === null,
    code: `# The hinge loss with a free offset is the problem that SVC solves${remark}
model = SVC(C=${cost}, ${builtIn ?? "kernel=kernel"}${svcWeights(problem)}, tol=1e-8).fit(X, y)`,
    decision: "model.decision_function(scale(places))",
  };
}

const cvxpyLoss: Record<LossName, string> = {
  hinge: "cp.pos(1 - margins)",
  logistic: "cp.logistic(-margins) / np.log(2)",
  "squared-hinge": "cp.square(cp.pos(1 - margins))",
  exponential: "cp.exp(-margins)",
};

function programme({ scene: { problem, loss }, solution }: Fitted): string {
  const solve = (objective: string, constraint = "") =>
    `cp.Problem(cp.Minimize(${objective})${constraint && `, [${constraint}]`}).solve(cp.CLARABEL)`;
  if (problem.form === "hard") return solve("cp.norm(w)", "margins >= 1");
  const risk = `risk = ${problem.classWeights ? `c @ (${cvxpyLoss[loss]})` : `cp.sum(${cvxpyLoss[loss]})`} / n`;
  if (problem.form === "soft")
    return `${weightsCode(problem)}lam = ${penalty(problem)}\n${risk}\n${solve("risk + lam / 2 * cp.sum_squares(w)")}`;
  const ball = solve("risk", `cp.norm(w) <= ${problem.radius}`);
  if (!solution.ballInactive) return `${risk}\n${ball}`;
  return `${risk}
least = ${ball}
# The ball does not bind, so many functions may have that risk. Take the one of least norm.
${solve("cp.norm(w)", "risk <= least + 1e-8")}`;
}

function cvxpy(fitted: Fitted): Fitting {
  const isFree = fitted.scene.offset === "free";
  const isFlat = fitted.scene.loss !== "hinge" && (fitted.solution.objective ?? 1) < 1e-4;
  return {
    packages: ["cvxpy"],
    imports: ["import cvxpy as cp"],
    usesKernel: true,
    code: `# With K = V diag(e) V', the rows of V sqrt(e) are the points' features: f is linear in them, and |f| = |w|.
e, V = np.linalg.eigh(kernel(X, X))
kept = e > 1e-13 * e.max()
V, root = V[:, kept], np.sqrt(e[kept])
w = cp.Variable(len(root))
${isFree ? "b = cp.Variable()  # the free offset\n" : ""}margins = cp.multiply(y, (V * root) @ w${isFree ? " + b" : ""})
${programme(fitted)}${isFlat ? "\n# The loss is so near 0 that many f reach it within cvxpy's tolerance, and their boundaries differ." : ""}
alpha = V @ (w.value / root)`,
    decision: `kernel(scale(places), X) @ alpha${isFree ? " + b.value" : ""}`,
  };
}

function drawsCode({ seed, sampling }: SgdMethod): string {
  const order =
    sampling === "uniform"
      ? `def draws():
    while True:
        yield random_index(n)`
      : `def draws():
    """Shuffled passes over the sample."""
    order = list(range(n))
    while True:
        for k in range(n):
            j = k + random_index(n - k)
            order[k], order[j] = order[j], order[k]
            yield order[k]`;
  return `def mix(bits):
    for shift, factor in [(16, 0x21F0AAAD), (15, 0x735A2D97)]:
        bits = (bits ^ bits >> shift) * factor % 2**32
    return bits ^ bits >> 15


# Kernelscope's own generator, so that the same points are drawn.
key = mix((${seed} + 0x9E3779B9) % 2**32)  # the seed
for letter in b"sgd":
    key = mix((key + letter) % 2**32)
counter = itertools.count(mix(key))


def random_index(size):
    return int((mix(mix(next(counter) % 2**32) ^ mix(key ^ mix(1))) + 0.5) / 2**32 * size)


${order}`;
}

function sgd({ scene, solution }: Fitted, method: SgdMethod, problem: SoftForm): Fitting {
  const push = problem.classWeights ? "c[i] * y[i]" : "y[i]";
  const update =
    scene.loss === "hinge"
      ? `if margin < 1:\n        beta[i] += ${push}`
      : `beta[i] += ${push} * np.exp(-np.logaddexp(0, margin)) / np.log(2)`;
  const output = {
    average: "alpha += beta / (lam * t) / T  # the mean of the iterates",
    "last-half":
      "if t > T // 2:\n        alpha += beta / (lam * t) / (T - T // 2)  # the mean of the last half",
    last: "alpha = beta / (lam * t)  # the last iterate",
  }[method.output];
  return {
    packages: [],
    imports: ["import itertools"],
    usesKernel: true,
    code: `${drawsCode(method)}


# SGD on the Gram matrix.
${weightsCode(problem)}lam, T = ${penalty(problem)}, ${solution.sgd?.step ?? method.steps}  # C = 1 / (lam * n)
K = kernel(X, X)
alpha, beta = np.zeros(n), np.zeros(n)
for t, i in zip(range(1, T + 1), draws()):
    ${output}
    margin = y[i] * (K[i] @ beta) / (lam * t)
    ${update}`,
    decision: "kernel(scale(places), X) @ alpha",
  };
}

export function fittingCode(fitted: Fitted): Fitting {
  const { problem, solver, offset } = fitted.scene;
  if (problem.form !== "soft") return cvxpy(fitted);
  if (solver.method === "sgd") return sgd(fitted, solver, problem);
  // SVC refuses a single class.
  const hasBoth = new Set(fitted.points.map((point) => point[2])).size === 2;
  return offset === "free" && hasBoth ? svc(fitted, problem) : cvxpy(fitted);
}
