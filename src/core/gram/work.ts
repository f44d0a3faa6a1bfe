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
