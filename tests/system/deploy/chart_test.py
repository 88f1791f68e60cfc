"""The Helm chart and the bots' Job, before a real Kubernetes API server.

GASWORKS_TEST_CRDS may name a folder of YAML files with the CustomResourceDefinitions of Agones and
of the Prometheus Operator. Without it, their resources are checked only for the pod inside.
"""

import json
import os
import re
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import]
from rig import GASWORKS, Rig, free_port, main, run, tool

HELM, KUBECTL = tool("helm"), tool("kubectl")
API_SERVER, ETCD = tool("kube-apiserver"), tool("etcd")
CRDS = os.environ.get("GASWORKS_TEST_CRDS")
CHART = "deploy/helm/gasworks"
EVERYTHING = ["tlsSecret=tls", "monitoring.podMonitor=true", "monitoring.alerts=true",
              "monitoring.dashboards=true", "monitoring.labels.release=watch", "migrate=true",
              "image.pullSecrets={pull}", "secret.tokenKeys={key-1,key-2}",
              "limits.queued_output_bytes=2000000", "env.GASWORKS_TICK_RATE=128",
              "env.GASWORKS_SEND_RATE=64", "deployment.serviceType=LoadBalancer",
              "deployment.udp=pod", "nodeSelector.pool=games"]
VARIANTS = [["mode=agones"], ["mode=agones", *EVERYTHING],
            ["mode=deployment"], ["mode=deployment", *EVERYTHING]]
BOTS_SERVICE, BOTS_JOB = yaml.safe_load_all(Path("deploy/bots/job.yaml").read_text())
CUSTOM_KINDS = {"Fleet", "FleetAutoscaler", "PodMonitor", "PrometheusRule"}


def helm(*command: str, settings: list[str]) -> str:
    return run(HELM, *command, CHART, *(f"--set={setting}" for setting in settings))


def render(settings: list[str]) -> dict[str, Any]:
    """The objects, by "Kind/name"."""
    objects = yaml.safe_load_all(helm("template", "gasworks", settings=settings))
    return {f"{each['kind']}/{each['metadata']['name']}": each for each in objects if each}


def server_pod(objects: dict[str, Any]) -> Any:
    if "Fleet/gasworks" in objects:
        return objects["Fleet/gasworks"]["spec"]["template"]["spec"]["template"]
    return objects["Deployment/gasworks"]["spec"]["template"]


def server_env(objects: dict[str, Any]) -> dict[str, str]:
    """As the kubelet makes it: $(NAME) is a field of the pod that was named earlier."""
    fields = {"status.podIP": "fd00::7", "status.hostIP": "192.0.2.7"}
    env, known = {}, {}
    for each in server_pod(objects)["spec"]["containers"][0]["env"]:
        if "valueFrom" in each:
            known[each["name"]] = fields[each["valueFrom"]["fieldRef"]["fieldPath"]]
        else:
            env[each["name"]] = re.sub(r"\$\((\w+)\)", lambda name: known[name[1]], each["value"])
    return env


class Chart(Rig):
    def test_it_lints(self) -> None:
        for settings in VARIANTS:
            helm("lint", "--strict", settings=settings)

    def test_a_mistake_in_the_values_is_named(self) -> None:
        for setting, name in [("mode=fleet", "mode"), ("drainSecond=5", "drainSecond"),
                              ("limits.matches=5", "limits"), ("workers=0", "workers"),
                              ("deployment.udp=service", "udp"),
                              ("agones.spareMatches=500", "spareMatches must")]:
            with self.assertRaisesRegex(AssertionError, f"(?s)Error: .*{name}"):
                render([setting])

    def test_it_carries_the_alerts_and_the_dashboards_unchanged(self) -> None:
        objects, monitoring = render(EVERYTHING), Path("deploy/monitoring")
        self.assertEqual(objects["PrometheusRule/gasworks"]["spec"],
                         yaml.safe_load((monitoring / "alerts.yaml").read_text()))
        self.assertEqual(objects["ConfigMap/gasworks-dashboards"]["data"],
                         {f"gasworks-{path.name}": path.read_text()
                          for path in monitoring.glob("dashboards/*")})

    def test_a_server_takes_every_setting_that_it_is_given(self) -> None:
        mounts = self.folder()
        (mounts / "tls").symlink_to(self.make_certificate("play.test")[0].parent)
        (mounts / "secret").mkdir()
        (mounts / "secret" / "database-url").write_text("postgresql:///gasworks")
        for name in "admin-token", "token-key", "key-1", "key-2":
            (mounts / "secret" / name).write_text("a-secret-of-more-than-thirty-two-bytes")
        for settings in *VARIANTS, ["mode=deployment", "deployment.udp=node"]:
            env = {name: value.replace("/etc/gasworks", str(mounts))
                   for name, value in server_env(render(settings)).items()}
            printed = run(GASWORKS, "serve", "--host=0.0.0.0", "--print-config",
                          env={**env, "AGONES_SDK_HTTP_PORT": str(free_port())})
            taken = dict(line.split("=", 1) for line in printed.splitlines())
            for name, value in env.items():
                self.assertLessEqual(set(value.split(",")), set(taken[name].split(",")), name)

    def test_a_fleet_has_the_ports_that_the_backend_and_the_server_look_for(self) -> None:
        objects = render(["mode=agones", *EVERYTHING])
        ports = objects["Fleet/gasworks"]["spec"]["template"]["spec"]["ports"]
        self.assertEqual({port["name"]: (port["protocol"], port["containerPort"])
                          for port in ports},
                         {"game": ("TCP", 7777), "web": ("TCP", 7780), "udp": ("UDP", 7777)})
        self.assertEqual([name for name in server_env(objects) if "UDP" in name], [])

    def test_a_deployments_datagrams_go_to_their_own_pod_or_are_not_offered(self) -> None:
        for settings, expected, host_ports in [
            ([], {"GASWORKS_NO_UDP": "true"}, []),
            (["deployment.udp=pod"], {"GASWORKS_UDP_ADDRESS": "[fd00::7]"}, [None]),
            (["deployment.udp=node"], {"GASWORKS_UDP_ADDRESS": "[192.0.2.7]"}, [7777]),
        ]:
            objects = render(["mode=deployment", *settings])
            self.assertEqual({name: value for name, value in server_env(objects).items()
                              if "UDP" in name}, expected)
            ports = server_pod(objects)["spec"]["containers"][0]["ports"]
            self.assertEqual([port.get("hostPort") for port in ports
                              if port.get("protocol") == "UDP"], host_ports)
            for port in objects["Service/gasworks"]["spec"]["ports"]:
                self.assertEqual(port.get("protocol", "TCP"), "TCP")

    def test_the_bots_find_the_servers_in_either_mode(self) -> None:
        for settings in VARIANTS:
            self.assertEqual(BOTS_SERVICE["spec"]["selector"],
                             server_pod(render(settings))["metadata"]["labels"])

    def start_kubernetes(self) -> list[str]:
        """Returns the kubectl command that reaches it."""
        folder, port = self.folder(), free_port()
        store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        self.start(ETCD, f"--data-dir={folder}/etcd", f"--listen-client-urls={store}",
                   f"--advertise-client-urls={store}", f"--listen-peer-urls={peer}",
                   f"--initial-advertise-peer-urls={peer}", f"--initial-cluster=default={peer}")
        certificate, key = self.make_certificate("kubernetes")
        (folder / "tokens").write_text("test-token,test,1,system:masters\n")
        (folder / "kubeconfig").touch()
        api_server = self.start(
            API_SERVER, f"--etcd-servers={store}", "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
            f"--secure-port={port}", f"--tls-cert-file={certificate}",
            f"--tls-private-key-file={key}", f"--token-auth-file={folder}/tokens",
            f"--service-account-key-file={certificate}", "--service-account-issuer=test",
            f"--service-account-signing-key-file={key}", "--service-cluster-ip-range=10.0.0.0/24",
            "--disable-admission-plugins=ServiceAccount")
        kubectl = [KUBECTL, f"--kubeconfig={folder}/kubeconfig", f"--cache-dir={folder}/cache",
                   f"--server=https://127.0.0.1:{port}", "--token=test-token",
                   f"--certificate-authority={certificate}", "--tls-server-name=kubernetes"]
        api_server.until("it to listen", lambda: "Serving securely" in api_server.log())
        api_server.until("it to be ready",
                         lambda: self.start(*kubectl, "get", "--raw=/readyz").exit_code() == 0)
        return kubectl

    def test_kubernetes_accepts_what_it_renders_as_restricted_pods(self) -> None:
        kubectl = self.start_kubernetes()

        def create(objects: list[Any], *flags: str) -> None:
            run(*kubectl, "create", "--validate=strict", "--warnings-as-errors", "--filename=-",
                *flags, stdin=json.dumps({"apiVersion": "v1", "kind": "List", "items": objects}))

        create([{"apiVersion": "v1", "kind": "Namespace", "metadata": {
            "name": "games", "labels": {"pod-security.kubernetes.io/enforce": "restricted"}}}])
        if CRDS:
            run(*kubectl, "create", f"--filename={CRDS}")
            run(*kubectl, "wait", "--for=condition=Established", f"--filename={CRDS}")

        for settings in VARIANTS:
            rendered = render(settings)
            templates = {"server": server_pod(rendered),
                         "migrate": rendered["Job/gasworks-migrate"]["spec"]["template"]}
            pods = [{"apiVersion": "v1", "kind": "Pod", "spec": template["spec"],
                     "metadata": {"name": name, **template["metadata"]}}
                    for name, template in templates.items()]
            known = [each for each in rendered.values() if CRDS or each["kind"] not in CUSTOM_KINDS]
            create(known + pods, "--namespace=games", "--dry-run=server")

        # A host port is beyond the restricted standard.
        create(list(render(["mode=deployment", "deployment.udp=node"]).values()),
               "--namespace=default", "--dry-run=server")

        bots = BOTS_JOB["spec"]["template"]
        bots_pod = {"apiVersion": "v1", "kind": "Pod", "spec": bots["spec"],
                    "metadata": {"name": "bots", **bots["metadata"]}}
        create([BOTS_SERVICE, BOTS_JOB, bots_pod], "--namespace=games", "--dry-run=server")

        pods[0]["spec"]["containers"][0]["securityContext"]["runAsNonRoot"] = False
        with self.assertRaisesRegex(AssertionError, "violates PodSecurity"):
            create(pods, "--namespace=games", "--dry-run=server")


if __name__ == "__main__":
    main()
