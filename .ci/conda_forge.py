"""Installs programs from conda-forge: conda_forge.py PREFIX SPEC..."""

import asyncio
import sys

import rattler


async def install(prefix: str, *specs: str) -> None:
    virtual = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], specs, virtual_packages=virtual)
    await rattler.install(records, prefix, show_progress=False)


asyncio.run(install(*sys.argv[1:]))
