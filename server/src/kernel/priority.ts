import { graphqlEnum } from './graphql-enum.js';

export const PriorityEnum = graphqlEnum('Priority', ['HIGH', 'MEDIUM', 'LOW']);
export type Priority = keyof typeof PriorityEnum;
