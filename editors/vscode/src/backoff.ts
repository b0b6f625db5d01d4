const DELAYS_MS = [500, 1000, 2000, 4000, 8000, 16_000];
const STEADY_MS = 60_000;

/** Says how long to wait before a crashed server is started again. */
export class Backoff {
  private crashes = 0;

  /** Returns the wait after a server that lived so long, or undefined when it is time to give up. */
  next(uptimeMs: number): number | undefined {
    if (uptimeMs >= STEADY_MS) this.reset();
    return DELAYS_MS[this.crashes++];
  }

  reset(): void {
    this.crashes = 0;
  }
}
