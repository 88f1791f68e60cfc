-- Cuts: profiles that transfers link are written together or not at all.

-- Tells a file of unsaved cuts that was kept for this database from one kept for another.
CREATE TABLE gasworks.identity (id text NOT NULL);
INSERT INTO gasworks.identity VALUES (md5(random()::text || clock_timestamp()::text));

-- What became of each server's last batch, for a server that did not hear the answer. A server
-- deletes its row when it stops with nothing unsaved.
CREATE TABLE gasworks.receipts (
  server integer PRIMARY KEY,
  receipt jsonb NOT NULL  -- {number, fenced: [player], refused: [a cut's place in the batch]}
) WITH (fillfactor = 10);

-- An inventory is {equipped_slot, items, set_aside}, wherever it is kept, and an item is
-- {slot, name, attributes}, with a `count` unless that is 1.
ALTER TABLE gasworks.players
  -- Whose `inventory` is: the pawn that last saved one. NULL: whichever joins next.
  ADD COLUMN pawn text COLLATE "C",
  -- {effect: count}, for those of `cooldowns` that have several stacks.
  ADD COLUMN cooldown_stacks jsonb NOT NULL DEFAULT '{}',
  -- The epoch under which play last changed the row. A new row is newer than every lease so far.
  ADD COLUMN written_epoch bigint NOT NULL DEFAULT 0;
ALTER TABLE gasworks.players ALTER COLUMN written_epoch SET DEFAULT nextval('gasworks.epochs');

-- The inventories of a player's other pawns.
CREATE TABLE gasworks.inventories (
  player text COLLATE "C" NOT NULL REFERENCES gasworks.players ON DELETE CASCADE,
  pawn text COLLATE "C" NOT NULL,
  key text COLLATE "C" GENERATED ALWAYS AS (lower(pawn)) STORED,
  inventory jsonb NOT NULL,
  PRIMARY KEY (player, key)
);

-- Only a lease writes a profile, so what others give or take waits here for the holder. The cut
-- that holds its outcome deletes it, and so it counts once.
CREATE TABLE gasworks.gifts (
  player text COLLATE "C" NOT NULL REFERENCES gasworks.players ON DELETE CASCADE,
  id bigint GENERATED ALWAYS AS IDENTITY,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  gift jsonb NOT NULL,  -- {is_item, name, amount}
  PRIMARY KEY (player, id)
);

-- A trigger, as it must also see the writes of servers from before this migration.
CREATE FUNCTION gasworks.note_write() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
  NEW.written_epoch := NEW.epoch;
  RETURN NEW;
END $$;

CREATE TRIGGER note_write BEFORE UPDATE ON gasworks.players FOR EACH ROW
WHEN (OLD.written_epoch < NEW.epoch AND
      (OLD.attributes, OLD.cooldowns, OLD.cooldown_stacks, OLD.inventory, OLD.pawn)
      IS DISTINCT FROM
      (NEW.attributes, NEW.cooldowns, NEW.cooldown_stacks, NEW.inventory, NEW.pawn))
EXECUTE FUNCTION gasworks.note_write();

-- Each is {pawn, inventory}. The first is the one that was last saved.
CREATE FUNCTION gasworks.inventories_of(player_id text) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT coalesce(jsonb_agg(jsonb_build_object('pawn', pawn, 'inventory', inventory)
                            ORDER BY key NULLS FIRST), '[]')
  FROM (SELECT pawn, inventory, NULL AS key FROM gasworks.players
        WHERE id = player_id AND inventory IS NOT NULL
        UNION ALL
        SELECT pawn, inventory, key FROM gasworks.inventories WHERE player = player_id) AS kept
$$;

CREATE OR REPLACE FUNCTION gasworks.profile(owner gasworks.players) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_object('epoch', owner.epoch, 'grants', gasworks.grant_list(owner),
                            'attributes', owner.attributes, 'cooldowns', owner.cooldowns,
                            'cooldown_stacks', owner.cooldown_stacks, 'inventory', owner.inventory,
                            'inventories', gasworks.inventories_of(owner.id))
$$;

-- Makes room in the player's row for the inventory of `next_pawn`.
CREATE FUNCTION gasworks.change_pawn(owner gasworks.players, next_pawn text) RETURNS void
LANGUAGE sql AS $$
  DELETE FROM gasworks.inventories WHERE player = owner.id AND key = lower(next_pawn COLLATE "C");
  INSERT INTO gasworks.inventories (player, pawn, inventory)
  SELECT owner.id, owner.pawn, owner.inventory WHERE owner.inventory IS NOT NULL
$$;

-- A write is {player, epoch, state, changes, recorded, release, keep}. `state` is absent if nothing
-- has changed. It is {attributes, cooldowns, cooldown_stacks}, with {pawn, inventory} if there is one
-- and {gifts_taken} if there are any.
CREATE FUNCTION gasworks.write_profile(write jsonb, max_grants integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  state jsonb := write->'state';
  leaves boolean := write->'release';
  owner gasworks.players;
  change jsonb;
BEGIN
  SELECT * INTO owner FROM gasworks.players WHERE id = write->>'player';
  IF lower(owner.pawn) <> lower((state->>'pawn') COLLATE "C") THEN
    PERFORM gasworks.change_pawn(owner, state->>'pawn');
  END IF;
  -- A late write ends the newer lease, whose holder has loaded the profile without it.
  IF owner.epoch <> (write->'epoch')::bigint THEN
    PERFORM gasworks.notify_holder(owner, false);
    owner.epoch := nextval('gasworks.epochs');
  END IF;

  UPDATE gasworks.players
  SET attributes = coalesce(state->'attributes', attributes),
      cooldowns = coalesce(state->'cooldowns', cooldowns),
      cooldown_stacks = coalesce(state->'cooldown_stacks', cooldown_stacks),
      inventory = coalesce(state->'inventory', inventory),
      pawn = coalesce(state->>'pawn', pawn),
      epoch = owner.epoch,
      recorded = (write->'recorded')::bigint,
      holder = CASE WHEN leaves THEN NULL ELSE holder END,
      guest_seen = CASE WHEN (write->'keep')::boolean OR guest_seen IS NULL THEN NULL
                        WHEN leaves THEN now() ELSE guest_seen END
  WHERE id = owner.id;

  DELETE FROM gasworks.gifts
  WHERE player = owner.id AND state ? 'gifts_taken' AND state->'gifts_taken' @> to_jsonb(id);
  FOR change IN SELECT jsonb_array_elements(write->'changes') LOOP
    PERFORM gasworks.record_change(owner.id, change, max_grants);
  END LOOP;
END $$;

-- A batch is {number, cuts: [[write]], results: [{match_id, result}]}. A write is fenced if its
-- lease has passed to another, and a cut is refused if a fenced write of it changes anything. A
-- `late` batch is from a server that has stopped: only a newer lease that has written fences it.
CREATE FUNCTION gasworks.write_batch(sender integer, batch jsonb, late boolean, max_grants integer)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  cut record;
  lost jsonb;
  is_refused boolean;
  fenced jsonb := '[]';
  refused jsonb := '[]';
  answer jsonb;
BEGIN
  -- Locking in one order keeps two servers' batches from deadlocking.
  PERFORM FROM gasworks.players
  WHERE id = ANY (ARRAY(SELECT jsonb_path_query(batch, '$.cuts[*][*].player') #>> '{}'))
  ORDER BY id FOR NO KEY UPDATE;

  FOR cut IN
    SELECT * FROM jsonb_array_elements(batch->'cuts') WITH ORDINALITY AS cuts(writes, place)
  LOOP
    SELECT coalesce(jsonb_agg(write->'player'), '[]'), bool_or(write ? 'state')
    INTO lost, is_refused
    FROM jsonb_array_elements(cut.writes) AS write
    WHERE (SELECT epoch = (write->'epoch')::bigint OR
                  (late AND write ? 'state' AND written_epoch <= (write->'epoch')::bigint)
           FROM gasworks.players WHERE id = write->>'player') IS NOT TRUE;
    fenced := fenced || lost;
    IF is_refused THEN
      refused := refused || to_jsonb(cut.place - 1);
    ELSE
      PERFORM gasworks.write_profile(write, max_grants)
      FROM jsonb_array_elements(cut.writes) AS write WHERE NOT lost ? (write->>'player');
    END IF;
  END LOOP;

  answer := jsonb_build_object('number', batch->'number', 'fenced', fenced, 'refused', refused);
  INSERT INTO gasworks.receipts VALUES (sender, answer)
  ON CONFLICT (server) DO UPDATE SET receipt = answer;
  PERFORM gasworks.store_result(ended->>'match_id', ended->'result')
  FROM jsonb_array_elements(batch->'results') AS ended;
  RETURN answer;
END $$;
