/** The payback calculator's figures, in order, with the most that each takes. Within these, its sums are right to the rupee. */
export const LARGEST = {
  hours: 1e5,
  hourCost: 1e6,
  mistakes: 1e5,
  mistakeCost: 1e8,
  running: 1e9,
  oneOff: 1e9,
};

export type FigureName = keyof typeof LARGEST;

export const FIGURES = Object.keys(LARGEST) as FigureName[];

export const isMoney = (name: FigureName): boolean => name !== 'hours' && name !== 'mistakes';

export const eachFigure = <Value>(valueOf: (name: FigureName) => Value): Record<FigureName, Value> =>
  Object.fromEntries(FIGURES.map((name) => [name, valueOf(name)])) as Record<FigureName, Value>;
