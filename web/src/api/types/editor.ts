export type EditorOperations = {};
