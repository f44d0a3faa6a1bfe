// Proves a formula valid by the closure rules for kernels, or by a polynomial's coefficients.
import { call, isCall, keyOf, productOf, sumOf, termsOf, type Tree } from "../../formula/tree.ts";
import { lower, pointsOf, renamed, squaredDistance } from "./lower.ts";
import { coefficientsOf, crossTerms, expander, factorsOf, isSymmetric, ratioOf } from "./polynomial.ts";
import type { Letters, Rule, Step } from "./types.ts";

interface Proof extends Omit<Step, "from"> {
  readonly from: readonly Proof[];
}

function by(rule: Rule, part: Tree, from: readonly (Proof | null)[] = []): Proof | null {
  return from.every((proof) => proof !== null) ? { rule, part, from } : null;
}

/** The factors of a product as they were written. A divisor d comes as 1/d. */
function writtenFactors(tree: Tree, inverted = false): Tree[] {
  if (isCall(tree, "neg")) return [-1, ...writtenFactors(tree.args[0], inverted)];
  if (!isCall(tree, "*", "/")) return [inverted ? call("/", 1, tree) : tree];
  const [a, b] = tree.args;
  return [...writtenFactors(a, inverted), ...writtenFactors(b, inverted !== (tree.op === "/"))];
}

const squaredGaps = [squaredDistance, ...squaredDistance.args].map((tree) => expander()(tree)!);

/** The c for which a lowered formula is −c‖x − z‖². */
export function gaussianRate(exponent: Tree, expand = expander()): number | null {
  const polynomial = expand(exponent);
  const ratio = polynomial && ratioOf(polynomial, squaredGaps[0]);
  return ratio === null ? null : -ratio;
}

/** Whether a lowered formula is −c‖x − z‖ for some c ≥ 0, in the plane or along one axis. */
function isLaplacianExponent(exponent: Tree, expand: ReturnType<typeof expander>): boolean {
  const { coefficient, powers } = factorsOf(exponent);
  if (!(coefficient <= 0) || powers.size !== 1) return false;
  const [{ base, power }] = powers.values();
  const square = isCall(base, "abs") && power === 1 ? call("^", base, 2) : power === 0.5 ? base : null;
  const polynomial = square === null ? null : expand(square);
  return polynomial !== null && squaredGaps.some((gap) => (ratioOf(polynomial, gap) ?? -1) >= 0);
}

function prover(values: Letters): (tree: Tree) => Proof | null {
  const expand = expander();
  const low = (tree: Tree) => lower(tree, values);
  const known = new Map<string, Proof | null>();

  function byCoefficients(part: Tree): Proof | null {
    const polynomial = expand(low(part));
    const coefficients = polynomial && coefficientsOf(polynomial);
    return coefficients && { rule: "coefficients", part, from: [], coefficients };
  }

  function sum(tree: Tree): Proof | null {
    const terms = termsOf(tree);
    const each = terms.map(prove);
    if (each.every(Boolean)) return by("sum", tree, each);
    // A term that is not valid alone may be so together with the other polynomial terms.
    const others = terms.filter((term) => !expand(low(term)));
    if (others.length === 0) return null;
    const together = byCoefficients(sumOf(terms.filter((term) => !others.includes(term))));
    return by("sum", tree, [together, ...others.map(prove)]);
  }

  function product(tree: Tree): Proof | null {
    const factors = writtenFactors(tree);
    const [constants, inX, inZ, mixed] = ["", "x", "z", "xz"].map((points) =>
      factors.filter((factor) => pointsOf(low(factor)) === points),
    );
    const shape = (side: Tree[]) =>
      String(side.map((factor) => keyOf(renamed(low(factor), "z", "x"))).sort());
    const scale = low(productOf(constants));
    if (!(Number(scale) >= 0) || shape(inX) !== shape(inZ) || mixed.some((factor) => isCall(factor, "/")))
      return null;
    if (mixed.length === 0) return by("one-feature", tree);
    const parts = [
      ...(inX.length > 0 ? [by("one-feature", productOf([...inX, ...inZ]))] : []),
      ...mixed.map(prove),
    ];
    return by(parts.length > 1 ? "product" : "multiple", tree, parts);
  }

  function exponential(tree: Tree, exponent: Tree): Proof | null {
    if ((gaussianRate(low(exponent), expand) ?? -1) > 0) return by("gaussian", tree);
    if (isLaplacianExponent(low(exponent), expand)) return by("laplacian", tree);
    const whole = by("exp", tree, [prove(exponent)]);
    if (whole) return whole;
    const polynomial = expand(low(exponent));
    if (polynomial)
      return isSymmetric(polynomial) && coefficientsOf(crossTerms(polynomial))
        ? by("exp-of-sum", tree)
        : null;
    const terms = termsOf(exponent);
    return terms.length > 1
      ? by(
          "product",
          tree,
          terms.map((term) => prove(call("exp", term))),
        )
      : null;
  }

  function byRules(tree: Tree): Proof | null {
    const value = low(tree);
    if (typeof value === "number") return value >= 0 ? by("constant", tree) : null;
    if (typeof tree !== "object") return tree === "x·z" ? by("dot", tree) : null;
    const { op, args } = tree;
    if (op === "gaussian" || op === "laplacian") return by("named", tree);
    if (op === "+" || op === "-") return sum(tree);
    if (op === "*" || op === "/" || op === "neg") return product(tree);
    if (op === "exp") return exponential(tree, args[0]);
    if (op !== "^") return null;
    const [base, power] = args.map(low);
    if (typeof base === "number")
      return base > 0 ? exponential(tree, call("*", call("log", args[0]), args[1])) : null;
    return Number.isInteger(power) && Number(power) >= 0 ? by("power", tree, [prove(args[0])]) : null;
  }

  function prove(tree: Tree): Proof | null {
    const key = keyOf(tree);
    if (!known.has(key)) known.set(key, byRules(tree) ?? byCoefficients(tree));
    return known.get(key)!;
  }

  return prove;
}

/** The steps of a proof that the formula is a valid kernel, ending with the whole of it; null if none is found. */
export function proofOf(tree: Tree, values: Letters): Step[] | null {
  const steps: Step[] = [];
  const numbers = new Map<string, number>();
  function list(proof: Proof): number {
    const key = keyOf(proof.part);
    if (!numbers.has(key))
      numbers.set(key, steps.push({ ...proof, from: [...new Set(proof.from.map(list))] }) - 1);
    return numbers.get(key)!;
  }
  const proof = prover(values)(tree);
  if (!proof) return null;
  list(proof);
  return steps;
}
