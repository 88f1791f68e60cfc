-- The answer to an admin's change also says whether it was a repeat, and what is true now. The
-- receipts that are stored keep their form, and older servers ignore the new keys.

-- The player's grant of the ability with any of these keys, or NULL.
CREATE FUNCTION gasworks.grant_of(player_id text, keys text[]) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_object('ability', ability, 'level', level, 'input', input)
  FROM gasworks.grants WHERE player = player_id AND key = ANY (keys)
  ORDER BY level DESC, key LIMIT 1
$$;

-- An admin's change. Returns {changed, version, repeat, current} or {refused}. The first two are
-- the receipt, which a repeat gets again.
CREATE OR REPLACE FUNCTION gasworks.change_grant(
  player_id text, change jsonb, idempotency_key text, max_grants integer,
  only_a_repeat boolean DEFAULT false)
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
      keys := keys || ARRAY(SELECT jsonb_array_elements_text(earlier.request->'ability'));
      RETURN earlier.receipt ||
             jsonb_build_object('repeat', true, 'current', gasworks.grant_of(player_id, keys));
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
  RETURN outcome ||
         jsonb_build_object('repeat', false, 'current', gasworks.grant_of(player_id, keys));
END $$;
