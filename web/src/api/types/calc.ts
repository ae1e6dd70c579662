import type { Message } from "./common";

export interface CalcOperations {
  "calc.press": { request: PressRequest; response: Calculator };
}

export interface PressRequest {
  /** That of the answer before; left out, the calculator is new. */
  state?: string;
  /** At most 1000 of: a digit, . + - * / % =, sign, reciprocal, backspace, clear. */
  keys: string[];
}

export interface Calculator {
  state: string;
  display: string;
  /** Empty, like `operator`, unless an operation waits for its second number. */
  left: string;
  operator: string;
  trouble: Message | null;
}
