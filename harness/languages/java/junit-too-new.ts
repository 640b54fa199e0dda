/** What JUnit has gained since 5.9, the oldest that the grader takes. */
const NEWER_NAMES = [
  ...["FieldSource", "AutoClose", "ParameterizedClass", "Parameter", "ClassTemplate", "SentenceFragment"],
  ...["BeforeParameterizedClassInvocation", "AfterParameterizedClassInvocation", "ArgumentCountValidationMode"],
  ...["argumentSet", "ArgumentSet", "AnnotationBasedArgumentsProvider", "ParameterDeclarations", "TempDirFactory"],
  ...["MediaType", "ResourceLocksProvider", "ResourceLockTarget", "JAVA_2\\d"],
];
const SIGNS = [
  new RegExp(`symbol: \\w+ (${NEWER_NAMES.join("|")})\\b`),
  // An element of an annotation, such as RepeatedTest's failureThreshold.
  /symbol: method .*location: @interface org\.junit\.jupiter\./,
  /org\.junit\.jupiter\.\S+ is not a repeatable annotation/,
];
/** An editor writes these lines, so a name in one is seldom a slip, and may be newer than the list above. */
const IMPORT_OF_JUNIT = /^\s*import\s+(static\s+)?org\.junit\.(jupiter|platform)\./;

export function whyJUnitTooNew(message: string, line: string): string | undefined {
  const isUnknownImport = IMPORT_OF_JUNIT.test(line) && /^(cannot find symbol|package .* does not exist)/.test(message);
  return isUnknownImport || SIGNS.some((sign) => sign.test(message)) ? "a newer JUnit" : undefined;
}
