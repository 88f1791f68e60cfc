"""The Compose file, as far as it can be tried without an engine."""

import json
from pathlib import Path

from rig import GASWORKS, Rig, main, run, tool

COMPOSE = tool("docker-compose")
SERVERS = "server-1", "server-2"


class Compose(Rig):
    def setUp(self) -> None:
        config = run(COMPOSE, "--file=deploy/compose/compose.yaml", "config", "--format=json")
        self.services = json.loads(config)["services"]

    def test_the_files_that_it_names_exist(self) -> None:
        build = self.services["migrate"]["build"]
        paths = [Path(volume["source"]) for service in self.services.values()
                 for volume in service.get("volumes", []) if volume["type"] == "bind"]
        for path in [Path(build["context"], build["dockerfile"]), *paths]:
            self.assertTrue(path.exists(), path)

    def test_it_publishes_only_on_loopback(self) -> None:
        self.assertEqual({port.get("host_ip") for service in self.services.values()
                          for port in service.get("ports", [])}, {"127.0.0.1"})

    def test_a_server_takes_every_setting_that_it_is_given(self) -> None:
        for server in SERVERS:
            settings = self.services[server]["environment"]
            printed = run(GASWORKS, "serve", "examples/arena", "--host=0.0.0.0", "--print-config",
                          env=settings)
            self.assertIn("GASWORKS_DATABASE_URL", settings)
            for name in settings:
                self.assertIn(f"{name}=", printed)

    def test_datagrams_are_published_on_the_port_that_the_welcome_names(self) -> None:
        for server in SERVERS:
            offered = int(self.services[server]["environment"].get("GASWORKS_UDP_PORT", 7777))
            self.assertEqual([(int(port["published"]), port["target"])
                              for port in self.services[server]["ports"]
                              if port["protocol"] == "udp"], [(offered, offered)])


if __name__ == "__main__":
    main()
