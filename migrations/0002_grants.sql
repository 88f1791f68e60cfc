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

-- The row lock puts one player's grants, joins and saves in a single order. A player whom anybody
-- asks for by name is no longer a guest.
CREATE FUNCTION gasworks.lock_player(player_id text) RETURNS gasworks.players
LANGUAGE sql AS $$
  INSERT INTO gasworks.players (id) VALUES (player_id)
  ON CONFLICT (id) DO UPDATE SET guest_seen = NULL RETURNING *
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

-- A change is {action, ability, later_names, level, input, author}. It is about the ability under
-- any of its names, of which `ability` is the oldest.
CREATE FUNCTION gasworks.keys_of(change jsonb) RETURNS text[]
LANGUAGE sql IMMUTABLE AS $$
  SELECT array_agg(lower(name COLLATE "C"))
  FROM jsonb_array_elements_text(coalesce(change->'later_names', '[]') || (change->'ability')) AS name
$$;

CREATE FUNCTION gasworks.has_room(player_id text, change jsonb, max_grants integer) RETURNS boolean
LANGUAGE sql STABLE AS $$
  SELECT change->>'action' = 'revoke' OR count(*) < max_grants
  FROM gasworks.grants
  WHERE player = player_id AND key NOT IN (SELECT unnest(gasworks.keys_of(change)))
$$;

-- A change that is not allowed is only audited.
CREATE FUNCTION gasworks.apply_change(player_id text, change jsonb, source text, allowed boolean)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  keys text[] := gasworks.keys_of(change);
  changed boolean := false;
  version bigint;
BEGIN
  IF allowed THEN
    IF change->>'action' = 'revoke' THEN
      DELETE FROM gasworks.grants WHERE player = player_id AND key = ANY (keys);
    ELSIF EXISTS (SELECT FROM gasworks.grants WHERE player = player_id AND key = ANY (keys)) THEN
      UPDATE gasworks.grants SET level = (change->>'level')::integer, input = change->>'input'
      WHERE player = player_id AND key = ANY (keys)
        AND (level, input) <> ((change->>'level')::integer, change->>'input');
    ELSE
      INSERT INTO gasworks.grants (player, ability, level, input)
      VALUES (player_id, change->>'ability', (change->>'level')::integer, change->>'input');
    END IF;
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
                                      max_grants integer, only_a_repeat boolean DEFAULT false)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  keys text[] := gasworks.keys_of(change);
  asked jsonb := jsonb_build_object(
    'player', player_id, 'action', change->'action', 'ability', keys, 'level', change->'level',
    'input', lower((change->>'input') COLLATE "C"));
  earlier gasworks.idempotency_keys;
  owner gasworks.players;
  outcome jsonb;
BEGIN
  IF idempotency_key <> '' THEN
    -- This waits for a first attempt that is still running, then locks and returns its row.
    INSERT INTO gasworks.idempotency_keys AS known (key, request) VALUES (idempotency_key, asked)
    ON CONFLICT (key) DO UPDATE SET at = known.at RETURNING * INTO earlier;
    -- A retry may reach a server whose pack knows more of the ability's names, or fewer.
    IF earlier.request - 'ability' <> asked - 'ability' OR NOT earlier.request->'ability' ?| keys THEN
      RETURN '{"refused": "key_reused"}';
    ELSIF earlier.receipt IS NOT NULL THEN
      RETURN earlier.receipt;
    END IF;
  END IF;

  IF only_a_repeat THEN
    DELETE FROM gasworks.idempotency_keys WHERE key = idempotency_key;
    RETURN '{"refused": "no_repeat"}';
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

-- A change that play made. It gives way to an admin's change that the match had not yet seen. It
-- never lowers a level, nor clears an input, which may be a tag that the match's pack lacks.
CREATE FUNCTION gasworks.record_change(player_id text, change jsonb, max_grants integer)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  keys text[] := gasworks.keys_of(change);
  held gasworks.grants;
BEGIN
  SELECT * INTO held FROM gasworks.grants WHERE player = player_id AND key = ANY (keys)
  ORDER BY level DESC LIMIT 1;
  IF FOUND AND change->>'action' = 'grant' THEN
    change := change || jsonb_build_object(
      'level', greatest(held.level, (change->>'level')::integer),
      'input', coalesce(nullif(change->>'input', ''), held.input));
  END IF;
  RETURN gasworks.apply_change(player_id, change, 'play',
    (held.key IS NOT NULL OR gasworks.has_room(player_id, change, max_grants)) AND NOT EXISTS (
      SELECT FROM gasworks.audit
      WHERE player = player_id AND source = 'admin' AND changed
        AND grants_version > (change->>'seen_version')::bigint AND lower(ability) = ANY (keys)));
END $$;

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
