"""Encryption for OAuth. Import it only where OAuth is on: the library costs 6 MB of memory."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from pydantic import SecretStr


class Cipher:
    def __init__(self, secret: SecretStr, purpose: str) -> None:
        derive = HKDF(SHA256(), 32, salt=None, info=f"mysterium slack {purpose}".encode()).derive
        self._fernet = Fernet(urlsafe_b64encode(derive(secret.get_secret_value().encode())))

    def encrypt(self, text: str) -> str:
        """Without padding, so that it needs no quoting in a URL or a cookie."""
        return self._fernet.encrypt(text.encode()).decode().rstrip("=")

    def decrypt(self, encrypted: str, within: int | None = None) -> str | None:
        """None if it is not ours, or was encrypted more than `within` seconds ago."""
        try:
            return self._fernet.decrypt(encrypted + "=" * (-len(encrypted) % 4), within).decode()
        except (InvalidToken, ValueError):
            return None
