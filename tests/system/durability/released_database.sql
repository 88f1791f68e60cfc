-- Every row that release 0ce9db1 stored while it served heirlooms.yaml, from pg_dump. An admin
-- granted Blink to ann1, who then joined as a Knight, was sent Event.Quest and left.
INSERT INTO gasworks.players VALUES ('ann1', NULL, 1, 1, 2, NULL, '{"Gold": 1050.0, "Luck": 0.10000000149011612}', '{"Cooldown.Quest": 1798764560249}', '{"items": [{"name": "Sword", "slot": 0, "attributes": {"item.Edge": 9.0}}, {"name": "Dagger", "slot": 1, "attributes": {}}], "set_aside": [], "equipped_slot": 0}');
INSERT INTO gasworks.audit OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-31 00:49:18.124536+00', 'ann1', 'grant', 'Blink', 3, '', 'admin', 'shop', true, 1);
INSERT INTO gasworks.audit OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-31 00:49:20.238884+00', 'ann1', 'grant', 'Dash', 2, '', 'play', 'match snth37bp3ty0', true, 2);
INSERT INTO gasworks.grants VALUES ('ann1', 'Blink', DEFAULT, 3, '');
INSERT INTO gasworks.grants VALUES ('ann1', 'Dash', DEFAULT, 2, '');
INSERT INTO gasworks.idempotency_keys VALUES ('order-1', '2026-12-31 00:49:18.11425+00', '{"input": "", "level": 3, "action": "grant", "player": "ann1", "ability": ["blink"]}', '{"changed": true, "version": 1}');
INSERT INTO gasworks.migrations VALUES (1, '0001_profiles.sql', '2026-12-31 00:49:17.699336+00');
INSERT INTO gasworks.migrations VALUES (2, '0002_grants.sql', '2026-12-31 00:49:17.699336+00');
INSERT INTO gasworks.migrations VALUES (3, '0003_leases.sql', '2026-12-31 00:49:17.699336+00');
SELECT pg_catalog.setval('gasworks.audit_id_seq', 2, true);
SELECT pg_catalog.setval('gasworks.epochs', 1, true);
SELECT pg_catalog.setval('gasworks.server_numbers', 1, true);
