"""What the app asks of Slack."""

from typing import Any

COMMAND = "/mysterium"
NEEDED = ("commands", "chat:write", "files:write", "files:read", "im:write", "users:read")
HEARS = "im:history"  # An install without it works, but does not hear direct messages.
SCOPES = (*NEEDED, HEARS)
EVENTS_PATH, INSTALL_PATH, REDIRECT_PATH = (
    "/slack/events",
    "/slack/install",
    "/slack/oauth_redirect",
)


def manifest(events_at: str | None = None, installs_at: str | None = None) -> dict[str, Any]:
    """Each argument is the service's public URL. Without `events_at`, the app uses Socket Mode."""

    def by_http(field: str) -> dict[str, str]:
        return {field: events_at + EVENTS_PATH} if events_at else {}

    command = {
        "command": COMMAND,
        "description": "Play Mysterium",
        "usage_hint": "new | event | event weekly friday 16:00 | status | help",
        "should_escape": True,  # A mention then comes with its id.
    }
    events = ["app_home_opened", "app_uninstalled", "message.im", "tokens_revoked"]
    redirect = {"redirect_urls": [installs_at + REDIRECT_PATH]} if installs_at else {}
    return {
        "display_information": {
            "name": "Mysterium",
            "description": "A game of dreams and deduction, for a few friends or a whole team.",
        },
        "features": {
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "bot_user": {"display_name": "Mysterium", "always_online": True},
            "slash_commands": [command | by_http("url")],
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}, **redirect},
        "settings": {
            "event_subscriptions": {"bot_events": events, **by_http("request_url")},
            "interactivity": {"is_enabled": True, **by_http("request_url")},
            "socket_mode_enabled": not events_at,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }
