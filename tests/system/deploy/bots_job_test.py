"""The command of the bots' Job, against a real server. chart_test.py shows it to Kubernetes."""

import json
from pathlib import Path

import yaml  # type: ignore[import]
from rig import GASWORKS, Rig, get, main, run, wait_for

SERVICE, JOB = yaml.safe_load_all(Path("deploy/bots/job.yaml").read_text())
CONTAINER = JOB["spec"]["template"]["spec"]["containers"][0]
FLAGS = dict(word.partition("=")[::2] for word in CONTAINER["args"][1:])


class BotsJob(Rig):
    def test_its_parts_agree(self) -> None:
        host, port = FLAGS["--server"].split(":")
        self.assertEqual(host, SERVICE["metadata"]["name"])
        self.assertIn({"name": "game", "port": int(port)}, SERVICE["spec"]["ports"])
        self.assertEqual(JOB["spec"]["completions"], JOB["spec"]["parallelism"])
        self.assertGreater(JOB["spec"]["activeDeadlineSeconds"],
                           int(FLAGS["--warm-up"]) + int(FLAGS["--seconds"]))

    def test_two_pods_play_as_different_players_with_tokens_that_they_sign(self) -> None:
        secret = self.folder()
        private, public = secret / "token-key", self.folder() / "public.pem"
        run("openssl", "genpkey", "-algorithm", "EC", "-pkeyopt", "ec_paramgen_curve:P-256",
            "-out", private)
        run("openssl", "pkey", "-in", private, "-pubout", "-out", public)
        server = self.serve("--token-key-file", public)

        small = {**FLAGS, "--server": server.addresses["game"], "--players": "3", "--ramp": "0",
                 "--warm-up": "0", "--max-verdict-ms": "0"}
        words = [f"{flag}={value}" if value else flag for flag, value in small.items()]
        words = [word.replace(CONTAINER["volumeMounts"][0]["mountPath"], str(secret))
                 for word in words]
        index = f"$({CONTAINER['env'][0]['name']})"
        pods = [self.start(GASWORKS, CONTAINER["args"][0],
                           *(word.replace(index, pod) for word in words)) for pod in "01"]

        wait_for("six players", lambda: "\ngasworks_players 6\n" in (
            get(server.addresses["metrics"]) or ""))
        for pod in pods:
            pod.handle.terminate()
            pod.exit_code()
            self.assertEqual(json.loads(pod.output())["errors_by_cause"], {})


if __name__ == "__main__":
    main()
