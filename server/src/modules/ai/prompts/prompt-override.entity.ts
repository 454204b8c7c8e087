import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What an admin changed in a template. A null follows the default, through later releases too. */
@Entity('prompt_overrides')
export class PromptOverride {
  @PrimaryColumn('text') key!: string;
  @Column('text', { nullable: true }) text!: string | null;
  @Column('integer', { nullable: true }) estimatedTokens!: number | null;
  @Column('boolean') isActive!: boolean;
  @Column('integer') version!: number;
}
