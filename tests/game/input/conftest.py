import pytest

from scenes.selftest.virtual_pad import VirtualPad


@pytest.fixture
def plug(driver):
    plugged = []

    def plug(*name, **kind):
        plugged.append(VirtualPad(driver.frame, *name, **kind))
        return plugged[-1]

    yield plug
    for pad in plugged:
        pad.unplug()
