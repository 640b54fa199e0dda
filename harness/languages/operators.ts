/** A spec names an operator by Python's method for it, whatever the student's language. */
interface Operator {
  readonly symbol: string;
  /** With the object itself. */
  readonly operands: 1 | 2;
}

const BINARY = {
  ...{ add: "+", sub: "-", mul: "*", truediv: "/", mod: "%", and: "&", or: "|", xor: "^", getitem: "[]" },
  ...{ eq: "==", ne: "!=", lt: "<", le: "<=", gt: ">", ge: ">=" },
  ...{ iadd: "+=", isub: "-=", imul: "*=", itruediv: "/=" },
};

export const OPERATORS: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ...Object.entries(BINARY).map(([name, symbol]) => [`__${name}__`, { symbol, operands: 2 }] as const),
  ["__neg__", { symbol: "-", operands: 1 }],
]);

/** The language's own way to show an object. */
export const TO_TEXT = "__str__";
