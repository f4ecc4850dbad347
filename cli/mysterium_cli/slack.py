"""Setting up a Slack app."""

import json
from typing import Annotated

import typer

from mysterium_adapters.slack.manifest import manifest as app_manifest

from .problems import Problem
from .wiring import load_settings

app = typer.Typer(help="Set up a Slack app.", no_args_is_help=True)


@app.command()
def manifest(
    http: Annotated[
        bool, typer.Option("--http", help="Slack calls MYSTERIUM_PUBLIC_URL, not Socket Mode.")
    ] = False,
    oauth: Annotated[
        bool, typer.Option("--oauth", help="Other workspaces may install the app.")
    ] = False,
) -> None:
    """Print an app manifest, to paste at api.slack.com/apps."""
    url = None
    if http or oauth:
        url = load_settings().base_url
        if not url.startswith("https://"):
            raise Problem("Set MYSTERIUM_PUBLIC_URL to the service's https:// address first.")
    print(json.dumps(app_manifest(url if http else None, url if oauth else None), indent=2))
