import { findCatch } from "./catch-install.ts";

/** The headers of C++20 and later that g++ 11 or 12 lacks. */
const NEWER_HEADER =
  /^'?(format|print|expected|generator|flat_map|flat_set|mdspan|stacktrace|spanstream|stdfloat)(: No such file|' file not found)/;
const ONLY_IN_CATCH_3 =
  /'(\w+::)*((Unordered)?RangeEquals|SizeIs|IsEmpty|(All|Any|None)(Match|True)|MessageMatches|IsNaN|MatcherGenericBase|SKIP|STATIC_CHECK)'/;
const USES_CATCH = /Catch::|_THAT\b|_THROWS_MATCHES\b|\b(SKIP|STATIC_CHECK)\(/;

export function whyTooNew(message: string, line: string): string | undefined {
  if (NEWER_HEADER.test(message)) return "a newer C++ library";
  const needsCatch3 = (ONLY_IN_CATCH_3.test(message) && USES_CATCH.test(line)) || line.includes("MatcherGenericBase");
  return needsCatch3 && findCatch()?.version === 2 ? "a newer Catch2" : undefined;
}
