/** `npm run test:thorough` adds the cases for which CI's 15 minutes have no room. */
export const IS_THOROUGH = process.env.FAIRMARK_THOROUGH === "1";
