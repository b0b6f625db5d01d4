import { formatPrice } from "./price";

export function receiptLine(name: string, cents: number): string {
  return `${name}: ${formatPrice(cents)}`;
}
