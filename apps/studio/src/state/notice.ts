// The one message that is shown over the page.
import { signal } from "@preact/signals";

export const notice = signal<{ text: string; isFault: boolean } | null>(null);

export function tell(text: string): void {
  notice.value = { text, isFault: false };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : `${error}`;
}

export function complain(error: unknown, lead = ""): void {
  notice.value = { text: lead + messageOf(error), isFault: true };
}
