export type Titled = readonly [title: string, description: string];
