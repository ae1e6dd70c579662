export type ReviewOperations = {};
