import { Accumulator } from "../../gram/accumulator.ts";
import type { FeatureMap } from "../../kernels/definition.ts";
import type { Random } from "../../random.ts";
import type { Task } from "../task.ts";

/** Everything that SGD knows after a step. The steps that follow depend on nothing else. */
export interface State {
  /** t. */
  step: number;
  /** Hₜ = 1 + 1/2 + … + 1/t. */
  harmonic: number;
  /** Σβ, for a penalised offset. */
  total: number;
  drawn: number;
  margin: number;
  change: number;
  /** The drawn point's β before the step. */
  before: number;
  readonly beta: Float64Array;
  /** Sᵢ, the sum of (change in βᵢ)·Hₜ over its updates. The iterates so far add up to (βᵢHₜ − Sᵢ)/λ. */
  readonly lag: Float64Array;
  /** Kβ; or, with a feature map, the vector w = Σβⱼψ(xⱼ) that it is read from. */
  readonly memory: Float64Array;
  readonly visits: Int32Array;
  /** For shuffled passes, the order of the points; else empty. */
  readonly order: Int32Array;
}

export interface Setting {
  readonly task: Task;
  readonly lambda: number;
  readonly random: Random;
  readonly features: FeatureMap | null;
}

export function initialState({ task: { n }, features }: Setting, shuffled: boolean): State {
  return {
    step: 0,
    harmonic: 0,
    total: 0,
    drawn: 0,
    margin: 0,
    change: 0,
    before: 0,
    beta: new Float64Array(n),
    lag: new Float64Array(n),
    memory: new Float64Array(features?.size ?? n),
    visits: new Int32Array(n),
    order: new Int32Array(shuffled ? n : 0).map((_, i) => i),
  };
}

export function copyOf(state: State): State {
  return {
    ...state,
    beta: state.beta.slice(),
    lag: state.lag.slice(),
    memory: state.memory.slice(),
    visits: state.visits.slice(),
    order: state.order.slice(),
  };
}

/** One swap of Fisher and Yates's shuffle, so that each pass of n steps meets every point once. */
function nextInPass(order: Int32Array, step: number, random: Random): number {
  const place = (step - 1) % order.length;
  const other = place + random.index(order.length - place);
  const drawn = order[other];
  order[other] = order[place];
  order[place] = drawn;
  return drawn;
}

/** Takes steps up to `last`, or until it is time to pause, which it reports. */
export function takeSteps({ task, lambda, random, features }: Setting, state: State, last: number): boolean {
  const { n, labels, loss, gram, work } = task;
  const { x1, x2 } = gram.places;
  const { beta, lag, memory, visits, order } = state;
  const product = new Accumulator(memory, gram);
  const stepCost = 20 + (features?.cost ?? 0);
  let pause = false;
  random.position = state.step;
  while (state.step < last && !pause) {
    const t = ++state.step;
    const i = order.length > 0 ? nextInPass(order, t, random) : random.index(n);
    const sum = features ? features.value(memory, x1[i], x2[i]) + gram.shift * state.total : product.at(i);
    // α⁽ᵗ⁾ = β/(λt). For the hinge, −ℓ′(m) is 1 when m < 1 and else 0.
    const margin = (labels[i] * sum) / (lambda * t) + 0;
    const change = 0 - labels[i] * loss.slope(margin);
    state.harmonic += 1 / t;
    state.drawn = i;
    state.margin = margin;
    state.change = change;
    state.before = beta[i];
    visits[i]++;
    if (change !== 0) {
      beta[i] += change;
      lag[i] += change * state.harmonic;
      state.total += change;
      if (features) features.add(memory, x1[i], x2[i], change);
      else product.add(change, gram.locate(i, work));
      work.spent += features ? features.cost : n / 2;
    }
    pause = work.spend(stepCost);
  }
  product.flush();
  return pause;
}
