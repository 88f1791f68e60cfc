-- Matches' results, numbered in the order of their commits, for a backend to read by a cursor.

CREATE TABLE gasworks.results (
  number bigint PRIMARY KEY,  -- From 1. None is left out, so a gap means a deletion.
  stored_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  match_id text COLLATE "C" NOT NULL,  -- A later match may have the same.
  result jsonb NOT NULL
);

CREATE INDEX results_by_match ON gasworks.results (match_id);

-- One row. A sequence would not do: a later number could commit, and be read past, first.
CREATE TABLE gasworks.result_counter (
  only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
  -- Tells this database's cursors from another's.
  series bigint NOT NULL DEFAULT floor(random() * 1e9),
  latest bigint NOT NULL DEFAULT 0
);

INSERT INTO gasworks.result_counter DEFAULT VALUES;

-- The counter's row stays locked until the commit, so take no other lock after calling this.
CREATE FUNCTION gasworks.store_result(match_id text, result jsonb) RETURNS void
LANGUAGE sql AS $$
  WITH drawn AS (UPDATE gasworks.result_counter SET latest = latest + 1 RETURNING latest)
  INSERT INTO gasworks.results (number, match_id, result)
  VALUES ((SELECT latest FROM drawn), match_id, result)
$$;

-- A database that is restored from a backup gives some numbers again, but with other stamps.
CREATE FUNCTION gasworks.stamp_of(stored gasworks.results) RETURNS bigint
LANGUAGE sql STABLE AS $$
  SELECT (extract(epoch FROM stored.stored_at - 'epoch') * 1000000)::bigint % 1000000000
$$;

-- The results after a cursor, which is {series, number, stamp}, or null for the oldest that is kept.
-- The page ends at `size` results, at a gap, or once it has `max_bytes`. Returns {start, results,
-- more}, {refused}, or {refused: "deleted", start} with the cursor just past what was deleted.
CREATE FUNCTION gasworks.result_page(after jsonb, size integer, max_bytes integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
  counter gasworks.result_counter := (SELECT c FROM gasworks.result_counter AS c);
  asked bigint := (after->>'number')::bigint;
  reached bigint := coalesce(
    (SELECT min(number) - 1 FROM gasworks.results WHERE number > coalesce(asked, 0)),
    counter.latest);
  start jsonb := jsonb_build_object('series', counter.series, 'number', reached, 'stamp', 0);
  stored gasworks.results;
  page jsonb[] := '{}';
  bytes bigint := 0;
BEGIN
  IF (after->>'series')::bigint <> counter.series THEN
    RETURN '{"refused": "foreign"}';
  ELSIF asked > counter.latest OR EXISTS (
      SELECT FROM gasworks.results
      WHERE number = asked AND gasworks.stamp_of(results) <> (after->>'stamp')::bigint) THEN
    RETURN '{"refused": "future"}';
  ELSIF asked < reached THEN
    RETURN jsonb_build_object('refused', 'deleted', 'start', start);
  ELSIF asked = reached THEN
    start := after;
  END IF;

  FOR stored IN SELECT * FROM gasworks.results WHERE number > reached ORDER BY number LIMIT size LOOP
    EXIT WHEN stored.number <> reached + 1 OR bytes >= max_bytes;
    page := page || jsonb_build_object(
      'series', counter.series, 'number', stored.number, 'stamp', gasworks.stamp_of(stored),
      'match_id', stored.match_id, 'result', stored.result);
    bytes := bytes + octet_length(stored.result::text);
    reached := stored.number;
  END LOOP;
  RETURN jsonb_build_object('start', start, 'results', to_jsonb(page),
                            'more', reached < counter.latest);
END $$;

-- Forgets up to `size` old results, and returns how many. It stops at the first that is not old,
-- so a clock that was set back leaves no gap.
CREATE FUNCTION gasworks.expire_results(lifetime_seconds bigint, size integer) RETURNS bigint
LANGUAGE sql AS $$
  WITH oldest AS (
    SELECT number, bool_and(stored_at < now() - make_interval(secs => lifetime_seconds))
                     OVER (ORDER BY number) AS expired
    FROM gasworks.results ORDER BY number LIMIT size),
  gone AS (
    DELETE FROM gasworks.results WHERE number IN (
      SELECT number FROM gasworks.results WHERE number IN (SELECT number FROM oldest WHERE expired)
      ORDER BY number FOR UPDATE)
    RETURNING 1)
  SELECT count(*) FROM gone
$$;
