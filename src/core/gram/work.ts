/** A computation that pauses now and then, so that its thread can do something else. */
export type Sliced<Result = void> = Generator<void, Result, void>;

const slice = 1e6;

/** Counts arithmetic, in units of about a nanosecond. Unlike a clock, it gives the same result on every machine. */
export class Work {
  spent = 0;
  private pausedAt = 0;
  readonly budget: number;

  constructor(budget = Infinity) {
    this.budget = budget;
  }

  get exhausted(): boolean {
    return this.spent >= this.budget;
  }

  /** Records work, and says whether it is time to pause. */
  spend(units: number): boolean {
    this.spent += units;
    if (this.spent - this.pausedAt < slice) return false;
    this.pausedAt = this.spent;
    return true;
  }
}

export function finish<Result>(computation: Sliced<Result>): Result {
  for (;;) {
    const step = computation.next();
    if (step.done) return step.value;
  }
}
