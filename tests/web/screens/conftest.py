import os

import pytest

from tests.web.screens.phone import AXE, Phone


@pytest.fixture
def phone(browser, service):
    if not AXE.exists() and not os.environ.get("CI"):
        pytest.skip("axe-core is not installed; `npm install` gets it")
    phones = []

    def phone(name, sort=Phone, **options):
        phones.append(sort(browser, name, **options))
        return phones[-1]

    yield phone
    for each in phones:
        each.context.close()
    faults = [fault for each in phones for fault in each.faults]
    assert not faults, "\n".join(map(str, faults))
    assert [
        url for each in phones for url in each.requests if not url.startswith(service.url)
    ] == []
