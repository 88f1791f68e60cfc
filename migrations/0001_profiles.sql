-- Players' profiles. Content is named, never numbered, and names match without regard to ASCII
-- case, which is what lower() does under the "C" collation.

-- Each run of a server draws a number.
CREATE SEQUENCE gasworks.server_numbers AS integer CYCLE;

-- No epoch comes twice, even for a player whose row was deleted and made again.
CREATE SEQUENCE gasworks.epochs;

CREATE TABLE gasworks.players (
  id text COLLATE "C" PRIMARY KEY,

  -- The lease. Every join draws an epoch, and a write must name the current one.
  holder integer,
  epoch bigint NOT NULL DEFAULT 0,
  -- How many of this lease's grants from play are stored, so that a retry skips them.
  recorded bigint NOT NULL DEFAULT 0,

  grants_version bigint NOT NULL DEFAULT 0,

  -- When a guest last came or went. NULL for any other player, whose row never expires.
  guest_seen timestamptz,

  attributes jsonb NOT NULL DEFAULT '{}',  -- {name: base value}
  cooldowns jsonb NOT NULL DEFAULT '{}',   -- {effect: its end, in milliseconds since 1970}
  inventory jsonb                          -- {equipped_slot, items, set_aside}; NULL until saved
) WITH (fillfactor = 70);  -- Room in the page lets a save leave the indexes alone.

CREATE INDEX players_by_holder ON gasworks.players (holder) WHERE holder IS NOT NULL;
CREATE INDEX guests_by_age ON gasworks.players (guest_seen) WHERE guest_seen IS NOT NULL;

CREATE TABLE gasworks.grants (
  player text COLLATE "C" NOT NULL REFERENCES gasworks.players ON DELETE CASCADE,
  ability text COLLATE "C" NOT NULL,
  key text COLLATE "C" GENERATED ALWAYS AS (lower(ability)) STORED,
  level integer NOT NULL CHECK (level >= 1),
  input text NOT NULL,
  PRIMARY KEY (player, key)
);

CREATE TABLE gasworks.audit (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  player text COLLATE "C" NOT NULL REFERENCES gasworks.players ON DELETE CASCADE,
  action text NOT NULL CHECK (action IN ('grant', 'revoke')),
  ability text COLLATE "C" NOT NULL,
  level integer NOT NULL,
  input text NOT NULL,
  source text NOT NULL CHECK (source IN ('admin', 'play')),
  author text NOT NULL,
  changed boolean NOT NULL,
  grants_version bigint NOT NULL  -- Just after this entry.
);

CREATE INDEX audit_by_player ON gasworks.audit (player, id);
-- Each change from play asks what admins have changed since its match last heard.
CREATE INDEX admin_changes ON gasworks.audit (player, grants_version)
  WHERE source = 'admin' AND changed;

CREATE TABLE gasworks.idempotency_keys (
  key text COLLATE "C" PRIMARY KEY,
  at timestamptz NOT NULL DEFAULT now(),
  request jsonb NOT NULL,
  receipt jsonb
);

CREATE INDEX idempotency_keys_by_age ON gasworks.idempotency_keys (at);
