export { findCopies } from "./find-copies.ts";
export { type Entry, type Fingerprint, fingerprint, type Given, plainFingerprint } from "./fingerprint.ts";
