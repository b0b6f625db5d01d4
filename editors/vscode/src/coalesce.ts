/** Returns a trigger for work that never overlaps itself: the triggers that come meanwhile cause one more run. */
export function coalesce(work: () => Promise<void>, onError: (error: unknown) => void): () => void {
  let running = false;
  let wanted = false;
  async function drain(): Promise<void> {
    running = true;
    while (wanted) {
      wanted = false;
      await work().catch(onError);
    }
    running = false;
  }
  return () => {
    wanted = true;
    if (!running) void drain();
  };
}
