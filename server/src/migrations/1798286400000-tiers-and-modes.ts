import { ForwardMigration } from './forward-migration.js';

const rules = `
  ALTER TABLE events
    ADD registration_opens_at timestamptz,
    ADD registration_mode text NOT NULL DEFAULT 'FIRST_COME'
      CHECK (registration_mode IN ('FIRST_COME', 'SELECTION', 'LOTTERY')),
    ADD has_waiting_list boolean NOT NULL DEFAULT true,
    ADD offers_paused boolean NOT NULL DEFAULT false,
    ADD highest_price_cents integer;

  CREATE TABLE lotteries (
    event_id uuid PRIMARY KEY REFERENCES events,
    seed text NOT NULL,
    drawn_at timestamptz NOT NULL,
    candidate_count integer NOT NULL
  );
  CREATE TRIGGER immutable BEFORE UPDATE ON lotteries FOR EACH ROW EXECUTE FUNCTION refuse_update();
  ALTER TABLE registrations ADD lottery_rank integer;
`;

const tiers = `
  ALTER TABLE tiers
    ADD position integer NOT NULL DEFAULT 0,
    ADD name text NOT NULL DEFAULT '',
    ADD description text,
    ADD price_cents integer NOT NULL DEFAULT 0 CHECK (price_cents >= 0),
    ADD quota integer,
    ADD held_seats integer NOT NULL DEFAULT 0,
    ADD opens_at timestamptz,
    ADD access_code text,
    ADD version integer NOT NULL DEFAULT 1,
    ADD deleted_at timestamptz,
    ADD CONSTRAINT seats_within_quota CHECK (held_seats <= quota);
  UPDATE tiers SET held_seats = (
    SELECT count(*) FROM registrations WHERE tier_id = tiers.id AND (status = 'CONFIRMED' OR hold_until IS NOT NULL));
  CREATE INDEX ON registrations (tier_id, queue_position) WHERE status = 'WAITING_LIST';

  -- Keeps each tier's counter true, so that seats_within_quota holds whatever writes a registration.
  CREATE FUNCTION count_tier_seats() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE
    vacated uuid := CASE WHEN OLD.status = 'CONFIRMED' OR OLD.hold_until IS NOT NULL THEN OLD.tier_id END;
    taken uuid := CASE WHEN NEW.status = 'CONFIRMED' OR NEW.hold_until IS NOT NULL THEN NEW.tier_id END;
  BEGIN
    IF vacated IS DISTINCT FROM taken THEN
      UPDATE tiers SET held_seats = held_seats + CASE id WHEN taken THEN 1 ELSE -1 END WHERE id IN (vacated, taken);
    END IF;
    RETURN NULL;
  END $$;
  CREATE TRIGGER count_tier_seats AFTER INSERT OR UPDATE OR DELETE ON registrations
    FOR EACH ROW EXECUTE FUNCTION count_tier_seats();
`;

export class TiersAndModes1798286400000 extends ForwardMigration {
  protected readonly statements = [rules, tiers];
}
