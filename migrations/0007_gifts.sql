-- Items and currency that an operator gives or takes.

ALTER TABLE gasworks.audit ADD COLUMN gift jsonb;
ALTER TABLE gasworks.audit DROP CONSTRAINT audit_action_check;
ALTER TABLE gasworks.audit ADD CONSTRAINT audit_action_check
  CHECK (action IN ('grant', 'revoke', 'gift')) NOT VALID;

-- Gifts travel with the grants, and so reach a live player in the same way.
CREATE OR REPLACE FUNCTION gasworks.grant_list(owner gasworks.players) RETURNS jsonb
LANGUAGE sql STABLE AS $$
  SELECT jsonb_build_object(
    'version', owner.grants_version,
    'recorded', owner.recorded,
    'grants', coalesce(jsonb_agg(jsonb_build_object('ability', ability, 'level', level,
                                                    'input', input) ORDER BY key), '[]'),
    'gifts', (SELECT coalesce(jsonb_agg(gift || jsonb_build_object('id', id) ORDER BY id), '[]')
              FROM gasworks.gifts WHERE player = owner.id))
  FROM gasworks.grants WHERE player = owner.id
$$;

-- `names` are all that the gift's item or attribute has had. Returns {repeat, waiting} or {refused}.
CREATE FUNCTION gasworks.send_gift(player_id text, sent jsonb, names jsonb, author text,
                                   idempotency_key text, max_waiting integer, only_a_repeat boolean)
RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
  keys text[] := ARRAY(SELECT lower(name COLLATE "C") FROM jsonb_array_elements_text(names) AS name);
  asked jsonb := sent - 'name' || jsonb_build_object('player', player_id, 'names', keys);
  earlier gasworks.idempotency_keys;
  owner gasworks.players;
  gift_id bigint;
BEGIN
  IF idempotency_key <> '' THEN
    -- This waits for a first attempt that is still running, then locks and returns its row.
    INSERT INTO gasworks.idempotency_keys AS known (key, request) VALUES (idempotency_key, asked)
    ON CONFLICT (key) DO UPDATE SET at = known.at RETURNING * INTO earlier;
    IF earlier.request - 'names' <> asked - 'names' OR NOT earlier.request->'names' ?| keys THEN
      RETURN '{"refused": "key_reused"}';
    ELSIF earlier.receipt IS NOT NULL THEN
      RETURN jsonb_build_object('repeat', true, 'waiting', EXISTS (
        SELECT FROM gasworks.gifts WHERE player = player_id AND id = (earlier.receipt->'id')::bigint));
    END IF;
  END IF;

  IF NOT only_a_repeat THEN
    owner := gasworks.lock_player(player_id);
  END IF;
  IF only_a_repeat OR (SELECT count(*) FROM gasworks.gifts WHERE player = player_id) >= max_waiting THEN
    DELETE FROM gasworks.idempotency_keys WHERE key = idempotency_key;
    RETURN jsonb_build_object('refused', CASE WHEN only_a_repeat THEN 'no_repeat' ELSE 'full' END);
  END IF;

  INSERT INTO gasworks.gifts (player, gift) VALUES (player_id, sent) RETURNING id INTO gift_id;
  UPDATE gasworks.players SET grants_version = grants_version + 1 WHERE id = player_id;
  -- With no ability, it never stands in the way of a grant that play makes.
  INSERT INTO gasworks.audit (player, action, ability, level, input, source, author, changed,
                              grants_version, gift)
  VALUES (player_id, 'gift', '', 0, '', 'admin', author, true, owner.grants_version + 1, sent);
  UPDATE gasworks.idempotency_keys SET receipt = jsonb_build_object('id', gift_id)
  WHERE key = idempotency_key;
  PERFORM gasworks.notify_holder(owner, false);
  RETURN '{"repeat": false, "waiting": true}';
END $$;
