import type { PresenceReply } from "./replies.ts";

/** A page reports every few seconds while it shows a submission. */
const GONE_AFTER_MS = 12_000;

/** Who has which submission open. */
export class Presence {
  private readonly seats = new Map<string, { student: string; item: string; at: number }>();

  /** Gives the others who are at the same submission. */
  sit(marker: string, student: string, item: string): PresenceReply["others"] {
    const now = Date.now();
    this.seats.set(marker, { student, item, at: now });
    return [...this.seats]
      .filter(([name, seat]) => name !== marker && seat.student === student && now - seat.at < GONE_AFTER_MS)
      .map(([name, seat]) => ({ name, item: seat.item }));
  }
}
