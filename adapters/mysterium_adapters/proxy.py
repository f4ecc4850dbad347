"""The proxy through which a platform is called."""

from urllib import request

from pydantic import SecretStr
from yarl import URL

from mysterium_service.settings import Settings

from .adapter import SetupError


def proxy_for(settings: Settings, api_url: str, fallback: SecretStr | None = None) -> str | None:
    """For every call to the platform at `api_url`, whichever of its hosts the call goes to."""
    given = settings.proxy.https_proxy or fallback
    exempt = {"no": settings.proxy.no_proxy}
    host = api_url.partition("://")[2].partition("/")[0]
    if not given or request.proxy_bypass_environment(host, exempt):  # type: ignore[attr-defined]
        return None
    address = given.get_secret_value()
    try:
        url = URL(address if "://" in address else f"http://{address}")
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise SetupError(
            "HTTPS_PROXY should be like http://host:3128. SOCKS is not supported."
            f" To do without it, add {host} to NO_PROXY."
        )
    return str(url)


def through(proxy: str | None) -> str:
    """Words to follow what was or was not reached."""
    return f" through the proxy at {URL(proxy).host_port_subcomponent}" if proxy else ""
