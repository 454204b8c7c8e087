import { Field, ID, ObjectType } from 'type-graphql';
import { pageType } from '../../../kernel/paging.js';
import type { Registration } from '../../registrations/index.js';

@ObjectType()
export class Addressee {
  @Field(() => ID) userId!: string;
  @Field(() => String) name!: string;
}

export const AddresseePage = pageType('AddresseePage', Addressee);

export interface Recipient extends Addressee {
  firstName: string;
  lastName: string;
  isChild: boolean;
  /** Their live one, else their last. */
  registration: Registration | undefined;
}
