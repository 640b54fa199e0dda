/** `npm run test:thorough` adds the cases for which CI has no time. */
export const IS_THOROUGH = process.env.FAIRMARK_THOROUGH === "1";
