import type { Submission } from "../../assignment/submission.ts";

/** Works `compute` out once for each submission. Unlike `submission.once`, it needs no key that is unique to a contract. */
export function oncePer<Given extends Submission | { readonly submission: Submission }, T>(
  compute: (given: Given) => Promise<T>,
): (given: Given) => Promise<T> {
  const known = new WeakMap<object, Promise<T>>();
  return (given) => {
    const submission = "submission" in given ? given.submission : given;
    if (!known.has(submission)) known.set(submission, compute(given));
    return known.get(submission) as Promise<T>;
  };
}
