/** The oldest browsers that guests may have. Their page is built for these, and a test holds it to them. */
export const OLDEST_BROWSERS = { Safari: 16.4, Chrome: 111, Firefox: 121 }
