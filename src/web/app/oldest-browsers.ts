/** The first versions with cascade layers and <dialog>. Samsung Internet 18 and UC Browser 15.5 are built on this Chrome or a later one. */
export const OLDEST_BROWSERS = ['chrome99', 'edge99', 'firefox98', 'safari15.4', 'ios15.4'];
