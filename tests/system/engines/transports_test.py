"""A C program, built from a shipped folder, reaches a real server in every way that it offers.

Usage: transports_test.py Linux|Windows
"""

import hashlib
import re
import ssl
import struct
import sys
from pathlib import Path

from certificates import LOCALHOST, LOOPBACK, Certificate, certify, rsa_key
from cryptography import x509
from platforms import HERE, LINUX, RANGE, WINDOWS, Platform
from rig import Rig, Server, free_port, main
from tls_proxy import TlsProxy

PLAYED = "^predicted by datagram\nleft: "
TLS_SCHEMES = ("grpcs://", "wss://")


def port_for(scheme: str, server: Server) -> int:
    address = server.addresses["websocket" if scheme.startswith("ws") else "game"]
    return int(re.findall(r":(\d+)", address)[-1])


class Transports(Rig):
    platform: Platform

    def setUp(self) -> None:
        self.visitor = self.platform.compile(HERE / "visitor.c", self.folder())
        self.root = certify(None)

    def finish(self, *command: str | Path, env: dict[str, str] | None = None) -> str:
        process = self.platform.start(self, *command, env=env)
        self.assertEqual(process.exit_code(), 0, process.output() + process.log())
        return process.output()

    def visit(self, address: str, root: Certificate | None = None,
              env: dict[str, str] | None = None) -> str:
        return self.finish(self.visitor, address, root.pem() if root else "", env=env)

    def serve_as(self, certificate: Certificate) -> Server:
        chain, key = certificate.write(self.folder())
        return self.serve("--tls-cert-file", chain, "--tls-key-file", key, pack=RANGE)

    def proxy(self, port: int, certificate: Certificate, version: ssl.TLSVersion) -> TlsProxy:
        proxy = TlsProxy(port, certificate.write(self.folder()), version)
        self.addCleanup(proxy.close)
        return proxy

    def test_it_plays_over_grpc_and_websocket(self) -> None:
        server = self.serve(pack=RANGE)
        for scheme in ("", "ws://"):
            with self.subTest(scheme):
                address = f"{scheme}127.0.0.1:{port_for(scheme, server)}"
                self.assertRegex(self.visit(address), PLAYED)

    def test_it_plays_over_tls_by_name_and_by_address(self) -> None:
        intermediate = certify(self.root)
        server = self.serve_as(certify(intermediate, LOCALHOST, LOOPBACK))
        for scheme in TLS_SCHEMES:
            for host in ("localhost", "127.0.0.1"):
                with self.subTest(scheme + host):
                    address = f"{scheme}{host}:{port_for(scheme, server)}"
                    self.assertRegex(self.visit(address, self.root), PLAYED)

    def test_it_plays_through_a_proxy_that_has_only_one_version_of_tls(self) -> None:
        server = self.serve(pack=RANGE)
        root = certify(None, key=rsa_key())
        by_name = certify(root, LOCALHOST, key=rsa_key())
        by_address = certify(root, LOOPBACK)
        for version in (ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3):
            for scheme, host, certificate, name, protocol in (
                    ("grpcs://", "localhost", by_name, "localhost", "h2"),
                    ("wss://", "127.0.0.1", by_address, None, None)):
                with self.subTest(f"{version.name} {scheme}"):
                    proxy = self.proxy(port_for(scheme, server), certificate, version)
                    self.assertRegex(self.visit(f"{scheme}{host}:{proxy.port}", root), PLAYED)
                    self.assertEqual(proxy.agreed, [(version.name.replace("_", "."), protocol)])
                    self.assertEqual(proxy.names, [name])

    def test_a_bad_certificate_is_refused_with_its_fault(self) -> None:
        server = self.serve(pack=RANGE)
        stranger = certify(None)
        no_authority = certify(self.root, x509.DNSName("other.test"))
        untrusted, mismatch = "no trusted authority has signed it", "host name or address mismatch"
        cases = (
            ("127.0.0.1", certify(stranger, LOOPBACK), untrusted),
            ("127.0.0.1", certify(no_authority, LOOPBACK), untrusted),
            ("127.0.0.1", certify(self.root, LOCALHOST), mismatch),
            ("127.0.0.1", certify(self.root, x509.DNSName("127.0.0.1")), mismatch),
            ("localhost", certify(self.root, LOOPBACK, x509.DNSName("other.test")), mismatch),
            ("127.0.0.1", certify(self.root, LOOPBACK, days=(-2, -1)), "it has expired"),
            ("127.0.0.1", certify(self.root, LOOPBACK, days=(1, 2)), "it is not yet valid"),
        )
        for scheme, version in zip(TLS_SCHEMES, (ssl.TLSVersion.TLSv1_3, ssl.TLSVersion.TLSv1_2)):
            for host, certificate, fault in cases:
                with self.subTest(f"{scheme}{host}: {fault}"):
                    proxy = self.proxy(port_for(scheme, server), certificate, version)
                    said = self.visit(f"{scheme}{host}:{proxy.port}", self.root)
                    self.assertRegex(said, f"^unreachable: .*{host}:{proxy.port}: TLS: "
                                           f"certificate verify failed: {fault}\n$")
                    self.assertEqual(proxy.agreed, [])

    def test_with_no_roots_given_it_trusts_the_systems_and_no_other(self) -> None:
        server = self.serve_as(certify(self.root, LOOPBACK))
        address = f"grpcs://127.0.0.1:{port_for('grpcs://', server)}"
        self.assertIn("no trusted authority", self.visit(address))
        environment = self.have_system_trust(self.root)
        self.assertRegex(self.visit(address, env=environment), PLAYED)
        self.assertIn("no trusted authority", self.visit(address, certify(None), environment))

    def test_a_mistake_in_the_options_is_named(self) -> None:
        port = port_for("ws://", self.serve(pack=RANGE))
        self.assertIn("the root certificates cannot be read",
                      self.finish(self.visitor, f"wss://127.0.0.1:{port}", "not PEM"))
        self.assertRegex(self.visit(f"127.0.0.1:{free_port()}"), "(?i)^unreachable: .*refused")

    def have_system_trust(self, root: Certificate) -> dict[str, str]:
        """Gives the environment in which it does."""
        raise NotImplementedError


class Linux(Transports):
    platform = LINUX

    def have_system_trust(self, root: Certificate) -> dict[str, str]:
        bundle = self.folder() / "roots.pem"
        bundle.write_text(certify(None).pem() + root.pem())
        return {"SSL_CERT_FILE": str(bundle)}


class Windows(Transports):
    platform = WINDOWS

    def put_in_store(self, store: str, root: Certificate, uses: bytes = b"") -> None:
        """In the registry of the tests' own Wine, as Windows keeps a certificate there."""
        der = ssl.PEM_cert_to_DER_cert(root.pem())
        uses_property, certificate_property = 9, 32
        blob = b"".join(struct.pack("<III", number, 1, len(value)) + value for number, value
                        in ((uses_property, uses), (certificate_property, der)) if value)
        key = (f"HKLM\\Software\\Microsoft\\SystemCertificates\\{store}\\Certificates\\"
               + hashlib.sha1(der).hexdigest().upper())
        self.finish("reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex(), "/f")
        self.addCleanup(self.finish, "reg", "delete", key, "/f")

    def have_system_trust(self, root: Certificate) -> dict[str, str]:
        self.put_in_store("Root", root)
        return {}

    def test_a_root_counts_only_if_windows_lets_it_vouch_for_servers(self) -> None:
        for_servers = bytes.fromhex("300a06082b06010505070301")
        for_code = bytes.fromhex("300a06082b06010505070303")
        for uses, is_disallowed in ((for_servers, False), (for_code, False), (b"", True)):
            with self.subTest(uses=uses, is_disallowed=is_disallowed):
                root = certify(None)
                self.put_in_store("Root", root, uses)
                if is_disallowed:
                    self.put_in_store("Disallowed", root)
                server = self.serve_as(certify(root, LOOPBACK))
                self.assertRegex(self.visit(f"grpcs://127.0.0.1:{port_for('grpcs://', server)}"),
                                 PLAYED if uses == for_servers else "no trusted authority")


if __name__ == "__main__":
    chosen = {"Linux": LINUX, "Windows": WINDOWS}[sys.argv[1].split(".")[0]]
    chosen.shipped()
    chosen.need_emulator()
    main()
