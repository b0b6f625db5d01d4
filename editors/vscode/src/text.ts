const MAX_INLINE_LENGTH = 160;

/** Keeps a notification from turning [text](command:…) into a link. */
export function inert(text: string): string {
  return text.replaceAll("](", "] (");
}

/** Whether a notification shows the text whole, and exactly as it is. */
export function fitsNotification(text: string): boolean {
  return text.length <= MAX_INLINE_LENGTH && inert(text) === text && /^[!-~]+( [!-~]+)*$/.test(text);
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
