// How the lines of a picture are read, by the check and by the parts that draw them.

export const cellsOf = (row: string): string[] => row.split('|').map((cell) => cell.trim());

/** The first number in a text such as "₹1,50,000 a year". NaN when it has none. */
export const numberIn = (text = ''): number =>
  Number(/\d[\d,]*(\.\d+)?|\.\d+/.exec(text)?.[0].replaceAll(',', ''));

/** Whether any of it stands between *stars*, as the machine's writing does. */
export const isStarred = (text: string): boolean => /\*.+\*/.test(text);
