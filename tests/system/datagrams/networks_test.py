"""Play on networks that block, lose and throttle packets.

The program starts again in a network namespace, which has no name and so ends with it.
"""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from datagram_rig import BY_DATAGRAM, BY_STREAM, COMMANDS, DatagramRig, metric
from rig import GASWORKS, SKIPPED, Process, main, run, wait_for

OUTSIDE = "GASWORKS_TEST_OUTER_NAMESPACE"
PLAYERS = 4
# Some seconds' worth, for all the bots.
UPDATES = 60 * PLAYERS


def enter_a_namespace() -> None:
    present = os.readlink("/proc/self/ns/net")
    if os.environ.get(OUTSIDE, present) != present:
        run("ip", "link", "set", "lo", "up")
        return
    os.environ["PATH"] += os.pathsep + "/usr/sbin"
    unshare = ["unshare", "--net"] + ["--map-current-user", "--keep-caps"] * (os.geteuid() != 0)
    probe = subprocess.run(["env", *unshare, "sh", "-c", "ip link && nft add table inet probe"],
                           capture_output=True, text=True, check=False)
    if probe.returncode != 0:
        print(f"Skipped: cannot make a network namespace with nftables: {probe.stderr.strip()}")
        sys.exit(SKIPPED)
    os.environ[OUTSIDE] = present
    os.execvp("unshare", [*unshare, sys.executable, "-B", *sys.argv])


class Listening(DatagramRig):
    def test_a_server_on_every_address_answers_from_the_one_that_was_written_to(self) -> None:
        server = self.server("--host=0.0.0.0", "--insecure", "--workers=2",
                             "--admin-host=127.0.0.1", "--metrics-host=127.0.0.1")
        port = int(server.addresses["game"].rpartition(":")[2])
        for host in ("127.0.0.2", "127.0.0.3"):
            client = self.join_by_udp(server, f"{host}:{port}")
            self.assert_playing(client)
            assert client.path
            self.assertEqual(client.path.senders, {(host, port)})

    def test_play_goes_by_datagram_over_ipv6(self) -> None:
        if "::1" not in run("ip", "address"):
            self.skipTest("this kernel has no IPv6")
        client = self.join_by_udp(self.server("--host=::1", "--workers=2"))
        self.assert_playing(client)
        assert client.path
        self.assertEqual(client.path.socket.family, socket.AF_INET6)


class Bots(DatagramRig):
    def setUp(self) -> None:
        # Commands that are sent into a match as it ends would pass for lost.
        pack = Path(shutil.copytree("examples/arena", self.folder() / "arena"))
        lines = (pack / "arena.yaml").read_text().splitlines(keepends=True)
        (pack / "arena.yaml").write_text("".join(line for line in lines if "_limit:" not in line))
        self.game = self.server("--workers=2", pack=pack)
        self.port = self.game.addresses["game"].rpartition(":")[2]
        # On the way in, since a drop on the way out is reported to the sender.
        run("nft", "add table inet test; add chain inet test input "
                   "{ type filter hook input priority 0; }")
        self.addCleanup(run, "nft", "delete table inet test")

    def drop(self, protocols: str, ends: str = "sport dport", share: str = "") -> None:
        for end in ends.split():
            run("nft", f"add rule inet test input meta l4proto {{ {protocols} }} "
                       f"th {end} {self.port} {share} drop")

    def stop_dropping(self) -> None:
        run("nft", "flush chain inet test input")

    @contextlib.contextmanager
    def bottleneck(self, kbit: int) -> Iterator[None]:
        """Only for what the game port sends, so that the metrics can still be read."""
        commands = f"""qdisc add dev lo root handle 1: htb
            class add dev lo parent 1: classid 1:1 htb rate 1gbit quantum 1500
            qdisc add dev lo parent 1:1 tbf rate {kbit}kbit burst 4kb latency 300ms
            filter add dev lo parent 1: u32 match ip sport {self.port} 0xffff flowid 1:1
        """
        try:
            made = subprocess.run(["tc", "-batch", "-"], input=commands.strip() + "\n", text=True,
                                  capture_output=True, check=False)
            if made.returncode != 0:
                self.skipTest(f"this kernel lacks htb, tbf or u32: {made.stderr.strip()}")
            yield
        finally:
            subprocess.run("tc qdisc del dev lo root".split(), check=False)

    def start_bots(self, *flags: str) -> Process:
        bots = self.start(GASWORKS, "bots", "--json", "--seconds=0", f"--players={PLAYERS}",
                          "--server", self.game.addresses["game"], *flags)
        bots.until("all to join", lambda: metric(self.game, "gasworks_players") == PLAYERS)
        return bots

    def await_more(self, bots: Process, series: str, count: int) -> None:
        wanted = metric(self.game, series) + count
        bots.until(f"{count} more of {series}", lambda: metric(self.game, series) >= wanted)

    def await_only(self, bots: Process, route: str) -> None:
        """A stretch in which every update takes that route, and commands are taken."""
        other = BY_STREAM if route == BY_DATAGRAM else BY_DATAGRAM

        def kept_to_it() -> bool:
            before = metric(self.game, other)
            self.await_more(bots, route, 15 * PLAYERS)
            return metric(self.game, other) == before

        wait_for(f"nothing but {route}", kept_to_it)
        self.await_more(bots, COMMANDS, 10)

    def finish(self, bots: Process) -> Any:
        """The summary of bots who all stayed, and whose every command was taken once."""
        self.assertEqual(metric(self.game, "gasworks_connections_closed_total"), 0)
        bots.handle.send_signal(signal.SIGINT)
        self.assertEqual(bots.exit_code(), 0, bots.output() + bots.log())
        summary = json.loads(bots.output())
        wait_for("all to leave", lambda: metric(self.game, "gasworks_players") == 0)
        self.assertEqual((summary["errors"], summary["joins"]), (0, PLAYERS))
        self.assertEqual(metric(self.game, "gasworks_joins_total"), PLAYERS)
        self.assertEqual(metric(self.game, COMMANDS), summary["commands_sent"])
        return summary

    def test_with_udp_blocked_from_the_start_they_play_on_the_stream(self) -> None:
        self.drop("udp")
        bots = self.start_bots()
        self.await_more(bots, BY_STREAM, UPDATES)
        self.await_more(bots, COMMANDS, 10)
        self.assertEqual(self.finish(bots)["datagram_share"], 0)
        self.assertEqual(metric(self.game, "gasworks_datagrams_total"), 0)

    def test_they_move_to_udp_when_a_block_from_the_start_is_lifted(self) -> None:
        self.drop("udp")
        bots = self.start_bots("--thin")
        self.await_more(bots, BY_STREAM, UPDATES)
        self.stop_dropping()
        self.await_only(bots, BY_DATAGRAM)
        self.assertGreater(self.finish(bots)["datagram_share"], 0)

    def test_they_fall_back_and_return_when_udp_is_blocked_either_way_in_mid_match(self) -> None:
        bots = self.start_bots()
        self.await_only(bots, BY_DATAGRAM)
        for ends in ("sport dport", "sport", "dport"):
            self.drop("udp", ends)
            # Past the second in which both routes are used.
            self.await_more(bots, BY_STREAM, UPDATES)
            self.await_only(bots, BY_STREAM)
            self.stop_dropping()
            self.await_only(bots, BY_DATAGRAM)
        self.assertGreater(self.finish(bots)["datagram_share"], 0)

    def test_no_command_is_lost_or_run_twice_when_a_tenth_of_packets_are_dropped(self) -> None:
        bots = self.start_bots()
        self.drop("tcp, udp", share="numgen random mod 100 < 10")
        self.await_more(bots, COMMANDS, 100)
        for direction in ("sent", "received"):
            self.await_more(bots, f'gasworks_datagrams_lost_total{{direction="{direction}"}}', 10)
        # The bots wait only so long for their Leave to get through.
        self.stop_dropping()
        self.drop("udp", share="numgen random mod 100 < 10")
        self.await_more(bots, BY_DATAGRAM, UPDATES)
        self.finish(bots)

    def test_a_bottleneck_makes_the_server_back_off_and_disconnects_nobody(self) -> None:
        bots = self.start_bots()
        self.await_only(bots, BY_DATAGRAM)
        with self.bottleneck(kbit=20 * PLAYERS):
            self.await_more(bots, "gasworks_backoffs_total", PLAYERS)
            self.await_more(bots, "gasworks_updates_throttled_total", 10)
            self.await_more(bots, COMMANDS, 20)
        self.await_only(bots, BY_DATAGRAM)
        self.finish(bots)


if __name__ == "__main__":
    enter_a_namespace()
    main()
