"""Authorities, and the servers' certificates that they sign, each made for one test."""

import datetime
import ipaddress
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

LOOPBACK = x509.IPAddress(ipaddress.ip_address("127.0.0.1"))
LOCALHOST = x509.DNSName("localhost")


def rsa_key() -> Any:
    return rsa.generate_private_key(65537, 2048)


@dataclass(frozen=True)
class Certificate:
    own: x509.Certificate
    key: Any
    issuer: "Certificate | None"

    def pem(self) -> str:
        return self.own.public_bytes(serialization.Encoding.PEM).decode()

    def chain(self) -> str:
        """Without its root."""
        return self.pem() + self.issuer.chain() if self.issuer else ""

    def write(self, folder: Path) -> tuple[Path, Path]:
        """Its chain and its key, as a server takes them."""
        (folder / "tls.crt").write_text(self.chain())
        (folder / "tls.key").write_bytes(self.key.private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption()))
        return folder / "tls.crt", folder / "tls.key"


def certify(issuer: Certificate | None, *names: x509.GeneralName, key: Any = None,
            days: tuple[int, int] = (-1, 1)) -> Certificate:
    """With no names it is an authority, and with no issuer a root. `days` are from now."""
    key = key or ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, str(uuid.uuid4()))])
    start, end = (datetime.datetime.utcnow() + datetime.timedelta(each) for each in days)
    builder = x509.CertificateBuilder(issuer.own.subject if issuer else subject, subject,
                                      key.public_key(), x509.random_serial_number(), start, end)
    builder = builder.add_extension(x509.BasicConstraints(not names, None), critical=True)
    if names:
        builder = builder.add_extension(x509.SubjectAlternativeName(names), critical=False)
    return Certificate(builder.sign(issuer.key if issuer else key, hashes.SHA256()), key, issuer)
