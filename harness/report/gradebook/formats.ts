export const GRADEBOOKS = ["canvas", "moodle", "blackboard", "brightspace"] as const;

export type Gradebook = (typeof GRADEBOOKS)[number];
