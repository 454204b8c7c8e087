import { ForwardMigration } from './forward-migration.js';

const lists = `
  -- Holds all that a list's total reads.
  CREATE INDEX events_by_start ON events (coalesce(event_date, 'infinity'), id)
    INCLUDE (event_date, ends_at, status, visibility) WHERE deleted_at IS NULL;
`;

const search = String.raw`
  -- A prepared search must be planned for its word: a generic plan would not know how common it is, and would
  -- build its pattern again for each row. The cost rules that plan out, and PL/pgSQL is not inlined, so keeps it.
  CREATE OR REPLACE FUNCTION search_pattern(term text) RETURNS text
    LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 1000000 AS $$
  BEGIN
    RETURN '%' || regexp_replace(search_fold(term), '([\\%_])', '\\\1', 'g') || '%';
  END $$;
`;

const tags = `
  -- A copy of events.tags in the order of the tags, which a GIN index cannot give.
  CREATE TABLE event_tags (
    tag text NOT NULL,
    event_id uuid NOT NULL REFERENCES events ON DELETE CASCADE,
    PRIMARY KEY (tag, event_id)
  );
  CREATE INDEX ON event_tags (event_id);
  INSERT INTO event_tags SELECT DISTINCT unnest(tags), id FROM events;

  CREATE FUNCTION copy_tags() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    DELETE FROM event_tags WHERE event_id = OLD.id;
    INSERT INTO event_tags SELECT DISTINCT unnest(NEW.tags), NEW.id;
    RETURN NULL;
  END $$;
  CREATE TRIGGER copy_tags AFTER INSERT OR UPDATE OF tags ON events FOR EACH ROW EXECUTE FUNCTION copy_tags();
`;

const accounts = `
  -- Its sum is the number of users who have an address.
  CREATE TABLE account_tally (id uuid PRIMARY KEY DEFAULT gen_random_uuid(), accounts integer NOT NULL);
  INSERT INTO account_tally (accounts) SELECT count(email) FROM users HAVING count(email) > 0;

  -- Merges the rows that nobody else holds, so that they stay few and no sign-up waits for another.
  CREATE FUNCTION tally_accounts(change bigint) RETURNS void LANGUAGE plpgsql STRICT AS $$
  BEGIN
    WITH merged AS (
      DELETE FROM account_tally WHERE id IN (SELECT id FROM account_tally FOR UPDATE SKIP LOCKED) RETURNING accounts
    )
    INSERT INTO account_tally (accounts) SELECT coalesce(sum(accounts), 0) + change FROM merged;
  END $$;

  CREATE FUNCTION count_accounts() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF TG_OP = 'UPDATE' THEN
      PERFORM tally_accounts(CASE WHEN NEW.email IS NULL THEN -1 ELSE 1 END);
    ELSE
      PERFORM tally_accounts(nullif(count(email), 0) * CASE TG_OP WHEN 'DELETE' THEN -1 ELSE 1 END) FROM changed;
    END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER count_new_accounts AFTER INSERT ON users REFERENCING NEW TABLE AS changed
    EXECUTE FUNCTION count_accounts();
  CREATE TRIGGER count_deleted_accounts AFTER DELETE ON users REFERENCING OLD TABLE AS changed
    EXECUTE FUNCTION count_accounts();
  CREATE TRIGGER count_changed_accounts AFTER UPDATE OF email ON users FOR EACH ROW
    WHEN ((OLD.email IS NULL) <> (NEW.email IS NULL)) EXECUTE FUNCTION count_accounts();
`;

/** `changes` gives the registrations as they became, with a sign of 1, and as they were, with -1. */
const countSeatsOn = (operation: string, tables: string, changes: string): string => `
  CREATE FUNCTION count_seats_on_${operation}() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE
    change record;
  BEGIN
    -- Freed seats first, so that a move does not pass through an excess.
    FOR change IN
      SELECT event_id, tier_id, sum(sign) AS held, sum(sign * (status = 'CONFIRMED')::integer) AS confirmed
      FROM (${changes}) changes WHERE status = 'CONFIRMED' OR hold_until IS NOT NULL GROUP BY 1, 2 ORDER BY held
    LOOP
      CONTINUE WHEN change.held = 0 AND change.confirmed = 0;
      UPDATE events
      SET current_participants = current_participants + change.confirmed, held_seats = held_seats + change.held
      WHERE id = change.event_id;
      UPDATE tiers SET held_seats = held_seats + change.held WHERE id = change.tier_id AND change.held <> 0;
    END LOOP;
    RETURN NULL;
  END $$;
  CREATE TRIGGER count_seats_on_${operation} AFTER ${operation} ON registrations REFERENCING ${tables}
    EXECUTE FUNCTION count_seats_on_${operation}();
`;

const [CAME, WENT] = ['SELECT 1 AS sign, * FROM came', 'SELECT -1 AS sign, * FROM went'];

/** Once a statement, not once a row: each update of a counter walks past all the former ones of its transaction. */
const seats = [
  'DROP FUNCTION count_seats, count_tier_seats CASCADE',
  countSeatsOn('insert', 'NEW TABLE AS came', CAME),
  countSeatsOn('update', 'NEW TABLE AS came OLD TABLE AS went', `${CAME} UNION ALL ${WENT}`),
  countSeatsOn('delete', 'OLD TABLE AS went', WENT),
];

export class Growth1798761600000 extends ForwardMigration {
  protected readonly statements = [lists, search, tags, accounts, ...seats];
}
