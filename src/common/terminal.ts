import pc from 'picocolors';

/** Left to itself, picocolors also colours a pipe or a file, on Windows and wherever CI is set. */
export const colours = pc.createColors(pc.isColorSupported && process.stdout.isTTY === true);
