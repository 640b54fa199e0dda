export { findCopies } from "./find-copies.ts";
export { type Fingerprint, type FingerprintedWork, fingerprint, type Given, plainFingerprint } from "./fingerprint.ts";
