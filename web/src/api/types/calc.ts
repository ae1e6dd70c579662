export type CalcOperations = {};
