export type LessonOperations = {};
