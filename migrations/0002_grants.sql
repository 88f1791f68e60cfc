-- Granting, revoking and the audit trail. Each thing that a server asks is one function call, and
-- so one transaction that a paused server cannot leave open.

-- A notice is only a hint to read again. It goes to the one server that holds the player.
CREATE FUNCTION gasworks.notify_holder(held gasworks.players, handover boolean) RETURNS void
LANGUAGE sql AS $$
  SELECT pg_notify('gasworks_' || held.holder,
                   jsonb_build_object('player', held.id, 'epoch', held.epoch,
                                      'handover', handover)::text)
  WHERE held.holder IS NOT NULL
$$;

-- The row lock puts one player's grants, joins and saves in a single order.
CREATE FUNCTION gasworks.lock_player(player_id text) RETURNS gasworks.players
LANGUAGE sql AS $$
  INSERT INTO gasworks.players (id) VALUES (player_id) ON CONFLICT DO NOTHING;
  SELECT * FROM gasworks.players WHERE id = player_id FOR UPDATE;
$$;

CREATE FUNCTION gasworks.grant_list(owner gasworks.players) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_object(
    'version', owner.grants_version,
    'recorded', owner.recorded,
    'grants', coalesce(jsonb_agg(jsonb_build_object('ability', ability, 'level', level,
                                                    'input', input) ORDER BY key), '[]'))
  FROM gasworks.grants WHERE player = owner.id
$$;

CREATE FUNCTION gasworks.has_room(player_id text, change jsonb, max_grants integer) RETURNS boolean
LANGUAGE sql STABLE AS $$
  SELECT change->>'action' = 'revoke' OR count(*) < max_grants
  FROM gasworks.grants
  WHERE player = player_id AND key <> lower((change->>'ability') COLLATE "C")
$$;

-- `change` is {action, ability, level, input, author}. One that is not allowed is only audited.
CREATE FUNCTION gasworks.apply_change(player_id text, change jsonb, source text, allowed boolean)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  changed boolean := false;
  version bigint;
BEGIN
  IF allowed AND change->>'action' = 'grant' THEN
    INSERT INTO gasworks.grants AS held (player, ability, level, input)
    VALUES (player_id, change->>'ability', (change->>'level')::integer, change->>'input')
    ON CONFLICT (player, key) DO UPDATE SET level = excluded.level, input = excluded.input
    WHERE (held.level, held.input) <> (excluded.level, excluded.input);
    changed := FOUND;
  ELSIF allowed THEN
    DELETE FROM gasworks.grants
    WHERE player = player_id AND key = lower((change->>'ability') COLLATE "C");
    changed := FOUND;
  END IF;

  UPDATE gasworks.players SET grants_version = grants_version + changed::integer
  WHERE id = player_id RETURNING grants_version INTO version;

  INSERT INTO gasworks.audit (player, action, ability, level, input, source, author, changed,
                              grants_version)
  VALUES (player_id, change->>'action', change->>'ability', (change->>'level')::integer,
          change->>'input', source, change->>'author', changed, version);
  RETURN jsonb_build_object('changed', changed, 'version', version);
END $$;

-- An admin's change. Returns {changed, version} or {refused}.
CREATE FUNCTION gasworks.change_grant(player_id text, change jsonb, idempotency_key text,
                                      max_grants integer)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  asked jsonb := (change - 'author') || jsonb_build_object(
    'player', player_id, 'ability', lower((change->>'ability') COLLATE "C"));
  earlier gasworks.idempotency_keys;
  owner gasworks.players;
  outcome jsonb;
BEGIN
  IF idempotency_key <> '' THEN
    -- This waits for a first attempt that is still running, then locks and returns its row.
    INSERT INTO gasworks.idempotency_keys AS known (key, request) VALUES (idempotency_key, asked)
    ON CONFLICT (key) DO UPDATE SET at = known.at RETURNING * INTO earlier;
    IF earlier.request <> asked THEN
      RETURN '{"refused": "key_reused"}';
    ELSIF earlier.receipt IS NOT NULL THEN
      RETURN earlier.receipt;
    END IF;
  END IF;

  owner := gasworks.lock_player(player_id);
  IF NOT gasworks.has_room(player_id, change, max_grants) THEN
    DELETE FROM gasworks.idempotency_keys WHERE key = idempotency_key;
    RETURN '{"refused": "full"}';
  END IF;

  outcome := gasworks.apply_change(player_id, change, 'admin', true);
  UPDATE gasworks.idempotency_keys SET receipt = outcome WHERE key = idempotency_key;
  PERFORM gasworks.notify_holder(owner, false);
  RETURN outcome;
END $$;

-- A change that play made. It gives way to an admin's change that the match had not yet seen,
-- and never clears an input, as the stored one may be a tag that the match's pack lacks.
CREATE FUNCTION gasworks.record_change(player_id text, change jsonb, max_grants integer)
RETURNS jsonb LANGUAGE sql AS $$
  SELECT gasworks.apply_change(player_id,
    change || coalesce((SELECT jsonb_build_object('input', input) FROM gasworks.grants
                        WHERE player = player_id AND change->>'input' = ''
                          AND key = lower((change->>'ability') COLLATE "C")), '{}'),
    'play',
    gasworks.has_room(player_id, change, max_grants) AND NOT EXISTS (
      SELECT FROM gasworks.audit
      WHERE player = player_id AND source = 'admin' AND changed
        AND grants_version > (change->>'seen_version')::bigint
        AND lower(ability) = lower((change->>'ability') COLLATE "C")))
$$;

-- Newest first. An empty player_id means everyone.
CREATE FUNCTION gasworks.audit_page(player_id text, before bigint, size integer) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT coalesce(jsonb_agg(to_jsonb(page) || jsonb_build_object(
                    'at', (extract(epoch FROM page.at) * 1000)::bigint) ORDER BY id DESC), '[]')
  FROM ((SELECT * FROM gasworks.audit WHERE player_id = '' AND id < before
         ORDER BY id DESC LIMIT size)
        UNION ALL
        (SELECT * FROM gasworks.audit WHERE player = player_id AND id < before
         ORDER BY id DESC LIMIT size)) AS page
$$;

-- Forgets up to `size` old keys, and returns how many.
CREATE FUNCTION gasworks.expire_keys(lifetime_seconds bigint, size integer) RETURNS bigint
LANGUAGE sql AS $$
  WITH gone AS (
    DELETE FROM gasworks.idempotency_keys WHERE key IN (
      SELECT key FROM gasworks.idempotency_keys
      WHERE at < now() - make_interval(secs => lifetime_seconds)
      LIMIT size FOR UPDATE SKIP LOCKED)
    RETURNING 1)
  SELECT count(*) FROM gone
$$;
