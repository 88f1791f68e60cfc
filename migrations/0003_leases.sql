-- Leases: who may write a profile. Safety rests on the epoch alone. Whether a holder is running
-- decides only how long a newer join waits for it.

-- A running server's session holds the advisory lock (1197568887, its number). That is "Gasw".
CREATE FUNCTION gasworks.session_of(server integer) RETURNS integer
LANGUAGE sql STRICT AS $$
  SELECT pid FROM pg_locks
  WHERE locktype = 'advisory' AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND classid = 1197568887 AND objid = server AND objsubid = 2
$$;

-- Makes this session the server's only one, so that no statement which the server gave up on can
-- commit later. Then frees the players whom such a statement leased without the server hearing.
CREATE FUNCTION gasworks.attend(server integer, held jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_terminate_backend(gasworks.session_of(server));
  PERFORM pg_advisory_lock(1197568887, server);
  UPDATE gasworks.players SET holder = NULL WHERE holder = server AND NOT held ? id;
END $$;

CREATE FUNCTION gasworks.profile(owner gasworks.players) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_object('epoch', owner.epoch, 'grants', gasworks.grant_list(owner),
                            'attributes', owner.attributes, 'cooldowns', owner.cooldowns,
                            'inventory', owner.inventory)
$$;

CREATE FUNCTION gasworks.show(player_id text) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT gasworks.profile(players) ||
         jsonb_build_object('online', gasworks.session_of(holder) IS NOT NULL)
  FROM gasworks.players WHERE id = player_id
$$;

-- Returns the profile, or NULL after asking its holder to hand it over. `take_from` is 'nobody',
-- 'stopped' (servers) or 'anybody'. Only a player of whom nothing is stored can become a guest.
CREATE FUNCTION gasworks.acquire(player_id text, server integer, take_from text, guest boolean)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  owner gasworks.players := gasworks.lock_player(player_id);
BEGIN
  IF owner.holder <> server AND (take_from = 'nobody' OR
      (take_from = 'stopped' AND gasworks.session_of(owner.holder) IS NOT NULL)) THEN
    PERFORM gasworks.notify_holder(owner, true);
    RETURN NULL;
  END IF;

  PERFORM gasworks.notify_holder(owner, false);
  UPDATE gasworks.players
  SET holder = server, epoch = nextval('gasworks.epochs'), recorded = 0,
      guest_seen = CASE WHEN guest AND epoch = 0 AND grants_version = 0 THEN now() END
  WHERE id = player_id RETURNING * INTO owner;
  RETURN gasworks.profile(owner);
END $$;

-- Writes a batch of profiles, and returns the players whose lease has passed to another. Doing it
-- twice is the same as doing it once.
CREATE FUNCTION gasworks.save(batch jsonb, max_grants integer) RETURNS jsonb
LANGUAGE plpgsql AS $$
DECLARE
  entry record;
  change jsonb;
  stored bigint;
  fenced jsonb := '[]';
BEGIN
  -- Locking in one order keeps two servers' batches from deadlocking.
  FOR entry IN
    SELECT * FROM jsonb_to_recordset(batch) AS entries(
      player text, epoch bigint, attributes jsonb, cooldowns jsonb, inventory jsonb,
      changes jsonb, release boolean, keep boolean)
    ORDER BY player COLLATE "C"
  LOOP
    UPDATE gasworks.players
    SET attributes = entry.attributes, cooldowns = entry.cooldowns, inventory = entry.inventory,
        holder = CASE WHEN entry.release THEN NULL ELSE holder END,
        guest_seen = CASE WHEN entry.keep OR guest_seen IS NULL THEN NULL
                          WHEN entry.release THEN now() ELSE guest_seen END
    WHERE id = entry.player AND epoch = entry.epoch
    RETURNING recorded INTO stored;
    IF NOT FOUND THEN
      fenced := fenced || to_jsonb(entry.player);
      CONTINUE;
    END IF;

    FOR change IN SELECT jsonb_array_elements(entry.changes) LOOP
      CONTINUE WHEN (change->>'number')::bigint <= stored;
      PERFORM gasworks.record_change(entry.player, change, max_grants);
      UPDATE gasworks.players SET recorded = (change->>'number')::bigint WHERE id = entry.player;
    END LOOP;
  END LOOP;
  RETURN fenced;
END $$;

-- For each of [{player, epoch}], in order: its grants, or null if the lease has passed to another.
CREATE FUNCTION gasworks.refresh(leases jsonb) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT coalesce(jsonb_agg(
    (SELECT gasworks.grant_list(players) FROM gasworks.players
     WHERE id = lease->>'player' AND epoch = (lease->>'epoch')::bigint) ORDER BY place), '[]')
  FROM jsonb_array_elements(leases) WITH ORDINALITY AS asked(lease, place)
$$;

-- Forgets up to `size` guests who have long gone, with what play granted them. Returns how many.
CREATE FUNCTION gasworks.expire_guests(lifetime_seconds bigint, size integer) RETURNS bigint
LANGUAGE sql AS $$
  WITH gone AS (
    DELETE FROM gasworks.players WHERE id IN (
      SELECT id FROM gasworks.players
      WHERE guest_seen < now() - make_interval(secs => lifetime_seconds)
        AND gasworks.session_of(holder) IS NULL
      LIMIT size FOR UPDATE SKIP LOCKED)
    RETURNING 1)
  SELECT count(*) FROM gone
$$;
